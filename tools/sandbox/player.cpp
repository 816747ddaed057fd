#include <algorithm>

#include "game.hpp"

/// The part of a game that works the player's body.
namespace wend::sandbox {
namespace {

constexpr double sneaking_pace = 0.5;
constexpr double arm_length = 1.5;

bool is_in_reach(const Position& a, const Position& b) {
    return a.floor == b.floor && distance(a.point(), b.point()) <= arm_length;
}

PlatformControls controls_for(const Input& input, const PlatformBody& body, const Physique& physique, double speed) {
    const bool jumps = input.is_down(Button::jump);
    return {.run = input.move.x * speed,
            .climb = input.move.y * speed,
            .jump = jumps ? physique.jump_speed : 0,
            .drop = input.move.y > 0.5,
            .hold = !jumps && (input.move.y != 0 || body.stance == Stance::ladder)};
}

}  // namespace

Input Game::script() const {
    if (!is_alive(player_) || !spawn_of(player_).route) return {};
    const std::span<const Position> stops = level()[spawn_of(player_).route].points;
    return {.go = stops[next_stop_ % stops.size()]};
}

void Game::follow_route() {
    const std::optional<Position> stop = Game::script().go;
    const Activity activity = world_.crowd().progress(world_.find(player_)->body).activity;
    const bool is_thwarted =
        activity == Activity::no_path || activity == Activity::stuck || activity == Activity::arrived;
    if (stop && (is_in_reach(world_.motion(player_).position, *stop) || is_thwarted)) ++next_stop_;
}

Entity Game::player_foe(double range) const {
    if (!is_alive(player_)) return {};
    const Position eye = eye_of(player_);
    Entity nearest;
    for (const Inhabitant& other : world_.inhabitants()) {
        if (other.team == spawn_of(player_).team || !world_.brains().contains(other.thinker)) continue;
        const Position at = eye_of({other.user});
        if (distance(eye.point(), at.point()) >= range || !can_see(world_.scene(), eye, at)) continue;
        range = distance(eye.point(), at.point());
        nearest = {other.user};
    }
    return nearest;
}

void Game::drive_player(const Input& input) {
    Crowd& crowd = world_.crowd();
    const AgentHandle agent = world_.find(player_)->body;
    Body body = crowd.body(agent);
    body.max_speed = player_speed_ * (input.is_down(Button::sneak) ? sneaking_pace : 1);
    crowd.set_body(agent, body);
    crowd.look(agent, input.aim);
    if (input.go) {
        crowd.go_to(agent, *input.go, {.path = {.filter = world_.troupe().filter_for(player_.user)}});
    } else if (const PlatformBody* const legs = crowd.platform_body(agent)) {
        crowd.press(agent, controls_for(input, *legs, level()[legs->agent].physique, body.max_speed));
    } else {
        crowd.drive(agent, limited(input.move, 1) * body.max_speed);
    }
    if (input.is_down(Button::use) && takes_turn(player_, 0.3)) use_what_is_near(eye_of(player_));

    Input aimed = input;
    if (!is_finite(input.aim) || normalized(input.aim) == Vec2{}) aimed.aim = crowd.motion(agent).facing * 8;
    on_input(aimed);
}

void Game::use_what_is_near(const Position& at) {
    Scene& scene = world_.scene();
    const Catalog& catalog = level().catalog();
    for (const Switch& lever : catalog.switches) {
        if (!is_in_reach(at, lever.at)) continue;
        scene.press(catalog.switches.id_of(lever));
        return report({.what = "pressed_switch", .who = player_, .at = lever.at});
    }
    for (const DoorId door : world_.troupe().filter_for(player_.user).can_open) {
        const Position middle =
            on_floor(lerp(level()[door].points.front(), level()[door].points.back(), 0.5), level()[door].floor);
        if (!is_in_reach(at, middle)) continue;
        scene.set_open(door, !scene.is_open(door));
        return report({.what = scene.is_open(door) ? "opened_door" : "shut_door", .who = player_, .at = middle});
    }
    for (const Link& link : catalog.links) {
        if (!scene.is_on(catalog.links.id_of(link))) continue;
        const bool is_at_start = is_in_reach(at, link.from);
        if (!is_at_start && (link.one_way || !is_in_reach(at, link.to))) continue;
        const Position& end = is_at_start ? link.to : link.from;
        world_.crowd().place(world_.find(player_)->body, end);
        return report({.what = "took_link", .who = player_, .at = end});
    }
}

}  // namespace wend::sandbox
