#include "regions.hpp"

namespace wend {
namespace {

bool is_open(const baked::Gate& gate, const Traveller& traveller) {
    return (!gate.link || traveller.rules().cost(gate.link) != infinity) && traveller.rate(gate.terrain) != infinity;
}

/// None for a node that a blocker covers.
baked::RegionId region_of(const Traveller& traveller, baked::NodeId node) {
    const GraphView& graph = traveller.graph();
    const GraphBlockers& blockers = traveller.blockers();
    if (blockers.cuts() && blockers.cuts()->covers(graph, node)) return {};
    return blockers.splits() ? blockers.splits()->region_of(graph, node) : graph.setting_of(node).region;
}

const baked::Region& region_named(const Traveller& traveller, baked::RegionId id) {
    const GraphSplits* splits = traveller.blockers().splits();
    return splits ? splits->region(traveller.graph(), id) : traveller.graph().regions[id];
}

bool any_gate(const Traveller& traveller, baked::RegionId from, auto test) {
    const GraphSplits* splits = traveller.blockers().splits();
    return splits ? splits->any_gate(traveller.graph(), from, test)
                  : std::ranges::any_of(traveller.graph().gates[from.index], test);
}

}  // namespace

void Regions::flood(const Traveller& traveller, std::span<const Join> starts) {
    const GraphSplits* splits = traveller.blockers().splits();
    is_reached_.reset(splits ? splits->size() : traveller.graph().regions.size());
    reached_.clear();
    const auto reach = [this](baked::RegionId region) {
        if (region && std::exchange(is_reached_[region.index], 1) == 0) reached_.push_back(region);
    };

    for (const Join& start : starts) reach(region_of(traveller, start.node));
    for (std::size_t done = 0; done < reached_.size();) {
        any_gate(traveller, reached_[done++], [&](const baked::Gate& gate) {
            if (is_open(gate, traveller)) reach(gate.to);
            return false;
        });
    }
}

bool Regions::reaches(const Traveller& traveller, baked::NodeId node) const {
    const baked::RegionId region = region_of(traveller, node);
    return region && is_reached_.get(region.index) != 0;
}

bool Regions::reaches_any(const Traveller& traveller, std::span<const Join> goals) const {
    return std::ranges::any_of(goals, [&](const Join& goal) { return reaches(traveller, goal.node); });
}

bool Regions::would_spread(const Traveller& traveller) const {
    const auto leads_on = [&](const baked::Gate& gate) {
        return is_reached_.get(gate.to.index) == 0 && is_open(gate, traveller);
    };
    return std::ranges::any_of(reached_, [&](baked::RegionId id) { return any_gate(traveller, id, leads_on); });
}

baked::NodeId Regions::nearest_node(const Traveller& traveller, const Position& goal) const {
    const GraphView& graph = traveller.graph();
    const bool reaches_floor = std::ranges::any_of(
        reached_, [&](baked::RegionId id) { return region_named(traveller, id).floor == goal.floor; });

    // A tie goes to the lowest node, so that it does not depend on how blockers have split the regions.
    baked::NodeId nearest;
    double least = std::numeric_limits<double>::max();
    const auto may_hold = [&](const Box& box) {
        return length_squared(box.nearest(goal.point()) - goal.point()) <= least;
    };
    const auto consider = [&](baked::NodeId node) {
        const double gap = length_squared(graph.position_of(node).point() - goal.point());
        if ((gap < least || (gap == least && node < nearest)) && reaches(traveller, node)) {
            least = gap;
            nearest = node;
        }
    };
    for (const baked::RegionId id : reached_) {
        const baked::Region& region = region_named(traveller, id);
        if ((reaches_floor && region.floor != goal.floor) || !may_hold(region.bounds)) continue;
        for_each_page(graph, region.floor, region.bounds, 0, [&](const PlacedPage& placed) {
            if (!may_hold(placed.bounds(graph))) return;
            const baked::Page& page = graph.pages[placed.id];
            for (std::uint32_t i = 0; i < GraphView::count_bits(page.present); ++i) {
                consider(baked::NodeId{page.first.index + i});
            }
        });
        for_each_in(graph.lattices[region.floor.index].free_nodes, may_hold,
                    [&](std::uint32_t item) { consider(baked::NodeId{graph.lattice_nodes() + item}); });
    }
    return nearest;
}

}  // namespace wend
