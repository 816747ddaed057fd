#pragma once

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

}  // namespace wend
