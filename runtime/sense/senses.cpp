#include "senses.hpp"

#include <wend/base/maths.hpp>
#include <wend/space/internal/vetting.hpp>

#include "internal/crier.hpp"
#include "internal/roles.hpp"
#include "internal/spectacle.hpp"
#include "sight.hpp"
#include "vista.hpp"

namespace wend {

struct Senses::State {
    State(const Scene& scene, const SenseSettings& settings, Memory memory)
        : cast{scene, memory},
          attention{cast, memory},
          lookout{cast, attention, memory},
          crier{cast, attention, lookout, settings, memory},
          dealer{cast, attention, settings.role_window, memory},
          vista{scene, memory},
          of_markers{memory} {}

    bool is_sane(const Position& at) const {
        return is_finite(at.point()) && cast.scene.level().catalog().floors.has(at.floor);
    }

    bool is_sane(const Actor& actor) const {
        return is_sane(actor.position) && is_direction(actor.facing) && actor.radius >= 0 && actor.radius < infinity &&
               (!actor.observer || cast.scene.level().catalog().observers.has(actor.observer));
    }

    bool is_sane(const InterestSource& source) const {
        const bool is_placed =
            source.rides == ActorHandle{} ? is_sane(source.at) : cast.actor_slots.holds(source.rides);
        return is_placed && cast.scene.level().catalog().interests.has(source.kind) && source.range.value_or(0) >= 0 &&
               source.range.value_or(0) < infinity && std::isfinite(source.priority.value_or(0)) &&
               source.lifetime.value_or(0) >= 0;
    }

    static bool is_direction(Vec2 vector) { return length_squared(vector) > 0 && length_squared(vector) < infinity; }

    void empty_mind(std::uint32_t slot) {
        Mind& mind = cast.minds[slot];
        cast.displaced.clear(mind.displaced);
        cast.memories.clear(mind.memories);
        attention.end(slot, SenseEventKind::dropped);
        if (std::exchange(mind.target, {}) != ActorHandle{}) attention.report(SenseEventKind::target_changed, slot);
    }

