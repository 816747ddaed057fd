#pragma once

#include <optional>

#include <wend/space/scene.hpp>

namespace wend {

/// Where a platformer would stand for a point: on the ground at most `depth` below it, or on a ladder that it is at.
/// Only what the agent's navgraph covers counts. There is nothing for a point in a wall, or an agent of another sort.
std::optional<Position> find_footing(const Scene& scene, AgentId agent, const Position& at, double depth = infinity);

}  // namespace wend
