#include "jambs.hpp"

#include <wend/base/internal/geometry.hpp>

#include "patches.hpp"

namespace wend::source {

Jambs::Jambs(const Floor& floor, double unit) : floor_{floor}, unit_{unit} {
    for (const Wall& wall : floor.walls) {
        Box bounds;
        for (const Vec2 point : wall.shape.points) bounds.add(point);
        const CellAt first = bucket_of(bounds.grown(unit).min);
        const CellAt last = bucket_of(bounds.grown(unit).max);
        if (last.x - first.x > 8 || last.y - first.y > 8) {
            long_walls_.push_back(&wall.shape);
            continue;
        }
        for (CellAt at = first; at.y <= last.y; ++at.y) {
            for (at.x = first.x; at.x <= last.x; ++at.x) buckets_[at].push_back(&wall.shape);
        }
    }
}

CellAt Jambs::bucket_of(Vec2 point) const {
    const auto along = [this](double at) {
        return static_cast<std::int32_t>(std::fmin(std::fmax(std::floor(at / (16 * unit_)), -1e9), 1e9));
    };
    return {along(point.x), along(point.y)};
}

std::optional<double> Jambs::gap_to_wall(Vec2 from, Vec2 way) const {
    const double reach = unit_ / 2;
    double least = infinity;
    const auto meet = [&](const Shape& shape) {
        if (shape.filled && is_inside(from, shape.points)) least = 0;
        Vec2 before = shape.filled ? shape.points.back() : shape.points.front();
        for (const Vec2 point : shape.points) {
            const Segment side{std::exchange(before, point) - from, point - from};
            least = std::min(least, travel_to_wall(side, way, reach * 1e-9));
        }
    };
    for (const Shape* wall : long_walls_) meet(*wall);
    if (const auto near = buckets_.find(bucket_of(from)); near != buckets_.end()) {
        for (const Shape* wall : near->second) meet(*wall);
    }
    for (const Door& door : floor_.doors) {
        if (!door.shape.filled) meet(door.shape);  // the other leaf of a double door
    }
    for (const Tiles& tiles : floor_.tiles) {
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

Shape Jambs::door_line(std::span<const Vec2> rectangle) const {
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
            if (const std::optional<double> gap = gap_to_wall(end, outward)) {
                end = end + outward * (*gap > 0 ? *gap + unit_ / 1024 : 0);
                ++axis.walls;
            }
            outward = -outward;
        }
        return axis;
    };
    const auto merit = [&](const Axis& axis) {
        return std::tuple{axis.walls == 2, std::round(64 * axis.length / unit_), axis.walls};
    };
    const Axis across = axis_from(1);
    const Axis down = axis_from(0);
    if (merit(across) == merit(down)) return {{rectangle.begin(), rectangle.end()}, true};
    return {std::ranges::max(across, down, {}, merit).ends, false};
}

}  // namespace wend::source
