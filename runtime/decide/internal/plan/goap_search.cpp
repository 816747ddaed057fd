#include "goap_search.hpp"

namespace wend::decide {
namespace {

/// With the nodes, about 100 MB.
constexpr std::size_t most_facts = 1'500'000;
constexpr std::size_t first_table_size = 64;
constexpr std::size_t actions_in_a_step = 8;

std::uint64_t hash_of(std::span<const Fact> facts) {
    std::uint64_t hash = 0;
    for (const auto& [variable, bound] : facts) {
        hash = mixed(hash, variable ^ std::rotl(bound.values, 12) ^ std::bit_cast<std::uint64_t>(bound.low + 0) ^
                               std::rotr(std::bit_cast<std::uint64_t>(bound.high + 0), 20));
    }
    return hash;
}

auto place_of(auto& facts, std::uint32_t variable) {
    return std::ranges::lower_bound(facts, variable, {}, &Fact::variable);
}

}  // namespace

GoapSearch::GoapSearch(Memory memory)
    : problem_{memory},
      ranking_{memory},
      nodes_{memory},
      facts_{memory},
      draft_{memory},
      table_{memory},
      candidates_{memory},
      considered_{memory},
      is_considered_{memory},
      open_{memory} {}

void GoapSearch::begin(const Situation& situation, std::uint32_t to_beat, Outcome& outcome) {
    const baked::Domain& domain = situation.domain;
    situation.rank_goals(ranking_);
    const double bar = to_beat == no_index ? 0 : situation.priority_of(domain.goals[to_beat]);
    std::erase_if(ranking_, [&](const auto& entry) {
        return -entry.first <= bar || situation.holds(domain.goals[entry.second].clauses);
    });
    if (!ranking_.empty()) problem_.set_up(situation);
    set_out(domain, outcome);
}

void GoapSearch::set_out(const baked::Domain& domain, Outcome& outcome) {
    outcome.clear();
    outcome.status = PlanStatus::done;
    spent_ = 0;
    is_considered_.assign(domain.tasks.size(), 0);
    debt_ = ranking_.empty() ? 0 : domain.tasks.size() / actions_in_a_step;
    next_goal_ = 0;
    is_under_way_ = false;
}

bool GoapSearch::advance(const baked::Domain& domain, std::uint64_t& budget, Outcome& outcome) {
    while (is_under_way_ || next_goal_ < ranking_.size()) {
        if (budget == 0) return false;
        --budget;
        ++spent_;
        if (debt_ > 0) {
            --debt_;
            continue;
        }
        if (!is_under_way_) {
            ++next_goal_;
            steps_ = 0;
            heeds_depth_ = false;
            is_forward_ = domain.search == baked::Search::forward;
            start_over();
        }

        if (++steps_ > domain.limit || facts_.size() + nodes_.size() > most_facts || open_.empty()) {
            // Going back through many counters can meet far more than there are worlds to meet going forward.
            if (!open_.empty() && !std::exchange(is_forward_, true)) {
                steps_ = 0;
                heeds_depth_ = false;
                start_over();
                continue;
            }
            is_under_way_ = false;
            if (outcome.goal != no_index) continue;  // the one that is reported is the most wanted
            outcome.status = heeds_depth_ || !open_.empty() ? PlanStatus::gave_up : PlanStatus::impossible;
            outcome.goal = ranking_[next_goal_ - 1].second;
            outcome.unmet = problem_.blame(goal());
            outcome.is_too_long = heeds_depth_;
            continue;
        }
        const std::uint32_t index = open_.pop().node;
        if (nodes_[index].is_outdone) continue;
        if (is_solved(facts_of(nodes_[index]))) {
            write_plan(index, outcome);
            return true;
        }
        if (nodes_[index].depth < domain.longest) {
            expand(index);
        } else if (!std::exchange(heeds_depth_, true)) {
            start_over();
        }
    }
    return true;
}

void GoapSearch::start_over() {
    nodes_.clear();
    facts_.clear();
    draft_.clear();
    open_.clear();
    table_.assign(first_table_size, no_index);
    is_under_way_ = true;
    if (goal().failed_check == no_index && (is_forward_ || require(problem_.needs(goal())))) offer({});
}

const Bound& GoapSearch::value_in(std::span<const Fact> facts, std::uint32_t variable) const {
    const auto found = place_of(facts, variable);
    return found != facts.end() && found->variable == variable ? found->bound : problem_.start(variable);
}

bool GoapSearch::is_solved(std::span<const Fact> facts) const {
    if (!is_forward_)
        return std::ranges::all_of(facts,
                                   [&](const Fact& fact) { return fact.bound.has(problem_.start(fact.variable)); });
    return first_unmet(goal(), facts) == nullptr;
}

double GoapSearch::estimate(std::span<const Fact> facts) const {
    double most = 0;
    double shares = 0;
    if (is_forward_) {
        const std::span<const GoapProblem::Need> wanted = problem_.needs(goal());
        for (const Fact& need : wanted) {
            const Bound& value = value_in(facts, need.variable);
            most = std::max(most, problem_.from(value, need));
            if (&*std::ranges::find(wanted, need.variable, &Fact::variable) == &need)
                shares += problem_.share_for(value, need);
        }
    } else {
        for (const Fact& fact : facts) {
            most = std::max(most, problem_.from_start(fact));
            shares += problem_.share_for(problem_.start(fact.variable), fact);
        }
    }
    return std::max(most, shares * (1 - 1e-12));
}

const Fact* GoapSearch::first_unmet(const GoapProblem::Action& action, std::span<const Fact> facts) const {
    const std::span<const GoapProblem::Need> needs = problem_.needs(action);
    const auto found =
        std::ranges::find_if(needs, [&](const Fact& need) { return !need.bound.has(value_in(facts, need.variable)); });
    return found == needs.end() ? nullptr : &*found;
}

void GoapSearch::consider(std::uint32_t action) {
    if (action != no_index && problem_.actions()[action].reach < infinity &&
        std::exchange(is_considered_[action], 1) == 0)
        considered_.push_back(action);
}

void GoapSearch::consider_makers(std::uint32_t variable) {
    problem_.for_each_change_to(variable, [&](const GoapProblem::Change& change) { consider(change.action); });
}

void GoapSearch::choose_forward(std::span<const Fact> facts) {
    using Change = GoapProblem::Change;
    const auto can_break = [](const Change& change, const Fact& need) {
        return change.adds || !need.bound.has(change.value);
    };
    consider_makers(first_unmet(goal(), facts)->variable);
    for (std::size_t next = 0; next < considered_.size();) {
        const std::uint32_t index = considered_[next++];
        const GoapProblem::Action& action = problem_.actions()[index];
        if (const Fact* const unmet = first_unmet(action, facts)) {
            consider_makers(unmet->variable);
            continue;
        }
        candidates_.push_back(index);
        for (const Change& own : problem_.changes(action)) {
            problem_.for_each_need_of(own.variable, [&](const GoapProblem::Need& need) {
                consider(can_break(own, need) ? need.action : no_index);
            });
            problem_.for_each_change_to(own.variable, [&](const Change& other) {
                const bool commute = own.adds ? other.adds : !other.adds && own.value == other.value;
                consider(commute ? no_index : other.action);
            });
        }
    }
}

void GoapSearch::choose_backward(std::span<const Fact> facts) {
    consider_makers(std::ranges::find_if(facts, [&](const Fact& fact) {
                        return !fact.bound.has(problem_.start(fact.variable));
                    })->variable);
    for (std::size_t next = 0; next < considered_.size();) {
        const std::uint32_t index = considered_[next++];
        const GoapProblem::Action& action = problem_.actions()[index];
        bool bears_on_them = false;
        bool is_of_use = false;
        for (const GoapProblem::Change& change : problem_.changes(action)) {
            problem_.for_each_need_of(change.variable, [&](const GoapProblem::Need& need) { consider(need.action); });
            const auto fact = place_of(facts, change.variable);
            if (fact == facts.end() || fact->variable != change.variable) continue;
            const Bound& wanted = fact->bound;
            bears_on_them = true;
            is_of_use = is_of_use || (!change.adds        ? wanted.has(change.value)
                                      : change.amount > 0 ? wanted.low > -infinity
                                                          : wanted.high < infinity);
        }
        if (!bears_on_them) continue;
        if (is_of_use) candidates_.push_back(index);
        for (const GoapProblem::Change& change : problem_.changes(action)) consider_makers(change.variable);
        for (const Fact& need : problem_.needs(action)) consider_makers(need.variable);
    }
}

void GoapSearch::expand(std::uint32_t index) {
    const Node node = nodes_[index];
    candidates_.clear();
    is_forward_ ? choose_forward(facts_of(node)) : choose_backward(facts_of(node));
    for (const std::uint32_t action : considered_) is_considered_[action] = 0;
    debt_ += considered_.size() / actions_in_a_step;
    considered_.clear();
    for (const std::uint32_t candidate : candidates_) {
        const GoapProblem::Action& action = problem_.actions()[candidate];

        draft_.assign(facts_of(node).begin(), facts_of(node).end());
        if (is_forward_ ? progress(action) : regress(action))
            offer({.parent = index, .action = candidate, .depth = node.depth + 1, .cost = node.cost + action.cost});
    }
}

bool GoapSearch::regress(const GoapProblem::Action& action) {
    for (const GoapProblem::Change& change : problem_.changes(action)) {
        const auto fact = place_of(draft_, change.variable);
        if (fact == draft_.end() || fact->variable != change.variable) continue;
        if (change.adds) {
            fact->bound = problem_.before(change, fact->bound);
        } else if (fact->bound.has(change.value)) {
            draft_.erase(fact);
        } else {
            return false;
        }
    }
    return require(problem_.needs(action));
}

bool GoapSearch::require(std::span<const GoapProblem::Need> needs) {
    return std::ranges::all_of(needs, [&](const Fact& need) {
        auto fact = place_of(draft_, need.variable);
        if (fact == draft_.end() || fact->variable != need.variable) fact = draft_.insert(fact, need);
        fact->bound = fact->bound.within(need.bound);
        return !fact->bound.is_empty();
    });
}

bool GoapSearch::progress(const GoapProblem::Action& action) {
    for (const GoapProblem::Change& change : problem_.changes(action)) {
        const Bound& start = problem_.start(change.variable);
        auto fact = place_of(draft_, change.variable);
        if (fact == draft_.end() || fact->variable != change.variable)
            fact = draft_.insert(fact, {change.variable, start});
        fact->bound = change.adds ? fact->bound.shifted(change.amount) : change.value;
        if (fact->bound == start) draft_.erase(fact);
    }
    return true;
}

std::uint32_t& GoapSearch::slot_for(std::uint64_t hash, std::span<const Fact> facts) {
    for (std::size_t at = hash & (table_.size() - 1);; at = (at + 1) & (table_.size() - 1)) {
        std::uint32_t& slot = table_[at];
        if (slot == no_index || (nodes_[slot].hash == hash && std::ranges::equal(facts_of(nodes_[slot]), facts)))
            return slot;
    }
}

void GoapSearch::offer(Node node) {
    if (2 * nodes_.size() >= table_.size()) {
        table_.assign(4 * table_.size(), no_index);
        for (std::uint32_t i = 0; i < nodes_.size(); ++i) slot_for(nodes_[i].hash, facts_of(nodes_[i])) = i;
    }
    node.hash = hash_of(draft_) + (heeds_depth_ ? node.depth : 0);
    std::uint32_t& slot = slot_for(node.hash, draft_);
    if (slot != no_index && nodes_[slot].cost <= node.cost) return;
    const double left = estimate(draft_);
    if (left == infinity) return;

    if (slot == no_index) {
        node.facts = {static_cast<std::uint32_t>(facts_.size()), static_cast<std::uint32_t>(draft_.size())};
        facts_.insert(facts_.end(), draft_.begin(), draft_.end());
    } else {
        node.facts = nodes_[slot].facts;
        nodes_[slot].is_outdone = true;
    }
    slot = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back(node);
    open_.push({node.cost + left, left, slot});
}

void GoapSearch::write_plan(std::uint32_t index, Outcome& outcome) const {
    outcome.clear();
    outcome.goal = ranking_[next_goal_ - 1].second;
    outcome.cost = nodes_[index].cost;
    for (; nodes_[index].parent != no_index; index = nodes_[index].parent)
        outcome.steps.push_back(static_cast<TaskIndex>(nodes_[index].action));
    if (is_forward_) std::ranges::reverse(outcome.steps);
    outcome.status = outcome.steps.empty() ? PlanStatus::done : PlanStatus::found;
}

}  // namespace wend::decide
