#pragma once

#include <cstdint>

#include <wend/base/position.hpp>

/// What a side-view level adds to the catalog and to paths. Gravity pulls toward +y, and times are in seconds.
namespace wend {

enum class Viewpoint : std::uint8_t { top, side };

/// How a platformer is built, and what it can do. It is an upright box, and its position is the middle of its feet.
struct Physique {
    double width = 0;
    double height = 0;
    double run_speed = 0;  ///< Along x, on any slope.
    double gravity = 0;
    double jump_speed = 0;
    double least_jump_speed = 0;
    double steepest = 0;  ///< The most that ground may rise in a unit of x.
    double step_height = 0;
    double air_control = 0;       ///< The share of `run_speed` by which it may change its speed in the air.
    double safe_fall = infinity;  ///< From the top of the arc.
    double climb_speed = 0;       ///< 0 if it cannot climb.
    double landing_time = 0;      ///< How long it stands after each landing.
    double longest_step = 0;      ///< Of any physics that its jumps must work in.
};

/// A straight stretch of one-way platform. It stops only a platformer that comes down on it.
struct Platform {
    FloorId floor;
    Vec2 left;
    Vec2 right;
    bool can_drop = true;  ///< Whether one that stands on it may drop through.
};

struct Ladder {
    FloorId floor;
    Vec2 top;
    double length = 0;
};

enum class LegKind : std::uint8_t {
    walk,
    link,
    jump,
    fall,    ///< Off the end of a ledge, or off a ladder.
    drop,    ///< Through a one-way platform.
    ladder,  ///< Along one, or a step on or off it.
    reach,   ///< Between an end of a path and the ground that stands for it. No one travels it, and it costs nothing.
};

constexpr bool is_airborne(LegKind kind) {
    return kind == LegKind::jump || kind == LegKind::fall || kind == LegKind::drop;
}

/// How to make a jump, a fall or a drop, from the start of its leg.
struct Flight {
    Vec2 velocity;
    double gravity = 0;
    double time = 0;
    double steer_at = infinity;  ///< When its speed along x becomes `steer_to`. Most flights need no steering.
    double steer_to = 0;
    bool ends_on_ladder = false;  ///< Which it is to take hold of once `time` is up.

    /// From the take-off point.
    WEND_INLINE constexpr Vec2 offset_at(double t) const {
        return {t <= steer_at ? velocity.x * t : velocity.x * steer_at + steer_to * (t - steer_at),
                (velocity.y + gravity * t / 2) * t};
    }
};

}  // namespace wend
