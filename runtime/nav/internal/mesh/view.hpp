#pragma once

#include <wend/baked/internal/navmesh.hpp>
#include <wend/base/internal/geometry.hpp>
#include <wend/core/internal/patched_table.hpp>
#include <wend/core/internal/sparse_table.hpp>
#include <wend/nav/internal/rules.hpp>

/// Searches and queries on a navmesh. All points and lengths here are in grid steps.
namespace wend::mesh {

using baked::LandingId;
using baked::Polygon;
using baked::PolygonId;
using baked::Turn;
using baked::VertexId;
using Edge = baked::MeshEdge;
using EdgeId = baked::MeshEdgeId;

/// The terrain of a piece that lies under a blocker. No edge leads into it.
inline constexpr baked::TerrainId blocked_ground;

/// What blockers have done to a mesh. A polygon that is cut keeps its number for one of its pieces.
struct Cuts {
    explicit Cuts(Memory memory)
        : edges{memory}, polygons{memory}, points{memory}, origins{memory}, next_piece{memory} {}

    PatchedTable<Edge> edges;
    PatchedTable<Polygon> polygons;
    std::pmr::vector<Vec2> points;        ///< Of the added vertices, which are off the grid.
    std::pmr::vector<PolygonId> origins;  ///< The baked polygon that each added one is a piece of.
    SparseTable<PolygonId> next_piece;
};

/// A point that is strictly inside a polygon, so that no search begins or ends with a special case.
struct Place {
    Vec2 at;
    PolygonId polygon;

    explicit operator bool() const { return static_cast<bool>(polygon); }
};

/// A navmesh as it stands: with cuts, if there are any, and under some rules. With no rules, all is open and costs 1.
class View {
public:
    View() = default;
    explicit View(const baked::Navmesh& mesh, const Cuts* cuts = nullptr, const Rules* rules = nullptr)
        : mesh_{mesh}, cuts_{cuts}, rules_{rules} {}

    const baked::Navmesh& baked() const { return mesh_; }
    bool is_cut() const { return cuts_ != nullptr; }
    /// False if it has no door, area or blocker.
    bool can_change() const { return is_cut() || mesh_.terrains.size() > 1; }
    std::size_t vertex_count() const { return mesh_.vertices.size() + (cuts_ ? cuts_->points.size() : 0); }
    std::size_t edge_count() const { return cuts_ ? cuts_->edges.size() : mesh_.edges.size(); }
    std::size_t polygon_count() const { return cuts_ ? cuts_->polygons.size() : mesh_.polygons.size(); }

    WEND_INLINE const Edge& operator[](EdgeId id) const { return cuts_ ? cuts_->edges[id] : mesh_.edges[id]; }
    WEND_INLINE const Polygon& operator[](PolygonId id) const {
        return cuts_ ? cuts_->polygons[id] : mesh_.polygons[id];
    }

    WEND_INLINE Vec2 start_of(const Edge& edge) const {
        return !cuts_ || mesh_.vertices.has(edge.vertex) ? in_steps(edge.from)
                                                         : cuts_->points[edge.vertex.index - mesh_.vertices.size()];
    }
    WEND_INLINE Vec2 start_of(EdgeId id) const { return start_of((*this)[id]); }
    WEND_INLINE Segment segment(EdgeId id) const { return {start_of(id), start_of((*this)[id].next)}; }
    EdgeId previous(EdgeId id) const {
        EdgeId before = id;
        while ((*this)[before].next != id) before = (*this)[before].next;
        return before;
    }
    PolygonId origin_of(PolygonId id) const {
        return mesh_.polygons.has(id) ? id : cuts_->origins[id.index - mesh_.polygons.size()];
    }

    /// The cost of a unit of length. Infinite where the agent may not go.
    double rate(baked::TerrainId terrain) const {
        if (terrain == baked::bare_ground) return 1;
        if (terrain == blocked_ground) return infinity;
        return rules_ ? rules_->rate(mesh_.terrains[terrain]) : 1;
    }
    double rate(PolygonId id) const { return rate((*this)[id].terrain); }
    double rate_beyond(const Edge& edge) const { return edge.twin ? rate(edge.terrain) : infinity; }
    bool is_open(PolygonId id) const { return rate(id) != infinity; }
    bool is_open(const Edge& edge) const { return rate_beyond(edge) != infinity; }

    /// Calls `visit(id, segment)` for each edge of a polygon.
    void for_each_edge(PolygonId polygon, auto visit) const {
        const EdgeId first = (*this)[polygon].first;
        EdgeId id = first;
        Vec2 from = start_of(id);
        do {
            const EdgeId next = (*this)[id].next;
            const Vec2 to = start_of(next);
            visit(id, Segment{from, to});
            id = next;
            from = to;
        } while (id != first);
    }

    /// Calls `visit(id)` for a baked polygon, and for all that has been cut off it.
    void for_each_piece(PolygonId origin, auto visit) const {
        for (PolygonId id = origin; id; id = cuts_ ? cuts_->next_piece.get(id.index) : PolygonId{}) visit(id);
    }

    /// Calls `visit(id)`, perhaps more than once, for each baked polygon that overlaps `box`, and for some that do not.
    void for_each_origin_near(FloorId floor, const Box& box, auto visit) const {
        mesh_.floors[floor.index].for_each_near(box, [&](std::uint32_t item) { visit(PolygonId{item}); });
    }

private:
    baked::Navmesh mesh_;
    const Cuts* cuts_ = nullptr;
    const Rules* rules_ = nullptr;
};

inline Vec2 to_steps(const baked::Grid& grid, Vec2 point) {
    return (point - grid.centre) / grid.step;
}

inline Vec2 to_level(const baked::Grid& grid, Vec2 steps) {
    return grid.centre + steps * grid.step;
}

}  // namespace wend::mesh
