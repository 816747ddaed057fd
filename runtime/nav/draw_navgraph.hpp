#pragma once

#include <wend/core/canvas.hpp>
#include <wend/space/level.hpp>

namespace wend {

/// One floor of an agent's navgraph: its edges, its waypoints and the ends of its links, and the subgoals of its index.
/// Each straight run of lattice edges is one line. An agent or a floor that the level does not have draws nothing.
/// A platformer's is its ledges and its flights, each with a dot where it takes off.
void draw_navgraph(const Level& level, AgentId agent, FloorId floor, Canvas& canvas);

}  // namespace wend
