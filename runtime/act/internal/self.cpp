#include "self.hpp"

#include "scout.hpp"

namespace wend::act {
namespace {

constexpr std::uint8_t most_presses = 8;
constexpr double cosine_of_three_degrees = 0.9986;

bool has_reacted(double held_for, const Call& call) {
    return held_for + 1e-7 >= call.temperament().reaction_delay;
}

}  // namespace

std::optional<Self> Self::of(Theatre& theatre, Call& call) {
    Part* const part = theatre.find(call.self());
    const std::optional<Motion> motion = part ? theatre.motion_of(*part) : std::nullopt;
    if (!motion) return std::nullopt;
    return Self{theatre, *part, call, *motion};
}

double Self::length_or(Name parameter, double spacings) const {
    const Value given = call[parameter];
    return given.is_set() ? std::clamp(given.number(), 0.0, 1e15) : spacings * theatre.unit;
}

const Recollection* Self::target() const {
    return theatre.senses && has_reacted(part.target_for, call) ? theatre.senses->target(part.actor) : nullptr;
}

const Interest* Self::interest() const {
    return theatre.senses && has_reacted(part.interest_for, call) ? theatre.senses->interest(part.actor) : nullptr;
}

Entity Self::entity_or_target(Name parameter) const {
    const Value given = call[parameter];
    return given.is_set() ? given.entity() : target() ? Entity{target()->user} : Entity{};
}

std::optional<Whereabouts> Self::locate(Entity who) const {
    if (!who) return std::nullopt;
    const Part* const other = theatre.find(who);
    const bool is_there = other && theatre.motion_of(*other);
    const Motion truth = is_there ? *theatre.motion_of(*other) : Motion{};
    const double size = other ? theatre.radius_of(*other) : 0;
    const Actor* const mine = theatre.senses ? theatre.senses->actor(part.actor) : nullptr;
    const Actor* const theirs = mine && other ? theatre.senses->actor(other->actor) : nullptr;
    if (is_there && (!theirs || !mine->observer || theirs->team == mine->team)) {
        return Whereabouts{truth.position, truth.velocity, size, true};
    }
    if (!mine) return std::nullopt;
    for (const Recollection& memory : theatre.senses->memories(part.actor)) {
        if (memory.user != who.user || !theatre.senses->contains(memory.actor)) continue;
        return Whereabouts{memory.at, memory.is_in_view ? truth.velocity : Vec2{}, size, memory.is_in_view};
    }
    return std::nullopt;
}

std::optional<Position> Self::place_of(const Value& thing) const {
    if (thing.type == ValueType::vector) return thing.vector();
    if (!thing.is_set()) return target() ? std::optional{target()->at} : std::nullopt;
    const std::optional<Whereabouts> known = locate(thing.entity());
    return known ? std::optional{known->at} : std::nullopt;
}

bool Self::find_item(Name kind) const {
    const Level& level = theatre.level();
    const KindId id = Theatre::named(level.catalog().kinds, kind);
    if (!id) return false;
    theatre.targets.clear();
    const auto offer = [&](const Position& at, std::uint32_t trigger) {
        if (const auto stand = Scout{*this}.stand_by(at)) theatre.targets.push_back({*stand, trigger});
    };
    for (const MarkerId marker : level[id].markers) offer(level[marker].at, no_index);
    for (const TriggerId trigger : level[id].triggers) {
        if (!theatre.triggers || theatre.triggers->absent_for(theatre.triggers->handle_of(trigger)) == 0)
            offer(level[trigger].at, trigger.index);
    }
    const auto finds = [&](const Filter& doors) {
        return navigator().finder.find_nearest(here(), theatre.targets, theatre.path, {}, {.filter = doors}) ==
               PathStatus::found;
    };
    return finds(filter()) || finds(theatre.porter.filter_with_levers(part));
}

void Self::walk_to(const Position& goal, const Trip& trip) {
    has_used_legs = true;
    const Value pace = call["pace"];
    theatre.set_pace(part, pace.is_set() ? pace.number() : 1);
    if (!theatre.crowd.go_to(part.body, goal, trip)) theatre.crowd.stop(part.body);
}

void Self::drive(Vec2 velocity) {
    has_used_legs = true;
    theatre.crowd.drive(part.body, velocity);
}

void Self::stand() {
    has_used_legs = true;
    theatre.crowd.stop(part.body);
}

bool Self::face(Vec2 direction) {
    has_used_eyes = true;
    if (direction == Vec2{} || !theatre.crowd.look(part.body, direction)) return true;
    return dot(normalized(direction), motion.facing) >= cosine_of_three_degrees;
}

void Self::look_ahead() {
    theatre.crowd.look(part.body, {});
}

Status Walk::to(Self& self, const Position& goal, const Options& options) {
    const Status status = advance(self, goal, options);
    if (status != Status::running) *this = {};
    if (status == Status::failure) self.stand();
    return status;
}

void Walk::give_up(Self& self) {
    *this = {};
    self.stand();
}

Status Walk::advance(Self& self, const Position& goal, const Options& options) {
    Theatre& theatre = self.theatre;
    const auto activity = [&] { return theatre.crowd.progress(self.part.body).activity; };
    if (apart(self.here(), goal) <= options.within && !cast_ray(theatre.scene, self.here(), goal.point()))
        return Status::success;

    if (std::exchange(has_asked_, true)) {
        if (activity() == Activity::stuck) return self.call.fail("it is stuck");
        if (activity() == Activity::no_path) {
            const auto lever = lever_.id || presses_ == most_presses
                                   ? std::nullopt
                                   : theatre.porter.lever_toward(theatre, self.part, goal);
            if (!lever) return self.call.fail(to_string(theatre.crowd.progress(self.part.body).status));
            lever_ = *lever;
        }
    }
    if (lever_.id) {
        self.walk_to(lever_.stand, {.path = {.filter = self.filter()}, .within = self.radius()});
        if (activity() != Activity::arrived) return Status::running;
        // Someone else may have opened the way meanwhile, and a press would shut it again.
        const std::optional<Lever> needed = theatre.porter.lever_toward(theatre, self.part, goal);
        if (needed && needed->id == lever_.id) {
            theatre.scene.press(lever_.id);
            theatre.events.push_back(
                {.kind = TroupeEventKind::switch_pressed, .user = self.part.user, .lever = lever_.id});
        }
        lever_ = {};
        ++presses_;
    }
    self.walk_to(goal, {.path = {.filter = self.filter(), .allow_partial = options.as_near_as_it_can},
                        .within = options.within});
    return activity() == Activity::arrived ? Status::success
           : activity() == Activity::idle  ? self.call.fail("there is no such place")
                                           : Status::running;
}

}  // namespace wend::act
