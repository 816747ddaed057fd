#include "htn_search.hpp"

namespace wend::decide {

void HtnSearch::begin(const Situation& situation, std::span<const TaskIndex> tasks,
                      std::optional<std::span<const std::uint8_t>> to_beat, Outcome& outcome) {
    outcome.clear();
    roots_.assign(tasks.begin(), tasks.end());
    to_beat_.clear();
    if (to_beat) to_beat_.assign(to_beat->begin(), to_beat->end());
    choices_.clear();
    saved_.clear();
    situation.copy_world(world_);
    cursor_ = {};
    move_ = Move::onward;
    is_level_ = to_beat.has_value();
    has_met_limit_ = false;
    steps_ = 0;
    furthest_ = 0;
}

bool HtnSearch::advance(const Situation& situation, std::uint64_t& budget, Outcome& outcome) {
    const Imagining imagining{situation, world_};
    while (move_ != Move::ended) {
        const bool is_spent = steps_ >= situation.domain.limit;
        if (is_spent || (move_ == Move::back && choices_.empty())) {
            outcome.status = is_spent || has_met_limit_ ? PlanStatus::gave_up : PlanStatus::impossible;
            outcome.is_too_long = has_met_limit_;
            outcome.steps.clear();
            return true;
        }
        if (budget == 0) return false;
        --budget;
        ++steps_;
        move_ = move_ == Move::onward ? take_task(situation, outcome) : take_method(situation, outcome);
    }
    return true;
}

std::optional<TaskIndex> HtnSearch::next_task(const baked::Domain& domain) {
    while (cursor_.choice != no_index) {
        const Choice& choice = choices_[cursor_.choice];
        const std::span<const TaskIndex> subtasks = domain.tasks[choice.task].methods[choice.tried - 1].subtasks;
        if (cursor_.place < subtasks.size()) return subtasks[cursor_.place++];
        cursor_ = choice.after;
    }
    return cursor_.place < roots_.size() ? std::optional{roots_[cursor_.place++]} : std::nullopt;
}

bool HtnSearch::passes(const Situation& situation, baked::Extent clauses, Outcome& outcome) {
    const std::uint32_t unmet = situation.first_unmet(clauses);
    if (const std::size_t reached = 1 + choices_.size() + outcome.steps.size();
        unmet != no_index && reached > furthest_) {
        furthest_ = reached;
        outcome.unmet = unmet;
    }
    return unmet == no_index;
}

HtnSearch::Move HtnSearch::take_task(const Situation& situation, Outcome& outcome) {
    const baked::Domain& domain = situation.domain;
    const std::optional<TaskIndex> index = next_task(domain);
    if (index == baked::later && outcome.steps.empty()) return Move::onward;
    if (!index || index == baked::later) return finish(domain, outcome);

    const baked::Task& task = domain.tasks[*index];
    if (!passes(situation, task.clauses, outcome) || (task.option && situation.is_resting(task))) return Move::back;
    if ((task.option ? outcome.steps.size() : choices_.size()) == domain.longest) {
        has_met_limit_ = true;
        return Move::back;
    }
    if (task.option) {
        situation.apply(task.imagined());
        outcome.steps.push_back(*index);
        return Move::onward;
    }
    if (is_level_ && choices_.size() >= to_beat_.size()) return Move::back;
    choices_.push_back({*index, 0, cursor_, static_cast<std::uint32_t>(outcome.steps.size()), is_level_});
    saved_.insert(saved_.end(), world_.begin(), world_.end());
    return take_method(situation, outcome);
}

HtnSearch::Move HtnSearch::take_method(const Situation& situation, Outcome& outcome) {
    Choice& choice = choices_.back();
    const std::size_t depth = choices_.size() - 1;
    if (choice.tried > 0) {
        std::ranges::copy(std::span{saved_}.last(world_.size()), world_.begin());
        outcome.steps.resize(choice.steps);
    }
    const std::span<const baked::Method> methods = situation.domain.tasks[choice.task].methods;
    const std::size_t end =
        choice.is_level ? std::min<std::size_t>(to_beat_[depth] + 1U, methods.size()) : methods.size();
    while (choice.tried < end) {
        const std::uint32_t method = choice.tried++;
        if (!passes(situation, methods[method].clauses, outcome)) continue;
        is_level_ = choice.is_level && method == to_beat_[depth];
        cursor_ = {static_cast<std::uint32_t>(depth), 0};
        return Move::onward;
    }
    choices_.pop_back();
    saved_.resize(saved_.size() - world_.size());
    return Move::back;
}

HtnSearch::Move HtnSearch::finish(const baked::Domain& domain, Outcome& outcome) {
    if (is_level_) return Move::back;
    for (std::optional<TaskIndex> task = next_task(domain); task; task = next_task(domain)) {
        if (outcome.later.size() == domain.longest) {
            outcome.later.clear();
            has_met_limit_ = true;
            return Move::back;
        }
        outcome.later.push_back(*task);
    }
    for (const Choice& choice : choices_) outcome.record.push_back(static_cast<std::uint8_t>(choice.tried - 1));
    outcome.status = outcome.steps.empty() ? PlanStatus::done : PlanStatus::found;
    outcome.unmet = no_index;
    return Move::ended;
}

}  // namespace wend::decide
