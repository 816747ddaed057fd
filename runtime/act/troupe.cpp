#include "troupe.hpp"

#include <wend/base/internal/name_in.hpp>
#include <wend/space/internal/vetting.hpp>

#include "internal/repertoire.hpp"

namespace wend {
namespace {

void add_repertoire(Registry& registry, act::Theatre* theatre) {
    act::add_journeys(registry, theatre);
    act::add_looks(registry, theatre);
    act::add_pursuits(registry, theatre);
    act::add_decisions(registry, theatre);
}

}  // namespace

struct Troupe::State : act::Theatre {
    using Theatre::Theatre;
};

std::string_view to_string(TroupeEventKind kind) {
    return name_in({"attacked", "door_opened", "door_closed", "switch_pressed"}, kind);
}

Troupe::Troupe(Registry& registry, const TroupeParts& parts, Memory memory)
    : state_{make_owned<State>(memory, parts, memory)} {
    add_repertoire(registry, state_.get());
}

Troupe::Troupe(Troupe&&) noexcept = default;
Troupe& Troupe::operator=(Troupe&&) noexcept = default;
Troupe::~Troupe() = default;

void Troupe::declare(Registry& registry) {
    add_repertoire(registry, nullptr);
}

bool Troupe::add(const Performer& performer) {
    act::Part part{performer};
    const std::optional<Motion> motion = state_->motion_of(part);
    if (!motion || (performer.route && !state_->level().catalog().routes.has(performer.route))) return false;
    part.home = performer.home.value_or(motion->position);
    part.home_facing = motion->facing;
    part.last_position = motion->position;
    state_->prepare_for(state_->crowd.mesh_agent(performer.body));

    remove(performer.user);
    state_->parts.insert(std::ranges::lower_bound(state_->parts, performer.user, {}, &act::Part::user), part);
    return true;
}

bool Troupe::remove(std::uint64_t user) {
    act::Part* const part = state_->find({user});
    if (!part) return false;
    state_->set_pace(*part, 1);
    state_->parts.erase(state_->parts.begin() + (part - state_->parts.data()));
    return true;
}

const Performer* Troupe::performer(std::uint64_t user) const {
    return state_->find({user});
}

Filter Troupe::filter_for(std::uint64_t user) const {
    const act::Part* const part = state_->find({user});
    return part ? state_->porter.filter_for(*part) : Filter{};
}

std::span<const TroupeEvent> Troupe::update(double dt, std::span<const CrowdEvent> crowd_events) {
    act::Theatre& theatre = *state_;
    theatre.porter.update(theatre, crowd_events);
    for (act::Part& part : theatre.parts) {
        const std::optional<Motion> motion = theatre.motion_of(part);
        if (!motion) continue;
        if (dt > 0) part.velocity = (motion->position.point() - part.last_position.point()) / dt;
        part.last_position = motion->position;
        if (!theatre.senses) continue;
        if (theatre.crowd.contains(part.body))
            theatre.senses->move(part.actor, theatre.middle_of(part.body), motion->facing);
        part.target_for = theatre.senses->target(part.actor) ? part.target_for + dt : 0;
        part.interest_for = theatre.senses->interest(part.actor) ? part.interest_for + dt : 0;
    }
    theatre.reported.assign(theatre.events.begin(), theatre.events.end());
    theatre.events.clear();
    return theatre.reported;
}

void Troupe::draw(const Brains& brains, FloorId floor, Canvas& canvas) const {
    for (const act::Part& part : state_->parts) {
        const std::optional<Motion> motion = state_->motion_of(part);
        if (!motion || motion->position.floor != floor) continue;
        const Doing doing = brains.doing(brains.find(part.user));
        for (const std::string_view word : {doing.order, doing.state, doing.goal, doing.action}) {
            if (word.empty()) continue;
            canvas.label(motion->position.point(), word, Ink::agent);
            break;
        }
    }
}

void Troupe::fields(Archive& archive) {
    act::Theatre& theatre = *state_;
    const Catalog& catalog = theatre.level().catalog();
    if (!is_of_level(archive, theatre.level())) return;
    archive.list(theatre.parts, [&](act::Part& x) {
        archive(x.user, x.body, x.actor, x.route, x.home, x.opens_doors, x.closes_doors, x.home_facing, x.last_position,
                x.velocity);
        archive(x.pace, x.full_speed, x.next_attack, x.target_for, x.interest_for, x.patrolled, x.next_point);
        archive.require(x.home && is_none_or_in(x.route, catalog.routes), "a bad performer");
        if (archive.is_restoring()) theatre.prepare_for(theatre.crowd.mesh_agent(x.body));
    });
    archive.list(theatre.events, [&](TroupeEvent& x) {
        archive(x.kind, x.user, x.target, x.direction, x.door, x.lever);
        archive.require(x.kind <= TroupeEventKind::switch_pressed && is_none_or_in(x.door, catalog.doors) &&
                            is_none_or_in(x.lever, catalog.switches),
                        "a bad event");
    });
    theatre.porter.fields(archive, catalog);
}

}  // namespace wend
