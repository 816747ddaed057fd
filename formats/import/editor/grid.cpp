#include "grid.hpp"

#include <wend/base/box.hpp>

namespace wend::source {
namespace {

bool is_staggered(const Grid& grid) {
    return grid.layout == Grid::Layout::staggered || grid.layout == Grid::Layout::hexagonal;
}

/// The top left corner of the box round a staggered or hexagonal cell.
Vec2 staggered_corner(const Grid& grid, CellAt cell) {
    const bool is_shifted = ((grid.staggers_columns ? cell.x : cell.y) % 2 == 0) == grid.staggers_even;
    const double shift = is_shifted ? 0.5 : 0;
    return grid.offset + (grid.staggers_columns
                              ? Vec2{cell.x * (grid.size.x + grid.side) / 2, (cell.y + shift) * grid.size.y}
                              : Vec2{(cell.x + shift) * grid.size.x, cell.y * (grid.size.y + grid.side) / 2});
}

/// A corner of the cells of a grid that is not staggered.
Vec2 lattice_point(const Grid& grid, double x, double y) {
    const double width = grid.layout == Grid::Layout::isometric ? grid.size.y : grid.size.x;
    return grid.project({x * width, y * grid.size.y});
}

}  // namespace

std::vector<Vec2> corners_of(Vec2 low, Vec2 high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

Vec2 Grid::project(Vec2 point) const {
    if (layout == Layout::isometric) {
        return offset + Vec2{((point.x - point.y) / size.y + rows) * size.x / 2, (point.x + point.y) / 2};
    }
    return offset + point + Vec2{skew.x * point.y / size.y, skew.y * point.x / size.x};
}

std::vector<Vec2> Grid::outline_of(CellAt cell) const {
    if (!is_staggered(*this)) return outline_of(cell, cell);
    const auto [width, height] = size;
    const Vec2 inset = (size - Vec2{side, side}) / 2;
    std::vector<Vec2> points =
        staggers_columns
            ? std::vector<Vec2>{{inset.x, 0},      {width - inset.x, 0}, {width, height / 2}, {width - inset.x, height},
                                {inset.x, height}, {0, height / 2}}
            : std::vector<Vec2>{{width / 2, 0},      {width, inset.y},      {width, height - inset.y},
                                {width / 2, height}, {0, height - inset.y}, {0, inset.y}};
    for (Vec2& point : points) point = point + staggered_corner(*this, cell);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

Vec2 Grid::anchor_of(CellAt cell) const {
    if (is_staggered(*this)) return staggered_corner(*this, cell) + Vec2{0, size.y};
    if (layout == Layout::isometric) return lattice_point(*this, cell.x, cell.y) + Vec2{-size.x / 2, size.y};
    return lattice_point(*this, cell.x, cell.y + 1.0);
}

std::vector<Vec2> Grid::outline_of(CellAt first, CellAt last) const {
    if (is_staggered(*this)) {
        Box box;
        for (const CellAt cell : {first,
                                  last,
                                  {std::min(first.x + 1, last.x), std::min(first.y + 1, last.y)},
                                  {std::max(last.x - 1, first.x), std::max(last.y - 1, first.y)}}) {
            box.add(staggered_corner(*this, cell));
        }
        return corners_of(box.min, box.max + size);
    }
    std::vector<Vec2> points = corners_of({first.x + 0.0, first.y + 0.0}, {last.x + 1.0, last.y + 1.0});
    for (Vec2& point : points) point = lattice_point(*this, point.x, point.y);
    return points;
}

}  // namespace wend::source
