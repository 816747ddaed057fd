#include "athlete.hpp"

#include <utility>

namespace wend::platformer {
namespace {

constexpr double most_parts = 256;
constexpr int most_slides = 4;

double within(double speed, double most) {
    return std::isfinite(speed) ? std::clamp(speed, -most, most) : 0;
}

}  // namespace

int parts_of_step(const Scene& scene, const PlatformBody& body, double dt) {
    const Catalog& catalog = scene.level().catalog();
    if (!catalog.agents.has(body.agent) || !catalog.agents[body.agent].is_platformer ||
        !catalog.floors.has(body.position.floor) || !is_finite(body.position.point()) || !is_finite(body.velocity) ||
        !is_finite(Vec2{body.inner.slope, body.inner.launch_speed}) || !(dt >= 1e-9 && dt <= 1e9))
        return 0;
    return static_cast<int>(
        std::clamp(std::ceil(dt / catalog.agents[body.agent].physique.longest_step - 1e-6), 1.0, most_parts));
}

void Athlete::step(const PlatformControls& controls, double dt) {
    const double speed = within(controls.run, physique_.run_speed);
    const double jump = within(controls.jump, physique_.jump_speed);
    if (speed * body_.facing < 0 && std::abs(speed) * dt > 4 * feeler_.box().hair()) {
        body_.facing = -body_.facing;
        events_.turned = true;
    }
    change_grip(controls.hold && !(jump > 0));

    const bool can_push = std::exchange(body_.inner.has_footing, false) || body_.stance != Stance::air;
    if (can_push && jump > 0) {
        launch(body_, {speed, -std::max(jump, physique_.least_jump_speed)});
        events_.jumped = true;
        events_.fell = false;
    } else if (body_.stance == Stance::ground && controls.drop) {
        if (const auto ground = feeler_.ground_near(feet(), 0, feet().y); ground && ground->can_drop) {
            put({feet().x, ground->top.y + 2 * feeler_.box().touch});
            launch(body_, {speed, 0});
            events_.dropped = true;
        }
    } else if (can_push && body_.stance == Stance::air) {
        body_.inner.launch_speed = speed;
    }

    switch (body_.stance) {
        case Stance::ground: return run(speed, std::isfinite(controls.climb) ? controls.climb : 0, dt);
        case Stance::air: return fly(speed, dt);
        case Stance::ladder:
            return climb({within(speed, physique_.climb_speed), within(controls.climb, physique_.climb_speed)}, dt);
    }
}

void Athlete::change_grip(bool holds) {
    if (holds == (body_.stance == Stance::ladder)) return;
    if (holds) {
        if (!feeler_.has_ladder_at(feet())) return;
        body_.stance = Stance::ladder;
        events_.grabbed = true;
        return;
    }
    events_.let_go = true;
    const std::optional<Support> ground = feeler_.ground_near(feet(), 0, feet().y);
    if (ground && std::abs(ground->top.y - feet().y) <= 2 * feeler_.box().hair()) return stand_on(feet(), *ground);
    launch(body_, {});
    body_.inner.has_footing = events_.fell = true;
}

void Athlete::stand_on(Vec2 feet, const Support& ground) {
    put({feet.x, ground.top.y});
    body_.stance = Stance::ground;
    body_.inner.slope = ground.top.slope;
}

/// No stride is longer than a quarter of the box, so none can skip a wall or a gap.
void Athlete::run(double speed, double climb, double dt) {
    const Vec2 start = feet();
    const auto strides =
        static_cast<int>(std::clamp(std::ceil(std::abs(speed) * dt / (feeler_.box().half_width / 2)), 1.0, most_parts));
    const auto dy = climb == 0 ? std::nullopt : std::optional{climb * dt / strides};
    for (int i = 0; i < strides && stride(speed * dt / strides, dy);) ++i;
    if (body_.stance == Stance::ground) {
        body_.velocity = (feet() - start) / dt;
        return;
    }
    launch(body_, {speed, 0});
    body_.inner.has_footing = events_.fell = true;
}

bool Athlete::stride(double dx, std::optional<double> dy) {
    const Vec2 ahead = feet() + Vec2{dx, 0};
    const double wish = feet().y + dy.value_or(body_.inner.slope * dx);
    const double steepest_rise = std::abs(dx) * physique_.steepest;
    if (const auto ground = feeler_.ground_near(ahead, steepest_rise, wish)) {
        // A step may not borrow from a slope that is not there.
        const double by_slope = std::abs(dx) * std::max(std::abs(body_.inner.slope), std::abs(ground->top.slope));
        const double most = physique_.step_height + by_slope + 2 * feeler_.box().hair();
        const double rise = feet().y - ground->top.y;
        if (rise >= -most && rise <= std::max(most, steepest_rise)) {
            stand_on(ahead, *ground);
            return true;
        }
    }
    if (const auto here = feeler_.ground_near(feet(), 0, feet().y)) body_.inner.slope = here->top.slope;
    const Segment move{feet(), feet() + Vec2{dx, body_.inner.slope * dx}};
    const Contact wall = feeler_.sweep(move);
    put(lerp(move.from, move.to, wall.share));
    events_.bumped = events_.bumped || wall;
    const auto ground = wall ? feeler_.ground_near(feet(), 0, feet().y) : std::nullopt;
    if (ground) stand_on(feet(), *ground);
    if (!ground) body_.stance = Stance::air;
    return false;
}

void Athlete::fly(double speed, double dt) {
    const double leeway = physique_.air_control * physique_.run_speed;
    Vec2& velocity = body_.velocity;
    velocity.x = body_.inner.launch_speed + within(speed - body_.inner.launch_speed, leeway);
    Vec2 way = (velocity + Vec2{0, physique_.gravity * dt / 2}) * dt;
    velocity.y += physique_.gravity * dt;
    const Vec2 start = feet();
    int steep_sides = 0;
    for (int slide = 0; slide < most_slides && way != Vec2{}; ++slide) {
        const Segment move{feet(), feet() + way};
        const Contact wall = feeler_.sweep(move);
        const Contact platform = feeler_.sweep_platforms(move);
        const Contact contact = platform && platform.share <= wall.share ? platform : wall;
        put(lerp(move.from, move.to, contact.share));
        body_.inner.peak = std::min(body_.inner.peak, feet().y);
        if (!contact) return;
        const Vec2 normal = contact.normal;
        if (std::abs(normal.x) <= -normal.y * physique_.steepest * (1 + 1e-9)) return land(normal);

        events_.bumped = true;
        steep_sides += normal.y < 0 ? 1 : 0;
        way = way * (1 - contact.share);
        if (normal.y < 0 && way.y >= 0 && way.x * normal.x < 0) way.x = 0;  // running at it must not lift the body
        way = way - normal * dot(way, normal);
        if (normal.y > 0) velocity.y = std::max(velocity.y, 0.0);
        if (normal.y == 0) velocity.x = body_.inner.launch_speed = 0;
    }
    if (steep_sides > 1 && distance(start, feet()) <= feeler_.box().hair()) {  // wedged, so it can at least jump
        velocity = {};
        body_.inner.has_footing = true;
    }
}

void Athlete::land(Vec2 normal) {
    body_.stance = Stance::ground;
    body_.inner.slope = -normal.x / normal.y;
    body_.velocity.y = 0;
    events_.landed = true;
    events_.fall = std::max(feet().y - body_.inner.peak, 0.0);
}

void Athlete::climb(Vec2 velocity, double dt) {
    const Vec2 start = feet();
    const auto go = [&](Vec2 way) {
        if (way == Vec2{} || !feeler_.has_ladder_at(feet() + way)) return false;
        const Contact wall = feeler_.sweep({feet(), feet() + way});
        put(feet() + way * wall.share);
        return !wall;
    };
    if (const Vec2 way = velocity * dt; !go(way)) {
        go({0, start.y + way.y - feet().y});
        go({start.x + way.x - feet().x, 0});
    }
    body_.velocity = (feet() - start) / dt;
}

}  // namespace wend::platformer
