#include "lookout.hpp"

#include "spectacle.hpp"

namespace wend {
namespace {

/// All who glimpse one actor are minding the same thing. Sources' causes count up from 1, and never get this far.
std::uint64_t cause_of(ActorHandle actor) {
    return std::uint64_t{1} << 63U | std::uint64_t{actor.generation} << 31U | actor.slot;
}

}  // namespace

void Lookout::age(std::uint32_t slot, double dt) {
    for (Recollection& memory : cast_.memories[cast_.minds[slot].memories]) {
        // So that only a sight in this update leaves it at 0, even if no time passes.
        memory.since_seen = std::max(memory.since_seen + dt, std::numeric_limits<double>::min());
        memory.since_heard += dt;
    }
}

void Lookout::look(double dt) {
    const std::optional<std::uint32_t> unwatched = only_team();
    const double usual_reach = set_apart_the_far_sighted();
    for (std::uint32_t other = 0; other < cast_.actors.size(); ++other) {
        const Actor& actor = cast_.actors[other].given;
        if (!cast_.actor_slots.is_in_use(other) || actor.team == unwatched || actor.is_hidden) continue;
        Spectacle spectacle{cast_, actor};
        const auto show_to = [&](const Eye& eye) {
            if (spectacle.is_in_a_view_of(eye) && watches(eye.slot, other) && spectacle.seen_by(eye) == Reason::noticed)
                note_seen(eye.slot, other, dt);
        };
        cast_.audience.for_each_in({actor.position, usual_reach + actor.radius}, [&](const Eye& eye) {
            if (reach_of(eye) <= usual_reach) show_to(eye);
        });
        std::ranges::for_each(far_sighted_, show_to);
    }
}

/// So that a few lasers or snipers do not widen every search. Returns the longest reach of the rest.
double Lookout::set_apart_the_far_sighted() {
    const std::span<const Eye> eyes = cast_.audience.all();
    double sum = 0;
    for (const Eye& eye : eyes) sum += reach_of(eye);
    const double limit = 3 * sum / static_cast<double>(std::max<std::size_t>(eyes.size(), 1));
    double longest = 0;
    far_sighted_.clear();
    for (const Eye& eye : eyes) {
        if (reach_of(eye) > limit) {
            far_sighted_.push_back(eye);
        } else {
            longest = std::max(longest, reach_of(eye));
        }
    }
    return longest;
}

/// The team of all the observers, if they are of one and take no notice of it.
std::optional<std::uint32_t> Lookout::only_team() const {
    std::optional<std::uint32_t> team;
    for (std::uint32_t slot = 0; slot < cast_.actors.size(); ++slot) {
        const Actor& actor = cast_.actors[slot].given;
        if (!actor.observer) continue;
        if (cast_.observer_of(slot).watches_friends || team.value_or(actor.team) != actor.team) return std::nullopt;
        team = actor.team;
    }
    return team;
}

bool Lookout::watches(std::uint32_t slot, std::uint32_t other) const {
    return slot != other &&
           (cast_.actors[slot].given.team != cast_.actors[other].given.team || cast_.observer_of(slot).watches_friends);
}

void Lookout::note_seen(std::uint32_t slot, std::uint32_t other, double dt) {
    const Observer& observer = cast_.observer_of(slot);
    const LiveActor& me = cast_.actors[slot];
    const Actor& actor = cast_.actors[other].given;
    const double range = distance(me.given.position.point(), actor.position.point());
    Recollection& memory = recall(slot, other);
    const bool was_in_view = std::exchange(memory.is_in_view, true);
    memory.at = actor.position;
    memory.since_seen = 0;
    memory.in_view_for += dt;
    memory.exposure = std::min(memory.exposure + dt, observer.target_seconds);
    memory.is_known = memory.is_known || range <= observer.target_range || memory.exposure >= observer.target_seconds;

    if (memory.is_known || actor.team == me.given.team || !observer.glimpse) return;
    const InterestKind& kind = cast_.scene.level()[observer.glimpse];
    if (!me.tags.has_all(kind.needs)) return;
    attention_.offer(slot,
                     {.kind = observer.glimpse,
                      .at = actor.position,
                      .seems_from = actor.position,
                      .distance = range,
                      .priority = kind.priority,
                      .full_priority = kind.priority,
                      .seconds_left = kind.attention,
                      .origin = memory.actor,
                      .user = actor.user,
                      .cause = cause_of(memory.actor)},
                     was_in_view || cast_.minds[slot].has_news ? Attention::Ties::lose : Attention::Ties::replace);
}

void Lookout::note_heard(std::uint32_t slot, ActorHandle other, const Position& at) {
    if (!cast_.actor_slots.holds(other) || !watches(slot, other.slot)) return;
    Recollection& memory = recall(slot, other.slot);
    memory.since_heard = 0;
    memory.at = at;
}

Recollection& Lookout::recall(std::uint32_t slot, std::uint32_t other) {
    PooledList& list = cast_.minds[slot].memories;
    const std::span<Recollection> memories = cast_.memories[list];
    const ActorHandle actor = cast_.actor_slots.handle(other);
    const auto known = std::ranges::find(memories, actor, &Recollection::actor);
    return known != memories.end() ? *known : cast_.memories.push_back(list, {actor, cast_.actors[other].given.user});
}

/// It keeps a target that is in view. Failing that it takes the nearest that is, or else the one that it sensed last.
void Lookout::choose_target(std::uint32_t slot, double dt) {
    Mind& mind = cast_.minds[slot];
    if (mind.memories.size == 0) return;
    const Actor& me = cast_.actors[slot].given;
    const auto since_sensed = [](const Recollection& memory) {
        return std::min(memory.since_seen, memory.since_heard);
    };
    cast_.memories.erase_if(mind.memories, [&](const Recollection& memory) {
        return !cast_.actor_slots.holds(memory.actor) || since_sensed(memory) > cast_.observer_of(slot).memory;
    });

    const auto order_of = [&](const Recollection& memory) {
        const double doubt =
            memory.is_in_view ? distance(me.position.point(), memory.at.point()) : since_sensed(memory);
        return std::tuple{!memory.is_in_view, !(memory.is_in_view && memory.actor == mind.target), doubt,
                          memory.actor != mind.target};
    };
    const Recollection* best = nullptr;
    for (Recollection& memory : cast_.memories[mind.memories]) {
        if (memory.since_seen > 0) {
            memory.is_in_view = false;
            memory.in_view_for = 0;
            memory.exposure = std::max(memory.exposure - dt, 0.0);
        }
        const bool is_foe = memory.is_known && cast_.actors[memory.actor.slot].given.team != me.team;
        if (is_foe && (!best || order_of(memory) < order_of(*best))) best = &memory;
    }
    const ActorHandle target = best ? best->actor : ActorHandle{};
    if (std::exchange(mind.target, target) != target) attention_.report(SenseEventKind::target_changed, slot);
}

}  // namespace wend
