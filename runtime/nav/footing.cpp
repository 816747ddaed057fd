#include "footing.hpp"

#include <wend/baked/internal/level_file.hpp>

#include "internal/side/foothold.hpp"

namespace wend {

std::optional<Position> find_footing(const Scene& scene, AgentId agent, const Position& at, double depth) {
    const Level& level = scene.level();
    if (!level.catalog().agents.has(agent) || !level[agent].is_platformer) return std::nullopt;
    const auto is_open = [&](const baked::SideEdge& edge) {
        return std::ranges::all_of(level.baked().side_graphs[agent.index].terrains[edge.terrain].doors,
                                   [&](DoorId door) { return scene.is_open(door); });
    };
    const platformer::Foothold hold = platformer::find_foothold(scene, agent, at, depth, is_open);
    return hold ? std::optional{hold.at} : std::nullopt;
}

}  // namespace wend
