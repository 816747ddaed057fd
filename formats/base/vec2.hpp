#pragma once

#include <cmath>
#include <limits>

/// For arithmetic in a header. Were it an ordinary inline function, the linker might hand the runtime a copy that was
/// compiled with the game's floating-point flags.
#if defined(_MSC_VER)
#define WEND_INLINE __forceinline
#else
#define WEND_INLINE [[gnu::always_inline]] inline
#endif

namespace wend {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// A point or a direction in the level's units. x runs right and y down.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
};

// clang-format off
WEND_INLINE constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
WEND_INLINE constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
WEND_INLINE constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
WEND_INLINE constexpr Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
WEND_INLINE constexpr Vec2 operator/(Vec2 a, double scale) { return {a.x / scale, a.y / scale}; }
WEND_INLINE constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/// Positive when `b` is turned from `a` the way that +y is from +x. The code calls that side left.
WEND_INLINE constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/// `a` turned a quarter to the left.
WEND_INLINE constexpr Vec2 perpendicular(Vec2 a) { return {-a.y, a.x}; }
WEND_INLINE constexpr Vec2 lerp(Vec2 a, Vec2 b, double share) { return a + (b - a) * share; }
WEND_INLINE constexpr double length_squared(Vec2 a) { return dot(a, a); }
WEND_INLINE double length(Vec2 a) { return std::sqrt(dot(a, a)); }
WEND_INLINE double distance(Vec2 a, Vec2 b) { return length(b - a); }
WEND_INLINE bool is_finite(Vec2 a) { return std::isfinite(a.x) && std::isfinite(a.y); }
// clang-format on

/// The unit vector along `a`, or zero if `a` is zero.
WEND_INLINE Vec2 normalized(Vec2 a) {
    const double size = length(a);
    return size > 0 ? a / size : Vec2{};
}

}  // namespace wend
