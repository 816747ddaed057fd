#include "graph_router.hpp"

#include "graph_areas.hpp"

namespace wend {
namespace {

constexpr std::size_t steps_to_join_target = 8;

}  // namespace

GraphRouter::GraphRouter(const Scene& scene, const Question& question, Memory memory)
    : question_{question},
      traveller_{scene, memory},
      regions_{memory},
      graph_search_{traveller_, memory},
      smoother_{memory},
      starts_{memory},
      goals_{memory},
      trail_{memory},
      target_of_goal_{memory} {}

bool GraphRouter::advance(Budget& budget, TargetTest test) {
    while (stage_ != Stage::ended) {
        if (run_stage(budget, test)) continue;
        traveller_.keep_blockers();
        return false;
    }
    return true;
}

bool GraphRouter::run_stage(Budget& budget, TargetTest test) {
    switch (stage_) {
        case Stage::joining_targets:
            if (!budget.spend(steps_to_join_target)) return false;
            stage_ = join_next_target(test);
            break;
        case Stage::searching: {
            const auto accept = [&](std::size_t goal) {
                if (!question_.wants_nearest) return true;
                goal_ = question_.target(traveller_.level().catalog, target_of_goal_[goal]);
                return !test || test(goal_);
            };
            const GraphSearch::Outcome outcome = graph_search_.advance(budget, accept, trail_);
            if (outcome == GraphSearch::Outcome::searching) return false;
            stage_ = outcome == GraphSearch::Outcome::found ? succeed() : fail(PathStatus::unreachable);
            break;
        }
        case Stage::smoothing:
            if (!smoother_.advance(traveller_, budget)) return false;
            stage_ = Stage::ended;
            break;
        case Stage::ended: break;
    }
    return true;
}

GraphRouter::Stage GraphRouter::join_ends() {
    traveller_.become(question_.agent, question_.filter());
    status_ = PathStatus::found;
    goal_ = {question_.to};
    starts_.clear();
    goals_.clear();

    traveller_.join(question_.from, starts_);
    if (starts_.empty()) return fail(PathStatus::start_blocked);
    if (question_.wants_nearest) {
        flood_regions();
        targets_joined_ = 0;
        has_acceptable_target_ = false;
        target_of_goal_.clear();
        return Stage::joining_targets;
    }
    traveller_.join(question_.to, goals_);
    return goals_.empty() ? settle_for_less(PathStatus::goal_blocked) : aim_at_goal();
}

GraphRouter::Stage GraphRouter::aim_at_goal() {
    if (!shares_an_island()) return settle_for_less(PathStatus::unreachable);
    graph_search_.set_ends(starts_, goals_, question_.method == Method::fastest);
    if (graph_search_.look_up(trail_) && is_clear(trail_, traveller_)) return succeed();

    flood_regions();
    if (!regions_.reaches_any(traveller_, goals_)) return settle_for_less(PathStatus::unreachable);
    graph_search_.begin(question_.method == Method::dijkstra ? std::nullopt : std::optional{goal_.at.point()});
    return Stage::searching;
}

void GraphRouter::flood_regions() {
    traveller_.find_cuts();
    regions_.flood(traveller_, starts_);
}

bool GraphRouter::shares_an_island() const {
    const auto island_of = [&graph = traveller_.graph()](const Join& join) {
        return graph.regions[graph.setting_of(join.node).region].island;
    };
    return std::ranges::find_first_of(starts_, goals_, {}, island_of, island_of) != starts_.end();
}

GraphRouter::Stage GraphRouter::settle_for_less(PathStatus why) {
    if (!question_.allow_partial || status_ == PathStatus::partial) return fail(why);
    flood_regions();
    const baked::NodeId nearest = regions_.nearest_node(traveller_, question_.to);
    if (!nearest) return fail(why);

    status_ = PathStatus::partial;
    goal_ = {traveller_.graph().position_of(nearest)};
    goals_.assign(1, {nearest});
    return aim_at_goal();
}

GraphRouter::Stage GraphRouter::join_next_target(TargetTest test) {
    if (targets_joined_ == question_.target_count(traveller_.level().catalog)) {
        if (!has_acceptable_target_) return fail(PathStatus::unreachable);
        graph_search_.set_ends(starts_, goals_, false);
        graph_search_.begin(std::nullopt);
        return Stage::searching;
    }

    const Target candidate = question_.target(traveller_.level().catalog, targets_joined_);
    if (candidate.at == question_.from && (!test || test(candidate))) {
        goal_ = candidate;
        return succeed();
    }
    const std::size_t before = goals_.size();
    traveller_.join(candidate.at, goals_);
    target_of_goal_.resize(goals_.size(), targets_joined_++);
    if (!has_acceptable_target_ && regions_.reaches_any(traveller_, std::span{goals_}.subspan(before))) {
        has_acceptable_target_ = !test || test(candidate);
    }
    return Stage::joining_targets;
}

GraphRouter::Stage GraphRouter::succeed() {
    if (goal_.at == question_.from) {
        // Staying put, not walking out to a node and back.
        trail_.first = trail_.last = {starts_.front().node};
        trail_.hops.assign(1, {trail_.first.node});
    }
    if (question_.smoothing == Smoothing::none) return Stage::ended;
    smoother_.begin(trail_, traveller_, question_.from, goal_.at, question_.smoothing);
    return Stage::smoothing;
}

GraphRouter::Stage GraphRouter::fail(PathStatus why) {
    status_ = why;
    return Stage::ended;
}

bool GraphRouter::still_holds(bool is_patient) {
    if (!traveller_.is_stale()) return true;
    const bool have_blockers_changed = traveller_.blockers().is_stale();
    traveller_.become(question_.agent, question_.filter());
    if (is_patient && status_ != PathStatus::found && may_get_farther(have_blockers_changed)) return false;
    return (status_ != PathStatus::found && status_ != PathStatus::partial) || is_trail_open();
}

bool GraphRouter::may_get_farther(bool have_blockers_changed) {
    if (have_blockers_changed && status_ != PathStatus::partial) return true;
    traveller_.find_cuts();
    if (!have_blockers_changed) return regions_.would_spread(traveller_);

    // The regions are numbered afresh, so the last flood says nothing.
    starts_.clear();
    goals_.clear();
    traveller_.join(question_.from, starts_);
    traveller_.join(question_.to, goals_);
    regions_.flood(traveller_, starts_);
    const baked::NodeId nearest = regions_.nearest_node(traveller_, question_.to);
    return regions_.reaches_any(traveller_, goals_) || !nearest || traveller_.graph().position_of(nearest) != goal_.at;
}

bool GraphRouter::is_trail_open() {
    const auto still_joins = [this](const Position& end, const Join& used) {
        starts_.clear();
        traveller_.join(end, starts_);
        return std::ranges::find(starts_, used.node, &Join::node) != starts_.end();
    };
    const auto is_cut = [this](const Trail::Hop& from, const Trail::Hop& to) {
        return traveller_.cost(from.node, to.node, to.way) == infinity;
    };
    return still_joins(question_.from, trail_.first) && still_joins(goal_.at, trail_.last) &&
           std::ranges::adjacent_find(trail_.hops, is_cut) == trail_.hops.end() &&
           (question_.smoothing == Smoothing::none ? is_clear(trail_, traveller_)
                                                   : smoother_.is_still_open(traveller_));
}

void GraphRouter::write(Path& path) {
    if (status_ != PathStatus::found && status_ != PathStatus::partial) {
        path.clear(status_);
        return;
    }
    path.flights.clear();
    path.trapdoors.clear();
    if (question_.smoothing == Smoothing::none) {
        unfold(trail_, traveller_, question_.from, goal_.at, path);
    } else {
        smoother_.write(path);
    }
    traveller_.list_doors(path);
    list_areas(trail_, traveller_, question_, path);
    path.status = status_;
    path.target = goal_;
}

}  // namespace wend
