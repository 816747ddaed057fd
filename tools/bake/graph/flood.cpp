#include <wend/source/describe.hpp>

#include "seeds.hpp"
#include "stages.hpp"

namespace wend::bake {
namespace {

using baked::NodeId;

/// The nodes that a seed joins as a query would. One that is too near a wall for that takes the nearest in plain view.
std::vector<NodeId> nodes_at(const Position& seed, const GraphView& graph, const Surveyor& surveyor, double tolerance) {
    std::vector<NodeId> joined;
    NodeId in_view;
    double nearest = infinity;
    graph.for_each_node_near(seed, [&](NodeId node, Vec2 point) {
        if (surveyor.is_clear(seed.floor, {seed.point(), point}, surveyor.clearance())) joined.push_back(node);
        const double gap = distance(seed.point(), point);
        if (gap < nearest && surveyor.is_clear(seed.floor, {seed.point(), point}, tolerance)) {
            nearest = gap;
            in_view = node;
        }
    });
    if (joined.empty() && in_view) joined.push_back(in_view);
    return joined;
}

std::vector<bool> flood(const GraphView& graph, std::vector<NodeId> pending) {
    std::vector<bool> is_reached(graph.nodes.size());
    for (const NodeId start : pending) is_reached[start.index] = true;
    while (!pending.empty()) {
        const NodeId from = pending.back();
        pending.pop_back();
        for_each_way_out(graph, from, [&](NodeId to, baked::TerrainId, LinkId) {
            if (!is_reached[to.index]) pending.push_back(to);
            is_reached[to.index] = true;
        });
    }
    return is_reached;
}

void keep_only(const std::vector<bool>& is_kept, Draft& draft) {
    const std::size_t on_lattices = draft.nodes.size() - draft.free_points.size();
    std::vector<NodeId> renumbered(draft.nodes.size());
    std::vector<baked::Node> nodes;
    std::vector<Vec2> free_points;
    for (std::size_t i = 0; i < draft.nodes.size(); ++i) {
        if (!is_kept[i]) continue;
        renumbered[i] = NodeId{nodes.size()};
        nodes.push_back(draft.nodes[i]);
        if (i >= on_lattices) free_points.push_back(draft.free_points[i - on_lattices]);
    }
    draft.nodes = std::move(nodes);
    draft.free_points = std::move(free_points);

    std::erase_if(draft.edges, [&](const baked::Edge& edge) { return !is_kept[edge.from.index]; });
    for (baked::Edge& edge : draft.edges) {
        edge.from = renumbered[edge.from.index];
        edge.to = renumbered[edge.to.index];
    }
}

}  // namespace

void keep_what_seeds_reach(const Job& job, AgentId agent, const Surveyor& surveyor, Draft& draft) {
    const std::vector<Seed> seeds = list_seeds(job, surveyor);
    if (seeds.empty()) return;

    baked::Store scratch;
    const GraphView graph = partition(draft, job.level.catalog, scratch);
    std::vector<NodeId> starts;
    for (const Seed& seed : seeds) {
        if (!surveyor.is_in_open_space(seed.at)) continue;
        const std::vector<NodeId> joined = nodes_at(seed.at, graph, surveyor, job.level.space.grid.tolerance);
        starts.insert(starts.end(), joined.begin(), joined.end());
        if (!joined.empty()) continue;
        const std::string_view name = job.level.catalog.agents[agent].name;
        job.findings.add({Code::seed_without_room, seed.marker,
                          seed.marker.description + " is a seed with no node of agent " + source::quote(name) +
                              " near it, so nothing floods from it; move it to where the agent has room",
                          seed.at, name});
    }
    keep_only(flood(graph, std::move(starts)), draft);
}

}  // namespace wend::bake
