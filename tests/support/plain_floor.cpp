#include "plain_floor.hpp"

#include <numbers>

namespace wend::test {

double gap_between(Vec2 point, const Side& side) {
    const Vec2 along = side.to - side.from;
    const double share = along == Vec2{} ? 0 : std::clamp(dot(point - side.from, along) / dot(along, along), 0.0, 1.0);
    return distance(point, side.from + along * share);
}

double gap_between(const Side& a, const Side& b) {
    if (meeting(a, b)) return 0;
    return std::min({gap_between(a.from, b), gap_between(a.to, b), gap_between(b.from, a), gap_between(b.to, a)});
}

std::optional<double> meeting(const Side& a, const Side& b) {
    const double slant = cross(a.to - a.from, b.to - b.from);
    if (std::abs(slant) <= 1e-13 * distance(a.from, a.to) * distance(b.from, b.to)) return std::nullopt;
    const double on_a = cross(b.from - a.from, b.to - b.from) / slant;
    const double on_b = cross(b.from - a.from, a.to - a.from) / slant;
    return on_a >= 0 && on_a <= 1 && on_b >= -1e-13 && on_b <= 1 + 1e-13 ? std::optional{on_a} : std::nullopt;
}

std::vector<Side> sides_of(const source::Shape& shape) {
    std::vector<Side> sides;
    for (std::size_t i = 0; i + (shape.filled ? 0 : 1) < shape.points.size(); ++i) {
        const Side side{shape.points[i], shape.points[(i + 1) % shape.points.size()]};
        if (side.from != side.to) sides.push_back(side);
    }
    return sides;
}

bool is_inside(Vec2 point, std::span<const Vec2> polygon) {
    int winding = 0;
    Vec2 from = polygon.back();
    for (const Vec2 to : polygon) {
        const double aside = cross(to - from, point - from);
        if (from.y <= point.y && to.y > point.y && aside > 0) ++winding;
        if (from.y > point.y && to.y <= point.y && aside < 0) --winding;
        from = to;
    }
    return winding != 0;
}

PlainFloor::PlainFloor(const source::Level& level, const Scene& scene, FloorId floor)
    : outline{level.floors[floor.index].outline}, obstacles{{.sides = sides_of({outline, true})}} {
    const auto add = [&](const source::Shape& shape, const source::Substance& substance, const std::string& group) {
        const auto named = std::ranges::find(level.materials, substance.material, &source::Material::name);
        const source::Material material = named == level.materials.end() ? source::Material{} : *named;
        obstacles.push_back({shape, sides_of(shape), group, substance.blocks_sight.value_or(material.blocks_sight),
                             substance.sound_loss.value_or(material.sound_loss.value_or(infinity))});
    };
    for (const source::Wall& wall : level.floors[floor.index].walls)
        add(wall.shape, wall.substance, wall.substance.material);

    std::size_t number = 0;
    for (std::size_t i = 0; i < floor.index; ++i) number += level.floors[i].doors.size();
    for (const source::Door& door : level.floors[floor.index].doors) {
        if (!scene.is_open(DoorId{number++})) add(door.shape, door.substance, "door " + std::to_string(number));
    }
}

void PlainFloor::keep_only_opaque() {
    std::erase_if(obstacles, [](const Obstacle& obstacle) { return !obstacle.blocks_sight; });
    for (Obstacle& obstacle : obstacles) obstacle.loss = infinity;
}

bool PlainFloor::is_open(Vec2 point) const {
    return is_inside(point, outline) && std::ranges::none_of(obstacles, [&](const Obstacle& obstacle) {
               return obstacle.shape.filled && is_inside(point, obstacle.shape.points);
           });
}

double PlainFloor::gap(const Side& walk) const {
    double least = infinity;
    for (const Obstacle& obstacle : obstacles) {
        for (const Side& side : obstacle.sides) least = std::min(least, gap_between(walk, side));
    }
    return least;
}

std::vector<Vec2> PlainFloor::points_around(Vec2 corner) const {
    constexpr double hair = 1e-6;
    constexpr double full_turn = 2 * std::numbers::pi;
    std::vector<double> angles{0, full_turn};
    for (const Obstacle& obstacle : obstacles) {
        for (const Side& side : obstacle.sides) {
            if (gap_between(corner, side) > 1e-10) continue;
            for (const Vec2 way : {side.from - corner, side.to - corner}) {
                if (length(way) > 1e-10) angles.push_back(std::fmod(std::atan2(way.y, way.x) + full_turn, full_turn));
            }
        }
    }
    std::ranges::sort(angles);
    std::vector<Vec2> points;
    for (std::size_t i = 1; i < angles.size(); ++i) {
        const double width = angles[i] - angles[i - 1];
        const int count = width < 1e-9 ? 0 : static_cast<int>(width / 2) + 1;
        for (int k = 0; k < count; ++k) {
            // Off centre, and differently in each gap, so that no line between two of them passes through the corner.
            const double angle = angles[i - 1] + width * (k + 0.4 + 0.0231 * angles[i]) / count;
            points.push_back(corner + Vec2{std::cos(angle), std::sin(angle)} * hair);
        }
    }
    return points;
}

std::optional<Vec2> PlainFloor::in_first_open_sector(Vec2 point) const {
    for (const Vec2 moved : points_around(point)) {
        if (is_open(moved)) return moved;
    }
    return std::nullopt;
}

}  // namespace wend::test
