#include "steer.hpp"

#include <algorithm>
#include <array>

#include <wend/base/internal/geometry.hpp>
#include <wend/space/casts.hpp>

#include "internal/body_parts.hpp"

namespace wend::steer {
namespace {

Vec2 offset_of(const Mover& self, Vec2 point) {
    return point - self.motion.position.point();
}

/// If it is right on the point, the way that it is heading.
Vec2 away_from(const Mover& self, Vec2 point) {
    const Vec2 away = normalized(-offset_of(self, point));
    return away != Vec2{} ? away : self.motion.heading;
}

Vec2 keep_pace(const Mover& self, Vec2 point, Vec2 velocity, double dt) {
    if (velocity == Vec2{}) return arrive(self, point, dt);
    // Closing the gap in one step would magnify every twitch of what it follows.
    constexpr double seconds_to_close = 0.2;
    const Vec2 gap = offset_of(self, point);
    const double closing = std::min(speed_to_stop_in(self.body, length(gap), dt), length(gap) / seconds_to_close);
    return limited(velocity + normalized(gap) * closing, self.body.max_speed);
}

void go_to_next(Patrol& state, std::uint32_t last) {
    if (state.repeat == Repeat::loop) {
        state.next = state.next == last ? 0 : state.next + 1;
        return;
    }
    if (state.next == 0 || state.next == last) state.is_returning = state.next == last;
    state.next = state.is_returning ? state.next - 1 : state.next + 1;
}

}  // namespace

Vec2 seek(const Mover& self, Vec2 point) {
    return normalized(offset_of(self, point)) * self.body.max_speed;
}

Vec2 flee(const Mover& self, Vec2 point, double range) {
    return length(offset_of(self, point)) <= range ? away_from(self, point) * self.body.max_speed : Vec2{};
}

Vec2 arrive(const Mover& self, Vec2 point, double dt) {
    const Vec2 offset = offset_of(self, point);
    const bool is_only_rounding = length(offset) <= 1e-9 * self.body.max_speed;
    return is_only_rounding ? Vec2{} : approach(self, offset, 0, dt);
}

Vec2 pursue(const Mover& self, const Figure& quarry) {
    // To meet it, match its speed across the line of sight, and spend the rest on closing.
    const Vec2 toward = normalized(offset_of(self, quarry.point));
    const double speed = self.body.max_speed;
    const double across = cross(toward, quarry.velocity);
    const double closing = std::sqrt(std::max(speed * speed - across * across, 0.0));
    if (std::abs(across) <= speed && closing > dot(toward, quarry.velocity))
        return toward * closing + perpendicular(toward) * across;

    // It is the faster. The miss is least when the relative velocity is a tangent to the circle of our own.
    const double its_speed = length(quarry.velocity);
    if (!(its_speed > 0)) return {};
    const double cosine = std::min(speed / its_speed, 1.0);
    const double sine = std::sqrt(1 - cosine * cosine);
    const Vec2 best = rotated(quarry.velocity / its_speed, {cosine, across > 0 ? -sine : sine}) * speed;
    return dot(best - quarry.velocity, toward) > 0 ? best : toward * speed;
}

Vec2 evade(const Mover& self, const Figure& threat, double range) {
    const double gap = length(offset_of(self, threat.point));
    const double closing = self.body.max_speed + length(threat.velocity);
    return gap <= range && closing > 0 ? flee(self, threat.point + threat.velocity * (gap / closing)) : Vec2{};
}

Vec2 interpose(const Mover& self, const Figure& first, const Figure& second, double dt) {
    return keep_pace(self, lerp(first.point, second.point, 0.5), lerp(first.velocity, second.velocity, 0.5), dt);
}

Vec2 hiding_place(const Mover& self, const Figure& threat, std::span<const Figure> obstacles) {
    const auto behind = [&](const Figure& obstacle) {
        return obstacle.point + normalized(obstacle.point - threat.point) * (obstacle.radius + 2 * self.body.radius);
    };
    const auto how_far = [&](const Figure& obstacle) { return length_squared(offset_of(self, behind(obstacle))); };
    return obstacles.empty() ? self.motion.position.point() : behind(*std::ranges::min_element(obstacles, {}, how_far));
}

Vec2 hide(const Mover& self, const Figure& threat, std::span<const Figure> obstacles, double dt) {
    return obstacles.empty() ? evade(self, threat) : arrive(self, hiding_place(self, threat, obstacles), dt);
}

Vec2 keep_offset(const Mover& self, const Figure& leader, Vec2 offset, double dt) {
    return keep_pace(self, leader.point + rotated(offset, leader.heading), leader.velocity, dt);
}

Vec2 offset_in(Formation formation, std::size_t follower, std::size_t count, double spacing) {
    const auto number = static_cast<double>(follower);
    const double out = (std::floor(number / 2) + 1) * spacing;
    const double side = follower % 2 == 0 ? out : -out;
    switch (formation) {
        case Formation::line: return {0, side};
        case Formation::column: return {-(number + 1) * spacing, 0};
        case Formation::wedge: return {-out, side};
        case Formation::ring: break;
    }
    const auto places = static_cast<double>(std::max(count, follower + 1));
    const double radius = places > 6 ? spacing / (2 * direction_at(pi / places).y) : spacing;
    return direction_at(pi + 2 * pi * number / places) * radius;
}

Vec2 avoid_obstacles(const Mover& self, std::span<const Figure> obstacles, double seconds) {
    const Vec2 heading = self.motion.heading;
    const double reach = self.body.radius + length(self.motion.velocity) * seconds;
    double nearest = reach;
    double side = 0;
    for (const Figure& obstacle : obstacles) {
        const Vec2 offset = offset_of(self, obstacle.point);
        const double travel = travel_to_point(offset, heading, obstacle.radius + 1.5 * self.body.radius);
        if (travel >= nearest) continue;
        nearest = travel;
        side = cross(heading, offset) > 0 ? -1 : 1;
    }
    const double urgency = nearest > 0 ? 1 - nearest / reach : 1;
    return perpendicular(heading) * (side * urgency * self.body.max_speed);
}

Vec2 avoid_walls(const Mover& self, const Scene& scene, double seconds) {
    constexpr std::array<Vec2, 3> feelers{{{1, 0}, {0.4, 0.3}, {0.4, -0.3}}};
    const auto& [body, motion] = self;
    Vec2 strongest;
    for (const Vec2 shape : feelers) {
        const double span = length(shape) * body.max_speed * seconds;
        const Vec2 direction = rotated(normalized(shape), motion.heading);
        const std::optional<Hit> hit =
            cast_ray(scene, motion.position, motion.position.point() + direction * (body.radius + span));
        if (!hit || !(span > 0)) continue;
        // Straight back from a wall that is dead ahead, it would only slow down.
        const Vec2 along = perpendicular(hit->normal) * (cross(hit->normal, motion.heading) < 0 ? -1 : 1);
        const Vec2 out = normalized(hit->normal + along * std::max(-dot(hit->normal, motion.heading), 0.0));
        const Vec2 pull = out * (std::min(1 - (hit->distance - body.radius) / span, 1.0) * body.max_speed);
        if (length_squared(pull) > length_squared(strongest)) strongest = pull;
    }
    return strongest;
}

Vec2 separation(const Mover& self, std::span<const Figure> neighbours, double range) {
    Vec2 sum;
    for (const Figure& other : neighbours) {
        const double gap = length(offset_of(self, other.point)) - self.body.radius - other.radius;
        if (gap < range) sum = sum + away_from(self, other.point) * (gap > 0 ? 1 - gap / range : 1);
    }
    return limited(sum, 1) * self.body.max_speed;
}

Vec2 alignment(std::span<const Figure> neighbours) {
    Vec2 sum;
    for (const Figure& other : neighbours) sum = sum + other.velocity;
    return neighbours.empty() ? sum : sum / static_cast<double>(neighbours.size());
}

Vec2 cohesion(const Mover& self, std::span<const Figure> neighbours, double range) {
    if (neighbours.empty() || !(range > 0)) return {};
    Vec2 sum;
    for (const Figure& other : neighbours) sum = sum + offset_of(self, other.point);
    return limited(sum / (static_cast<double>(neighbours.size()) * range), 1) * self.body.max_speed;
}

Vec2 wander(const Mover& self, Wander& state, double dt) {
    if (dt > 0) {
        // A random walk that is drawn back to the middle, with steps that grow as the root of the time.
        const double share = std::min(dt / state.seconds, 1.0);
        const double kick = (2 * state.rng.unit() - 1) * std::sqrt(2 * share);
        state.turn = std::clamp(state.turn * (1 - share) + kick, -1.0, 1.0);
    }
    return rotated(self.motion.heading, direction_at(state.turn * state.turn_rate * dt)) * self.body.max_speed;
}

Vec2 follow_path(const Mover& self, std::span<const Position> points, Patrol& state, double dt) {
    if (points.empty()) return {};
    const auto last = static_cast<std::uint32_t>(points.size() - 1);
    state.next = std::min(state.next, last);
    const auto stops_there = [&] { return last == 0 || (state.repeat == Repeat::once && state.next == last); };
    const auto offset = [&] { return offset_of(self, points[state.next].point()); };

    const double within = std::max(state.within, self.body.radius / 2);
    for (std::uint32_t tried = 0; tried <= last && !stops_there() && length(offset()) <= within; ++tried)
        go_to_next(state, last);
    return stops_there() ? arrive(self, points[last].point(), dt) : approach(self, offset(), within, dt);
}

}  // namespace wend::steer
