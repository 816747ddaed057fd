#include <wend/decide/internal/save.hpp>

#include "agenda.hpp"
#include "desk.hpp"

namespace wend::decide {

static void fields(Archive& archive, Bound& x) {
    archive(x.values, x.low, x.high);
}

namespace {

bool are_primitive(std::span<const TaskIndex> tasks, const baked::Domain& domain) {
    return std::ranges::all_of(tasks,
                               [&](TaskIndex task) { return task < domain.tasks.size() && domain.tasks[task].option; });
}

bool are_tasks(std::span<const TaskIndex> tasks, const baked::Domain& domain) {
    return std::ranges::all_of(tasks,
                               [&](TaskIndex task) { return task < domain.tasks.size() || task == baked::later; });
}

bool is_none_or_below(std::uint32_t index, std::size_t count) {
    return index == no_index || index < count;
}

}  // namespace

bool planner_fields(Archive& archive, const Run& run, const Step& step) {
    const baked::Domain& domain = domain_of(run, step);
    const Agenda agenda{run, step};
    PlanMemory& x = agenda.memory;
    archive(x.fingerprint, x.barred, x.rests_until, x.cost, x.searches, x.goal, x.unmet, x.steps, x.next, x.later,
            x.record);
    archive(x.status, x.wants_search, x.is_queued, x.is_too_long);
    const bool is_htn = domain.search == baked::Search::htn;
    if (!archive.require(
            x.steps <= agenda.room && std::max(x.later, x.record) <= (is_htn ? agenda.room : 0) && x.next <= x.steps,
            "a bad plan"))
        return false;
    for (TaskIndex& task : std::span{agenda.step_list, x.steps}) archive(task);
    for (TaskIndex& task : std::span{agenda.later_list, x.later}) archive(task);
    for (std::uint8_t& method : std::span{agenda.record_list, x.record}) archive(method);
    const bool has_ended = x.status >= PlanStatus::found;
    archive.require(x.status <= PlanStatus::gave_up && are_primitive(agenda.steps(), domain) &&
                        are_tasks(agenda.later(), domain) && (is_htn || !agenda.must_continue()) &&
                        (!has_ended || (is_none_or_below(x.goal, domain.goals.size()) &&
                                        is_none_or_below(x.unmet, domain.clauses.size()))),
                    "a bad plan");
    return x.is_queued;
}

void HtnSearch::fields(Archive& archive, const baked::Domain& domain, Outcome& outcome) {
    if (archive.is_restoring()) outcome.clear();
    auto furthest = static_cast<std::uint32_t>(furthest_);
    archive(roots_, to_beat_, world_, saved_, cursor_.choice, cursor_.place, move_, is_level_, has_met_limit_, steps_,
            furthest);
    furthest_ = furthest;
    archive(outcome.steps, outcome.unmet);
    std::size_t depth = 0;
    archive.list(choices_, [&](Choice& x) {
        archive(x.task, x.tried, x.after.choice, x.after.place, x.steps, x.is_level);
        archive.require(x.task < domain.tasks.size() && x.tried > 0 && x.tried <= domain.tasks[x.task].methods.size() &&
                            is_none_or_below(x.after.choice, depth) && x.steps <= outcome.steps.size() &&
                            (!x.is_level || depth < to_beat_.size()),
                        "a bad search");
        ++depth;
    });
    archive.require(are_tasks(roots_, domain) && are_primitive(outcome.steps, domain) &&
                        std::max(outcome.steps.size(), depth) <= domain.longest &&
                        world_.size() == domain.variables.keys.size() && saved_.size() == depth * world_.size() &&
                        (move_ == Move::back || (move_ == Move::onward && is_none_or_below(cursor_.choice, depth))) &&
                        std::ranges::is_sorted(choices_, {}, &Choice::steps) &&
                        is_none_or_below(outcome.unmet, domain.clauses.size()),
                    "a bad search");
}

void GoapProblem::fields(Archive& archive, const baked::Domain& domain) {
    const std::size_t variables = domain.variables.keys.size();
    archive(is_mixed_, is_whole_, starts_);
    archive.list(needs_, [&](Need& x) {
        if (archive.is_restoring()) x = {};
        archive(x.variable, x.bound, x.clause, x.action);
        archive.require(x.variable < variables && x.clause < domain.clauses.size() &&
                            is_none_or_below(x.action, domain.tasks.size()),
                        "a bad search");
    });
    archive.list(changes_, [&](Change& x) {
        archive(x.variable, x.action, x.adds, x.amount, x.value);
        archive.require(x.variable < variables && x.action < domain.tasks.size() && std::abs(x.amount) <= 1e15,
                        "a bad search");
    });
    const auto action_fields = [&](Action& x) {
        if (archive.is_restoring()) x = {};
        archive(x.needs.first, x.needs.count, x.changes.first, x.changes.count, x.cost, x.failed_check);
        archive.require(std::uint64_t{x.needs.first} + x.needs.count <= needs_.size() &&
                            std::uint64_t{x.changes.first} + x.changes.count <= changes_.size() && x.cost >= 0 &&
                            is_none_or_below(x.failed_check, domain.clauses.size()),
                        "a bad search");
    };
    archive.list(actions_, action_fields);
    archive.list(goals_, action_fields);
    archive.require(is_mixed_.size() == variables && is_whole_.size() == variables && starts_.size() == variables &&
                        actions_.size() == domain.tasks.size() && goals_.size() == domain.goals.size(),
                    "a bad search");
    if (archive.is_restoring() && archive) derive(domain.variables);
}

// It is restored by searching again, for as long as it had.
void GoapSearch::fields(Archive& archive, const baked::Domain& domain, Outcome& outcome) {
    archive.list(ranking_, [&](std::pair<double, std::uint32_t>& x) {
        archive(x.first, x.second);
        archive.require(x.second < domain.goals.size(), "a bad search");
    });
    problem_.fields(archive, domain);
    std::uint64_t spent = spent_;
    archive(spent);
    if (!archive.is_restoring() || !archive.require(ranking_.size() <= domain.goals.size(), "a bad search")) return;
    set_out(domain, outcome);
    archive.require(!advance(domain, spent, outcome), "a search that should be under way has ended");
}

void desk_fields(Archive& archive, Society& society, std::size_t queued) {
    Desk& desk = *society.desk;
    desk.queue.erase(
        desk.queue.begin(),
        desk.queue.begin() + static_cast<std::ptrdiff_t>(archive.is_restoring() ? desk.queue.size() : desk.head));
    desk.head = 0;
    archive.list(desk.queue, [&](Desk::Client& x) {
        archive(x.slot, x.step);
        if (!archive.require(x.slot < society.slots.size() && society.slots.is_in_use(x.slot), "a bad planner")) return;
        const Run run{society, x.slot};
        const Program& program = run.program();
        archive.require(x.step < program.tables.nodes.size() && program.steps[x.step].node->kind == NodeKind::planner &&
                            run.memory<PlanMemory>(program.steps[x.step]).is_queued &&
                            std::ranges::count(desk.queue, x) == 1,
                        "a bad planner");
    });
    archive(desk.is_searching);
    if (!archive.require(desk.queue.size() == queued && (queued > 0 || !desk.is_searching), "a bad planner") ||
        !desk.is_searching)
        return;

    const Run run{society, desk.queue.front().slot};
    const baked::Domain& domain = domain_of(run, run.program().steps[desk.queue.front().step]);
    archive(desk.is_continuing);
    domain.search == baked::Search::htn ? desk.htn.fields(archive, domain, desk.outcome)
                                        : desk.goap.fields(archive, domain, desk.outcome);
}

}  // namespace wend::decide
