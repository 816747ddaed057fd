#include "goap_problem.hpp"

#include <numeric>

namespace wend::decide {
namespace {

constexpr std::size_t values_a_variable = baked::most_values + 1;

/// The doubles in order, as integers; and back.
std::int64_t ordered(std::int64_t bits) {
    return bits < 0 ? std::numeric_limits<std::int64_t>::min() - bits : bits;
}

double at_rank(std::int64_t rank) {
    return std::bit_cast<double>(ordered(rank));
}

double just_above(double x) {
    return x == infinity ? x : at_rank(ordered(std::bit_cast<std::int64_t>(x)) + 1);
}

/// The least x for which `x + amount`, as it rounds, is at least `low`.
double least_before(double low, double amount) {
    if (std::isinf(low)) return low;
    const double doubt = (std::abs(low) + std::abs(amount)) * 0x1p-50 + 0x1p-1000;
    std::int64_t fails = ordered(std::bit_cast<std::int64_t>(low - amount - doubt));
    std::int64_t holds = ordered(std::bit_cast<std::int64_t>(low - amount + doubt));
    while (fails + 1 < holds) {
        const std::int64_t middle = std::midpoint(fails, holds);
        (at_rank(middle) + amount >= low ? holds : fails) = middle;
    }
    return at_rank(holds);
}

bool is_integer(double x) {
    return x == std::floor(x) && std::abs(x) < 1e15;
}

/// A counting sort of the places of `items`.
void group_by_variable(const auto& items, std::size_t variables, std::pmr::vector<std::uint32_t>& places,
                       std::pmr::vector<baked::Extent>& groups) {
    groups.assign(variables, {});
    for (const auto& item : items) ++groups[item.variable].count;
    std::uint32_t end = 0;
    for (baked::Extent& group : groups) group = {std::exchange(end, end + group.count), 0};
    places.resize(items.size());
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        baked::Extent& group = groups[items[i].variable];
        places[group.first + group.count++] = i;
    }
}

}  // namespace

GoapProblem::GoapProblem(Memory memory)
    : world_{memory},
      values_{memory},
      value_counts_{memory},
      is_mixed_{memory},
      is_whole_{memory},
      starts_{memory},
      ranges_{memory},
      actions_{memory},
      goals_{memory},
      needs_{memory},
      changes_{memory},
      makers_{memory},
      makers_of_{memory},
      users_{memory},
      users_of_{memory},
      ready_{memory} {}

void GoapProblem::set_up(const Situation& situation) {
    const auto& [run, domain] = situation;
    const baked::Brain& tables = run.program().tables;
    const std::size_t variables = domain.variables.keys.size();
    situation.copy_world(world_);
    values_.resize(variables * values_a_variable);
    value_counts_.assign(variables, 0);
    is_mixed_.assign(variables, 0);
    is_whole_.assign(variables, 1);
    starts_.clear();
    for (std::uint32_t i = 0; i < variables; ++i) starts_.push_back(bound_for(situation, i, world_[i]));

    actions_.assign(domain.tasks.size(), {});
    changes_.clear();
    for (std::uint32_t i = 0; i < actions_.size(); ++i) {
        const baked::Task& task = domain.tasks[i];
        actions_[i].cost = situation.is_resting(task) ? infinity : task.cost ? std::max(run.number(task.cost), 0.0) : 1;
        actions_[i].changes = {static_cast<std::uint32_t>(changes_.size()), task.imagined().count};
        for (const TermId effect : task.imagined().of(domain.effects)) {
            const baked::Term& assignment = tables.terms[effect];
            Change change{.variable = domain.variables.of_key[assignment.index], .action = i};
            if (const TermId amount = baked::amount_of(tables, effect)) {
                change.adds = true;
                change.amount = std::clamp(run.number(amount), -1e15, 1e15) *
                                (tables.terms[assignment.a].op == baked::Op::add ? 1 : -1);
                if (!is_integer(change.amount)) is_whole_[change.variable] = 0;
            } else {
                change.value = bound_for(situation, change.variable,
                                         run.evaluate(assignment.a).as(run.program().keys[assignment.index].type));
                is_mixed_[change.variable] = domain.variables.is_counter[change.variable];
            }
            changes_.push_back(change);
        }
    }

    needs_.clear();
    goals_.assign(domain.goals.size(), {});
    const Imagining imagining{situation, world_};
    for (std::uint32_t i = 0; i < actions_.size(); ++i) add_needs(situation, domain.tasks[i].clauses, i, actions_[i]);
    for (std::uint32_t i = 0; i < goals_.size(); ++i)
        add_needs(situation, domain.goals[i].clauses, no_index, goals_[i]);
    derive(domain.variables);
}

