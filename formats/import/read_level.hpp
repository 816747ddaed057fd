#pragma once

#include <optional>
#include <string_view>

#include <wend/source/diagnostics.hpp>
#include <wend/source/level.hpp>

namespace wend::source {

/// Reads the level at `path` in whichever format it is. On failure there is at least one error in `diagnostics`.
/// The result has not been through `check`, so that the caller may change its settings first.
std::optional<Level> read_level(std::string_view path, Diagnostics& diagnostics);

}  // namespace wend::source
