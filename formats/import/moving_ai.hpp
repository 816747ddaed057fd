#pragma once

#include <optional>
#include <string_view>

#include <wend/source/diagnostics.hpp>
#include <wend/source/level.hpp>

namespace wend::source {

/// Reads a grid map of the Moving AI benchmarks, in any form that `decode_text` takes, as one floor of unit tiles. Its
/// one agent has radius 0, which gives exactly the published path lengths. On failure there is at least one error in
/// `diagnostics`.
std::optional<Level> parse_moving_ai(std::string_view text, Diagnostics& diagnostics);

}  // namespace wend::source