void GoapProblem::derive(const baked::Variables& variables) {
    group_by_variable(changes_, variables.keys.size(), makers_, makers_of_);
    group_by_variable(needs_, variables.keys.size(), users_, users_of_);
    find_ranges(variables);
    find_reaches();
}

void GoapProblem::find_ranges(const baked::Variables& variables) {
    ranges_.assign(starts_.size(), {});
    for (std::uint32_t variable = 0; variable < starts_.size(); ++variable) {
        if (variables.is_counter[variable] == 0) continue;
        Bound& range = ranges_[variable] = starts_[variable];
        for_each_change_to(variable, [&](const Change& change) {
            Bound needed;
            for (const Need& need : needs(actions_[change.action]))
                needed = need.variable == variable ? needed.within(need.bound) : needed;
            const Bound after = change.adds ? needed.shifted(change.amount) : change.value;
            if (!change.adds || change.amount < 0) range.low = std::min(range.low, after.low);
            if (!change.adds || change.amount > 0) range.high = std::max(range.high, after.high);
        });
    }
}

double GoapProblem::share_for(const Bound& value, const Fact& fact) const {
    if (fact.bound.has(value)) return 0;
    const double gap = std::max(fact.bound.low - value.low, value.low - fact.bound.high);
    double least = infinity;
    for_each_change_to(fact.variable, [&](const Change& change) {
        const Action& action = actions_[change.action];
        if (action.reach == infinity || !helps(change, fact.bound, value)) return;
        const double uses = change.adds && is_mixed_[fact.variable] == 0
                                ? std::max(gap * (1 - 1e-9) / std::abs(change.amount), 1.0)
                                : 1;
        least = std::min(least, action.cost > 0 ? uses * action.cost / action.changes.count : 0);
    });
    return least;
}

Bound GoapProblem::bound_for(const Situation& situation, std::uint32_t variable, const Value& value) {
    if (!is_integer(value.number())) is_whole_[variable] = 0;
    if (situation.domain.variables.is_counter[variable] != 0) return {1, value.number(), value.number()};
    std::uint8_t& count = value_counts_[variable];
    const std::span<Value> known = std::span{values_}.subspan(variable * values_a_variable, values_a_variable);
    const auto place = static_cast<std::size_t>(std::ranges::find(known.first(count), value) - known.begin());
    if (place == count && place < known.size()) known[count++] = value;
    return {std::uint64_t{1} << (place % values_a_variable), 0, 0};
}

Bound GoapProblem::bound_of(const Situation& situation, TermId clause, std::uint32_t variable) {
    Run& run = situation.run;
    if (situation.domain.variables.is_counter[variable] == 0) {
        Bound bound{.values = 0};
        for (std::size_t i = value_counts_[variable]; i-- > 0;) {  // the last tried is the start
            world_[variable] = values_[variable * values_a_variable + i];
            bound.values |= std::uint64_t{run.holds(clause)} << i;
        }
        return bound;
    }
    const Table<baked::Term>& terms = run.program().tables.terms;
    const baked::Term& test = terms[clause];
    const bool is_key_first = test.a && terms[test.a].op == baked::Op::key &&
                              situation.domain.variables.of_key[terms[test.a].index] == variable;
    const double other = run.number(is_key_first ? test.b : test.a);
    const bool is_strict = test.op == baked::Op::less;
    Bound bound;
    if (test.op == baked::Op::equal || is_key_first) bound.high = is_strict ? -just_above(-other) : other;
    if (test.op == baked::Op::equal || !is_key_first) bound.low = is_strict ? just_above(other) : other;
    return is_whole_[variable] == 0 ? bound : Bound{.low = std::ceil(bound.low), .high = std::floor(bound.high)};
}

