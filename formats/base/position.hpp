#pragma once

#include <concepts>

#include <wend/base/ids.hpp>
#include <wend/base/vec2.hpp>

namespace wend {

/// A point on a floor: `{3, 4}` on the first, `{3, 4, attic}` on another.
struct Position {
    double x = 0;
    double y = 0;
    FloorId floor{0};

    constexpr Vec2 point() const { return {x, y}; }
    friend constexpr bool operator==(const Position&, const Position&) = default;
};

constexpr Position on_floor(Vec2 point, FloorId floor) {
    return {point.x, point.y, floor};
}

// These are templates so that a bare pair of numbers in braces still means a `Vec2`.

/// On the same floor.
WEND_INLINE constexpr Position operator+(const std::same_as<Position> auto& at, Vec2 offset) {
    return on_floor(at.point() + offset, at.floor);
}

/// Floors aside.
WEND_INLINE double distance(const std::same_as<Position> auto& a, const std::same_as<Position> auto& b) {
    return distance(a.point(), b.point());
}

/// Where something is that does not exist. No level has its floor, so every call refuses it.
inline constexpr Position nowhere{0, 0, FloorId{}};

}  // namespace wend
