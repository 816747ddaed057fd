#pragma once

#include <span>

#include <wend/base/internal/geometry.hpp>

namespace wend {

/// A convex polygon, with its inside on the left, grown by a radius. With one corner it is a disc, and with two a
/// capsule or a line.
struct Hull {
    std::span<const Vec2> corners;
    double radius = 0;

    Hull grown(double by) const { return {corners, radius + by}; }
};

/// The point of a hull's surface that is nearest to some other point.
struct Surface {
    Vec2 point;
    Vec2 normal;     ///< Outward. Zero if the other point is on the polygon's own border.
    double gap = 0;  ///< Negative if the other point is inside.
};
Surface nearest_surface(const Hull& hull, Vec2 point);

/// Whether some point of `walk` is inside the hull or less than `gap` from it. `gap` is positive.
bool comes_within(const Hull& hull, const Segment& walk, double gap);

/// A segment as a start, a unit vector and a length. One of no length heads along +x.
struct Beeline {
    explicit Beeline(const Segment& segment)
        : from{segment.from},
          length{distance(segment.from, segment.to)},
          heading{length > 0 ? (segment.to - segment.from) / length : Vec2{1, 0}} {}

    Vec2 at(double travel) const { return from + heading * travel; }

    Vec2 from;
    double length;
    Vec2 heading;
};

/// Where a line, taken as endless, is in a hull. If it misses, it enters at infinity.
struct Chord {
    double enter = infinity;
    double leave = -infinity;
    Vec2 normal;  ///< Outward, where it enters.
};
Chord chord_of(const Hull& hull, const Beeline& line);

/// Whether a hull reaches out by more than the tolerance on each side of a line, taken as endless.
struct Flanks {
    bool left = false;
    bool right = false;

    bool both() const { return left && right; }
};
Flanks flanks_of(const Hull& hull, const Beeline& line, double tolerance);

/// Whether `line` goes into the hull or across it, and does not just graze it or end on its surface.
bool passes_through(const Hull& hull, const Beeline& line, double tolerance);

}  // namespace wend
