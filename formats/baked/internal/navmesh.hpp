#pragma once

#include <wend/baked/internal/hub_labels.hpp>
#include <wend/baked/internal/navgraph.hpp>

/// One agent's navmesh: convex polygons that cover wherever its centre can be, with every door open.
namespace wend::baked {

using PolygonId = Id<struct Polygon>;
using MeshEdgeId = Id<struct MeshEdge>;
/// A point has one for each gap between the walls that meet there.
using VertexId = Id<GridPoint>;

/// One side of a polygon, which lies on its left. A corner of the polygon is named by the edge that starts there.
struct MeshEdge {
    static constexpr std::uint32_t no_pocket = 1U << 31U;

    GridPoint from;  ///< A copy of its vertex, which saves a cache miss at each step of a walk.
    VertexId vertex;
    MeshEdgeId next;
    MeshEdgeId twin;  ///< None at a wall, as is `beyond`.
    PolygonId beyond;
    /// If this is the only way into some polygons, how many they are. They are numbered from `beyond` on. 0 at a wall.
    std::uint32_t pocket = 0;
    TerrainId terrain = bare_ground;  ///< The area beyond, and the doors that stop a crossing.

    /// False for a wall, and for the mouth of a pocket that does not hold `goal`.
    constexpr bool may_lead_to(PolygonId goal) const { return (goal.index - beyond.index) % no_pocket < pocket; }
};

struct Polygon {
    MeshEdgeId first;
    TerrainId terrain = bare_ground;  ///< It has one area at most.
    FloorId floor;
};

/// The polygons that no door, link or area can part, and the ways between them.
struct MeshRegions {
    std::span<const RegionId> of_polygon;
    Lists<Gate> gates;
};

/// An end of a link. Those of link `n` are `2n` and `2n + 1`. Neither has a polygon if the agent cannot use the link.
struct Landing {
    PolygonId polygon;
};
using LandingId = Id<Landing>;

// clang-format off
constexpr LinkId link_of(LandingId landing) { return LinkId{landing.index / 2}; }
constexpr LandingId other_end(LandingId landing) { return LandingId{landing.index ^ 1U}; }
constexpr bool is_start(LandingId landing) { return landing.index % 2 == 0; }
// clang-format on

struct Navmesh {
    Table<GridPoint> vertices;
    std::uint32_t bends = 0;  ///< The first so many vertices are the corners of walls that a path can turn round.
    Table<MeshEdge> edges;
    Table<Polygon> polygons;
    Table<Terrain> terrains;
    Table<Landing> landings;
    MeshRegions regions;
    std::span<const CellIndex> floors;
};

/// The lengths of the shortest routes from a vertex to some far-flung points of its island, rounded down.
struct Soundings {
    static constexpr std::size_t landmarks = 16;

    std::array<std::uint16_t, landmarks> distances{};
};

/// Made with every door open and every link on, and with no regard to areas. Either part may be empty. Distances are
/// in grid steps.
struct MeshIndex {
    /// Over the bends, and then the landings.
    HubLabels labels;
    /// One for each vertex. They take links both ways.
    std::span<const Soundings> soundings;
    double sounding_unit = 1;
};

}  // namespace wend::baked
