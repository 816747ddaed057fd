#include "subgoals.hpp"

#include <wend/bake/support/collections.hpp>
#include <wend/nav/internal/rules.hpp>
#include <wend/nav/internal/subgoal_scan.hpp>

namespace wend::bake {
namespace {

using baked::Direction;
using baked::moves;
using baked::NodeId;

/// Whether a shortest path may have to turn at a node. It need not if every turn there has a cheaper way past, or for a
/// turn of 45 degrees an equal one with the two moves swapped. Those ways must be over the node's own terrain, so that
/// this stays true whatever doors close and whatever costs a filter sets.
bool is_subgoal(const GraphView& graph, baked::Node node) {
    const baked::Setting& setting = graph.setting_of(node);
    const baked::TerrainId terrain = setting.here;
    if (node.has_edges() || std::ranges::count(setting.toward, terrain) != 8) return true;

    // For each neighbour, its moves over that terrain.
    std::array<unsigned, 8> alike{};
    for (Direction p = 0; p < 8; ++p) {
        if (!node.can_move(p)) continue;
        const baked::Node neighbour = graph.nodes[graph.node_at(graph.lattice_of(node), node.cell() + moves[p])];
        for (Direction d = 0; d < 8; ++d) {
            if (neighbour.can_move(d) && graph.setting_of(neighbour).toward[d] == terrain) alike[p] |= 1U << d;
        }
    }
    const auto goes = [&](Direction p, baked::Cell to) { return (alike[p] >> direction_of(to - moves[p]) & 1U) != 0; };

    for (Direction p = 0; p < 8; ++p) {
        for (int apart = 1; apart <= 3; ++apart) {
            const Direction q = baked::turned(p, apart);
            if (!node.can_move(p) || !node.can_move(q)) continue;
            const bool are_adjacent = apart == 1 || (apart == 2 && p % 2 == 0);
            const baked::Cell between = apart == 3 ? moves[p] + moves[q] : moves[baked::turned(p, 1)];
            if (!(are_adjacent ? goes(p, moves[q]) : goes(p, between) && goes(q, between))) return true;
        }
    }
    return false;
}

/// Each run is one longer than that of the next node, so the nodes are taken from the far end.
void add_runs(const GraphView& graph, Direction straight, std::span<baked::Outlook> outlooks) {
    const std::size_t count = graph.lattice_nodes();
    for (std::size_t i = 0; i < count; ++i) {
        const NodeId id{straight < 4 ? count - 1 - i : i};
        const baked::Node node = graph.nodes[id];
        if (outlooks[id.index].subgoal() || !node.can_move(straight)) continue;

        const baked::Outlook next =
            outlooks[graph.node_at(graph.lattice_of(node), node.cell() + moves[straight]).index];
        const baked::Run rest = next.subgoal() ? baked::Run{0, true} : next.run(straight);
        const std::int32_t length = std::min(rest.length + 1, baked::Run::longest);
        outlooks[id.index].add_run(straight, {length, rest.ends_on_subgoal && length < baked::Run::longest});
    }
}

std::vector<baked::Arc> arcs_from(const Job& job, const GraphView& graph, const baked::GraphIndex& index,
                                  baked::SubgoalId from) {
    const auto [id, node] = index.subgoals[from];
    std::vector<baked::Arc> arcs;
    SubgoalScan{graph, index.outlooks, id}.for_each([&](baked::SubgoalId to, baked::Cell, Direction first) {
        arcs.push_back({to, baked::Way::over(graph.setting_of(index.subgoals[from].node).toward[first])});
    });
    for (const baked::Edge& edge : graph.edges_from(id)) {
        arcs.push_back({index.outlooks[edge.to.index].subgoal(), baked::Way::along(graph.edges.id_of(edge))});
    }
    std::ranges::sort(arcs, [&](const baked::Arc& a, const baked::Arc& b) {
        if (a.to != b.to) return a.to < b.to;
        return std::pair{authored_cost(job, graph, index, from, a), a.way} <
               std::pair{authored_cost(job, graph, index, from, b), b.way};
    });
    return arcs;
}

}  // namespace

double authored_cost(const Job& job, const GraphView& graph, const baked::GraphIndex& index, baked::SubgoalId from,
                     const baked::Arc& arc) {
    const Catalog& catalog = job.level.catalog;
    if (!arc.way.is_edge()) {
        return authored_rate(graph.terrains[arc.way.terrain()], catalog) *
               graph.walk_length(index.subgoals[arc.to].node.cell() - index.subgoals[from].node.cell());
    }
    const baked::Edge& edge = graph.edges[arc.way.edge()];
    return edge.link ? catalog.links[edge.link].cost
                     : authored_rate(graph.terrains[edge.terrain], catalog) * graph.length_of(edge);
}

baked::GraphIndex find_subgoals(const Job& job, const GraphView& graph) {
    if (graph.nodes.size() * sizeof(baked::Outlook) > job.settings.index_budget) return {};

    std::vector<std::uint8_t> is_chosen(graph.nodes.size());
    job.workers.for_each_small(graph.nodes.size(), [&](std::size_t i) {
        is_chosen[i] = i >= graph.lattice_nodes() || is_subgoal(graph, graph.nodes[NodeId{i}]) ? 1 : 0;
    });
    for (const baked::Edge& edge : graph.edges) is_chosen[edge.to.index] = 1;

    std::vector<baked::Subgoal> subgoals;
    const std::span<baked::Outlook> outlooks = job.store.make<baked::Outlook>(graph.nodes.size());
    for (NodeId id{0}; graph.nodes.has(id); ++id.index) {
        if (is_chosen[id.index] == 0) continue;
        outlooks[id.index] = baked::Outlook::of(baked::SubgoalId{subgoals.size()});
        subgoals.push_back({id, graph.nodes[id]});
    }
    if (subgoals.size() > baked::Outlook::most_subgoals) return {};
    for (Direction straight = 0; straight < 8; straight += 2) add_runs(graph, straight, outlooks);

    baked::GraphIndex index{.outlooks = outlooks, .subgoals = job.store.keep(subgoals)};
    std::vector<std::vector<baked::Arc>> arcs(subgoals.size());
    job.workers.for_each_small(arcs.size(),
                               [&](std::size_t i) { arcs[i] = arcs_from(job, graph, index, baked::SubgoalId{i}); });
    index.arcs = make_lists(job.store, arcs);
    return stored_size(index) <= job.settings.index_budget ? index : baked::GraphIndex{};
}

}  // namespace wend::bake
