#pragma once

#include <compare>
#include <cstdint>

#include <wend/base/box.hpp>

/// The integer grid on which all meshes lie, so that every question of which side has an exact answer.
namespace wend::baked {

/// Geometry lies within this many steps of the level's centre.
inline constexpr std::int32_t grid_reach = 1 << 28;

/// A point of the grid, or the difference of two.
struct GridPoint {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr auto operator<=>(GridPoint, GridPoint) = default;
};

// clang-format off
constexpr GridPoint operator+(GridPoint a, GridPoint b) { return {a.x + b.x, a.y + b.y}; }
constexpr GridPoint operator-(GridPoint a, GridPoint b) { return {a.x - b.x, a.y - b.y}; }
constexpr GridPoint operator-(GridPoint a) { return {-a.x, -a.y}; }
constexpr std::int64_t cross(GridPoint a, GridPoint b) { return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x; }
constexpr std::int64_t dot(GridPoint a, GridPoint b) { return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y; }
/// Positive if `point` is left of the line from `a` to `b`, negative if right, and zero only if exactly on it.
constexpr std::int64_t side(GridPoint a, GridPoint b, GridPoint point) { return cross(b - a, point - a); }
constexpr Vec2 in_steps(GridPoint point) { return {static_cast<double>(point.x), static_cast<double>(point.y)}; }
// clang-format on

/// The nearest grid point. `steps` must be within the range of an int32.
inline GridPoint rounded(Vec2 steps) {
    // Adding 1.5 * 2^52 leaves no bits for a fraction, and spares a call to the C library.
    constexpr double shift = 0x1.8p52;
    return {static_cast<std::int32_t>(steps.x + shift - shift), static_cast<std::int32_t>(steps.y + shift - shift)};
}

struct Grid {
    Vec2 centre;
    double step = 1;       ///< A power of two, and `centre` is a multiple of it: whole coordinates stay exact.
    double tolerance = 0;  ///< Things this near to one another touch. In the level's units.

    Box bounds() const { return Box{centre, centre}.grown(grid_reach * step); }
    /// `point` must be within `bounds()`.
    GridPoint snap(Vec2 point) const { return rounded((point - centre) / step); }
    Vec2 place(GridPoint point) const { return centre + in_steps(point) * step; }
};

}  // namespace wend::baked
