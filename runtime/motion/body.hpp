#pragma once

#include <cstdint>

#include <wend/base/maths.hpp>
#include <wend/base/position.hpp>

/// What a player's stick and a brain both drive. Speeds and rates are for each second, and angles are in radians.
namespace wend {

enum class BodyKind : std::uint8_t {
    direct,   ///< It moves straight along its velocity, whichever way that points.
    vehicle,  ///< It moves along its heading, which turns at a limited rate, so it drives in arcs.
};

/// How readily a body changes what it is doing. Every number is positive, and all but the mass may be infinite.
struct Handling {
    BodyKind kind = BodyKind::direct;
    double mass = 1;
    double max_force = infinity;  ///< A vehicle has this much for its speed, and as much again for its turns.
    double turn_rate = pi;        ///< Of a vehicle's heading.
    double facing_rate = 4 * pi;
};

struct Body {
    double radius = 0.4;
    double max_speed = 3.5;
    Handling handling{};
};

struct Motion {
    Position position{};
    Vec2 velocity{};
    Vec2 heading{1, 0};  ///< The unit vector along which it moves, or last did.
    Vec2 facing{1, 0};   ///< The unit vector along which it looks.
};

struct Mover {
    Body body{};
    Motion motion{};
};

struct Controls {
    Vec2 velocity{};  ///< What it should have. For a stick, its tilt times the top speed.
    Vec2 look{};      ///< The way that it should face, of any length. If zero, the way that it moves.
};

/// Moves it on by `dt`, through anything. A `Crowd` does the same, and keeps it out of walls and other agents.
/// Controls that are not finite count as zero.
void move(Mover& mover, const Controls& controls, double dt);

/// The highest speed for the next step from which it can still stop within `distance`. Held to this at each step, it
/// comes to rest exactly there.
double speed_to_stop_in(const Body& body, double distance, double dt);

}  // namespace wend
