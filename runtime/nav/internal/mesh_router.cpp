#include "mesh_router.hpp"

#include <wend/space/internal/blockers.hpp>

#include "mesh/places.hpp"

namespace wend {
namespace {

constexpr std::size_t steps_to_place_target = 2;

}  // namespace

MeshRouter::MeshRouter(const Scene& scene, const Question& question, Memory memory)
    : question_{question},
      visitor_{scene, memory},
      reach_{memory},
      lookup_{memory},
      search_{visitor_, memory},
      funnel_{memory},
      survey_{memory},
      goals_{memory},

      route_{memory} {}

bool MeshRouter::advance(Budget& budget, TargetTest test) {
    while (stage_ == Stage::placing_targets) {
        if (!budget.spend(steps_to_place_target)) return false;
        stage_ = place_next_target(test);
    }
    while (stage_ == Stage::searching) {
        const mesh::BeamSearch::Outcome outcome = search_.advance(budget);
        if (outcome == mesh::BeamSearch::Outcome::searching) return false;
        stage_ = outcome == mesh::BeamSearch::Outcome::arrived ? arrive(test) : fail(PathStatus::unreachable);
    }
    return true;
}

MeshRouter::Stage MeshRouter::place_ends() {
    status_ = PathStatus::found;
    target_ = {question_.to};
    visitor_.become_ignoring_blockers(question_.agent, question_.filter());
    if (!question_.wants_nearest && !visitor_.scene().blockers().empty() && look_up_past_blockers())
        return Stage::ended;

    visitor_.heed_blockers();
    start_ = visitor_.locate(question_.from);
    if (!start_) return fail(PathStatus::start_blocked);
    if (question_.wants_nearest) {
        visitor_.flood(reach_, start_.polygon);
        if (visitor_.view().is_cut()) reach_.keep();
        goals_.reset(visitor_.view());
        return Stage::placing_targets;
    }
    goal_ = visitor_.locate(question_.to);
    return goal_ ? aim_at_goal() : settle_for_less(PathStatus::goal_blocked);
}

MeshRouter::Stage MeshRouter::aim_at_goal() {
    if (look_up()) return Stage::ended;
    if (!reaches(goal_)) return settle_for_less(PathStatus::unreachable);
    goals_.reset(visitor_.view());
    goals_.add(goal_);
    search_.begin(start_, goals_, question_.method);
    return Stage::searching;
}

/// The shortest route is the cheapest if it costs just its length, and no way over cheaper ground can beat it.
bool MeshRouter::look_up() {
    if (question_.method != Method::fastest || visitor_.index().labels.empty()) return false;
    const std::optional<double> cost = lookup_.find(visitor_, start_, goal_, route_);
    return cost && mesh::cheap_ground_cannot_beat(visitor_, start_.at, goal_.at, *cost) &&
           survey_.follow(visitor_, route_, start_.polygon, goal_.polygon) && survey_.is_plain(visitor_.rules());
}

/// Blockers only take routes away, so one that comes near none of them needs no cuts.
bool MeshRouter::look_up_past_blockers() {
    start_ = visitor_.locate(question_.from);
    goal_ = visitor_.locate(question_.to);
    if (!start_ || !goal_ || !look_up()) return false;
    FloorId floor = question_.from.floor;
    for (std::size_t i = 1; i < route_.size(); ++i) {
        if (const mesh::LandingId exit = route_[i].landing) {
            floor = mesh::position_of(visitor_.catalog(), exit).floor;
        } else if (!visitor_.is_far_from_blockers(floor, {route_[i - 1].at, route_[i].at})) {
            return false;
        }
    }
    return true;
}

bool MeshRouter::reaches(const mesh::Place& place) {
    if (!place) return false;
    visitor_.flood(reach_, start_.polygon, place.polygon);
    return reach_.holds(place.polygon);
}

MeshRouter::Stage MeshRouter::settle_for_less(PathStatus why) {
    if (!question_.allow_partial || status_ == PathStatus::partial) return fail(why);
    visitor_.flood(reach_, start_.polygon);
    const Vec2 wanted = mesh::to_steps(visitor_.grid(), question_.to.point());
    const auto is_reached = [this](mesh::PolygonId polygon) { return reach_.holds(polygon); };

    // On the goal's own floor if any of that is in reach, and otherwise on any.
    const Table<Floor>& floors = visitor_.catalog().floors;
    goal_ = floors.has(question_.to.floor)
                ? nearest_place(visitor_.view(), question_.to.floor, wanted, infinity, is_reached)
                : mesh::Place{};
    for (FloorId floor{goal_ ? floors.size() : 0}; floors.has(floor); ++floor.index) {
        const double range = goal_ ? distance(goal_.at, wanted) : infinity;
        if (const mesh::Place place = nearest_place(visitor_.view(), floor, wanted, range, is_reached)) goal_ = place;
    }
    if (!goal_) return fail(why);

    status_ = PathStatus::partial;
    target_ = {visitor_.position_of(goal_)};
    goal_ = place_in(visitor_.view(), goal_.polygon, mesh::to_steps(visitor_.grid(), target_.at.point()));
    return aim_at_goal();
}

MeshRouter::Stage MeshRouter::place_next_target(TargetTest test) {
    if (goals_.size() < question_.target_count(visitor_.catalog())) {
        goals_.add(visitor_.locate(question_.target(visitor_.catalog(), goals_.size()).at));
        return Stage::placing_targets;
    }
    if (!has_target_in_reach(test)) return fail(PathStatus::unreachable);
    search_.begin(start_, goals_, question_.method);
    return Stage::searching;
}

bool MeshRouter::has_target_in_reach(TargetTest test) const {
    for (std::size_t i = 0; i < goals_.size(); ++i) {
        const bool is_in_reach = goals_[i] && reach_.holds(goals_[i].polygon);
        if (is_in_reach && (!test || test(question_.target(visitor_.catalog(), i)))) return true;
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
    funnel_.improve(visitor_, start_.polygon, goal_.polygon, route_);
    survey_.follow(visitor_, route_, start_.polygon, goal_.polygon);
    return Stage::ended;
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
        const Vec2 before = std::exchange(place, visitor_.locate(end)).at;
        return place && distance(before, place.at) < mesh::Tracer::slack;
    };
    if (!is_still_there(question_.from, start_) || !is_still_there(target_.at, goal_)) return false;
    if (is_patient && status_ == PathStatus::partial && reaches(visitor_.locate(question_.to))) return false;
    return survey_.follow(visitor_, route_, start_.polygon, goal_.polygon);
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
