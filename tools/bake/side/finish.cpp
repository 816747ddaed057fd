#include <wend/bake/geometry/box_tree.hpp>
#include <wend/bake/support/collections.hpp>
#include <wend/bake/support/components.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

using baked::SideEdge;
using baked::SideNodeId;

std::vector<bool> needed_spots(const Sketch& sketch, const std::vector<bool>& is_kept, const Gauge& gauge) {
    const auto is_even = [&](baked::TerrainId terrain) {
        return std::ranges::all_of(gauge.surveyor()[terrain].stretches,
                                   [](baked::Stretch part) { return part.share == 1; });
    };
    std::vector<bool> is_needed(sketch.spots.size());
    for (std::size_t i = 0; i < sketch.spots.size(); ++i) {
        if (!is_kept[i]) continue;
        is_needed[i] = is_needed[i] || sketch.spots[i].is_fixed;
        for (const Way& way : sketch.ways[i]) {
            if (way.terrain != sketch.ways[i].front().terrain || !is_even(way.terrain)) is_needed[i] = true;
            const bool leads_nowhere = sketch.ways[way.to.index].empty();
            if (!way.is_along_track && !leads_nowhere) is_needed[i] = is_needed[way.to.index] = true;
        }
    }
    return is_needed;
}

/// A way along a track, carried on to the next spot that is needed.
Way lengthened(Way way, const Sketch& sketch, const std::vector<bool>& is_needed) {
    for (SpotId behind = way.from; !is_needed[way.to.index];) {
        const Way& next = *std::ranges::find_if(
            sketch.ways[way.to.index], [&](const Way& other) { return other.is_along_track && other.to != behind; });
        behind = std::exchange(way.to, next.to);
        way.seconds += next.seconds;
    }
    return way;
}

std::span<const baked::BoxTree> plant_footholds(const baked::SideGraph& graph, std::size_t floors,
                                                baked::Store& store) {
    std::vector<std::vector<BoxedItem>> items(floors);
    for (const SideEdge& edge : graph.edges()) {
        const auto is_reverse = [&](const SideEdge& other) { return other.to == edge.from && other.kind == edge.kind; };
        if (edge.flight || edge.link || edge.to < edge.from ||
            std::ranges::none_of(graph.ways[edge.to.index], is_reverse))
            continue;
        const Position& from = graph.nodes[edge.from].at;
        items[from.floor.index].push_back(
            {Box::around(from.point(), graph.nodes[edge.to].at.point()), graph.edges().id_of(edge).index});
    }
    const std::span<baked::BoxTree> trees = store.make<baked::BoxTree>(floors);
    for (std::size_t floor = 0; floor < floors; ++floor) trees[floor] = make_box_tree(items[floor], store);
    return trees;
}

void divide_into_regions(baked::SideGraph& graph, baked::Store& store) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> sure;
    for (const SideEdge& edge : graph.edges()) {
        if (edge.terrain == baked::bare_ground && !edge.link && !graph.nodes[edge.from].rests_on &&
            !graph.nodes[edge.to].rests_on)
            sure.emplace_back(edge.from.index, edge.to.index);
    }
    const Components regions = strong_components(graph.nodes.size(), sure);
    const std::span<baked::SideNode> nodes = store.own<baked::SideNode>(graph.nodes);
    for (std::size_t i = 0; i < nodes.size(); ++i) nodes[i].region = baked::SideRegionId{regions.of_vertex[i]};
    graph.gates = make_lists<baked::SideEdgeId>(store, regions.count, [&](auto add) {
        for (const SideEdge& edge : graph.edges()) {
            const baked::SideRegionId region = graph.nodes[edge.from].region;
            if (region != graph.nodes[edge.to].region) add(region.index, graph.edges().id_of(edge));
        }
    });
}

}  // namespace

std::vector<bool> flood_spots(const Sketch& sketch, std::span<const SpotId> starts) {
    std::vector<bool> is_reached(sketch.spots.size());
    for (std::vector pending(starts.begin(), starts.end()); !pending.empty();) {
        const SpotId spot = pending.back();
        pending.pop_back();
        if (is_reached[spot.index]) continue;
        is_reached[spot.index] = true;
        for (const Way& way : sketch.ways[spot.index]) pending.push_back(way.to);
    }
    return is_reached;
}

baked::SideGraph finish_side_graph(const Sketch& sketch, const std::vector<bool>& is_kept, const Gauge& gauge,
                                   baked::Store& store) {
    const std::vector<bool> is_needed = needed_spots(sketch, is_kept, gauge);
    std::vector<SideNodeId> numbers(sketch.spots.size());
    std::vector<baked::SideNode> nodes;
    for (SpotId id{0}; id.index < sketch.spots.size(); ++id.index) {
        if (!is_needed[id.index]) continue;
        numbers[id.index] = SideNodeId{nodes.size()};
        nodes.push_back({sketch.position_of(id), sketch.track_of(id).rests_on});
    }
    if (nodes.empty()) return {};

    std::vector<std::vector<SideEdge>> ways(nodes.size());
    std::vector<Flight> flights;
    for (std::size_t i = 0; i < sketch.spots.size(); ++i) {
        for (Way way : is_needed[i] ? std::span{sketch.ways[i]} : std::span<const Way>{}) {
            if (way.is_along_track) way = lengthened(way, sketch, is_needed);
            if (!is_needed[way.to.index]) continue;
            ways[numbers[i].index].push_back({numbers[i], numbers[way.to.index], way.kind, way.terrain, way.link,
                                              is_airborne(way.kind) ? Id<Flight>{flights.size()} : Id<Flight>{},
                                              way.seconds});
            if (is_airborne(way.kind)) flights.push_back(way.flight);
        }
    }
    baked::Store scratch;
    baked::SideGraph graph{scratch.keep(nodes), make_lists(store, ways), store.keep(flights),
                           gauge.surveyor().terrains(store)};
    divide_into_regions(graph, store);
    graph.footholds = plant_footholds(graph, gauge.catalog().floors.size(), store);
    return graph;
}

}  // namespace wend::bake
