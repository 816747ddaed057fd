#include "pilot.hpp"

#include <wend/motion/internal/body_parts.hpp>

namespace wend {
namespace {

constexpr float seconds_before_settling = 0.4F;
constexpr float seconds_before_staying_put = 3;

}  // namespace

void Pilot::set_errand(double dt, const CrowdSettings& settings) {
    member_.errand = errand(dt, settings);
    member_.has_arrived = me_.has_arrived;
    member_.is_nearly_there =
        me_.order != Order::drive && member_.errand != Vec2{} && me_.remaining < 3 * body().radius;
}

Vec2 Pilot::errand(double dt, const CrowdSettings& settings) {
    if (me_.order == Order::drive) return limited(me_.corner, body().max_speed);
    me_.until_look -= static_cast<float>(dt);
    is_time_to_look_ = me_.until_look <= 0;
    if (is_time_to_look_) me_.until_look = std::max(me_.until_look + seconds_between_looks, 0.0F);

    if (me_.stage == Stage::resting) return rest();
    if (me_.since_progress > settings.patience && !me_.is_stuck && !me_.is_returning())
        news_.is_stuck = me_.is_stuck = true;
    if (me_.is_on_link()) {
        cross(dt);
        return {};
    }
    if (me_.order == Order::flow) return flow(dt);
    if (me_.stage == Stage::walking) return walk(dt);
    if (me_.stage == Stage::waiting) return wait(dt);
    if (is_time_to_look_ && me_.revision != scene_.revision()) ask_for_path();
    return {};
}

Vec2 Pilot::rest() {
    if (member_.is_steered || member_.temper.is_in_heap) me_.home = member_.mover.motion.position;
    if (member_.temper.wish != Vec2{} || member_.mover.motion.velocity != Vec2{}) {
        me_.until_look = 4 * seconds_between_looks;  // whoever pushed it may not be past yet
        return {};
    }
    if (!is_time_to_look_) return {};

    const FlowField* const field = me_.order == Order::flow ? roster_.field(me_.field) : nullptr;
    if (field) notice_goal(field->at(member_.mover.motion.position));
    if (me_.is_returning() && distance(here(), me_.home.point()) <= body().radius / 2) return {};

    me_.stage = Stage::waiting;
    me_.least_remaining = infinity;
    me_.since_progress = 0;
    me_.is_clear = false;
    if (!field) ask_for_path();
    return {};
}

void Pilot::notice_goal(const Flow& way) {
    if (way && !is_within(way.goal.at, me_.goal, body().radius)) me_.has_arrived = false;
}

Vec2 Pilot::wait(double dt) {
    const Position& goal = me_.destination();
    if (is_time_to_look_)
        me_.is_clear = goal.floor == floor() && is_over_ground_of(no_index, goal.point()) && can_walk_to(goal.point());
    const Vec2 offset = goal.point() - here();
    me_.remaining = length(offset);
    return me_.is_clear ? finish(offset, dt) : Vec2{};
}

Vec2 Pilot::flow(double dt) {
    const FlowField* const field = roster_.field(me_.field);
    if (!field) {
        me_.order = Order::stand;
        come_to_rest();
        return {};
    }
    const Flow way = field->at(member_.mover.motion.position);
    if (!me_.has_arrived) me_.status = way.status;
    if (!way) {
        const bool is_pending = way.status == PathStatus::none || way.status == PathStatus::searching;
        news_.is_lost = !is_pending && me_.stage != Stage::lost && !me_.has_arrived;
        me_.stage = is_pending ? Stage::waiting : Stage::lost;
        if (me_.has_arrived) come_to_rest();
        return {};
    }
    if (me_.stage != Stage::walking || (way.goal.at != me_.goal && !me_.has_arrived)) me_.least_remaining = infinity;
    if (std::exchange(me_.revision, field->revision()) != field->revision())
        me_.least_remaining += way.cost - me_.remaining;
    notice_goal(way);
    me_.stage = Stage::walking;
    if (!me_.has_arrived) me_.goal = way.goal.at;
    me_.door = way.door;
    note_progress(way.cost, dt);
    news_.has_passed_mark = news_.has_passed_mark || way.door;

    if (should_settle(dt) || way.cost <= me_.within) {
        come_to_rest();
        return {};
    }
    if (!way.stop)
        return approach(member_.mover, way.direction * std::max(way.cost - me_.within, body().radius), 0, dt);
    const Vec2 offset = way.stop->point() - here();
    if (!way.link) return finish(offset, dt);
    if (!is_at_link(offset)) return approach(member_.mover, offset, 0, dt);
    if (scene_.is_on(way.link)) enter_link(way.link, way.exit);
    return {};
}

Vec2 Pilot::finish(Vec2 offset, double dt) {
    const double range = length(offset);
    const double left = range - (me_.is_returning() ? 0 : me_.within);
    if (left > 0.01 * body().radius) return approach(member_.mover, offset * (left / range), 0, dt);
    if (can_stop(dt) && !journey_.has_old_path) come_to_rest();
    return {};
}

bool Pilot::can_stop(double dt) const {
    return length(member_.mover.motion.velocity) * body().handling.mass <= 1.001 * body().handling.max_force * dt;
}

bool Pilot::is_at_link(Vec2 offset) const {
    const double reach = me_.since_progress > seconds_before_settling ? me_.near + 2 * body().radius : me_.near;
    return length_squared(offset) <= reach * reach;
}

void Pilot::enter_link(LinkId link, const Position& exit) {
    me_.stage = Stage::crossing;
    me_.link = link;
    me_.exit = exit;
    me_.link_left = member_.manners.takes_links ? scene_.level()[link].cost : infinity;
    member_.mover.motion.velocity = {};
    member_.temper.has_room = false;
    me_.since_progress = 0;
    me_.is_stuck = false;
    news_.has_reached_link = true;
}

void Pilot::cross(double dt) {
    if (me_.stage == Stage::crossing) {
        me_.link_left -= body().max_speed * dt;
        if (me_.link_left > 0) return;
        news_.wants_exit = true;
        me_.since_progress += static_cast<float>(dt);
    } else if (member_.temper.has_room) {
        emerge();
    } else {
        me_.since_progress += static_cast<float>(dt);
    }
}

void Pilot::emerge() {
    member_.mover.motion.position = me_.exit;
    news_.has_left_link = true;
    me_.stage = Stage::walking;
    me_.least_remaining = infinity;
    me_.since_progress = 0;
    if (me_.order == Order::flow) return;
    if (journey_.is_outdated) ask_for_path();
    aim_at(me_.leg + 1);
}

void Pilot::note_progress(double remaining, double dt) {
    me_.remaining = remaining;
    news_.has_passed_mark = news_.has_passed_mark || remaining <= me_.next_mark;
    me_.since_progress += static_cast<float>(dt);
    if (remaining > me_.least_remaining - std::min(body().radius / 2, body().max_speed / 10)) return;
    me_.least_remaining = remaining;
    me_.since_progress = 0;
    me_.is_stuck = false;
}

bool Pilot::should_settle(double dt) const {
    if (me_.since_progress <= seconds_before_settling) return false;
    if (me_.is_returning()) return me_.since_progress > seconds_before_staying_put || member_.temper.is_against_fellow;
    if (me_.remaining <= me_.within + me_.near || (member_.is_steered && member_.is_content)) return can_stop(dt);
    // One that is far out has time to look round the group for a nearer place.
    const double search = std::min(me_.remaining / body().max_speed, 3.0);
    return member_.temper.is_against_fellow && me_.since_progress > search;
}

void Pilot::come_to_rest() {
    news_.has_arrived = !me_.is_returning();
    if (news_.has_arrived) {
        me_.arrived_at = member_.mover.motion.position;
        me_.short_by = me_.remaining;
    }
    me_.has_arrived = me_.order != Order::stand;
    me_.stage = Stage::resting;
    me_.home = member_.mover.motion.position;
    me_.is_stuck = false;
    me_.remaining = 0;
}

}  // namespace wend
