#include "label_query.hpp"

#include <algorithm>

namespace wend {
namespace {

/// Appends the vertices from `vertex` to the hub of one of its entries, both included.
void climb(const baked::Labels& labels, std::uint32_t vertex, std::size_t entry,
           std::pmr::vector<std::uint32_t>& vertices) {
    for (;;) {
        vertices.push_back(vertex);
        const baked::HubStep step = labels.steps[labels.entries.starts[vertex] + entry];
        if (step.at_hub()) return;
        vertex = step.vertex();
        entry = step.entry();
    }
}

}  // namespace

void LabelQuery::reset(const baked::HubLabels& labels) {
    // Undoing a goal's label entry by entry costs about as much as filling this many in a row.
    constexpr std::size_t fills_a_goal = 128;
    if (via_hub_.size() < fills_a_goal * goals_.size()) {
        std::ranges::fill(via_hub_, infinity);
    } else {
        for (const End& goal : goals_) {
            for (const baked::HubEntry entry : labels_.inward().entries[goal.vertex]) via_hub_[entry.hub] = infinity;
        }
    }
    goals_.clear();
    labels_ = labels;
    if (via_hub_.size() < labels.to_hubs.entries.size()) via_hub_.resize(labels.to_hubs.entries.size(), infinity);
}

void LabelQuery::add_goal(const End& goal) {
    const double cost = goal.cost / labels_.unit;
    goals_.push_back({goal.vertex, cost});
    for (const baked::HubEntry entry : labels_.inward().entries[goal.vertex]) {
        via_hub_[entry.hub] = std::min(via_hub_[entry.hub], cost + entry.distance);
    }
}

std::size_t LabelQuery::route_from(std::uint32_t vertex, std::pmr::vector<std::uint32_t>& vertices) const {
    const std::span<const baked::HubEntry> out = labels_.outward().entries[vertex];
    const auto best =
        std::ranges::min_element(out, {}, [&](baked::HubEntry x) { return via_hub_[x.hub] + x.distance; });
    vertices.clear();
    climb(labels_.outward(), vertex, static_cast<std::size_t>(best - out.begin()), vertices);

    // The table keeps no record of which goal set each value, since finding it again once is cheaper.
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
        const std::span<const baked::HubEntry> in = labels_.inward().entries[goals_[goal].vertex];
        const auto entry = std::ranges::lower_bound(in, best->hub, {}, &baked::HubEntry::hub);
        if (entry == in.end() || entry->hub != best->hub) continue;
        if (goals_[goal].cost + entry->distance != via_hub_[best->hub]) continue;

        vertices.pop_back();
        const auto hub = std::ssize(vertices);
        climb(labels_.inward(), goals_[goal].vertex, static_cast<std::size_t>(entry - in.begin()), vertices);
        std::reverse(vertices.begin() + hub, vertices.end());
        return goal;
    }
    return goals_.size();
}

}  // namespace wend
