#pragma once

#include <wend/baked/internal/side_graph.hpp>

#include "sketch.hpp"

/// The stages that make a platformer's navgraph, in order.
namespace wend::bake {

/// Every ledge and rail, and their trees, which go in `scratch`.
Sketch lay_tracks(const Gauge& gauge, baked::Store& scratch);

/// The spots, and every way that keeps hold of the ground or a ladder, and the links.
void add_spots(const Job& job, AgentId agent, Gauge& gauge, Sketch& sketch);

/// The jumps, falls and drops that add something.
void add_flights(Gauge& gauge, Sketch& sketch);

/// For each spot, whether a way leads to it from one of `starts`.
std::vector<bool> flood_spots(const Sketch& sketch, std::span<const SpotId> starts);

/// The graph of the spots that are kept, less those that are only on the way from one to another.
baked::SideGraph finish_side_graph(const Sketch& sketch, const std::vector<bool>& is_kept, const Gauge& gauge,
                                   baked::Store& store);

/// All of the above, and the level checks. The job must have its navmeshes. It is empty for other sorts of agent.
baked::SideGraph make_side_graph(const Job& job, AgentId agent);

}  // namespace wend::bake
