#include "attention.hpp"

#include <algorithm>

namespace wend {

bool Attention::is_same(const Interest& held, const Interest& fresh) const {
    if (held.cause == fresh.cause) return true;
    const double range = cast_.scene.level()[held.kind].repeat_range;
    return held.kind == fresh.kind && held.origin == fresh.origin && held.origin != ActorHandle{} &&
           held.at.floor == fresh.at.floor && range > 0 && distance(held.at.point(), fresh.at.point()) <= range;
}

bool Attention::would_take(std::uint32_t slot, const Interest& fresh, Ties ties) const {
    const std::optional<Interest>& held = cast_.minds[slot].held;
    if (!held || is_same(*held, fresh)) return true;
    return ties == Ties::replace ? fresh.priority >= held->priority : fresh.priority > held->full_priority;
}

bool Attention::offer(std::uint32_t slot, const Interest& fresh, Ties ties) {
    if (!would_take(slot, fresh, ties)) return false;
    Mind& mind = cast_.minds[slot];
    if (mind.held && is_same(*mind.held, fresh)) {
        const Interest old = std::exchange(*mind.held, fresh);
        if (fresh.cause < old.cause) {  // two groups have turned out to be minding the same thing
            stir(old);
            stir(fresh);
        } else {
            mind.held->role = old.role;
            mind.held->cause = old.cause;
            if (old.role == Role::bystander) mind.held->priority = std::min(old.priority, fresh.priority);
        }
        if (fresh.source != old.source) report(SenseEventKind::refreshed, slot);
        return true;
    }

    cast_.displaced.erase_if(mind.displaced, [&](const Interest& old) { return is_same(old, fresh); });
    if (mind.held) {
        report(SenseEventKind::displaced, slot);
        stir(*mind.held);
        if (const std::uint32_t keeps = cast_.observer_of(slot).keeps; keeps > 0) {
            // They stay in order of priority, so it is the least that is forgotten.
            mind.held->role = Role::none;
            const auto place = std::ranges::count_if(cast_.displaced[mind.displaced], [&](const Interest& old) {
                return old.priority <= mind.held->priority;
            });
            cast_.displaced.insert(mind.displaced, static_cast<std::size_t>(place), *mind.held);
            if (mind.displaced.size > keeps) cast_.displaced.erase(mind.displaced, 0);
        }
    }
    mind.held = fresh;
    mind.held_for = 0;
    mind.has_news = true;
    report(SenseEventKind::noticed, slot);
    stir(fresh);
    return true;
}

void Attention::end(std::uint32_t slot, SenseEventKind how) {
    Mind& mind = cast_.minds[slot];
    if (!mind.held) return;
    report(how, slot);
    stir(*std::exchange(mind.held, std::nullopt));
    if (mind.displaced.size == 0) return;
    stir(mind.held.emplace(cast_.displaced[mind.displaced].back()));
    cast_.displaced.erase(mind.displaced, mind.displaced.size - 1);
    mind.held_for = 0;
    report(SenseEventKind::resumed, slot);
}

void Attention::end_for_all(std::uint64_t cause) {
    for (std::uint32_t slot = 0; slot < cast_.sources.size(); ++slot) {
        if (cast_.sources[slot].cause == cause && cast_.source_slots.is_in_use(slot)) cast_.remove_source(slot);
    }
    for (std::uint32_t slot = 0; slot < cast_.minds.size(); ++slot) {
        Mind& mind = cast_.minds[slot];
        cast_.displaced.erase_if(mind.displaced, [&](const Interest& interest) { return interest.cause == cause; });
        if (mind.held && mind.held->cause == cause) end(slot, SenseEventKind::investigated);
    }
}

void Attention::age(std::uint32_t slot, double dt) {
    Mind& mind = cast_.minds[slot];
    mind.has_news = false;
    if (!mind.held) return;
    mind.held_for += dt;
    mind.held->seconds_left -= dt;
    if (mind.held->seconds_left <= 0) end(slot, SenseEventKind::expired);
}

void Attention::report(SenseEventKind kind, std::uint32_t slot) {
    const Mind& mind = cast_.minds[slot];
    events_.push_back({kind, cast_.actor_slots.handle(slot), cast_.actors[slot].given.user,
                       mind.held.value_or(Interest{}), mind.target,
                       cast_.actor_slots.holds(mind.target) ? cast_.actors[mind.target.slot].given.user : 0});
}

std::span<const SenseEvent> Attention::show_events() {
    shown_.clear();
    std::ranges::copy_if(events_, std::back_inserter(shown_),
                         [&](const SenseEvent& event) { return cast_.actor_slots.holds(event.actor); });
    events_.clear();
    return shown_;
}

void Attention::stir(const Interest& interest) {
    if (cast_.scene.level()[interest.kind].investigators > 0) stirred_.push_back(interest.cause);
}

}  // namespace wend
