#include "hull.hpp"

namespace wend {
namespace {

/// Whether `test(side)` holds for a side of the polygon. A line has one facing each way, and a point one of no length.
bool any_side(const Hull& hull, auto test) {
    Vec2 previous = hull.corners.back();
    for (const Vec2 corner : hull.corners) {
        if (test(Segment{previous, corner})) return true;
        previous = corner;
    }
    return false;
}

void for_each_side(const Hull& hull, auto visit) {
    any_side(hull, [&](const Segment& side) {
        visit(side);
        return false;
    });
}

/// By counting crossings, which unlike a test of half-planes does not trust the direction of a very short side.
bool polygon_holds(const Hull& hull, Vec2 point) {
    if (hull.corners.size() < 3) return false;
    bool is_inside = false;
    for_each_side(hull, [&](const Segment& side) {
        const bool rises = side.to.y > point.y;
        if (rises == (side.from.y > point.y)) return;
        if (rises == (cross(side.to - side.from, point - side.from) > 0)) is_inside = !is_inside;
    });
    return is_inside;
}

}  // namespace

Surface nearest_surface(const Hull& hull, Vec2 point) {
    Vec2 offset{infinity, infinity};
    for_each_side(hull, [&](const Segment& side) {
        if (const Vec2 other = offset_to(side, point); length_squared(other) < length_squared(offset)) offset = other;
    });
    const double sign = polygon_holds(hull, point) ? -1 : 1;
    const Vec2 normal = normalized(offset) * -sign;
    return {point + offset + normal * hull.radius, normal, sign * length(offset) - hull.radius};
}

bool comes_within(const Hull& hull, const Segment& walk, double gap) {
    return polygon_holds(hull, walk.from) ||
           any_side(hull, [&](const Segment& side) { return are_nearer_than(walk, side, gap + hull.radius); });
}

Chord chord_of(const Hull& hull, const Beeline& line) {
    const auto along_and_aside = [&](Vec2 offset) {
        return Vec2{dot(line.heading, offset), cross(line.heading, offset)};
    };
    Chord chord;
    const auto enter = [&](double travel, Vec2 normal) {
        if (travel < chord.enter) chord = {travel, chord.leave, normal};
    };
    for_each_side(hull, [&](const Segment& side) {
        if (const Vec2 centre = along_and_aside(side.to - line.from); std::abs(centre.y) < hull.radius) {
            const double half = std::sqrt(hull.radius * hull.radius - centre.y * centre.y);
            enter(centre.x - half, -normalized(line.heading * half + perpendicular(line.heading) * centre.y));
            chord.leave = std::max(chord.leave, centre.x + half);
        }

        const Vec2 normal = normalized(perpendicular(side.from - side.to));
        const Vec2 a = along_and_aside(side.from - line.from + normal * hull.radius);
        const Vec2 b = along_and_aside(side.to - line.from + normal * hull.radius);
        if (a.y == b.y || std::min(a.y, b.y) > 0 || std::max(a.y, b.y) < 0) return;
        const double travel = a.x + (b.x - a.x) * (a.y / (a.y - b.y));
        if (a.y > b.y) {
            enter(travel, normal);
        } else {
            chord.leave = std::max(chord.leave, travel);
        }
    });
    return chord;
}

Flanks flanks_of(const Hull& hull, const Beeline& line, double tolerance) {
    Flanks flanks;
    for (const Vec2 corner : hull.corners) {
        const double aside = cross(line.heading, corner - line.from);
        flanks.left = flanks.left || hull.radius + aside > tolerance;
        flanks.right = flanks.right || hull.radius - aside > tolerance;
    }
    return flanks;
}

bool passes_through(const Hull& hull, const Beeline& line, double tolerance) {
    if (!flanks_of(hull, line, tolerance).both()) return false;
    const Chord chord = chord_of(hull, line);
    const double first = std::max(chord.enter, 0.0);
    const double last = std::min(chord.leave, line.length);
    if (first > last + tolerance) return false;

    const auto gap_at = [&](double travel) { return nearest_surface(hull, line.at(travel)).gap; };
    const double gap_at_ends = std::min(gap_at(0), gap_at(line.length));
    return std::abs(gap_at_ends) > tolerance || gap_at((first + last) / 2) < -tolerance;
}

}  // namespace wend
