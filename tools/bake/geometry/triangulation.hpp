#pragma once

#include <span>
#include <vector>

#include <wend/baked/internal/space.hpp>

namespace wend::bake {

using baked::GridPoint;

/// An edge that the triangulation must have, between two of its points.
struct Constraint {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
};

/// Half-edges are numbered as in `baked::HalfEdge`.
struct Triangulation {
    struct Edge {
        std::uint32_t vertex = 0;
        std::uint32_t twin = no_index;
        Id<Constraint> constraint;
    };

    /// The points given, then the four corners of a frame that lies well outside the grid.
    std::vector<GridPoint> vertices;
    std::vector<Edge> edges;

    std::uint32_t end_vertex(std::uint32_t edge) const { return edges[baked::next_edge(edge)].vertex; }
    GridPoint start_of(std::uint32_t edge) const { return vertices[edges[edge].vertex]; }
    GridPoint end_of(std::uint32_t edge) const { return vertices[end_vertex(edge)]; }
};

/// The constrained Delaunay triangulation, in exact arithmetic. The points must be distinct and within the grid. The
/// constraints must be distinct, and may meet each other and the points only at their ends, as `arrange` leaves them.
Triangulation triangulate(std::vector<GridPoint> points, std::span<const Constraint> constraints);

}  // namespace wend::bake
