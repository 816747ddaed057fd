#pragma once

#include <span>

#include "grid.hpp"

namespace wend::source {

/// One polygon for each run of cells that share sides. A hole is joined to the rim by a seam of no width.
std::vector<std::vector<Vec2>> trace_patches(const Grid& grid, std::span<const CellAt> cells);

/// By the non-zero rule.
bool is_inside(Vec2 point, std::span<const Vec2> polygon);

}  // namespace wend::source
