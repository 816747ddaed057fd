#include "runner.hpp"

#include <wend/baked/internal/level_file.hpp>
#include <wend/space/internal/side_blockers.hpp>

#include "athlete.hpp"
#include "coach.hpp"

namespace wend {

void Runner::step(double dt, const CrowdSettings& settings) {
    PlatformBody& body = legs_.body;
    const Position start = body.position;
    const int parts = platformer::parts_of_step(scene_, body, dt);
    for (int part = 0; part < parts; ++part) {
        const PlatformControls pressed = controls(dt / parts);
        platformer::Athlete{scene_, body, legs_.events}.step(pressed, dt / parts);
        member_.travelled = member_.travelled + body.velocity * (dt / parts);
    }
    if (me_.stage == Stage::walking || me_.is_on_link()) note_progress(dt);
    if (me_.stage == Stage::walking && me_.since_progress > settings.patience && !me_.is_stuck)
        news_.is_stuck = me_.is_stuck = true;
    if (me_.until_look -= static_cast<float>(dt); me_.until_look <= 0) look_ahead();

    Motion& motion = member_.mover.motion;
    if (member_.look.x != 0) body.facing = member_.look.x > 0 ? 1 : -1;
    motion.position = body.position;
    motion.velocity = body.velocity;
    if (body.position.x != start.x) motion.heading = {body.position.x > start.x ? 1.0 : -1.0, 0};
    motion.facing =
        turned_toward(motion.facing, member_.look != Vec2{} ? normalized(member_.look) : Vec2{body.facing, 0},
                      member_.mover.body.handling.facing_rate * dt);
}

PlatformControls Runner::controls(double dt) {
    if (me_.order != Order::drive) return follow(dt);
    legs_.progress = {};
    PlatformControls pressed = legs_.controls;
    legs_.controls.jump = 0;
    legs_.controls.drop = false;
    pressed.run = std::clamp(pressed.run, -member_.mover.body.max_speed, member_.mover.body.max_speed);
    return pressed;
}

PlatformControls Runner::follow(double dt) {
    platformer::Progress& progress = legs_.progress;
    if (me_.order == Order::flow && me_.stage != Stage::lost) {  // a field has no jumps in it
        me_.stage = Stage::lost;
        me_.status = PathStatus::start_blocked;
        news_.is_lost = true;
    }
    if (!me_.is_on_path()) platformer::begin_path(progress, WalkState::idle);
    if (me_.is_on_link() && me_.link_left == 0) progress.on_link = infinity;
    const platformer::Coach::Orders orders{
        member_.mover.body.max_speed / scene_.level()[journey_.agent].physique.run_speed, member_.manners.takes_links};
    const bool was_flying = progress.is_flying;
    const PlatformControls pressed = platformer::Coach{scene_, journey_.path, progress, legs_.body, orders}.steer(dt);
    // The path that is on order starts from the ground that it has just left.
    if (progress.is_flying && !was_flying && me_.is_asking) news_.wants_path = true;
    note_link();
    return is_off_its_graph() ? PlatformControls{.run = legs_.body.facing * member_.mover.body.max_speed} : pressed;
}

/// No path goes over a blocker, so one that has landed on top of it walks off.
bool Runner::is_off_its_graph() const {
    const Position& at = legs_.body.position;
    const platformer::Hitbox box{scene_.level()[journey_.agent].physique, scene_.level().baked().space.grid};
    return me_.order == Order::go && me_.stage == Stage::lost && me_.status == PathStatus::start_blocked &&
           legs_.body.stance == Stance::ground && !scene_.blockers().empty() &&
           platformer::blocker_on(scene_, at.floor, {at.point(), at.point() + Vec2{0, 2 * box.hair()}}, box) !=
               BlockerHandle{};
}

void Runner::note_link() {
    if (me_.stage == Stage::walking && legs_.progress.on_link > 0) {
        me_.stage = Stage::crossing;
        me_.link = journey_.path.legs[legs_.progress.leg].link;
        me_.link_left = infinity;
        news_.has_reached_link = true;
    } else if (me_.is_on_link() && legs_.progress.on_link == 0) {
        me_.stage = Stage::walking;
        news_.has_left_link = true;
        if (journey_.is_outdated) ask_for_path();
    }
}

double Runner::length_from(std::uint32_t leg) const {
    double total = 0;
    for (; leg < journey_.path.legs.size(); ++leg) total += travelled_length(journey_.path, leg);
    return total;
}

void Runner::take_path() {
    me_.stage = Stage::walking;
    me_.leg = 0;
    me_.beyond = length_from(1);
    const double remaining = length_from(0);
    me_.least_remaining += remaining - std::exchange(me_.remaining, remaining);
    platformer::begin_path(legs_.progress, WalkState::walking);
}

void Runner::note_progress(double dt) {
    const Path& path = journey_.path;
    const platformer::Progress& progress = legs_.progress;
    if (std::exchange(me_.leg, progress.leg) != progress.leg) me_.beyond = length_from(progress.leg + 1);
    me_.remaining =
        me_.beyond +
        std::max(travelled_length(path, me_.leg) - platformer::covered_of_leg(path, progress, legs_.body), 0.0);
    news_.has_passed_mark = news_.has_passed_mark || me_.remaining <= me_.next_mark;
    me_.since_progress += static_cast<float>(dt);
    if (me_.remaining < me_.least_remaining - member_.mover.body.radius / 2 || me_.is_on_link()) {
        me_.least_remaining = me_.remaining;
        me_.since_progress = 0;
        me_.is_stuck = false;
    }

    const auto is_plain = [](const Leg& leg) { return leg.kind == LegKind::walk || leg.kind == LegKind::reach; };
    const bool is_near_enough = me_.within > 0 && me_.remaining <= me_.within && !progress.is_flying &&
                                std::ranges::all_of(std::span{path.legs}.subspan(me_.leg), is_plain);
    if ((progress.state == WalkState::arrived || is_near_enough) && !journey_.has_old_path) come_to_rest();
    if (progress.state == WalkState::strayed && legs_.body.stance != Stance::air) ask_for_path();
}

void Runner::look_ahead() {
    me_.until_look = seconds_between_looks;
    const bool has_changed = std::exchange(me_.revision, scene_.revision()) != scene_.revision();
    if (me_.order != Order::go || me_.has_arrived) return;
    const bool was_in_the_air = me_.status == PathStatus::start_blocked && legs_.body.stance != Stance::air;
    if (me_.stage == Stage::lost && (has_changed || was_in_the_air)) ask_for_path();
    if (me_.stage == Stage::walking && has_changed &&
        staleness(scene_, journey_.path, me_.leg,
                  platformer::covered_of_leg(journey_.path, legs_.progress, legs_.body)))
        ask_for_path();
}

void Runner::come_to_rest() {
    news_.has_arrived = me_.has_arrived = true;
    me_.home = me_.arrived_at = legs_.body.position;
    me_.short_by = std::exchange(me_.remaining, 0);
    me_.stage = Stage::resting;
    me_.is_stuck = false;
}

}  // namespace wend
