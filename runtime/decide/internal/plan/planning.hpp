#pragma once

#include <wend/decide/internal/nodes.hpp>
#include <wend/decide/plan.hpp>

/// What the two searches, and the node that follows their plans, have in common.
namespace wend::decide {

using baked::TaskIndex;

/// What a search gives.
struct Outcome {
    explicit Outcome(Memory memory) : steps{memory}, later{memory}, record{memory} {}

    void clear() {
        status = PlanStatus::impossible;
        steps.clear();
        later.clear();
        record.clear();
        cost = 0;
        goal = unmet = no_index;
        is_too_long = false;
    }

    PlanStatus status = PlanStatus::none;
    std::pmr::vector<TaskIndex> steps;
    std::pmr::vector<TaskIndex> later;
    std::pmr::vector<std::uint8_t> record;
    double cost = 0;
    std::uint32_t goal = no_index;
    std::uint32_t unmet = no_index;  ///< A clause.
    bool is_too_long = false;        ///< It gave up for `longest`, and not for `limit`.
};

/// One thinker's view of one domain.
struct Situation {
    Run& run;
    const baked::Domain& domain;

    /// The first that does not hold, or `no_index`.
    std::uint32_t first_unmet(baked::Extent clauses) const {
        for (std::uint32_t i = clauses.first; i < clauses.end(); ++i) {
            if (!run.holds(domain.clauses[i].term)) return i;
        }
        return no_index;
    }
    bool holds(baked::Extent clauses) const { return first_unmet(clauses) == no_index; }

    void apply(baked::Extent effects) const {
        for (const TermId effect : effects.of(domain.effects)) run.evaluate(effect);
    }

    const Step& option_of(const baked::Task& task) const { return run.program().steps[task.option.index]; }
    bool is_resting(const baked::Task& task) const {
        return !has_come(run.memory<OptionMemory>(option_of(task)).rests_until, run.now());
    }

    void copy_world(std::pmr::vector<Value>& world) const {
        world.clear();
        for (const baked::BrainKeyId key : domain.variables.keys)
            world.push_back(run.get(&run.program().keys[key.index]));
    }

    double priority_of(const baked::Goal& goal) const { return goal.priority ? run.number(goal.priority) : 1; }
    /// The goals whose priority is above 0, the highest first, each with that negated.
    void rank_goals(std::pmr::vector<std::pair<double, std::uint32_t>>& ranking) const {
        ranking.clear();
        for (std::uint32_t i = 0; i < domain.goals.size(); ++i) {
            if (const double priority = priority_of(domain.goals[i]); priority > 0) ranking.emplace_back(-priority, i);
        }
        std::ranges::sort(ranking);
    }
};

/// While one lasts, the domain's variables are read from `world` and written to it.
class Imagining {
public:
    Imagining(const Situation& situation, std::span<Value> world) : run_{situation.run} {
        run_.imagine(situation.domain.variables.of_key, world);
    }
    Imagining(const Imagining&) = delete;
    Imagining& operator=(const Imagining&) = delete;
    ~Imagining() { run_.imagine({}, {}); }

private:
    Run& run_;
};

}  // namespace wend::decide