Bound GoapProblem::before(const Change& change, const Bound& after) const {
    if (is_whole_[change.variable] != 0) return after.shifted(-change.amount);
    return {after.values, least_before(after.low, change.amount), -least_before(-after.high, -change.amount)};
}

void GoapProblem::add_needs(const Situation& situation, baked::Extent clauses, std::uint32_t action, Action& into) {
    into.needs.first = static_cast<std::uint32_t>(needs_.size());
    for (std::uint32_t clause = clauses.first; clause < clauses.end(); ++clause) {
        const TermId term = situation.domain.clauses[clause].term;
        if (const std::uint32_t variable = situation.domain.variables.of_clause[clause];
            variable != baked::Variables::none) {
            needs_.push_back({{variable, bound_of(situation, term, variable)}, clause, action});
            ++into.needs.count;
        } else if (into.failed_check == no_index && !situation.run.holds(term)) {
            into.failed_check = clause;
            into.cost = infinity;
        }
    }
}

bool GoapProblem::helps(const Change& change, const Bound& bound, const Bound& value) const {
    if (is_mixed_[change.variable] != 0) return true;
    if (!change.adds) return bound.has(change.value);
    return value.low < bound.low ? change.amount > 0 : change.amount < 0;
}

/// Dijkstra's search, in which an action is reached when the last of its needs is.
void GoapProblem::find_reaches() {
    ready_.clear();
    for (Need& need : needs_) {
        need.is_reached = need.bound.has(starts_[need.variable]);
        if (!need.is_reached && need.action != no_index) ++actions_[need.action].waits_for;
    }
    for (std::uint32_t i = 0; i < actions_.size(); ++i) {
        if (actions_[i].waits_for == 0) ready_.push({actions_[i].cost, i});
    }
    while (!ready_.empty() && ready_.top().first < infinity) {
        const auto [reach, index] = ready_.pop();
        actions_[index].reach = reach;
        for (const Change& change : changes(actions_[index])) {
            for (const std::uint32_t place : users_of_[change.variable].of(std::span{users_})) {
                Need& need = needs_[place];
                if (need.is_reached || !helps(change, need.bound, starts_[need.variable])) continue;
                need.is_reached = true;
                if (need.action != no_index && --actions_[need.action].waits_for == 0)
                    ready_.push({reach + actions_[need.action].cost, need.action});
            }
        }
    }
}

double GoapProblem::estimate(const Fact& fact, const Bound& value, double Action::* price) const {
    if (fact.bound.has(value)) return 0;
    if (fact.bound.within(ranges_[fact.variable]).is_empty()) return infinity;
    double least = infinity;
    double least_for_all = infinity;
    const double gap = std::max(fact.bound.low - value.low, value.low - fact.bound.high);
    for_each_change_to(fact.variable, [&](const Change& change) {
        const Action& action = actions_[change.action];
        if (action.reach == infinity || !helps(change, fact.bound, value)) return;
        least = std::min(least, action.*price);
        const bool is_by_steps = change.adds && is_mixed_[fact.variable] == 0 && action.cost > 0;
        least_for_all =
            std::min(least_for_all, is_by_steps ? action.cost * (gap * (1 - 1e-9)) / std::abs(change.amount) : 0);
    });
    return std::max(least, least_for_all);
}

std::uint32_t GoapProblem::blame(const Action& goal) const {
    std::uint32_t culprit = no_index;
    for (const Need& need : needs(goal)) {
        if (culprit == no_index && !need.bound.has(starts_[need.variable])) culprit = need.clause;
    }
    // Down a chain of actions that would have helped, to one whose need nothing bears on. A circle ends anywhere on it.
    const Action* action = &goal;
    for (std::size_t depth = 0; action && depth <= actions_.size(); ++depth) {
        if (action->failed_check != no_index) return action->failed_check;
        const std::span<const Need> wanted = needs(*action);
        const auto unmet = std::ranges::find(wanted, false, &Need::is_reached);
        if (unmet == wanted.end()) break;
        culprit = unmet->clause;
        action = nullptr;
        for_each_change_to(unmet->variable, [&](const Change& change) {
            if (!action && helps(change, unmet->bound, starts_[unmet->variable])) action = &actions_[change.action];
        });
    }
    return culprit;
}

}  // namespace wend::decide
