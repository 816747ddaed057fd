#pragma once

#include <wend/bake/job.hpp>
#include <wend/space/level.hpp>

/// The level checks that are stages of their own. Each adds to the job's findings, and changes nothing that is baked.
namespace wend::bake {

/// The agent that can go wherever any can.
inline AgentId smallest_agent(const Catalog& catalog) {
    return catalog.agents.id_of(*std::ranges::min_element(catalog.agents, {}, &Agent::radius));
}

/// Something that an agent should be able to get to, and what to call it if it is in a wall or out of reach.
struct Item {
    Subject subject;
    Position at;
    Code in_wall;
    Code unreachable;
};
/// Markers other than seeds, pickups, and the points of routes.
void for_each_item(const Job& job, FunctionRef<void(const Item&)> visit);

/// How surely a marker is where the player starts. 0 if nothing suggests it.
std::size_t likeness_to_player(const source::Marker& marker);

void check_seeds(const Job& job);
/// `sizes` names the keys that may be to blame.
void report_no_nodes(const Job& job, AgentId agent, std::string_view sizes);

/// For these two, `whole` is an agent's mesh of all open space, before the flood has been let to trim it.
void check_door_widths(const Job& job, AgentId agent, const baked::Navmesh& whole);
/// Space that the flood missed or, if there is no seed, the want of one.
void check_islands(const Job& job, AgentId agent, const baked::Navmesh& whole, const std::vector<bool>& is_reached);

/// Markers and the points of routes that are in walls, or out of the reach of an agent that is no platformer. This and
/// the rest need the meshes.
void check_placements(const Job& job);

void find_chokepoints(const Job& job);

/// The legs of routes that not even the smallest agent can walk in the finished `level`.
void check_route_legs(const Job& job, const Level& level);

/// The designer's own checks, which are put to the finished `level` as a game would put them.
void test_claims(const Job& job, const Level& level);

}  // namespace wend::bake
