#pragma once

#include <wend/source/level.hpp>

/// What the rules make of a side-view map's ladders and one-way platforms, which come a tile or a shape at a time.
namespace wend::source {

/// Along the top of a polygon, or along a line.
void add_platform(const Shape& shape, int line, Floor& floor);
/// Down the middle of a shape. Returns false if that has no height.
bool add_ladder(const Shape& shape, int line, Floor& floor);

/// Joins those that continue one another, and puts a platform on top of each ladder.
void finish_side_pieces(double unit, Floor& floor);

}  // namespace wend::source
