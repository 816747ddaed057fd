#pragma once

#include <wend/bake/job.hpp>
#include <wend/bake/support/interner.hpp>
#include <wend/nav/internal/graph_view.hpp>

namespace wend::bake {

/// A navgraph while it is being made.
struct Draft {
    std::vector<Vec2> firsts;        ///< For each floor, as `baked::Lattice::first`.
    std::vector<baked::Node> nodes;  ///< By floor, page, row and column; then the free ones.
    std::vector<Vec2> free_points;
    std::vector<baked::Edge> edges;
    Interner<baked::Setting> settings;
};

/// Gives a draft its pages and trees, cropped to its nodes, which keep their numbers. It has no terrains or regions.
GraphView partition(const Draft& draft, const Catalog& catalog, baked::Store& store);

/// Calls `visit(to, terrain, link)` for each move and edge out of `from`.
void for_each_way_out(const GraphView& graph, baked::NodeId from, auto visit) {
    const baked::Node node = graph.nodes[from];
    const baked::Setting& setting = graph.setting_of(node);
    const baked::Lattice& lattice = graph.lattices[setting.floor.index];
    for (baked::Direction direction = 0; direction < 8; ++direction) {
        if (!node.can_move(direction)) continue;
        visit(graph.node_at(lattice, node.cell() + baked::moves[direction]), setting.toward[direction], LinkId{});
    }
    for (const baked::Edge& edge : graph.edges_from(from)) visit(edge.to, edge.terrain, edge.link);
}

}  // namespace wend::bake
