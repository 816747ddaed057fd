#include <wend/core/internal/geometry.hpp>

#include "conversion.hpp"
#include "patches.hpp"

namespace wend::source {
namespace {

/// How far from `from` along `way`, a unit vector, the first wall is; if it is within `reach`.
std::optional<double> gap_to_wall(const Floor& floor, Vec2 from, Vec2 way, double reach) {
    double least = infinity;
    const auto meet = [&](const Shape& shape) {
        if (shape.filled && is_inside(from, shape.points)) least = 0;
        Vec2 before = shape.filled ? shape.points.back() : shape.points.front();
        for (const Vec2 point : shape.points) {
            const Segment side{std::exchange(before, point) - from, point - from};
            least = std::min(least, travel_to_wall(side, way, reach * 1e-9));
        }
    };
    for (const Wall& wall : floor.walls) meet(wall.shape);
    for (const Door& door : floor.doors) {
        if (!door.shape.filled) meet(door.shape);  // the other leaf of a double door
    }
    for (const Tiles& tiles : floor.tiles) {
        for (const Vec2 at : {from, from + way * reach}) {
            const Vec2 cell{std::floor((at.x - tiles.origin.x) / tiles.size.x),
                            std::floor((at.y - tiles.origin.y) / tiles.size.y)};
            if (cell.x < 0 || cell.y < 0 || cell.x >= tiles.width || cell.y >= tiles.height) continue;
            const Vec2 corner = tiles.origin + Vec2{cell.x * tiles.size.x, cell.y * tiles.size.y};
            if (tiles.solid[static_cast<std::size_t>(cell.y * tiles.width + cell.x)])
                meet({corners_of(corner, corner + tiles.size), true});
        }
    }
    return least <= reach ? std::optional{least} : std::nullopt;
}

}  // namespace

Shape door_line(const Floor& floor, std::span<const Vec2> rectangle, double unit) {
    struct Axis {
        std::vector<Vec2> ends;
        int walls = 0;
        double length = 0;
    };
    const auto axis_from = [&](std::size_t side) {
        Axis axis{{lerp(rectangle[side], rectangle[side + 1], 0.5),
                   lerp(rectangle[side + 2], rectangle[(side + 3) % 4], 0.5)}};
        axis.length = distance(axis.ends[0], axis.ends[1]);
        Vec2 outward = normalized(axis.ends[0] - axis.ends[1]);
        for (Vec2& end : axis.ends) {
            // A door that is drawn a little short is stretched, or sight and sound would get round it.
            if (const std::optional<double> gap = gap_to_wall(floor, end, outward, unit / 2)) {
                end = end + outward * (*gap > 0 ? *gap + unit / 1024 : 0);
                ++axis.walls;
            }
            outward = -outward;
        }
        return axis;
    };
    const auto merit = [&](const Axis& axis) {
        return std::tuple{axis.walls == 2, std::round(64 * axis.length / unit), axis.walls};
    };
    const Axis across = axis_from(1);
    const Axis down = axis_from(0);
    if (merit(across) == merit(down)) return {{rectangle.begin(), rectangle.end()}, true};
    return {std::ranges::max(across, down, {}, merit).ends, false};
}

}  // namespace wend::source
