#pragma once

#include <wend/motion/body.hpp>
#include <wend/space/level.hpp>

/// What a crowd will take.
namespace wend {

/// Avoidance squares lengths and speeds as floats.
inline constexpr double largest_in_a_crowd = 1e12;

inline bool is_sane(Vec2 vector) {
    return std::abs(vector.x) <= largest_in_a_crowd && std::abs(vector.y) <= largest_in_a_crowd;
}

inline bool is_sane(const Position& position, const Level& level) {
    return is_sane(position.point()) && level.catalog().floors.has(position.floor);
}

inline bool is_sane(const Body& body) {
    constexpr double smallest = 1e-9;
    const auto& [kind, mass, max_force, turn_rate, facing_rate] = body.handling;
    return body.radius >= smallest && body.radius <= largest_in_a_crowd && body.max_speed >= 0 &&
           body.max_speed <= largest_in_a_crowd && mass > 0 && mass < infinity && max_force / mass >= smallest &&
           turn_rate > 0 && facing_rate > 0;
}

}  // namespace wend
