#include "planner.hpp"

#include "agenda.hpp"
#include "desk.hpp"

namespace wend::decide {
namespace {

/// A think searches for no more than this, whatever the budget.
constexpr std::uint64_t most_steps_a_think = 200'000;
constexpr TaskIndex root_task = 0;

std::string_view limit_met(const Outcome& outcome) {
    return outcome.status != PlanStatus::gave_up ? "" : outcome.is_too_long ? "longest" : "limit";
}

std::string_view unmet_in(const baked::Domain& domain, const Outcome& outcome) {
    return outcome.status == PlanStatus::impossible && outcome.unmet != no_index ? domain.clauses[outcome.unmet].text
                                                                                 : "";
}

class Planner {
public:
    Planner(Run& run, const Step& step)
        : run_{run},
          step_{step},
          domain_{domain_of(run, step)},
          situation_{run, domain_},
          agenda_{run, step},
          memory_{agenda_.memory},
          desk_{*run.society().desk} {}

    Status tick(bool is_starting) {
        run_.evaluate(domain_.sensors);
        const bool has_changed =
            look() || (memory_.status >= PlanStatus::impossible && barred_actions() != memory_.barred);
        if (is_starting) {
            memory_.wants_search = memory_.wants_search || has_changed || memory_.status < PlanStatus::impossible;
            if (memory_.wants_search) memory_.status = PlanStatus::none;
        } else if (has_changed) {
            check_plan();
            memory_.wants_search = true;
        }
        if (memory_.wants_search || memory_.is_queued || agenda_.must_continue()) search();

        const Status status = follow();
        if (!step_.node->flag || status == Status::running) return Status::running;
        leave_queue();
        return status;
    }

    void stop() {
        memory_.wants_search = memory_.wants_search || memory_.is_queued;
        leave_queue();
        if (memory_.status < PlanStatus::impossible) memory_.status = PlanStatus::none;
    }

    /// Out of its turn to think. True if that was the end of its search.
    bool serve() {
        search();
        if (memory_.is_queued) return false;
        wake();
        return true;
    }

private:
    Desk::Client me() const { return {run_.slot(), step_.index}; }
    void wake() const { run_.society().seats[run_.slot()].is_woken = true; }
    const baked::Task& task_in_hand() const { return domain_.tasks[agenda_.steps()[memory_.next]]; }

    void leave_queue() {
        if (std::exchange(memory_.is_queued, false)) desk_.leave(me());
    }

    /// Whether the world has changed since it last looked, in a way that could change a plan.
    bool look() {
        std::uint64_t print = 1;
        for (const TermId term : domain_.variables.watched) {
            const Value value = run_.evaluate(term);
            print = mixed(print, value.bits ^ std::rotl(std::bit_cast<std::uint64_t>(value.y), 21) ^ value.floor.index);
        }
        const bool is_any_resting = !has_come(memory_.rests_until, run_.now());
        for (const Step* const option : step_.child_list.first(is_any_resting ? step_.child_list.size() : 0)) {
            if (!has_come(run_.memory<OptionMemory>(*option).rests_until, run_.now()))
                print = mixed(print, option->index);
        }
        situation_.rank_goals(desk_.ranking);
        for (const auto& [priority, goal] : desk_.ranking) print = mixed(print, goal);
        return std::exchange(memory_.fingerprint, print) != print;
    }

    std::uint64_t barred_actions() {
        std::uint64_t hash = 0;
        for (const baked::Task& task : domain_.tasks)
            hash = task.cost && run_.number(task.cost) == infinity ? mixed(hash, task.option.index) : hash;
        return hash;
    }

    /// Why the steps will not do as things stand, or nothing.
    std::string_view flaw_in(std::span<const TaskIndex> steps, std::uint32_t goal) {
        const baked::Goal* const wanted = goal < domain_.goals.size() ? &domain_.goals[goal] : nullptr;
        if (wanted && (situation_.priority_of(*wanted) <= 0 || situation_.holds(wanted->clauses)))
            return "its goal is no longer wanted";
        situation_.copy_world(desk_.world);
        const Imagining imagining{situation_, desk_.world};
        for (const TaskIndex index : steps) {
            const baked::Task& task = domain_.tasks[index];
            if (const std::uint32_t unmet = situation_.first_unmet(task.clauses); unmet != no_index)
                return domain_.clauses[unmet].text;
            situation_.apply(task.imagined());
        }
        const std::uint32_t unmet = wanted ? situation_.first_unmet(wanted->clauses) : no_index;
        return unmet == no_index ? std::string_view{} : domain_.clauses[unmet].text;
    }

