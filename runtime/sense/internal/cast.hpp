#pragma once

#include <wend/core/internal/list_pool.hpp>
#include <wend/core/internal/slots.hpp>
#include <wend/sense/sense_types.hpp>

#include "audience.hpp"

namespace wend {

struct Mind {
    std::optional<Interest> held;
    PooledList displaced;
    PooledList memories;
    ActorHandle target;
    double held_for = 0;            ///< Since it took up `held`.
    bool has_news = false;          ///< It has taken that up in this update.
    bool is_open_to_roles = false;  ///< While roles are being dealt: the one that it has may be changed.
};

struct LiveActor {
    Actor given;  ///< With a facing of unit length.
    Tags tags;    ///< Its own and its observer's.

    // A source marks those that it concerns with the number of its pass, which saves any search.
    std::uint64_t listed_in = 0;
    std::uint64_t noticed_in = 0;
    std::uint32_t as_noticer = 0;
};

struct LiveSource {
    struct Noticer {
        ActorHandle actor;
        std::uint32_t last_pass = 0;  ///< Of this source's own.
        bool is_waiting = false;      ///< It came with a nearer one of the same priority, and has yet to be taken up.
    };

    InterestId kind;
    Position at;
    ActorHandle rides;
    ActorHandle origin;
    double range = 0;
    double priority = 0;
    double seconds_left = 0;
    double until_due = 0;  ///< For a sound: infinite while it is in the queue.
    Tags needs;
    std::uint64_t user = 0;
    std::uint64_t cause = 0;
    std::uint32_t passes = 0;  ///< How often it has been offered to those around.
    PooledList noticers;
};

/// All the actors and sources, as arrays indexed by slot.
struct Cast {
    Cast(const Scene& its_scene, Memory memory);

    const Observer& observer_of(std::uint32_t slot) const { return scene.level()[actors[slot].given.observer]; }
    bool observes(ActorHandle actor) const { return actor_slots.holds(actor) && actors[actor.slot].given.observer; }
    const Position& place_of(const LiveSource& source) const {
        return actor_slots.holds(source.rides) ? actors[source.rides.slot].given.position : source.at;
    }
    Eye eye_of(std::uint32_t slot) const {
        const Actor& actor = actors[slot].given;
        return {actor.position.point(), actor.facing, actor.position.floor, actor.observer, slot};
    }
    void remove_source(std::uint32_t slot) {
        noticers.clear(sources[slot].noticers);
        source_slots.release(slot);
    }
    void fields(Archive& archive);

    const Scene& scene;
    Slots<Actor> actor_slots;
    std::pmr::vector<LiveActor> actors;
    std::pmr::vector<Mind> minds;
    ListPool<Interest> displaced;
    ListPool<Recollection> memories;
    Slots<InterestSource> source_slots;
    std::pmr::vector<LiveSource> sources;
    ListPool<LiveSource::Noticer> noticers;
    std::uint64_t causes = 0;

    std::pmr::vector<double> reaches;  ///< Of the sight of each of the level's observers.
    Audience audience;                 ///< In this update.
    double keenest_hearing = 0;        ///< Of any actor, in this update.
};

}  // namespace wend
