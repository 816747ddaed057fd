#pragma once

#include "goap_problem.hpp"

namespace wend::decide {

/// A* for each goal in turn, until one has a plan. Backward, a node is what must hold before the actions chosen so far.
/// Forward, it is how the world differs from the start.
class GoapSearch {
public:
    explicit GoapSearch(Memory memory);

    /// With a goal to beat, it tries only those of a higher priority.
    void begin(const Situation& situation, std::uint32_t to_beat, Outcome& outcome);
    /// Takes steps from `budget`. True when it has ended.
    bool advance(const baked::Domain& domain, std::uint64_t& budget, Outcome& outcome);
    void fields(Archive& archive, const baked::Domain& domain, Outcome& outcome);

private:
    struct Node {
        baked::Extent facts;  ///< By variable.
        std::uint32_t parent = no_index;
        std::uint32_t action = 0;
        std::uint32_t depth = 0;
        bool is_outdone = false;
        double cost = 0;
        std::uint64_t hash = 0;
    };

    struct Entry {
        double total = 0;
        double left = 0;
        std::uint32_t node = 0;

        friend bool operator<(const Entry& a, const Entry& b) {
            return std::tie(a.total, a.left, a.node) < std::tie(b.total, b.left, b.node);
        }
    };

    const GoapProblem::Action& goal() const { return problem_.goal(ranking_[next_goal_ - 1].second); }
    std::span<const Fact> facts_of(const Node& node) const { return node.facts.of(std::span{facts_}); }
    const Bound& value_in(std::span<const Fact> facts, std::uint32_t variable) const;

    void set_out(const baked::Domain& domain, Outcome& outcome);
    void start_over();
    bool is_solved(std::span<const Fact> facts) const;
    double estimate(std::span<const Fact> facts) const;
    void expand(std::uint32_t index);
    /// Makes `candidates_` a stubborn set (Valmari, 1989): if there is a plan from here, a cheapest one starts with one
    /// of these. So actions that have nothing to do with one another are tried in one order, not in all.
    void choose_forward(std::span<const Fact> facts);
    void choose_backward(std::span<const Fact> facts);
    void consider(std::uint32_t action);
    void consider_makers(std::uint32_t variable);
    const Fact* first_unmet(const GoapProblem::Action& action, std::span<const Fact> facts) const;
    /// Each makes `draft_` the next node's facts, or gives false.
    bool regress(const GoapProblem::Action& action);
    bool progress(const GoapProblem::Action& action);
    bool require(std::span<const GoapProblem::Need> needs);
    void offer(Node node);
    std::uint32_t& slot_for(std::uint64_t hash, std::span<const Fact> facts);
    void write_plan(std::uint32_t index, Outcome& outcome) const;

    GoapProblem problem_;
    std::pmr::vector<std::pair<double, std::uint32_t>> ranking_;
    std::pmr::vector<Node> nodes_;
    std::pmr::vector<Fact> facts_;
    std::pmr::vector<Fact> draft_;
    std::pmr::vector<std::uint32_t> table_;       ///< Of nodes, by hash.
    std::pmr::vector<std::uint32_t> candidates_;  ///< Of actions.
    std::pmr::vector<std::uint32_t> considered_;
    std::pmr::vector<std::uint8_t> is_considered_;
    MinHeap<Entry> open_;
    std::size_t next_goal_ = 0;
    std::uint32_t steps_ = 0;
    bool is_forward_ = false;
    bool is_under_way_ = false;
    /// Once a plan has met the limit on length, a dearer but shorter way to a node matters, so each depth has its own
    /// nodes.
    bool heeds_depth_ = false;
    std::size_t debt_ = 0;  ///< Steps that it has worked for, and has yet to take from a budget.
    std::uint64_t spent_ = 0;
};

}  // namespace wend::decide
