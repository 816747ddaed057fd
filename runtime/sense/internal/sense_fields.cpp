#include <wend/space/internal/vetting.hpp>

#include "crier.hpp"

/// The fields of actors, minds and sources, for snapshots.
namespace wend {

static void fields(Archive& archive, Interest& x) {
    archive(x.kind, x.role, x.at, x.seems_from, x.distance, x.loudness, x.priority, x.full_priority, x.seconds_left);
    archive(x.source, x.origin, x.user, x.cause);
}

static void fields(Archive& archive, Recollection& x) {
    archive(x.actor, x.user, x.at, x.since_seen, x.since_heard, x.in_view_for, x.exposure, x.is_in_view, x.is_known);
}

static void fields(Archive& archive, LiveSource::Noticer& x) {
    archive(x.actor, x.last_pass, x.is_waiting);
}

namespace {

template <class T>
bool is_none_or_of(Handle<T> handle, const Slots<T>& slots) {
    return handle == Handle<T>{} || handle.slot < slots.size();
}

bool is_sound(const Interest& interest, const Cast& cast) {
    const Catalog& catalog = cast.scene.level().catalog();
    return catalog.interests.has(interest.kind) && interest.role <= Role::bystander &&
           is_placed(interest.at, catalog) && is_placed(interest.seems_from, catalog) &&
           std::isfinite(interest.priority) && std::isfinite(interest.full_priority);
}

bool is_sound(const Actor& actor, const Mind& mind, const Cast& cast) {
    const Catalog& catalog = cast.scene.level().catalog();
    const auto is_of_someone = [&](const Recollection& memory) {
        return memory.actor.slot < cast.actors.size() && is_placed(memory.at, catalog);
    };
    if (!actor.observer && (mind.held || mind.displaced.size + mind.memories.size > 0)) return false;
    return is_placed(actor.position, catalog) && is_moderate(actor.facing) && actor.radius >= 0 &&
           actor.radius < infinity && is_none_or_in(actor.observer, catalog.observers) &&
           is_none_or_of(mind.target, cast.actor_slots) && (!mind.held || is_sound(*mind.held, cast)) &&
           std::ranges::all_of(cast.memories[mind.memories], is_of_someone) &&
           std::ranges::all_of(
               cast.displaced[mind.displaced], [&](const Interest& one) { return is_sound(one, cast); });
}

bool is_sound(const LiveSource& source, const Cast& cast) {
    const Catalog& catalog = cast.scene.level().catalog();
    return catalog.interests.has(source.kind) && is_placed(cast.place_of(source), catalog) && source.range >= 0 &&
           source.range < infinity && std::isfinite(source.priority) &&
           std::ranges::all_of(
               cast.noticers[source.noticers],
               [&](const LiveSource::Noticer& one) { return one.actor.slot < cast.actors.size(); });
}

}  // namespace

void Cast::fields(Archive& archive) {
    if (archive.is_restoring()) {
        actors.clear();
        minds.clear();
        sources.clear();
        displaced.clear();
        memories.clear();
        noticers.clear();
    }
    archive(actor_slots, source_slots, causes);
    archive.list(actors, [&](LiveActor& live) {
        Actor& x = live.given;
        archive(x.position, x.facing, x.observer, x.team, x.tags, x.radius, x.user, x.is_hidden, live.tags);
    });
    archive.list(minds, [&](Mind& x) {
        archive(x.held, x.target, x.held_for, x.has_news, x.is_open_to_roles);
        displaced.fields(archive, x.displaced);
        memories.fields(archive, x.memories);
    });
    archive.list(sources, [&](LiveSource& x) {
        archive(x.kind, x.at, x.rides, x.origin, x.range, x.priority, x.seconds_left, x.until_due, x.needs, x.user,
                x.cause, x.passes);
        noticers.fields(archive, x.noticers);
    });
    if (!archive.is_restoring()) return;

    archive.require(
        actors.size() == actor_slots.size() && minds.size() == actors.size() && sources.size() == source_slots.size(),
        "its lists differ in length");
    for (std::uint32_t slot = 0; slot < actors.size() && archive; ++slot)
        archive.require(is_sound(actors[slot].given, minds[slot], *this) &&
                            (actor_slots.is_in_use(slot) || !actors[slot].given.observer),
                        "a bad actor");
    for (std::uint32_t slot = 0; slot < sources.size() && archive; ++slot)
        archive.require(source_slots.is_in_use(slot) ? is_sound(sources[slot], *this)
                                                     : scene.level().catalog().interests.has(sources[slot].kind),
                        "a bad source");
}

void Attention::fields(Archive& archive) {
    archive.list(events_, [&](SenseEvent& x) {
        archive(x.kind, x.actor, x.user, x.interest, x.target, x.target_user);
        archive.require(x.kind == SenseEventKind::target_changed ||
                            (x.kind < SenseEventKind::target_changed && is_sound(x.interest, cast_)),
                        "a bad event");
    });
    archive(stirred_);
    if (archive.is_restoring()) shown_.clear();
}

void Crier::fields(Archive& archive) {
    archive(sounds_due_);
    archive.require(std::ranges::all_of(sounds_due_, [&](SourceHandle due) { return due.slot < cast_.sources.size(); }),
                    "a bad sound");
}

}  // namespace wend
