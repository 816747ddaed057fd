#include "subgoal_labels.hpp"

#include <wend/bake/support/collections.hpp>
#include <wend/core/internal/min_heap.hpp>
#include <wend/nav/internal/rules.hpp>

#include "hub_labels.hpp"

namespace wend::bake {
namespace {

/// The cheapest move must be at least this many units, which bounds the error from rounding.
constexpr double least_resolution = 1 << 15;

/// 5741 times the square root of two is 8119.00006, so with a multiple of this many units to a straight move, a
/// diagonal loses only a part in 10^8 to rounding.
constexpr double pell_number = 5741;

bool is_link(const GraphView& graph, baked::Way way) {
    return way.is_edge() && graph.edges[way.edge()].link;
}

/// No shortest distance is more than this. Walks go both ways, so within a part that they connect none is more than
/// twice the farthest from any one subgoal; and a route need not visit any part or link twice.
double bound_distances(const Job& job, const GraphView& graph, const baked::GraphIndex& index) {
    std::vector<bool> is_settled(index.subgoals.size());
    MinHeap<std::pair<double, baked::SubgoalId>> open;
    double total = 0;
    double widest = 0;
    for (std::size_t first = 0; first < is_settled.size(); ++first) {
        double farthest = 0;
        bool has_link = false;
        for (open.push({0, baked::SubgoalId{first}}); !open.empty();) {
            const auto [cost, from] = open.pop();
            if (is_settled[from.index]) continue;
            is_settled[from.index] = true;
            farthest = cost;
            for (const baked::Arc& arc : index.arcs[from.index]) {
                if (is_link(graph, arc.way)) {
                    has_link = true;
                } else if (!is_settled[arc.to().index]) {
                    open.push({cost + authored_cost(job, graph, index, from, arc), arc.to()});
                }
            }
        }
        if (has_link) {
            total += 2 * farthest;
        } else {
            widest = std::max(widest, 2 * farthest);  // a route may end in it, but not go on
        }
    }
    for (const Link& link : job.level.catalog.links) total += link.cost;
    return total + widest;
}

/// Rounded down, so that labels never overestimate. A walk is the sum of its moves, so that equal routes tie exactly.
std::uint32_t weigh(const Job& job, const GraphView& graph, const baked::GraphIndex& index, baked::SubgoalId from,
                    const baked::Arc& arc, double unit) {
    const auto units = [&](double cost) { return std::floor(cost / unit + 1e-5); };
    double weight = 0;
    if (arc.way.is_edge()) {
        weight = units(authored_cost(job, graph, index, from, arc));
    } else {
        const double rate = authored_rate(graph.terrains[arc.way.terrain()], job.level.catalog);
        const baked::Cell offset = index.subgoals[arc.to()].node.cell() - index.subgoals[from].node.cell();
        const int both = std::min(std::abs(offset.x), std::abs(offset.y));
        weight = both * units(rate * graph.walk_length(baked::Cell{1, 1})) +
                 (std::abs(offset.x) - both) * units(rate * graph.walk_length(baked::Cell{1, 0})) +
                 (std::abs(offset.y) - both) * units(rate * graph.walk_length(baked::Cell{0, 1}));
    }
    return static_cast<std::uint32_t>(std::clamp<double>(weight, 1, no_index));
}

}  // namespace

baked::HubLabels label_subgoals(const Job& job, const GraphView& graph, const baked::GraphIndex& index,
                                FunctionRef<void(double)> on_progress) {
    if (index.subgoals.empty()) return {};

    const double move = job.source.unit();
    double least_rate = 1;
    for (const Area& area : job.level.catalog.areas) least_rate = std::min(least_rate, area.cost);
    const double most_moves = bound_distances(job, graph, index) / move + 1;
    const double units_a_move = std::floor(0.99 * no_index / most_moves / pell_number) * pell_number;
    if (units_a_move * least_rate < least_resolution) return {};

    const double unit = move / units_a_move;
    Digraph digraph(index.subgoals.size());
    for (baked::SubgoalId from{0}; index.subgoals.has(from); ++from.index) {
        std::vector<WeightedArc>& arcs = digraph[from.index];
        for (const baked::Arc& arc : index.arcs[from.index]) {
            if (!arcs.empty() && arcs.back().to == arc.to().index) continue;
            arcs.push_back({arc.to().index, weigh(job, graph, index, from, arc, unit)});
        }
    }
    baked::HubLabels labels =
        make_hub_labels(digraph, job.settings.index_budget - stored_size(index), job.workers, job.store, on_progress);
    labels.unit = unit;
    return labels;
}

}  // namespace wend::bake
