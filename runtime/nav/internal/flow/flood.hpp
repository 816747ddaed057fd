#pragma once

#include <wend/core/internal/min_heap.hpp>
#include <wend/nav/internal/budget.hpp>
#include <wend/nav/internal/question.hpp>
#include <wend/nav/internal/traveller.hpp>

#include "chart.hpp"

namespace wend {

/// Dijkstra's search backward from the goals, in which a way may also cross between two settled neighbours, so that it
/// is not held to eight directions (Tsitsiklis, 1995). It keeps to the scene as it was when it began.
class Flood {
public:
    Flood(const Scene& scene, Memory memory)
        : traveller_{scene, memory}, rules_now_{memory}, edges_by_end_{memory}, joins_{memory}, open_{memory} {}

    /// The question's agent must exist, and always be the same.
    void begin(const Question& question, Chart& chart);
    /// Returns whether the chart is finished.
    bool advance(Budget& budget, Chart& chart);

    bool is_under_way() const { return is_under_way_; }
    /// After that it needs nothing more from the scene.
    bool has_joined_goals(const Chart& chart) const { return goals_joined_ == chart.goals.size(); }
    /// Whether the scene has changed since the last flood began.
    bool is_stale() const { return revision_ && *revision_ != traveller_.scene().revision(); }
    /// If the changes make no difference to it, takes them as read and returns true.
    bool catch_up(const Filter& filter);

    /// For restoring one.
    void abandon() { is_under_way_ = false; }
    std::optional<std::uint64_t>& revision() { return revision_; }

private:
    struct Open {
        double cost = 0;
        baked::NodeId node;

        bool operator<(const Open& other) const { return cost != other.cost ? cost < other.cost : node < other.node; }
    };

    bool work(Budget& budget, Chart& chart);
    void join_goal(std::uint32_t goal, Chart& chart);
    void settle(baked::NodeId id, Chart& chart);
    void spread_over_lattice(baked::NodeId id, Chart& chart);
    void spread_along_edges(baked::NodeId id, Chart& chart);
    void offer(baked::NodeId id, double cost, Vec2 direction, std::uint32_t goal, std::uint32_t way, Chart& chart);
    baked::Moves uncut_moves(baked::Node node) const;

    Traveller traveller_;
    Rules rules_now_;
    std::optional<std::uint64_t> revision_;
    bool is_under_way_ = false;
    std::uint32_t goals_joined_ = 0;
    std::pmr::vector<Id<baked::Edge>> edges_by_end_;
    std::pmr::vector<Join> joins_;
    MinHeap<Open> open_;
};

}  // namespace wend
