#include "body.hpp"

#include <algorithm>

#include "internal/body_parts.hpp"

namespace wend {
namespace {

/// The share of its speed that a vehicle keeps while it is turning right round.
constexpr double speed_in_a_u_turn = 0.25;

double acceleration_of(const Body& body) {
    return body.handling.max_force / body.handling.mass;
}

Vec2 steer_vehicle(Mover& mover, Vec2 wanted, double dt) {
    auto& [body, motion] = mover;
    const double acceleration = acceleration_of(body);
    const double speed = std::max(dot(motion.velocity, motion.heading), 0.0);
    const double turn_rate = std::min(body.handling.turn_rate, speed > 0 ? acceleration / speed : infinity);
    motion.heading = turned_toward(motion.heading, wanted, turn_rate * dt);

    const double wanted_speed = std::max(dot(wanted, motion.heading), length(wanted) * speed_in_a_u_turn);
    return motion.heading * std::clamp(wanted_speed, speed - acceleration * dt, speed + acceleration * dt);
}

}  // namespace

Vec2 respond(Mover& mover, Vec2 wanted, double dt) {
    if (mover.body.handling.kind == BodyKind::vehicle) return steer_vehicle(mover, wanted, dt);
    if (mover.body.handling.max_force == infinity) return wanted;
    const Vec2 change = wanted - mover.motion.velocity;
    const Vec2 possible = limited(change, acceleration_of(mover.body) * dt);
    return possible == change ? wanted : mover.motion.velocity + possible;
}

void travel(Mover& mover, Vec2 velocity, Vec2 look, double dt) {
    auto& [body, motion] = mover;
    motion.velocity = velocity;
    motion.position = on_floor(motion.position.point() + velocity * dt, motion.position.floor);
    const double speed = length(velocity);
    if (speed > 0 && body.handling.kind == BodyKind::direct) motion.heading = velocity / speed;
    if (look != Vec2{} || speed > 0)
        motion.facing =
            turned_toward(motion.facing, look != Vec2{} ? look : motion.heading, body.handling.facing_rate * dt);
}

Vec2 approach(const Mover& mover, Vec2 offset, double run_out, double dt) {
    const auto& [body, motion] = mover;
    const double range = length(offset);
    if (!(range > 0)) return {};
    double speed = std::min(body.max_speed, speed_to_stop_in(body, range + run_out, dt));
    if (body.handling.kind == BodyKind::vehicle) {
        // A point inside its turning circle would be orbited for ever. The circle that reaches it leaves no margin.
        const double aside = dot(motion.heading, offset) > 0 ? std::abs(cross(motion.heading, offset)) : range;
        const double circle = aside > 0 ? range * range / (4 * aside) : infinity;
        speed = std::min({speed, body.handling.turn_rate * circle, std::sqrt(acceleration_of(body) * circle)});
    }
    return offset * (speed / range);
}

void move(Mover& mover, const Controls& controls, double dt) {
    if (!(dt > 0)) return;
    const Vec2 wanted = limited(finite_or_zero(controls.velocity), mover.body.max_speed);
    travel(mover, respond(mover, wanted, dt), finite_or_zero(controls.look), dt);
}

double speed_to_stop_in(const Body& body, double distance, double dt) {
    if (!(distance > 0 && dt > 0)) return 0;
    if (body.handling.max_force == infinity || distance == infinity) return distance / dt;
    // It loses `loss` at each of `later` steps, so its speeds are an arithmetic series.
    const double loss = acceleration_of(body) * dt;
    const double later = std::floor((std::sqrt(1 + 8 * distance / (loss * dt)) - 1) / 2);
    return distance / ((later + 1) * dt) + later * loss / 2;
}

}  // namespace wend
