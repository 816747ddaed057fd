#include "steering.hpp"

#include <algorithm>

#include <wend/space/casts.hpp>

#include "internal/body_parts.hpp"

namespace wend {
namespace {

using enum Behaviour;
constexpr std::array by_urgency{avoid_walls, avoid_obstacles, evade, flee,        separation,
                                alignment,   cohesion,        seek,  arrive,      pursue,
                                keep_offset, interpose,       hide,  follow_path, wander};

}  // namespace

std::string_view to_string(Behaviour behaviour) {
    constexpr std::array<std::string_view, by_urgency.size()> names{
        "avoid_walls", "avoid_obstacles", "evade",       "flee",      "separation", "alignment",   "cohesion", "seek",
        "arrive",      "pursue",          "keep_offset", "interpose", "hide",       "follow_path", "wander"};
    const auto index = static_cast<std::size_t>(behaviour);
    return index < names.size() ? names[index] : "";
}

Steering& Steering::set(Behaviour behaviour, double weight) {
    if (const auto index = static_cast<std::size_t>(behaviour); index < weights_.size())
        weights_[index] = weight > 0 ? static_cast<float>(std::min(weight, 1e30)) : 0;
    return *this;
}

double Steering::weight(Behaviour behaviour) const {
    const auto index = static_cast<std::size_t>(behaviour);
    return index < weights_.size() ? weights_[index] : 0;
}

Vec2 Steering::pull(const Mover& self, const Surroundings& surroundings, double dt, Pulls* pulls) {
    if (pulls) *pulls = {};
    const double budget = force_budget > 0 ? force_budget * self.body.max_speed : 0;
    double left = blend == Blend::priority ? budget : infinity;
    Vec2 sum;
    const auto spend = [&](Vec2 wanted) {
        const Vec2 granted = limited(finite_or_zero(wanted), left);
        sum = sum + granted;
        left = std::max(left - length(granted), 0.0);
        return granted;
    };

    for (const Behaviour behaviour : by_urgency) {
        if (left <= 0 || !is_on(behaviour) || is_set_aside(behaviour, self, surroundings)) continue;
        const bool is_flocking_on_an_errand =
            (behaviour == alignment || behaviour == cohesion) && surroundings.errand != Vec2{};
        const Vec2 granted = spend(limited(pull_of(behaviour, self, surroundings, dt) * weight(behaviour),
                                           is_flocking_on_an_errand ? length(surroundings.errand) / 6 : infinity));
        if (pulls) pulls->behaviours[static_cast<std::size_t>(behaviour)] = granted;
    }
    const Vec2 errand = spend(surroundings.errand);
    if (pulls) pulls->errand = errand;
    return limited(sum, budget);
}

std::optional<Vec2> Steering::place_to_stop(const Mover& self, const Surroundings& surroundings) const {
    for (const Behaviour behaviour : by_urgency) {
        if (const std::optional<Vec2> place = is_on(behaviour) ? place_of(behaviour, self, surroundings) : std::nullopt)
            return place;
    }
    return std::nullopt;
}

std::optional<Vec2> Steering::place_of(Behaviour behaviour, const Mover& self, const Surroundings& surroundings) const {
    const bool is_on_last_point = patrol.repeat == steer::Repeat::once && patrol.next + 1 == path.size();
    if (behaviour == arrive) return target.point;
    if (behaviour == keep_offset) return leader.point + rotated(offset, leader.heading);
    if (behaviour == interpose) return lerp(threat.point, target.point, 0.5);
    if (behaviour == hide && !surroundings.obstacles.empty())
        return steer::hiding_place(self, threat, surroundings.obstacles);
    if (behaviour == follow_path && is_on_last_point) return path.back().point();
    return std::nullopt;
}

bool Steering::is_set_aside(Behaviour behaviour, const Mover& self, const Surroundings& surroundings) const {
    if (behaviour == separation || behaviour == alignment || behaviour == cohesion) return surroundings.is_content;
    const std::optional<Vec2> stop = place_of(behaviour, self, surroundings);
    if (stop && surroundings.is_content) return true;
    const std::optional<Vec2> aim = behaviour == seek || behaviour == pursue ? target.point : stop;
    return aim && surroundings.errand != Vec2{} && surroundings.scene &&
           cast_disc(*surroundings.scene, self.motion.position, *aim, self.body.radius / 2);
}

Vec2 Steering::pull_of(Behaviour behaviour, const Mover& self, const Surroundings& surroundings, double dt) {
    const auto& [scene, neighbours, obstacles, errand, is_content] = surroundings;
    const Vec2 short_of_target = limited(self.motion.position.point() - target.point,
                                         target.radius > 0 ? 1.1 * (target.radius + self.body.radius) : 0);
    // clang-format off
    switch (behaviour) {
        case Behaviour::avoid_walls:     return scene ? steer::avoid_walls(self, *scene, feeler_seconds) : Vec2{};
        case Behaviour::avoid_obstacles: return steer::avoid_obstacles(self, obstacles, obstacle_seconds);
        case Behaviour::evade:           return steer::evade(self, threat, threat_range);
        case Behaviour::flee:            return steer::flee(self, threat.point, threat_range);
        case Behaviour::separation:      return steer::separation(self, neighbours, separation_radii * self.body.radius);
        case Behaviour::alignment:       return steer::alignment(neighbours);
        case Behaviour::cohesion:        return steer::cohesion(self, neighbours, flock_radii * self.body.radius);
        case Behaviour::seek:            return steer::seek(self, target.point);
        case Behaviour::arrive:          return steer::arrive(self, target.point + short_of_target, dt);
        case Behaviour::pursue:          return steer::pursue(self, target);
        case Behaviour::keep_offset:     return steer::keep_offset(self, leader, offset, dt);
        case Behaviour::interpose:       return steer::interpose(self, threat, target, dt);
        case Behaviour::hide:            return steer::hide(self, threat, obstacles, dt);
        case Behaviour::follow_path:     return steer::follow_path(self, path, patrol, dt);
        case Behaviour::wander:          return steer::wander(self, wander, dt);
    }
    // clang-format on
    return {};
}

}  // namespace wend
