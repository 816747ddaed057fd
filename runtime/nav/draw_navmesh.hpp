#pragma once

#include <wend/core/canvas.hpp>
#include <wend/space/scene.hpp>

namespace wend {

/// One floor of an agent's navmesh, with the scene's blockers cut out of it. An agent or a floor that the level does
/// not have draws nothing. It allocates.
void draw_navmesh(const Scene& scene, AgentId agent, FloorId floor, Canvas& canvas);

}  // namespace wend
