#pragma once

#include <wend/core/internal/slots.hpp>
#include <wend/sense/sense_types.hpp>
#include <wend/space/moving_grid.hpp>

namespace wend {

struct Mind {
    explicit Mind(Memory memory) : displaced{memory}, memories{memory} {}

    std::optional<Interest> held;
    std::pmr::vector<Interest> displaced;
    std::pmr::vector<Recollection> memories;
    ActorHandle target;
};

struct LiveActor {
    Actor given;  ///< With a facing of unit length.
    Tags tags;    ///< Its own and its observer's.
    Handle<MovingGrid::Thing> place;
    // A source marks those that it concerns with the number of its pass, which saves any search.
    std::uint64_t listed_in = 0;
    std::uint64_t noticed_in = 0;
    std::uint32_t as_noticer = 0;
};

struct LiveSource {
    struct Noticer {
        ActorHandle actor;
        std::uint32_t last_pass = 0;  ///< Of this source's own.
    };

    explicit LiveSource(Memory memory) : noticers{memory} {}

    InterestId kind;
    Position at;
    ActorHandle rides;
    ActorHandle origin;
    double radius = 0;
    double priority = 0;
    double seconds_left = 0;
    double until_due = 0;  ///< For a sound: infinite while it is in the queue.
    Tags needs;
    std::uint64_t user = 0;
    std::uint64_t cause = 0;
    std::uint32_t passes = 0;  ///< How often it has been offered to those around.
    std::pmr::vector<Noticer> noticers;
};

/// All the actors and sources, as arrays indexed by slot.
struct Cast {
    Cast(const Scene& its_scene, Memory memory);

    const Observer& observer_of(std::uint32_t slot) const { return scene.level()[actors[slot].given.observer]; }
    bool observes(ActorHandle actor) const { return actor_slots.holds(actor) && actors[actor.slot].given.observer; }
    const Position& place_of(const LiveSource& source) const {
        return actor_slots.holds(source.rides) ? actors[source.rides.slot].given.position : source.at;
    }
    /// Calls `visit(slot)` for each observer within a circle. It must not call this again.
    void for_each_observer_in(const Circle& circle, auto visit) {
        observers.find_within(circle, found);
        for (const MovingGrid::Thing& thing : found) visit(static_cast<std::uint32_t>(thing.user));
    }

    const Scene& scene;
    Slots<Actor> actor_slots;
    std::pmr::vector<LiveActor> actors;
    std::pmr::vector<Mind> minds;
    MovingGrid observers;
    std::pmr::vector<MovingGrid::Thing> found;
    Slots<InterestSource> source_slots;
    std::pmr::vector<LiveSource> sources;
    std::uint64_t causes = 0;

    std::pmr::vector<double> reaches;  ///< Of the sight of each of the level's observers.
    double keenest_hearing = 0;        ///< Of any actor, in this update.
};

}  // namespace wend
