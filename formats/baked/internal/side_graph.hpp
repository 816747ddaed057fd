#pragma once

#include <wend/baked/internal/navgraph.hpp>
#include <wend/baked/side_data.hpp>

/// One platformer's navgraph. It has no lattice: a node stands only where something begins, ends or changes.
namespace wend::baked {

struct SideRegion;
using SideRegionId = Id<SideRegion>;

struct SideNode {
    Position at;
    DoorId rests_on;  ///< If it is on a door, which must then be closed.
    SideRegionId region;
};
using SideNodeId = Id<SideNode>;

struct SideEdge {
    SideNodeId from;
    SideNodeId to;
    LegKind kind = LegKind::walk;
    TerrainId terrain = bare_ground;
    LinkId link;
    Id<Flight> flight;
    double seconds = 0;  ///< 0 for a link, which has its own cost.
};
using SideEdgeId = Id<SideEdge>;

struct SideGraph {
    Table<SideNode> nodes;
    Lists<SideEdge> ways;  ///< Out of each node.
    Table<Flight> flights;
    Table<Terrain> terrains;
    /// For each floor, the walks and climbs that a path may start or end on. Of each and its reverse it holds one.
    std::span<const BoxTree> footholds;
    /// The edges out of each region: a set of nodes that lead to one another whatever the doors, links and areas are.
    Lists<SideEdgeId> gates;

    Table<SideEdge> edges() const { return ways.items; }
};

}  // namespace wend::baked
