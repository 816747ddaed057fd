#include "regions.hpp"

namespace wend {
namespace {

bool is_open(const baked::Gate& gate, const Traveller& traveller) {
    return (!gate.link || traveller.rules().cost(gate.link) != infinity) && traveller.rate(gate.terrain) != infinity;
}

/// Calls `visit(node)` for each node of the pages that overlap `within` and whose bounds pass `may_hold`.
void for_each_lattice_node(const GraphView& graph, const baked::Lattice& lattice, const Box& within, auto may_hold,
                           auto visit) {
    constexpr std::int32_t side = baked::Page::side;
    const baked::Cell low = GraphView::nearest_cell(graph.frame_of(lattice).cell_of(within.min));
    const baked::Cell high = GraphView::nearest_cell(graph.frame_of(lattice).cell_of(within.max));
    const auto columns = static_cast<std::int32_t>(lattice.columns);
    const auto rows = static_cast<std::int32_t>(lattice.rows);
    for (std::int32_t y = std::max(low.y / side, 0); y <= std::min(high.y / side, rows - 1); ++y) {
        for (std::int32_t x = std::max(low.x / side, 0); x <= std::min(high.x / side, columns - 1); ++x) {
            const baked::Cell corner{x * side, y * side};
            const baked::Cell opposite = corner + baked::Cell{side - 1, side - 1};
            if (!may_hold(Box{graph.point_of(lattice, corner), graph.point_of(lattice, opposite)})) continue;
            const baked::Page& page = graph.pages[lattice.directory[static_cast<std::uint32_t>(y * columns + x)]];
            for (std::uint32_t i = 0; i < GraphView::count_bits(page.present); ++i) {
                visit(baked::NodeId{page.first.index + i});
            }
        }
    }
}

}  // namespace

void Regions::flood(const Traveller& traveller, std::span<const Join> starts) {
    const GraphView& graph = traveller.graph();
    is_reached_.reset(graph.regions.size());
    reached_.clear();
    const auto reach = [this](baked::RegionId region) {
        if (std::exchange(is_reached_[region.index], 1) == 0) reached_.push_back(region);
    };

    for (const Join& start : starts) reach(graph.setting_of(start.node).region);
    for (std::size_t done = 0; done < reached_.size();) {
        for (const baked::Gate& gate : graph.gates[reached_[done++].index]) {
            if (is_open(gate, traveller)) reach(gate.to);
        }
    }
}

bool Regions::reaches_any(const GraphView& graph, std::span<const Join> goals) const {
    return std::ranges::any_of(goals, [&](const Join& goal) { return reaches(graph, goal.node); });
}

bool Regions::would_spread(const Traveller& traveller) const {
    const auto leads_on = [&](const baked::Gate& gate) {
        return is_reached_.get(gate.to.index) == 0 && is_open(gate, traveller);
    };
    return std::ranges::any_of(
        reached_, [&](baked::RegionId id) { return std::ranges::any_of(traveller.graph().gates[id.index], leads_on); });
}

baked::NodeId Regions::nearest_node(const GraphView& graph, const Position& goal) const {
    const bool reaches_floor =
        std::ranges::any_of(reached_, [&](baked::RegionId id) { return graph.regions[id].floor == goal.floor; });

    baked::NodeId nearest;
    double least = infinity;
    const auto may_hold = [&](const Box& box) {
        return length_squared(box.nearest(goal.point()) - goal.point()) < least;
    };
    const auto consider = [&](baked::NodeId node) {
        const double gap = length_squared(graph.position_of(node).point() - goal.point());
        if (gap < least && reaches(graph, node)) {
            least = gap;
            nearest = node;
        }
    };
    for (const baked::RegionId id : reached_) {
        const baked::Region& region = graph.regions[id];
        if ((reaches_floor && region.floor != goal.floor) || !may_hold(region.bounds)) continue;
        const baked::Lattice& lattice = graph.lattices[region.floor.index];
        for_each_lattice_node(graph, lattice, region.bounds, may_hold, consider);
        for_each_in(lattice.free_nodes, may_hold,
                    [&](std::uint32_t item) { consider(baked::NodeId{graph.lattice_nodes() + item}); });
    }
    return nearest;
}

}  // namespace wend
