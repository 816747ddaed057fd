#include "walker.hpp"

#include <algorithm>
#include <array>

#include <wend/base/internal/name_in.hpp>
#include <wend/nav/internal/berth.hpp>

namespace wend {

std::string_view to_string(WalkState state) {
    return name_in({"idle", "walking", "blocked", "arrived", "strayed"}, state);
}

Walker::Walker(const Position& at, double speed, Memory memory) : position_{at}, speed_{speed}, path_{memory} {}

void Walker::follow(const Path& path) {
    if (path.points.size() != path.legs.size() + 1) {
        stop();
        return;
    }
    path_ = path;
    position_ = path_.points.front();
    leg_ = 0;
    covered_ = 0;
    blocker_.reset();
    state_ = WalkState::walking;
}

void Walker::stop() {
    path_.clear();
    blocker_.reset();
    state_ = WalkState::idle;
}

WalkState Walker::update(const Scene& scene, double dt) {
    if (state_ == WalkState::idle) return state_;

    blocker_.reset();
    const bool may_meet_blockers = !scene.blockers().empty() && path_.revision != scene.revision();
    double reach = speed_ * dt > 0 ? speed_ * dt : 0;
    for (; leg_ < path_.legs.size(); ++leg_) {
        Leg& leg = path_.legs[leg_];
        if (leg.link && !scene.is_on(leg.link)) return state_ = WalkState::blocked;
        double shut_at = infinity;
        for (const DoorOnPath& needed : std::ranges::equal_range(path_.doors, leg_, {}, &DoorOnPath::leg)) {
            if (scene.is_open(needed.door) || covered_ > needed.until || needed.from >= shut_at) continue;
            shut_at = needed.from;
            leg.door = needed.door;
        }

        const Position& from = path_.points[leg_];
        const Position& to = path_.points[leg_ + 1];
        const double span = leg.link ? scene.level()[leg.link].cost : distance(from.point(), to.point());
        if (!leg.link && span > 0) heading_ = (to.point() - from.point()) / span;
        const Berth::Stop stop = may_meet_blockers ? Berth{scene, path_}.stop_on(leg_, covered_) : Berth::Stop{};
        const double stop_at = std::min(stop.at, shut_at);
        const bool is_stopped = stop_at != infinity && covered_ + reach >= stop_at;
        if (is_stopped && stop.at < shut_at) blocker_ = stop.blocker;
        if (is_stopped || covered_ + reach < span) {
            covered_ = is_stopped ? std::max(covered_, stop_at) : covered_ + reach;
            if (!leg.link) position_ = on_floor(from.point() + heading_ * covered_, from.floor);
            return state_ = is_stopped ? WalkState::blocked : WalkState::walking;
        }
        reach -= span - covered_;
        covered_ = 0;
        position_ = to;
    }
    return state_ = WalkState::arrived;
}

}  // namespace wend
