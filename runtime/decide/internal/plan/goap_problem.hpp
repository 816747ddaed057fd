#pragma once

#include "planning.hpp"

namespace wend::decide {

/// The values that a variable may have. One that is only ever set has a few, each a bit of `values`; a *counter*, which
/// is added to, has a range. A single value is a bound too. A range is exact: it rounds just as the effects will.
struct Bound {
    std::uint64_t values = ~std::uint64_t{0};
    double low = -infinity;
    double high = infinity;

    bool is_empty() const { return values == 0 || low > high; }
    bool has(const Bound& one) const { return (values & one.values) != 0 && one.low >= low && one.low <= high; }
    Bound within(const Bound& other) const {
        return {values & other.values, std::max(low, other.low), std::min(high, other.high)};
    }
    Bound shifted(double by) const { return {values, low + by, high + by}; }
    friend bool operator==(const Bound&, const Bound&) = default;
};

struct Fact {
    std::uint32_t variable = 0;
    Bound bound;

    friend bool operator==(const Fact&, const Fact&) = default;
};

/// A GOAP domain as it stands for one thinker: every expression worked out, so that a search needs none.
class GoapProblem {
public:
    struct Need : Fact {
        std::uint32_t clause = 0;
        std::uint32_t action = no_index;
        bool is_reached = false;
    };

    struct Change {
        std::uint32_t variable = 0;
        std::uint32_t action = 0;
        bool adds = false;
        double amount = 0;
        Bound value;
    };

    struct Action {
        baked::Extent needs;
        baked::Extent changes;
        double cost = 0;                        ///< Infinite if it cannot be used.
        std::uint32_t failed_check = no_index;  ///< A clause that no action bears on, and that is false.
        double reach = infinity;  ///< No plan that ends with it costs less: h_max of Bonet and Geffner (2001).
        std::uint32_t waits_for = 0;
    };

    explicit GoapProblem(Memory memory);

    void set_up(const Situation& situation);
    void fields(Archive& archive, const baked::Domain& domain);

    const Bound& start(std::uint32_t variable) const { return starts_[variable]; }
    std::span<const Action> actions() const { return actions_; }
    /// Its needs are what is wanted.
    const Action& goal(std::uint32_t place) const { return goals_[place]; }
    std::span<const Need> needs(const Action& action) const { return action.needs.of(std::span{needs_}); }
    std::span<const Change> changes(const Action& action) const { return action.changes.of(std::span{changes_}); }
    void for_each_change_to(std::uint32_t variable, auto visit) const {
        for (const std::uint32_t place : makers_of_[variable].of(std::span{makers_})) visit(changes_[place]);
    }

    void for_each_need_of(std::uint32_t variable, auto visit) const {
        for (const std::uint32_t place : users_of_[variable].of(std::span{users_})) visit(needs_[place]);
    }

    /// What its variable must be before `change`, which adds, to be within `after`.
    Bound before(const Change& change, const Bound& after) const;

    /// No more than it costs to meet `fact`, with each action's cost shared among its changes. These may be added up.
    double share_for(const Bound& value, const Fact& fact) const;
    /// No more than it costs to meet `fact` from the start.
    double from_start(const Fact& fact) const { return estimate(fact, starts_[fact.variable], &Action::reach); }
    /// Likewise from another value of its variable.
    double from(const Bound& value, const Fact& fact) const { return estimate(fact, value, &Action::cost); }
    /// The clause that is most to blame for there being no plan.
    std::uint32_t blame(const Action& goal) const;

private:
    double estimate(const Fact& fact, const Bound& value, double Action::* price) const;
    bool helps(const Change& change, const Bound& bound, const Bound& value) const;
    Bound bound_for(const Situation& situation, std::uint32_t variable, const Value& value);
    Bound bound_of(const Situation& situation, TermId clause, std::uint32_t variable);
    void add_needs(const Situation& situation, baked::Extent clauses, std::uint32_t action, Action& into);
    /// Works out all that follows from the starts, the needs and the changes.
    void derive(const baked::Variables& variables);
    void find_reaches();
    void find_ranges(const baked::Variables& variables);

    std::pmr::vector<Value> world_;
    std::pmr::vector<Value> values_;  ///< 64 for each variable.
    std::pmr::vector<std::uint8_t> value_counts_;
    std::pmr::vector<std::uint8_t> is_mixed_;  ///< It is a counter that is also set.
    std::pmr::vector<std::uint8_t> is_whole_;  ///< It is only ever an integer.
    std::pmr::vector<Bound> starts_;
    std::pmr::vector<Bound> ranges_;  ///< No plan takes a variable outside its own.
    std::pmr::vector<Action> actions_;
    std::pmr::vector<Action> goals_;
    std::pmr::vector<Need> needs_;
    std::pmr::vector<Change> changes_;
    std::pmr::vector<std::uint32_t> makers_;  ///< Changes, by variable.
    std::pmr::vector<baked::Extent> makers_of_;
    std::pmr::vector<std::uint32_t> users_;  ///< Likewise for needs.
    std::pmr::vector<baked::Extent> users_of_;
    MinHeap<std::pair<double, std::uint32_t>> ready_;
};

}  // namespace wend::decide
