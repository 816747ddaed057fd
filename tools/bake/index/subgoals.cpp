#include "subgoals.hpp"

#include <wend/bake/support/collections.hpp>
#include <wend/nav/internal/rules.hpp>
#include <wend/nav/internal/subgoal_scan.hpp>

namespace wend::bake {
namespace {

using baked::Direction;
using baked::moves;
using baked::NodeId;

/// The ways past a node. Each must be over the same terrain as the two moves that it replaces, so that it stays as good
/// whatever doors close and whatever costs a filter sets.
class Bypasses {
public:
    Bypasses(const GraphView& graph, baked::Node node) : node_{node}, setting_{graph.setting_of(node)} {
        for (Direction p = 0; p < 8; ++p) {
            if (!node.can_move(p)) continue;
            const baked::Node next = graph.nodes[graph.node_at(graph.lattice_of(node), node.cell() + moves[p])];
            const baked::Setting& around = graph.setting_of(next);
            for (Direction d = 0; d < 8; ++d) {
                if (next.can_move(d) && around.toward[d] == setting_.toward[p]) alike_[p] |= 1U << d;
            }
        }
    }

    /// Whether a shortest path may have to turn here.
    bool is_subgoal() const {
        if (node_.has_edges() || std::ranges::count(setting_.toward, setting_.here) != 8) return true;
        for (Direction p = 0; p < 8; ++p) {
            for (int apart = 1; apart <= 3; ++apart) {
                if (node_.can_move(p) && node_.can_move(baked::turned(p, apart)) && !exists(p, apart)) return true;
            }
        }
        return false;
    }

    baked::NeedlessTurns needless_turns() const {
        baked::NeedlessTurns turns;
        for (Direction p = 0; p < 8; ++p) {
            for (int apart = 0; apart <= 2; ++apart) {
                if (apart > 0 && !exists(p, apart)) continue;
                const Direction q = baked::turned(p, apart);
                turns.after[baked::turned(p, 4)] |= static_cast<baked::Moves>(1U << q);
                turns.after[baked::turned(q, 4)] |= static_cast<baked::Moves>(1U << p);
            }
        }
        return turns;
    }

private:
    /// Between neighbour `p` and the one that is `apart` eighths round from it. At one or two apart it is cheaper than
    /// going through the node. At three it is the same two moves, swapped.
    bool exists(Direction p, int apart) const {
        const Direction q = baked::turned(p, apart);
        if (!node_.can_move(q) || setting_.toward[p] != setting_.toward[q]) return false;
        if (apart == 1 || (apart == 2 && p % 2 == 0)) return goes(p, moves[q]);
        const baked::Cell between = apart == 3 ? moves[p] + moves[q] : moves[baked::turned(p, 1)];
        return goes(p, between) && goes(q, between);
    }

    bool goes(Direction p, baked::Cell to) const { return (alike_[p] >> direction_of(to - moves[p]) & 1U) != 0; }

