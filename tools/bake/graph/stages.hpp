#pragma once

#include "draft.hpp"
#include "surveyor.hpp"

/// The stages that make one agent's navgraph, in order.
namespace wend::bake {

/// Reports a floor whose lattice would be past the limits. Returns whether all are within them.
bool check_lattices(const Job& job);

/// Every lattice point at which the agent can stand, and every move that it can make.
Draft lay_lattices(const Job& job, Surveyor& surveyor);

/// The designer's waypoints and links, and the walks that join them to the lattice.
void add_waypoints_and_links(const Job& job, AgentId agent, Surveyor& surveyor, Draft& draft);

/// Drops what a flood from the seeds does not reach, if the level has seeds.
void keep_what_seeds_reach(const Job& job, AgentId agent, const Surveyor& surveyor, Draft& draft);

/// Finishes the graph with its regions, gates and islands.
baked::Navgraph find_regions(const Job& job, GraphView graph);

}  // namespace wend::bake