    Cast cast;
    Attention attention;
    Lookout lookout;
    Crier crier;
    RoleDealer dealer;
    Vista vista;
    std::pmr::vector<SourceHandle> of_markers;
};

Senses::Senses(const Scene& scene, Memory memory) : Senses{scene, SenseSettings{}, memory} {}

Senses::Senses(const Scene& scene, const SenseSettings& settings, Memory memory)
    : state_{make_owned<State>(memory, scene, settings, memory)} {
    for (const Marker& marker : scene.level().catalog().markers)
        state_->of_markers.push_back(add_source({.kind = marker.interest, .at = marker.at}));
}

Senses::Senses(Senses&&) noexcept = default;
Senses& Senses::operator=(Senses&&) noexcept = default;
Senses::~Senses() = default;

ActorHandle Senses::add(const Actor& actor) {
    if (!state_->is_sane(actor)) return {};
    Cast& cast = state_->cast;
    const std::uint32_t slot = cast.actor_slots.next_slot();
    if (slot == cast.minds.size()) cast.minds.emplace_back();
    if (slot == cast.actors.size()) cast.actors.emplace_back();
    const ActorHandle handle = cast.actor_slots.acquire();
    change(handle, actor);
    return handle;
}

bool Senses::remove(ActorHandle actor) {
    if (!contains(actor)) return false;
    const Position last_place = this->actor(actor)->position;
    change(actor, {});
    Cast& cast = state_->cast;
    for (std::uint32_t slot = 0; slot < cast.sources.size(); ++slot) {
        const LiveSource& source = cast.sources[slot];
        if (source.rides != actor) continue;
        const bool is_unheard =
            source.passes == 0 && source.seconds_left == 0 && cast.scene.level()[source.kind].sense == Sense::sound;
        const SourceHandle handle = cast.source_slots.handle(slot);
        is_unheard ? move_source(handle, last_place) : remove_source(handle);
    }
    cast.actor_slots.release(actor.slot);
    return true;
}

bool Senses::contains(ActorHandle actor) const {
    return state_->cast.actor_slots.holds(actor);
}

bool Senses::move(ActorHandle actor, const Position& to, Vec2 facing) {
    if (!contains(actor) || !state_->is_sane(to) || (facing != Vec2{} && !State::is_direction(facing))) return false;
    LiveActor& live = state_->cast.actors[actor.slot];
    live.given.position = to;
    if (facing != Vec2{}) live.given.facing = normalized(facing);
    return true;
}

bool Senses::change(ActorHandle actor, const Actor& to) {
    if (!contains(actor) || !state_->is_sane(to)) return false;
    Cast& cast = state_->cast;
    LiveActor& live = cast.actors[actor.slot];
    if (to.observer) {
        state_->dealer.prepare_for(cast.scene.level()[to.observer].agent);
        cast.memories.reserve(2 * cast.actors.size());
        cast.noticers.reserve(4 * cast.actors.size());
        if (cast.scene.level()[to.observer].keeps > 0) cast.displaced.reserve(cast.actors.size());
    } else if (live.given.observer) {
        state_->empty_mind(actor.slot);
    }
    live.given = to;
    live.tags.bits = to.tags.bits | (to.observer ? cast.observer_of(actor.slot).tags.bits : 0);
    return move(actor, to.position, to.facing);
}

const Actor* Senses::actor(ActorHandle actor) const {
    return contains(actor) ? &state_->cast.actors[actor.slot].given : nullptr;
}

SourceHandle Senses::add_source(const InterestSource& source) {
    if (!state_->is_sane(source)) return {};
    Cast& cast = state_->cast;
    if (cast.source_slots.next_slot() == cast.sources.size()) cast.sources.emplace_back();
    const SourceHandle handle = cast.source_slots.acquire();
    state_->crier.describe(source, cast.sources[handle.slot]);
    return handle;
}

bool Senses::remove_source(SourceHandle source) {
    if (!contains(source)) return false;
    state_->cast.remove_source(source.slot);
    return true;
}

bool Senses::contains(SourceHandle source) const {
    return state_->cast.source_slots.holds(source);
}

bool Senses::move_source(SourceHandle source, const Position& to) {
    if (!contains(source) || !state_->is_sane(to)) return false;
    state_->cast.sources[source.slot].at = to;
    state_->cast.sources[source.slot].rides = {};
    return true;
}

SourceHandle Senses::source_of(MarkerId marker) const {
    return marker.index < state_->of_markers.size() ? state_->of_markers[marker.index] : SourceHandle{};
}

bool Senses::suggest(ActorHandle actor, const InterestSource& source) {
    if (!state_->cast.observes(actor) || !state_->is_sane(source)) return false;
    LiveSource described;
    state_->crier.describe(source, described);
    return state_->attention.offer(actor.slot, state_->crier.interest_in(described, {}), Attention::Ties::replace);
}

bool Senses::tell(ActorHandle from, ActorHandle to) {
    if (!interest(from) || !state_->cast.observes(to)) return false;
    Interest news = *interest(from);
    news.role = Role::none;
    news.priority = news.full_priority;
    news.seems_from = news.at;
    return state_->attention.offer(to.slot, news, Attention::Ties::replace);
}

bool Senses::drop_interest(ActorHandle actor) {
    if (!interest(actor)) return false;
    state_->attention.end(actor.slot, SenseEventKind::dropped);
    return true;
}

bool Senses::mark_investigated(SourceHandle source) {
    if (!contains(source)) return false;
    state_->attention.end_for_all(state_->cast.sources[source.slot].cause);
    return true;
}

bool Senses::mark_investigated(ActorHandle investigator) {
    if (!interest(investigator)) return false;
    state_->attention.end_for_all(interest(investigator)->cause);
    return true;
}

std::span<const SenseEvent> Senses::update(double dt) {
    State& state = *state_;
    if (!(dt >= 0 && dt < infinity)) dt = 0;
    state.cast.keenest_hearing = 0;
    state.cast.audience.clear();
    for (std::uint32_t slot = 0; slot < state.cast.minds.size(); ++slot) {
        if (!state.cast.actors[slot].given.observer) continue;
        state.cast.keenest_hearing = std::max(state.cast.keenest_hearing, state.cast.observer_of(slot).hearing);
        state.cast.audience.add(state.cast.eye_of(slot));
        state.attention.age(slot, dt);
        state.lookout.age(slot, dt);
    }
    state.cast.audience.seat();
    state.crier.update(dt);
    state.lookout.look(dt);
    for (std::uint32_t slot = 0; slot < state.cast.minds.size(); ++slot) state.lookout.choose_target(slot, dt);
    state.dealer.deal();
    return state.attention.show_events();
}

const Interest* Senses::interest(ActorHandle actor) const {
    if (!contains(actor)) return nullptr;
    const std::optional<Interest>& held = state_->cast.minds[actor.slot].held;
    return held ? &*held : nullptr;
}

std::span<const Interest> Senses::displaced(ActorHandle actor) const {
    return contains(actor) ? state_->cast.displaced[state_->cast.minds[actor.slot].displaced]
                           : std::span<const Interest>{};
}

std::span<const Recollection> Senses::memories(ActorHandle actor) const {
    return contains(actor) ? state_->cast.memories[state_->cast.minds[actor.slot].memories]
                           : std::span<const Recollection>{};
}

const Recollection* Senses::target(ActorHandle actor) const {
    for (const Recollection& memory : memories(actor)) {
        if (memory.actor == state_->cast.minds[actor.slot].target && contains(memory.actor)) return &memory;
    }
    return nullptr;
}

Verdict Senses::why(ActorHandle actor, SourceHandle source) {
    return contains(actor) && contains(source) ? state_->crier.why(actor.slot, source) : Verdict{};
}

Verdict Senses::why(ActorHandle actor, ActorHandle other) {
    if (!contains(actor) || !contains(other)) return {};
    if (!state_->cast.observes(actor)) return {Reason::no_sense};
    if (!state_->lookout.watches(actor.slot, other.slot)) return {Reason::its_own};
    if (this->actor(other)->is_hidden) return {Reason::hidden};
    Verdict verdict = Spectacle{state_->cast, *this->actor(other)}.verdict_of(actor.slot);
    const auto has_it_in_view = [&](const Recollection& memory) { return memory.actor == other && memory.is_in_view; };
    if (verdict.reason == Reason::noticed && std::ranges::none_of(memories(actor), has_it_in_view))
        verdict.reason = Reason::not_yet;
    return verdict;
}

void Senses::fields(Archive& archive) {
    const Level& level = state_->cast.scene.level();
    if (!is_of_level(archive, level)) return;
    archive(state_->cast, state_->attention, state_->crier);
    if (!archive.is_restoring() || !archive) return;
    for (const LiveActor& actor : state_->cast.actors) {
        if (actor.given.observer) state_->dealer.prepare_for(level[actor.given.observer].agent);
    }
}

void Senses::draw(FloorId floor, Canvas& canvas) {
    const Cast& cast = state_->cast;
    for (std::uint32_t slot = 0; slot < cast.actors.size(); ++slot) {
        const ActorHandle handle = cast.actor_slots.handle(slot);
        const Position& eye = cast.actors[slot].given.position;
        if (!contains(handle) || eye.floor != floor) continue;
        draw_view(handle, canvas);
        canvas.dot(eye.point(), Ink::agent);
        if (const Interest* const held = interest(handle)) {
            if (held->seems_from.floor == floor) canvas.line(eye.point(), held->seems_from.point(), Ink::interest);
            if (held->role != Role::none) canvas.label(eye.point(), to_string(held->role), Ink::agent);
        }
    }
    for (std::uint32_t slot = 0; slot < cast.sources.size(); ++slot) {
        const Position& at = cast.place_of(cast.sources[slot]);
        if (!cast.source_slots.is_in_use(slot) || at.floor != floor) continue;
        canvas.dot(at.point(), Ink::interest);
        canvas.label(at.point(), cast.scene.level()[cast.sources[slot].kind].name, Ink::interest);
    }
}

void Senses::draw_view(ActorHandle actor, Canvas& canvas) {
    if (!state_->cast.observes(actor)) return;
    const Actor& given = state_->cast.actors[actor.slot].given;
    for (const ViewArea& view : state_->cast.observer_of(actor.slot).views) {
        state_->vista.look(given.position, 1.01 * reach_of(view));
        state_->vista.draw(view, given.facing, canvas);
    }
}

void Senses::draw_reach(SourceHandle source, FloorId floor, Canvas& canvas) {
    if (!contains(source)) return;
    const LiveSource& live = state_->cast.sources[source.slot];
    const InterestKind& kind = state_->cast.scene.level()[live.kind];
    const Position& at = state_->cast.place_of(live);
    if (kind.sense == Sense::sound && !kind.through_walls) {
        state_->crier.sound().spread(at, live.range);
        state_->crier.sound().draw_reach(floor, canvas);
    } else if (kind.sense == Sense::sound && at.floor == floor) {
        std::array<Vec2, 64> rim;
        for (std::size_t i = 0; i < rim.size(); ++i)
            rim[i] = at.point() + direction_at(2 * pi * static_cast<double>(i) / rim.size()) * live.range;
        canvas.polygon(rim, Ink::sound_reach);
    }
}

}  // namespace wend
