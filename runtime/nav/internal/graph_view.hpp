#pragma once

#include <algorithm>

#include <wend/baked/catalog.hpp>
#include <wend/baked/internal/graph_index.hpp>
#include <wend/space/internal/box_search.hpp>

namespace wend {

/// Converts between a lattice's cells, which need not be whole, and the level's points.
struct LatticeFrame {
    Vec2 origin;
    Vec2 spacing;
    Vec2 first;

    Vec2 point_of(Vec2 cell) const {
        return {origin.x + (first.x + cell.x) * spacing.x, origin.y + (first.y + cell.y) * spacing.y};
    }
    Vec2 cell_of(Vec2 point) const {
        return Vec2{(point.x - origin.x) / spacing.x, (point.y - origin.y) / spacing.y} - first;
    }
};

/// What the diagonal moves cover of the shortest lattice walk over `offset`. A walk makes them first.
inline baked::Cell diagonal_part(baked::Cell offset) {
    return signs_of(offset) * std::min(std::abs(offset.x), std::abs(offset.y));
}

/// A navgraph together with the spacing that gives it places and lengths. The bake reads graphs through this too.
class GraphView : public baked::Navgraph {
public:
    GraphView() = default;
    GraphView(const baked::Navgraph& graph, const Catalog& catalog)
        : Navgraph{graph}, origin_{catalog.origin}, spacing_{catalog.spacing}, diagonal_{length(spacing_)} {}

    const baked::Setting& setting_of(baked::Node node) const { return settings[node.setting()]; }
    const baked::Setting& setting_of(baked::NodeId id) const { return setting_of(nodes[id]); }
    const baked::Lattice& lattice_of(baked::Node node) const { return lattices[setting_of(node).floor.index]; }

    LatticeFrame frame_of(const baked::Lattice& lattice) const { return {origin_, spacing_, lattice.first}; }
    Vec2 point_of(const baked::Lattice& lattice, baked::Cell cell) const {
        return frame_of(lattice).point_of(in_cells(cell));
    }
    Position position_of(baked::NodeId id, baked::Node node) const {
        const bool is_free = id.index >= lattice_nodes();
        return on_floor(is_free ? free_points[id.index - lattice_nodes()] : point_of(lattice_of(node), node.cell()),
                        setting_of(node).floor);
    }
    Position position_of(baked::NodeId id) const { return position_of(id, nodes[id]); }

    /// The length of the shortest lattice walk that covers `offset`.
    double walk_length(baked::Cell offset) const {
        const std::int32_t across = std::abs(offset.x);
        const std::int32_t down = std::abs(offset.y);
        const std::int32_t both = std::min(across, down);
        return both * diagonal_ + (across - both) * spacing_.x + (down - both) * spacing_.y;
    }
    double length_of(const baked::Edge& edge) const {
        return edge.link ? 0 : distance(position_of(edge.from).point(), position_of(edge.to).point());
    }

    std::span<const baked::Edge> edges_from(baked::NodeId id) const {
        if (!nodes[id].has_edges()) return {};
        const auto found = std::ranges::equal_range(edges, id, {}, &baked::Edge::from);
        return {found.begin(), found.end()};
    }

    /// The node at `at`, give or take `tolerance`.
    baked::NodeId node_on(const Position& at, double tolerance) const;

    /// Calls `visit(id, point)` for each node within two spacings of `at`.
    void for_each_node_near(const Position& at, auto visit) const {
        const baked::Lattice& lattice = lattices[at.floor.index];
        const Vec2 centre = frame_of(lattice).cell_of(at.point());
        const auto visit_if_near = [&](baked::NodeId id, Vec2 point) {
            constexpr double two_spacings = 2.000'001;
            if (length(frame_of(lattice).cell_of(point) - centre) <= two_spacings) visit(id, point);
        };
        const baked::Cell nearest = nearest_cell(centre);
        for (std::int32_t y = -2; y <= 2; ++y) {
            for (std::int32_t x = -2; x <= 2; ++x) {
                const baked::Cell cell = nearest + baked::Cell{x, y};
                if (const baked::NodeId id = node_at(lattice, cell)) visit_if_near(id, point_of(lattice, cell));
            }
        }
        const Box reach{at.point() - spacing_ * 3, at.point() + spacing_ * 3};
        for_each_in(lattice.free_nodes, overlapping(reach), [&](std::uint32_t item) {
            visit_if_near(baked::NodeId{lattice_nodes() + item}, free_points[item]);
        });
    }

    /// A cell well off the lattice stands for any that is farther. `cells` must not be NaN.
    static baked::Cell nearest_cell(Vec2 cells) {
        constexpr double past_end = baked::Node::most_cells + 16;
        const baked::GridPoint whole = baked::rounded(Box{{-16, -16}, {past_end, past_end}}.nearest(cells));
        return {whole.x, whole.y};
    }

private:
    Vec2 origin_;
    Vec2 spacing_;
    double diagonal_ = 0;
};

inline baked::NodeId GraphView::node_on(const Position& at, double tolerance) const {
    const baked::Lattice& lattice = lattices[at.floor.index];
    const Box close = Box{at.point(), at.point()}.grown(tolerance);
    const baked::Cell cell = nearest_cell(frame_of(lattice).cell_of(at.point()));
    baked::NodeId found = close.contains(point_of(lattice, cell)) ? node_at(lattice, cell) : baked::NodeId{};
    for_each_in(lattice.free_nodes, overlapping(close), [&](std::uint32_t item) {
        if (!found && close.contains(free_points[item])) found = baked::NodeId{lattice_nodes() + item};
    });
    return found;
}

}  // namespace wend
