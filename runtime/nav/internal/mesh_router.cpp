#include "mesh_router.hpp"

#include "mesh/places.hpp"

namespace wend {
namespace {

constexpr std::size_t steps_to_place_target = 2;

}  // namespace

MeshRouter::MeshRouter(const Scene& scene, const Question& question, Memory memory)
    : question_{question},
      visitor_{scene, memory},
      reach_{visitor_, memory},
      lookup_{memory},
      search_{visitor_, memory},
      funnel_{memory},
      survey_{memory},
      goals_{memory},
      route_{memory} {}

bool MeshRouter::advance(Budget& budget, TargetTest test) {
    while (stage_ != Stage::ended) {
        if (stage_ == Stage::placing_targets) {
            if (!budget.spend(steps_to_place_target)) return false;
            stage_ = place_next_target(test);
            continue;
        }
        const mesh::BeamSearch::Outcome outcome = search_.advance(budget);
        if (outcome == mesh::BeamSearch::Outcome::searching) return false;
        stage_ = outcome == mesh::BeamSearch::Outcome::arrived ? arrive(test) : fail(PathStatus::unreachable);
    }
    return true;
}

MeshRouter::Stage MeshRouter::place_ends() {
    status_ = PathStatus::found;
    target_ = {question_.to};
    visitor_.become(question_.agent, question_.filter());
    start_ = visitor_.stand(question_.from);
    if (!start_) return fail(PathStatus::start_blocked);
    if (question_.wants_nearest) {
        goals_.reset(visitor_.view());
        return Stage::placing_targets;
    }
    goal_ = visitor_.stand(question_.to);
    return goal_ ? aim_at_goal() : settle_for_less(PathStatus::goal_blocked);
}

MeshRouter::Stage MeshRouter::aim_at_goal() {
    start_ = visitor_.find_again(start_);
    if (look_up()) return Stage::ended;
    return reaches(goal_) ? begin_search() : settle_for_less(PathStatus::unreachable);
}

MeshRouter::Stage MeshRouter::begin_search() {
    if (!question_.wants_nearest) {
        goals_.reset(visitor_.view());
        goals_.add(goal_);
    }
    goals_.move(visitor_.view(), [this](const mesh::Place& goal) { return visitor_.find_again(goal); });
    start_ = visitor_.find_again(start_);
    if (!start_) return fail(PathStatus::unreachable);  // a blocker has come since the search set out
    search_.begin(start_, goals_, question_.method);
    return Stage::searching;
}

/// The shortest route is the cheapest if it costs just its length, and no way over cheaper ground can beat it.
bool MeshRouter::look_up() {
    if (question_.method != Method::fastest || visitor_.index().labels.empty()) return false;
    const std::optional<double> cost = lookup_.find(visitor_, start_, goal_, route_);
    if (!cost || !mesh::cheap_ground_cannot_beat(visitor_, start_.at, goal_.at, *cost)) return false;
    cut_near_route();
    return survey_.follow(visitor_, route_, start_, goal_) && survey_.is_plain(visitor_.rules());
}

bool MeshRouter::cut_near_route() {
    visitor_.notice(question_.from.floor, route_);
    if (!visitor_.cut_noticed()) return false;
    start_ = visitor_.find_again(start_);
    goal_ = visitor_.find_again(goal_);
    return true;
}

bool MeshRouter::reaches(const mesh::Place& place) {
    if (!place) return false;
    reach_.flood(start_, place);
    return reach_.holds(place);
}

MeshRouter::Stage MeshRouter::settle_for_less(PathStatus why) {
    if (!question_.allow_partial || status_ == PathStatus::partial) return fail(why);
    reach_.flood(start_);
    const Vec2 wanted = mesh::to_steps(visitor_.grid(), question_.to.point());
    const auto is_reached = [this](const mesh::Place& place) { return reach_.holds(place); };

    // On the goal's own floor if any of that is in reach, and otherwise on any.
    const Table<Floor>& floors = visitor_.catalog().floors;
    goal_ = visitor_.stand_near(question_.to.floor, wanted, infinity, is_reached);
    for (FloorId floor{goal_ ? floors.size() : 0}; floors.has(floor); ++floor.index) {
        const double range = goal_ ? distance(goal_.at, wanted) : infinity;
        if (const mesh::Place place = visitor_.stand_near(floor, wanted, range, is_reached)) goal_ = place;
    }
    goal_ = visitor_.find_again(goal_);
    if (!goal_) return fail(why);

    status_ = PathStatus::partial;
    target_ = {visitor_.position_of(goal_)};
    goal_ = place_in(visitor_.view(), goal_.polygon, mesh::to_steps(visitor_.grid(), target_.at.point()));
    return aim_at_goal();
}

MeshRouter::Stage MeshRouter::place_next_target(TargetTest test) {
    if (goals_.size() < question_.target_count(visitor_.catalog())) {
        goals_.add(visitor_.stand(question_.target(visitor_.catalog(), goals_.size()).at));
        return Stage::placing_targets;
    }
    return has_target_in_reach(test) ? begin_search() : fail(PathStatus::unreachable);
}

bool MeshRouter::has_target_in_reach(TargetTest test) {
    reach_.flood(start_);
    for (std::size_t i = 0; i < goals_.size(); ++i) {
        if (reach_.holds(goals_[i]) && (!test || test(question_.target(visitor_.catalog(), i)))) return true;
    }
    return false;
}

MeshRouter::Stage MeshRouter::arrive(TargetTest test) {
    if (question_.wants_nearest) {
        target_ = question_.target(visitor_.catalog(), search_.goal());
        if (test && !test(target_)) return Stage::searching;
        goal_ = goals_[search_.goal()];
    }
    search_.write(route_);
    funnel_.improve(visitor_, start_.polygon, goal_.polygon, route_, search_.cost());
    const bool has_new_cuts = cut_near_route();
    return survey_.follow(visitor_, route_, start_, goal_) || !has_new_cuts ? Stage::ended : begin_search();
}

MeshRouter::Stage MeshRouter::fail(PathStatus why) {
    status_ = why;
    return Stage::ended;
}

bool MeshRouter::still_holds(bool is_patient) {
    if (!visitor_.is_stale()) return true;
    if (!has_path()) return !is_patient;

    visitor_.become(question_.agent, question_.filter());
    const auto is_still_there = [this](const Position& end, mesh::Place& place) {
        const Vec2 before = std::exchange(place, visitor_.stand(end)).at;
        return place && distance(before, place.at) < mesh::Tracer::slack;
    };
    if (!is_still_there(question_.from, start_) || !is_still_there(target_.at, goal_)) return false;
    if (is_patient && status_ == PathStatus::partial && reaches(visitor_.stand(question_.to))) return false;
    cut_near_route();
    start_ = visitor_.find_again(start_);
    goal_ = visitor_.find_again(goal_);
    return survey_.follow(visitor_, route_, start_, goal_);
}

void MeshRouter::write(Path& path) {
    if (!has_path()) {
        path.clear(status_);
        return;
    }
    write_path(visitor_, question_.filter(), route_, survey_, {question_.from, start_}, {target_.at, goal_}, path);
    path.status = status_;
    path.target = target_;
}

void MeshRouter::draw_explored(FloorId floor, Canvas& canvas) const {
    search_.for_each_explored([&](FloorId on, const Segment& leg) {
        if (on != floor) return;
        canvas.line(mesh::to_level(visitor_.grid(), leg.from), mesh::to_level(visitor_.grid(), leg.to), Ink::explored);
    });
}

}  // namespace wend
