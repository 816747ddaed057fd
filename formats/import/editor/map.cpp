#include "map.hpp"

#include <wend/base/maths.hpp>

namespace wend::source {

Vec2 turned(Vec2 point, double degrees) {
    degrees = std::fmod(degrees, 360);
    if (std::fmod(degrees, 90) == 0) {
        for (int quarters = static_cast<int>(degrees / 90) + 4; quarters > 0; --quarters) point = perpendicular(point);
        return point;
    }
    return rotated(point, direction_at(degrees * pi / 180));
}

Shape place_in_cell(const Grid& grid, const Tile& tile, const MapCell& cell, const Shape& shape) {
    const Vec2 drawn = tile.fits_cell ? grid.size : tile.size;
    Vec2 scale{drawn.x / tile.size.x, drawn.y / tile.size.y};
    if (tile.keeps_aspect) scale = Vec2{1, 1} * std::min(scale.x, scale.y);

    const bool is_hexagonal = grid.layout == Grid::Layout::hexagonal;
    const bool is_swapped = cell.flips.diagonal && !is_hexagonal;
    const Vec2 half = (is_swapped ? Vec2{drawn.y, drawn.x} : drawn) / 2;
    const Vec2 middle =
        grid.anchor_of(cell.at) + Vec2{tile.offset.x * scale.x + half.x, tile.offset.y * scale.y - half.y};
    const double turn = is_hexagonal ? (cell.flips.diagonal ? 60 : 0) + (cell.flips.third_of_turn ? 120 : 0) : 0;

    Shape placed = shape;
    for (Vec2& point : placed.points) {
        point = {point.x * scale.x, point.y * scale.y};
        if (is_swapped) std::swap(point.x, point.y);
        point = middle +
                turned({cell.flips.horizontal ? -point.x : point.x, cell.flips.vertical ? -point.y : point.y}, turn);
    }
    return placed;
}

}  // namespace wend::source
