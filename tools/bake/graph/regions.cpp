#include <stdexcept>

#include <boost/pending/disjoint_sets.hpp>

#include <wend/bake/support/collections.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

using baked::NodeId;
using baked::RegionId;

/// Numbers the terrains so that two get the same number if exactly the same doors and areas can bar them.
std::vector<std::uint32_t> classify_terrains(const GraphView& graph) {
    Interner<std::pair<std::vector<AreaId>, std::vector<DoorId>>> classes;
    std::vector<std::uint32_t> numbers;
    for (const baked::Terrain& terrain : graph.terrains) {
        std::vector<AreaId> areas(terrain.stretches.size());
        std::ranges::transform(terrain.stretches, areas.begin(), &baked::Stretch::area);
        numbers.push_back(classes({areas, {terrain.doors.begin(), terrain.doors.end()}}));
    }
    return numbers;
}

struct Division {
    std::vector<RegionId> of_node;
    std::vector<baked::Region> regions;
    std::vector<baked::Island> members;  ///< Of each region.
    std::vector<std::vector<baked::Gate>> gates;
};

Division divide(const GraphView& graph) {
    const std::vector<std::uint32_t> classes = classify_terrains(graph);
    Division division{.of_node = std::vector<RegionId>(graph.nodes.size())};
    std::vector<baked::Edge> crossings;
    std::vector<NodeId> pending;
    for (NodeId first{0}; graph.nodes.has(first); ++first.index) {
        if (division.of_node[first.index]) continue;
        const RegionId id{division.regions.size()};
        const std::uint32_t own_class = classes[graph.setting_of(first).here.index];
        baked::Region& region = division.regions.emplace_back(baked::Region{.floor = graph.setting_of(first).floor});
        baked::Island& members = division.members.emplace_back(baked::Island{first});
        division.of_node[first.index] = id;
        for (pending = {first}; !pending.empty(); ++members.nodes) {
            const NodeId from = pending.back();
            pending.pop_back();
            region.bounds.add(graph.position_of(from).point());
            for_each_way_out(graph, from, [&](NodeId to, baked::TerrainId terrain, LinkId link) {
                if (division.of_node[to.index] == id) return;
                if (link || classes[terrain.index] != own_class ||
                    classes[graph.setting_of(to).here.index] != own_class) {
                    crossings.push_back({from, to, terrain, link});
                } else {
                    division.of_node[to.index] = id;
                    pending.push_back(to);
                }
            });
        }
    }

    // One terrain stands for all of its class, so that a long shore is one gate.
    std::vector<baked::TerrainId> typical(classes.size());
    for (std::size_t i = classes.size(); i-- > 0;) typical[classes[i]] = baked::TerrainId{i};
    division.gates.resize(division.regions.size());
    for (const baked::Edge& edge : crossings) {
        const RegionId from = division.of_node[edge.from.index];
        const RegionId to = division.of_node[edge.to.index];
        if (from != to) division.gates[from.index].push_back({to, typical[classes[edge.terrain.index]], edge.link});
    }
    for (std::vector<baked::Gate>& gates : division.gates) sort_unique(gates);
    return division;
}

std::vector<baked::Island> gather_islands(Division& division) {
    boost::disjoint_sets_with_storage<> sets{division.regions.size()};
    for (std::size_t region = 0; region < division.regions.size(); ++region) {
        for (const baked::Gate& gate : division.gates[region]) sets.union_set(region, std::size_t{gate.to.index});
    }
    std::vector<baked::Island> islands;
    std::vector<Id<baked::Island>> of_set(division.regions.size());
    for (std::size_t region = 0; region < division.regions.size(); ++region) {
        Id<baked::Island>& island = of_set[sets.find_set(region)];
        if (!island) {
            island = Id<baked::Island>{islands.size()};
            islands.push_back({division.members[region].first});
        }
        islands[island.index].nodes += division.members[region].nodes;
        division.regions[region].island = island;
    }
    return islands;
}

}  // namespace

baked::Navgraph find_regions(const Job& job, GraphView graph) {
    Division division = divide(graph);
    graph.islands = job.store.keep(gather_islands(division));
    graph.regions = job.store.keep(division.regions);
    graph.gates = make_lists(job.store, division.gates);

    Interner<baked::Setting> settings;
    std::vector nodes(graph.nodes.begin(), graph.nodes.end());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        baked::Setting setting = graph.setting_of(nodes[i]);
        setting.region = division.of_node[i];
        nodes[i].set_setting(Id<baked::Setting>{settings(setting)});
    }
    if (std::max(graph.settings.size(), settings.values().size()) > baked::Node::most_settings) {
        throw std::length_error{
            "over 8 million nodes differ in their doors, areas or regions; use a larger \"spacing\""};
    }
    graph.nodes = job.store.keep(nodes);
    graph.settings = job.store.keep(settings.values());
    return graph;
}

}  // namespace wend::bake
