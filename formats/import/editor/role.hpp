#pragma once

#include <array>
#include <map>

#include "map.hpp"

namespace wend::source {

/// What an object or an entity stands for, other than a wall.
enum class Role : std::uint8_t {
    ignore,
    marker,
    seed,
    door,
    area,
    link,
    route,
    light,
    lever,
    agent,
    waypoint,
    outline,
    trigger
};

inline constexpr std::array<std::string_view, 13> role_names{"ignore",   "marker",  "seed",   "door",   "area",
                                                             "link",     "route",   "light",  "switch", "agent",
                                                             "waypoint", "outline", "trigger"};

/// The settings' word for its name or its class, if they have one.
std::optional<Role> role_in(const std::map<std::string, Role>& classes, const MapObject& object);

/// By that, or else by convention. Nothing, if neither has one.
std::optional<Role> role_of(const MapObject& object, const MapLayer& layer, const std::map<std::string, Role>& classes);

}  // namespace wend::source
