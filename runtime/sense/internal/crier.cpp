#include "crier.hpp"

#include "spectacle.hpp"

namespace wend {

Crier::Crier(Cast& cast, Attention& attention, Lookout& lookout, const SenseSettings& settings, Memory memory)
    : cast_{cast},
      attention_{attention},
      lookout_{lookout},
      settings_{settings},
      sound_{cast.scene, memory},
      sounds_due_{memory},

      listeners_{memory},
      ears_{memory},
      heard_{memory},
      perceptions_{memory} {
    settings_.sounds_per_update = std::max(settings.sounds_per_update, 1U);
    if (!(settings.sound_interval >= 0 && settings.sound_interval < infinity))
        settings_.sound_interval = SenseSettings{}.sound_interval;
}

void Crier::describe(const InterestSource& given, LiveSource& source) {
    const InterestKind& kind = cast_.scene.level()[given.kind];
    source.kind = given.kind;
    source.at = given.at;
    source.rides = given.rides;
    source.origin = given.origin != ActorHandle{} ? given.origin : given.rides;
    source.range = given.range.value_or(kind.range);
    source.priority = given.priority.value_or(kind.priority);
    source.seconds_left = given.lifetime.value_or(kind.lifetime);
    source.until_due = 0;
    source.needs.bits = given.needs.bits | kind.needs.bits;
    source.user = given.user;
    source.cause = ++cast_.causes;
    source.passes = 0;
}

Interest Crier::interest_in(const LiveSource& source, SourceHandle handle) const {
    const Position& at = cast_.place_of(source);
    return {.kind = source.kind,
            .at = at,
            .seems_from = at,
            .priority = source.priority,
            .full_priority = source.priority,
            .seconds_left = cast_.scene.level()[source.kind].attention,
            .source = handle,
            .origin = source.origin,
            .user = source.user,
            .cause = source.cause};
}

void Crier::update(double dt) {
    for (std::uint32_t slot = 0; slot < cast_.sources.size(); ++slot) {
        if (!cast_.source_slots.is_in_use(slot)) continue;
        LiveSource& source = cast_.sources[slot];
        // Its time starts with its first pass, so that no source goes unsensed.
        if (source.passes > 0) source.seconds_left -= dt;
        source.until_due -= dt;
        const Sense sense = cast_.scene.level()[source.kind].sense;
        if (source.passes > 0 && source.seconds_left <= 0) {
            cast_.remove_source(slot);
        } else if (sense == Sense::sight) {
            show(cast_.source_slots.handle(slot));
        } else if (sense == Sense::none) {
            source.passes = 1;
        } else if (source.until_due <= 0) {
            source.until_due = infinity;
            sounds_due_.push_back(cast_.source_slots.handle(slot));
        }
    }

    auto next = sounds_due_.begin();
    for (std::uint32_t carried = 0; next != sounds_due_.end() && carried < settings_.sounds_per_update; ++next) {
        if (!cast_.source_slots.holds(*next)) continue;
        carried += sound_off(*next) ? 1U : 0U;
    }
    sounds_due_.erase(sounds_due_.begin(), next);

    // Of those that come together, each observer meets the highest first, and then the nearest.
    std::ranges::sort(perceptions_, {}, [](const Perception& one) {
        return std::tuple{one.slot, -one.interest.priority, one.interest.distance, one.interest.source.slot};
    });
    for (const Perception& perception : perceptions_) offer(perception);
    perceptions_.clear();
}

void Crier::begin_pass(LiveSource& source) {
    ++pass_;
    ++source.passes;
    cast_.noticers.erase_if(
        source.noticers, [&](const LiveSource::Noticer& noticer) { return !cast_.actor_slots.holds(noticer.actor); });
    for (std::uint32_t i = 0; i < source.noticers.size; ++i) {
        LiveActor& noticer = cast_.actors[cast_.noticers[source.noticers][i].actor.slot];
        noticer.noticed_in = pass_;
        noticer.as_noticer = i;
    }
}

bool Crier::concerns(const LiveSource& source, std::uint32_t slot) const {
    return !is_its_own(source, slot) && cast_.actors[slot].tags.has_all(source.needs);
}

bool Crier::is_its_own(const LiveSource& source, std::uint32_t slot) const {
    if (!cast_.actor_slots.holds(source.origin)) return false;
    const bool is_friend = cast_.actors[source.origin.slot].given.team == cast_.actors[slot].given.team;
    return source.origin.slot == slot || (is_friend && cast_.scene.level()[source.kind].ignores_friends);
}

std::uint32_t Crier::noticer_of(std::uint32_t slot) const {
    return cast_.actors[slot].noticed_in == pass_ ? cast_.actors[slot].as_noticer : no_index;
}

bool Crier::has_taken_up(const LiveSource& source, std::uint32_t noticer) const {
    return noticer != no_index && !cast_.scene.level()[source.kind].rediscoverable &&
           !cast_.noticers[source.noticers][noticer].is_waiting;
}

bool Crier::is_old_news(SourceHandle handle, std::uint32_t slot) const {
    const LiveSource& source = cast_.sources[handle.slot];
    if (!has_taken_up(source, noticer_of(slot))) return false;
    const std::optional<Interest>& held = cast_.minds[slot].held;
    return !held || held->source != handle || held->at == cast_.place_of(source);
}

void Crier::show(SourceHandle handle) {
    LiveSource& source = cast_.sources[handle.slot];
    begin_pass(source);
    Interest interest = interest_in(source, handle);
    Spectacle spectacle{cast_, source};
    const std::size_t first = perceptions_.size();
    cast_.audience.for_each_in({interest.at, source.range}, [&](const Eye& eye) {
        if (!spectacle.is_in_a_view_of(eye) || !concerns(source, eye.slot) || is_old_news(handle, eye.slot) ||
            !attention_.would_take(eye.slot, interest, Attention::Ties::replace) ||
            spectacle.seen_by(eye) != Reason::noticed)
            return;
        interest.distance = distance(interest.at.point(), eye.at);
        perceptions_.push_back({eye.slot, noticer_of(eye.slot), interest});
    });
    join_causes(source, first);
}

bool Crier::sound_off(SourceHandle handle) {
    LiveSource& source = cast_.sources[handle.slot];
    begin_pass(source);
    source.until_due = settings_.sound_interval;
    const bool is_straight = cast_.scene.level()[source.kind].through_walls;
    Interest interest = interest_in(source, handle);
    const double range = source.range * cast_.keenest_hearing;

    listeners_.clear();
    const auto list_listeners = [&](const Circle& circle) {
        cast_.audience.for_each_in(circle, [&](const Eye& eye) {
            const std::uint32_t slot = eye.slot;
            const bool is_new = std::exchange(cast_.actors[slot].listed_in, pass_) != pass_;
            if (is_new && concerns(source, slot) && cast_.observer_of(slot).hearing > 0) listeners_.push_back(slot);
        });
    };
    list_listeners({interest.at, range + cast_.scene.level().baked().space.grid.tolerance});
    const bool may_take_links = !is_straight && sound_.could_reach_a_link(interest.at, range);
    if (may_take_links) {
        sound_.spread(interest.at, range);
        sound_.for_each_outlet(list_listeners);
    }
    ears_.clear();
    for (const std::uint32_t slot : listeners_) ears_.push_back(cast_.actors[slot].given.position);
    heard_.resize(ears_.size());
    if (is_straight) {
        std::ranges::transform(listeners_, heard_.begin(),
                               [&](std::uint32_t slot) { return heard_straight(source, slot); });
    } else if (may_take_links) {
        std::ranges::transform(ears_, heard_.begin(), [&](const Position& ear) { return sound_.listen(ear); });
    } else if (!ears_.empty()) {
        sound_.carry(interest.at, ears_, range, heard_);
    }

    const std::size_t first = perceptions_.size();
    for (std::size_t i = 0; i < listeners_.size(); ++i) {
        const std::uint32_t slot = listeners_[i];
        const Heard& heard = heard_[i];
        const double own_range = source.range * cast_.observer_of(slot).hearing;
        if (!heard || !is_in_earshot(heard.distance, own_range)) continue;
        // A radio that was left playing says nothing more of whoever left it.
        if (source.passes == 1 || source.rides == source.origin) lookout_.note_heard(slot, source.origin, interest.at);
        interest.seems_from = heard.seems_from;
        interest.distance = heard.distance;
        interest.loudness = loudness_of(heard.distance, own_range);
        if (!is_old_news(handle, slot)) perceptions_.push_back({slot, noticer_of(slot), interest});
    }
    join_causes(source, first);
    return may_take_links || (!is_straight && !ears_.empty());
}

Heard Crier::heard_straight(const LiveSource& source, std::uint32_t slot) const {
    const Position& at = cast_.place_of(source);
    const Position& ear = cast_.actors[slot].given.position;
    return at.floor == ear.floor ? Heard{HearingStatus::heard, distance(at.point(), ear.point()), at} : Heard{};
}

/// One who hears only the second footstep is minding the same thing as one who heard both.
void Crier::join_causes(LiveSource& source, std::size_t first_perception) {
    const std::span<Perception> own = std::span{perceptions_}.subspan(first_perception);
    for (const auto& [slot, noticer, interest] : own) {
        const std::optional<Interest>& held = cast_.minds[slot].held;
        if (held && attention_.is_same(*held, interest)) source.cause = std::min(source.cause, held->cause);
    }
    for (Perception& perception : own) perception.interest.cause = source.cause;
}

void Crier::offer(const Perception& perception) {
    const auto& [slot, place, interest] = perception;
    LiveSource& source = cast_.sources[interest.source.slot];
    Mind& mind = cast_.minds[slot];
    if (has_taken_up(source, place)) {
        if (!mind.held || mind.held->source != interest.source) return;
        mind.held->at = interest.at;
        mind.held->seems_from = interest.seems_from;
        mind.held->distance = interest.distance;
        mind.held->loudness = interest.loudness;
        return;
    }

    // Two that stay in view would otherwise displace each other in every update.
    LiveSource::Noticer* const noticer = place == no_index ? nullptr : &cast_.noticers[source.noticers][place];
    const bool never_lost_it = noticer && std::exchange(noticer->last_pass, source.passes) + 1 == source.passes;
    const bool is_in_the_running = attention_.would_take(slot, interest, Attention::Ties::replace);
    const bool has_taken = attention_.offer(
        slot, interest, never_lost_it || mind.has_news ? Attention::Ties::lose : Attention::Ties::replace);
    if (noticer) {
        noticer->is_waiting = noticer->is_waiting && !has_taken;
    } else if (is_in_the_running) {
        cast_.noticers.push_back(source.noticers, {cast_.actor_slots.handle(slot), source.passes, !has_taken});
    }
}

Verdict Crier::why(std::uint32_t slot, SourceHandle handle) {
    const LiveSource& source = cast_.sources[handle.slot];
    const InterestKind& kind = cast_.scene.level()[source.kind];
    const ActorHandle actor = cast_.actor_slots.handle(slot);
    if (!cast_.observes(actor) || kind.sense == Sense::none) return {Reason::no_sense};

    Verdict verdict = kind.sense == Sense::sight ? Spectacle{cast_, source}.verdict_of(slot) : why_heard(source, slot);
    const std::optional<Interest>& held = cast_.minds[slot].held;
    const std::span<const LiveSource::Noticer> noticers = cast_.noticers[source.noticers];
    const auto noticer = std::ranges::find(noticers, actor, &LiveSource::Noticer::actor);
    const bool has_met = noticer != noticers.end();
    const bool has_noticed = has_met && !noticer->is_waiting;
    const auto reason = [&] {
        if (held && (held->source == handle || (has_noticed && held->cause == source.cause))) return Reason::noticed;
        if (is_its_own(source, slot)) return Reason::its_own;
        if (!concerns(source, slot)) return Reason::lacks_tags;
        if (verdict.reason != Reason::noticed) return verdict.reason;
        if (has_noticed && !kind.rediscoverable) return Reason::already_noticed;
        const Interest interest = interest_in(source, handle);
        if (!attention_.would_take(slot, interest, Attention::Ties::replace)) return Reason::lower_priority;
        const bool never_lost_it = has_met && noticer->last_pass == source.passes;
        if (!never_lost_it || attention_.would_take(slot, interest, Attention::Ties::lose)) return Reason::not_yet;
        return has_noticed ? Reason::already_noticed : Reason::lower_priority;
    };
    verdict.reason = reason();
    return verdict;
}

Verdict Crier::why_heard(const LiveSource& source, std::uint32_t slot) {
    const Position& at = cast_.place_of(source);
    const Position& ear = cast_.actors[slot].given.position;
    const double hearing = cast_.observer_of(slot).hearing;
    const Heard straight = heard_straight(source, slot);
    const Heard heard = cast_.scene.level()[source.kind].through_walls ? straight : sound_.carry(at, ear, infinity);
    if (hearing == 0) return {Reason::no_sense, heard.distance};
    if (is_in_earshot(heard.distance, source.range * hearing)) return {Reason::noticed, heard.distance};
    if (!is_in_earshot(straight.distance, source.range * hearing)) return {Reason::out_of_range, heard.distance};
    return {Reason::blocked, heard.distance, 0, cast_ray(cast_.scene, ear, at.point())};
}

bool Crier::is_in_earshot(double distance, double range) const {
    return distance <= range + cast_.scene.level().baked().space.grid.tolerance;
}

}  // namespace wend