    void check_plan() {
        if (!agenda_.has_step()) return;
        if (const std::string_view flaw = flaw_in(agenda_.steps().subspan(memory_.next), memory_.goal); !flaw.empty())
            abandon(flaw);
    }

    void abandon(std::string_view why) {
        run_.stop_children(step_, why);
        run_.note(TraceKind::abandoned, step_, why);
        memory_.status = PlanStatus::none;
        memory_.wants_search = true;
    }

    void begin_search() {
        desk_.is_searching = true;
        desk_.is_continuing = agenda_.must_continue();
        ++memory_.searches;
        if (desk_.is_continuing) return desk_.htn.begin(situation_, agenda_.later(), std::nullopt, desk_.outcome);
        memory_.wants_search = false;
        if (domain_.search != baked::Search::htn)
            return desk_.goap.begin(situation_, agenda_.has_step() ? memory_.goal : no_index, desk_.outcome);
        desk_.htn.begin(situation_, {&root_task, 1},
                        agenda_.has_step() ? std::optional{agenda_.record()} : std::nullopt, desk_.outcome);
    }

    void search() {
        if (!std::exchange(memory_.is_queued, true)) desk_.join(me());
        if (memory_.status != PlanStatus::found) memory_.status = PlanStatus::searching;
        std::uint64_t& left = run_.society().planning_steps_left;
        if (!desk_.is_serving(me()) || left == 0 || run_.search_steps() >= most_steps_a_think) return;

        const bool is_resumed = desk_.is_searching;
        if (!is_resumed) begin_search();
        const std::uint64_t allowed = std::min(left, most_steps_a_think - run_.search_steps());
        std::uint64_t budget = allowed;
        const bool has_ended = domain_.search == baked::Search::htn
                                   ? desk_.htn.advance(situation_, budget, desk_.outcome)
                                   : desk_.goap.advance(domain_, budget, desk_.outcome);
        left -= allowed - budget;
        run_.search_steps() += allowed - budget;
        if (!has_ended) return;
        leave_queue();
        take(desk_.outcome, is_resumed);
    }

    void take(const Outcome& outcome, bool may_be_stale) {
        const bool is_found = outcome.status == PlanStatus::found;
        const bool is_stale = is_found && may_be_stale && !flaw_in(outcome.steps, outcome.goal).empty();
        if (is_stale || (desk_.is_continuing && outcome.status >= PlanStatus::impossible)) {
            memory_.wants_search = true;
            if (!agenda_.has_step()) memory_.status = PlanStatus::none;
            return wake();
        }
        const bool is_better = is_found || (outcome.status == PlanStatus::done && domain_.search == baked::Search::htn);
        if (!is_better && memory_.status == PlanStatus::found) return;

        const bool goes_on = is_found && agenda_.has_step() && outcome.steps.front() == agenda_.steps()[memory_.next];
        agenda_.take(outcome, desk_.is_continuing);
        memory_.wants_search = memory_.wants_search || (desk_.is_continuing && !is_found);
        if (!goes_on) run_.stop_children(step_, "a better plan");
        if (memory_.status >= PlanStatus::impossible) {
            memory_.barred = barred_actions();
            run_.note(TraceKind::no_plan, step_,
                      memory_.status == PlanStatus::gave_up ? limit_met(outcome) : unmet_in(domain_, outcome));
        }
        for (const TaskIndex index : agenda_.steps())
            run_.note(TraceKind::planned, situation_.option_of(domain_.tasks[index]));
    }

