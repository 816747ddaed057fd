#pragma once

#include <optional>
#include <string_view>

#include <wend/source/diagnostics.hpp>
#include <wend/source/level.hpp>

namespace wend::source {

/// Reads a `.mesh` file of the any-angle benchmarks, in format 2 or 3, as one floor whose open space is the walkable
/// faces. Its one agent has radius 0. On failure there is at least one error in `diagnostics`.
std::optional<Level> parse_polygon_mesh(std::string_view text, Diagnostics& diagnostics);

}  // namespace wend::source
