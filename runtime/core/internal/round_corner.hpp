#pragma once

#include <wend/base/vec2.hpp>

/// A shape that is grown by a radius gets round corners. They are stood in for by tangents, which never cut the circle.
namespace wend {

/// How far the tangents may stray outside an agent's circle, as a share of its radius.
inline constexpr double rounding_excess = 0.0999;

/// Calls `visit(normal)` for the tangents after `from`, turning left by at most half a circle, up to and with `to`.
/// Both are of unit length.
void for_each_tangent(Vec2 from, Vec2 to, double excess, auto&& visit) {
    // Two tangents meet 1 / cos(half their angle) from the centre.
    if ((1 + dot(from, to)) * (1 + excess) * (1 + excess) >= 2) {
        visit(to);
        return;
    }
    const Vec2 middle = normalized(perpendicular(from - to));
    for_each_tangent(from, middle, excess, visit);
    for_each_tangent(middle, to, excess, visit);
}

/// Where the tangents with two normals meet, on a circle of radius 1.
inline Vec2 mitre(Vec2 first, Vec2 second) {
    return (first + second) / (1 + dot(first, second));
}

}  // namespace wend