    baked::Node node_;
    const baked::Setting& setting_;
    std::array<unsigned, 8> alike_{};  ///< For each neighbour, its moves over the terrain that leads to it.
};

/// Each run is one longer than that of the next node, so the nodes are taken from the far end.
void add_runs(const GraphView& graph, const baked::GraphIndex& index, Direction direction,
              std::span<baked::Outlook> outlooks) {
    for (const baked::Lattice& lattice : graph.lattices) {
        const auto columns = static_cast<std::int32_t>(lattice.columns) * baked::Page::side;
        const auto rows = static_cast<std::int32_t>(lattice.rows) * baked::Page::side;
        const baked::Cell move = moves[direction];
        for (std::int32_t y = 0; y < rows; ++y) {
            for (std::int32_t x = 0; x < columns; ++x) {
                const baked::Cell cell{move.x > 0 ? columns - 1 - x : x, move.y > 0 ? rows - 1 - y : y};
                const NodeId id = graph.node_at(lattice, cell);
                if (!id || index.subgoal_at(id) || !graph.nodes[id].can_move(direction)) continue;
                outlooks[id.index].add_run(direction,
                                           index.run_through(graph.node_at(lattice, cell + move), direction));
            }
        }
    }
}

std::vector<baked::Arc> arcs_from(const Job& job, const GraphView& graph, const baked::GraphIndex& index,
                                  baked::SubgoalId from) {
    const auto [id, node] = index.subgoals[from];
    std::vector<baked::Arc> arcs;
    const baked::Setting& setting = graph.setting_of(node);
    SubgoalScan{graph, index, id}.for_each(0, [&](baked::SubgoalId to, baked::Cell offset, Direction first) {
        arcs.push_back(baked::Arc::make(to, moves_of(offset), baked::Way::over(setting.toward[first])));
    });
    for (const baked::Edge& edge : graph.edges_from(id)) {
        arcs.push_back(baked::Arc::make(index.subgoal_at(edge.to), 0, baked::Way::along(graph.edges.id_of(edge))));
    }
    std::ranges::sort(arcs, [&](const baked::Arc& a, const baked::Arc& b) {
        if (a.to() != b.to()) return a.to() < b.to();
        return std::pair{authored_cost(job, graph, index, from, a), a.way} <
               std::pair{authored_cost(job, graph, index, from, b), b.way};
    });
    return arcs;
}

std::span<const baked::Approaches> find_approaches(const Job& job, const baked::GraphIndex& index) {
    const std::span<baked::Approaches> approaches = job.store.make<baked::Approaches>(index.subgoals.size());
    std::vector<std::array<baked::Moves, 16>> needless_after(index.subgoals.size());
    constexpr auto walk = [](std::size_t i) {
        return std::rotl(static_cast<baked::Moves>(i < 8 ? 1 : 3), static_cast<int>(i % 8));
    };
    for (std::size_t subgoal = 0; subgoal < needless_after.size(); ++subgoal) {
        for (std::size_t i = 0; i < 16; ++i) needless_after[subgoal][i] = index.turns[subgoal].after_any(walk(i));
    }
    const auto allow_for = [&](std::size_t subgoal, baked::Moves way_out) {
        for (std::size_t i = 0; i < 16; ++i) {
            if ((needless_after[subgoal][i] & way_out) == 0) approaches[subgoal].add(walk(i));
        }
    };
    for (std::size_t from = 0; from < index.subgoals.size(); ++from) {
        for (const baked::Arc& arc : index.arcs[from]) {
            allow_for(from, arc.made_of());
            allow_for(arc.to().index, std::rotl(arc.made_of(), 4));
        }
    }
    return approaches;
}

}  // namespace

double authored_cost(const Job& job, const GraphView& graph, const baked::GraphIndex& index, baked::SubgoalId from,
                     const baked::Arc& arc) {
    const Catalog& catalog = job.level.catalog;
    if (!arc.way.is_edge()) {
        return authored_rate(graph.terrains[arc.way.terrain()], catalog) *
               graph.walk_length(index.subgoals[arc.to()].node.cell() - index.subgoals[from].node.cell());
    }
    const baked::Edge& edge = graph.edges[arc.way.edge()];
    return edge.link ? catalog.links[edge.link].cost
                     : authored_rate(graph.terrains[edge.terrain], catalog) * graph.length_of(edge);
}

baked::GraphIndex find_subgoals(const Job& job, const GraphView& graph) {
    if (graph.nodes.size() * 2 * sizeof(baked::Outlook) > job.settings.index_budget) return {};

    std::vector<std::uint8_t> is_chosen(graph.nodes.size());
    job.workers.for_each_small(graph.nodes.size(), [&](std::size_t i) {
        is_chosen[i] = i >= graph.lattice_nodes() || Bypasses{graph, graph.nodes[NodeId{i}]}.is_subgoal() ? 1 : 0;
    });
    for (const baked::Edge& edge : graph.edges) is_chosen[edge.to.index] = 1;

    std::vector<baked::Subgoal> subgoals;
    std::vector<baked::NeedlessTurns> turns;
    const std::span<baked::Outlook> straights = job.store.make<baked::Outlook>(graph.nodes.size());
    const std::span<baked::Outlook> diagonals = job.store.make<baked::Outlook>(graph.nodes.size());
    for (NodeId id{0}; graph.nodes.has(id); ++id.index) {
        if (is_chosen[id.index] == 0) continue;
        straights[id.index] = baked::Outlook::of(baked::SubgoalId{subgoals.size()});
        subgoals.push_back({id, graph.nodes[id]});
        turns.push_back(Bypasses{graph, graph.nodes[id]}.needless_turns());
    }
    if (subgoals.size() > baked::Outlook::most_subgoals) return {};

    baked::GraphIndex index{straights, diagonals, job.store.keep(subgoals), job.store.keep(turns)};
    for (Direction direction = 0; direction < 8; ++direction) {
        add_runs(graph, index, direction, direction % 2 == 0 ? straights : diagonals);
    }
    std::vector<std::vector<baked::Arc>> arcs(subgoals.size());
    job.workers.for_each_small(arcs.size(),
                               [&](std::size_t i) { arcs[i] = arcs_from(job, graph, index, baked::SubgoalId{i}); });
    index.arcs = make_lists(job.store, arcs);
    index.approaches = find_approaches(job, index);
    return stored_size(index) <= job.settings.index_budget ? index : baked::GraphIndex{};
}

}  // namespace wend::bake
