#pragma once

#include <algorithm>

#include <wend/base/box.hpp>

namespace wend {

struct Segment {
    Vec2 from;
    Vec2 to;
};

/// From `point` to the nearest point of `segment`. Only differences enter, so it is as exact far from the origin.
inline Vec2 offset_to(const Segment& segment, Vec2 point) {
    const Vec2 along = segment.to - segment.from;
    const Vec2 to_start = segment.from - point;
    const double ahead = -dot(to_start, along);
    if (ahead <= 0) return to_start;
    const double span = length_squared(along);
    return ahead >= span ? segment.to - point : to_start + along * (ahead / span);
}

/// Whether each has an end strictly on either side of the other.
inline bool crosses(const Segment& a, const Segment& b) {
    const auto straddles = [](const Segment& line, const Segment& other) {
        const Vec2 along = line.to - line.from;
        return cross(along, other.from - line.from) * cross(along, other.to - line.from) < 0;
    };
    // Rounding can put the ends of collinear segments on any side, so the boxes must agree.
    return Box::around(a.from, a.to).overlaps(Box::around(b.from, b.to)) && straddles(a, b) && straddles(b, a);
}

/// Whether some point of `a` is less than `gap` from some point of `b`. `gap` is positive.
inline bool are_nearer_than(const Segment& a, const Segment& b, double gap) {
    const auto is_near = [limit = gap * gap](const Segment& segment, Vec2 point) {
        return length_squared(offset_to(segment, point)) < limit;
    };
    return Box::around(a.from, a.to).grown(gap).overlaps(Box::around(b.from, b.to)) &&
           (crosses(a, b) || is_near(b, a.from) || is_near(b, a.to) || is_near(a, b.from) || is_near(a, b.to));
}

/// How far a disc travels along the unit vector `heading` before it touches a point at `offset` from its centre.
inline double travel_to_point(Vec2 offset, Vec2 heading, double radius) {
    const double aside = cross(heading, offset);
    const double ahead = dot(heading, offset);
    if (std::abs(aside) > radius || ahead < 0) return infinity;
    return ahead - std::sqrt(radius * radius - aside * aside);
}

/// Likewise for a wall, given relative to the disc's centre.
inline double travel_to_wall(const Segment& wall, Vec2 heading, double radius) {
    if (length(offset_to(wall, {})) <= radius) return 0;

    Vec2 inward = normalized(perpendicular(wall.to - wall.from));
    if (dot(inward, wall.from) < 0) inward = -inward;
    const double gap = dot(inward, wall.from) - radius;
    if (const double closing = dot(inward, heading); closing > 0 && gap >= 0) {
        const Vec2 centre = heading * (gap / closing);
        const Vec2 along = wall.to - wall.from;
        if (dot(centre - wall.from, along) >= 0 && dot(centre - wall.to, along) <= 0) return gap / closing;
    }
    return std::min(travel_to_point(wall.from, heading, radius), travel_to_point(wall.to, heading, radius));
}

/// A segment with a thickness, made ready for testing against many boxes.
class Sweep {
public:
    Sweep(const Segment& path, double radius)
        : from_{path.from},
          along_{path.to - path.from},
          bounds_{Box::around(path.from, path.to).grown(radius)},
          width_{radius * length(along_)} {}

    /// Exact for a radius of zero. Otherwise it may also be true for a box just off either end.
    bool may_touch(const Box& box) const {
        if (!bounds_.overlaps(box)) return false;
        const Vec2 half = box.size() * 0.5;
        const double reach = std::abs(along_.x) * half.y + std::abs(along_.y) * half.x + width_;
        return std::abs(cross(along_, box.min - from_ + half)) <= reach;
    }

private:
    Vec2 from_;
    Vec2 along_;
    Box bounds_;
    double width_;
};

}  // namespace wend
