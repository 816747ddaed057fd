#pragma once

#include <algorithm>

#include <wend/base/vec2.hpp>

namespace wend {

/// An axis-aligned rectangle, borders included. It starts empty.
struct Box {
    Vec2 min{infinity, infinity};
    Vec2 max{-infinity, -infinity};

    WEND_INLINE static constexpr Box around(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    WEND_INLINE constexpr void add(const Box& other) {
        min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
        max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
    }
    WEND_INLINE constexpr void add(Vec2 point) { add(Box{point, point}); }

    WEND_INLINE constexpr bool empty() const { return !(min.x <= max.x && min.y <= max.y); }
    WEND_INLINE constexpr Vec2 size() const { return max - min; }
    WEND_INLINE constexpr Vec2 centre() const { return lerp(min, max, 0.5); }
    WEND_INLINE constexpr Box grown(double by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
    WEND_INLINE constexpr bool overlaps(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
    WEND_INLINE constexpr bool contains(Vec2 point) const { return overlaps({point, point}); }
    /// The point of the box that is nearest to `point`.
    WEND_INLINE constexpr Vec2 nearest(Vec2 point) const {
        return {std::min(std::max(point.x, min.x), max.x), std::min(std::max(point.y, min.y), max.y)};
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

}  // namespace wend