    /// Gives how the plan has ended, if it has.
    Status follow() {
        while (agenda_.has_step()) {
            const baked::Task& task = task_in_hand();
            const Step& option = situation_.option_of(task);
            const Status status = run_.tick(option);
            if (status == Status::running) return status;
            if (status != Status::success) {
                const double rest = std::max(run_.number(option.node->other), 0.0);
                run_.memory<OptionMemory>(option).rests_until = run_.now() + rest;
                memory_.rests_until = std::max(memory_.rests_until, run_.now() + rest);
                abandon("a step failed");
                return rest > 0 ? Status::running : Status::failure;
            }

            // Its own effects are no news to it, but what the operator did may be.
            const bool has_changed = look();
            memory_.wants_search = memory_.wants_search || has_changed;
            situation_.apply(task.effects);
            const bool may_suit_another_goal = look() && domain_.goals.size() > 1;
            memory_.wants_search = memory_.wants_search || may_suit_another_goal;
            run_.evaluate(domain_.sensors);
            if (++memory_.next == memory_.steps && memory_.later == 0) {
                memory_.status = PlanStatus::done;
                memory_.wants_search = true;
            }
            if (has_changed || domain_.sensors || task.expected.count > 0) check_plan();
        }
        if (memory_.status == PlanStatus::done) return Status::success;
        return memory_.status >= PlanStatus::impossible && !memory_.wants_search ? Status::failure : Status::running;
    }

    Run& run_;
    const Step& step_;
    const baked::Domain& domain_;
    Situation situation_;
    Agenda agenda_;
    PlanMemory& memory_;
    Desk& desk_;
};

Plan describe(const Step& step, const baked::Domain& domain, const Outcome& outcome) {
    Plan plan{.planner = step.node->label, .status = outcome.status, .cost = outcome.cost};
    if (outcome.status < PlanStatus::found) return plan;
    plan.goal = domain.search == baked::Search::htn ? domain.tasks[root_task].name
                : outcome.goal == no_index          ? ""
                                                    : domain.goals[outcome.goal].name;
    for (const TaskIndex task : outcome.steps) plan.steps.push_back(domain.tasks[task].name);
    for (const TaskIndex task : outcome.later)
        plan.later.push_back(task == baked::later ? "..." : domain.tasks[task].name);
    plan.record.assign(outcome.record.begin(), outcome.record.end());
    plan.unmet = unmet_in(domain, outcome);
    plan.limit = limit_met(outcome);
    return plan;
}

}  // namespace

std::size_t planner_memory(const baked::Domain& domain) {
    return sizeof(PlanMemory) +
           domain.longest * (domain.search == baked::Search::htn ? 2 * sizeof(TaskIndex) + 1 : sizeof(TaskIndex));
}

Status tick_planner(Run& run, const Step& step, Cell& cell) {
    return Planner{run, step}.tick(!cell.is_running);
}

void stop_planner(Run& run, const Step& step) {
    Planner{run, step}.stop();
}

void serve_waiting_planners(Society& society) {
    for (const Desk& desk = *society.desk; desk.head < desk.queue.size();) {
        Run run{society, desk.queue[desk.head].slot};
        if (!Planner{run, run.program().steps[desk.queue[desk.head].step]}.serve()) return;
    }
}

Plan plan_in_hand(const Run& run, const Step& step) {
    const Agenda agenda{run, step};
    Outcome outcome{run.society().memory};
    outcome.status = agenda.memory.status;
    outcome.steps.assign(agenda.steps().begin(), agenda.steps().end());
    outcome.later.assign(agenda.later().begin(), agenda.later().end());
    outcome.record.assign(agenda.record().begin(), agenda.record().end());
    outcome.cost = agenda.memory.cost;
    outcome.goal = agenda.memory.goal;
    outcome.unmet = agenda.memory.unmet;
    outcome.is_too_long = agenda.memory.is_too_long;
    Plan plan = describe(step, domain_of(run, step), outcome);
    plan.next = std::min<std::size_t>(agenda.memory.next, plan.steps.size());
    plan.searches = agenda.memory.searches;
    return plan;
}

Plan try_plan(Run& run, const Step& step) {
    const Situation situation{run, domain_of(run, step)};
    const Rng rng = run.header().rng;
    run.is_only_trying = true;
    Desk desk{run.society().memory};
    std::uint64_t budget = std::numeric_limits<std::uint64_t>::max();
    if (situation.domain.search == baked::Search::htn) {
        desk.htn.begin(situation, {&root_task, 1}, std::nullopt, desk.outcome);
        desk.htn.advance(situation, budget, desk.outcome);
    } else {
        desk.goap.begin(situation, no_index, desk.outcome);
        desk.goap.advance(situation.domain, budget, desk.outcome);
    }
    run.header().rng = rng;
    return describe(step, situation.domain, desk.outcome);
}

}  // namespace wend::decide
