#include "footing.hpp"

#include "internal/side/foothold.hpp"

namespace wend {

std::optional<Position> find_footing(const Scene& scene, AgentId agent, const Position& at, double depth) {
    const Level& level = scene.level();
    if (!level.catalog().agents.has(agent) || !level[agent].is_platformer) return std::nullopt;
    const platformer::Foothold hold =
        platformer::find_foothold(scene, agent, at, depth, [](const baked::SideEdge&) { return true; });
    return hold ? std::optional{hold.at} : std::nullopt;
}

}  // namespace wend
