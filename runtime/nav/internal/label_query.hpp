#pragma once

#include <algorithm>
#include <vector>

#include <wend/baked/internal/hub_labels.hpp>
#include <wend/base/vec2.hpp>
#include <wend/core/internal/hot_loops.hpp>
#include <wend/core/memory.hpp>

namespace wend {

/// The least distance from any vertex to a set of goals, by hub labels. The goals' labels are spread into one table,
/// and each question is then a single pass over one label.
class LabelQuery {
public:
    /// A vertex, and the cost between it and the real start or goal.
    struct End {
        std::uint32_t vertex = 0;
        double cost = 0;
    };

    explicit LabelQuery(Memory memory) : via_hub_{memory}, goals_{memory} {}

    /// Forgets the goals.
    void reset(const baked::HubLabels& labels);
    void add_goal(const End& goal);

    /// Hints that a vertex will soon be a goal, or be asked about. Labels are scattered, and each is a cache miss.
    void expect_goal(std::uint32_t vertex) const { prefetch(labels_.inward().entries[vertex]); }
    void expect_start(std::uint32_t vertex) const { prefetch(labels_.outward().entries[vertex]); }

    /// Including the goal's own cost. Never more than the truth, and infinite if there is no route.
    double distance_from(std::uint32_t vertex) const {
        double least = infinity;
        double other = infinity;  // a second chain of minimums, for the processor to run beside the first
        for (const baked::HubEntry entry : labels_.outward().entries[vertex]) {
            least = std::exchange(other, std::min(least, via_hub_[entry.hub] + entry.distance));
        }
        return std::min(least, other) * labels_.unit;
    }

    /// Replaces `vertices` with those of a shortest route from `vertex`, which must have one. Returns the number of the
    /// goal that it ends at.
    std::size_t route_from(std::uint32_t vertex, std::pmr::vector<std::uint32_t>& vertices) const;

private:
    baked::HubLabels labels_;
    std::pmr::vector<double> via_hub_;  ///< From each hub to the nearest goal, in the labels' unit.
    std::pmr::vector<End> goals_;       ///< With costs in the labels' unit.
};

}  // namespace wend
