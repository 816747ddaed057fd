#pragma once

#include <wend/core/canvas.hpp>
#include <wend/sense/sense_types.hpp>

namespace wend {

/// Who has noticed what. The game says where its actors are and what is happening, and reads back each observer's
/// interest, role and target. Each call that returns a `bool` gives false, and does nothing, if a handle is stale, an
/// id is not the level's, or a number is not finite or out of range; and one that returns a handle then gives a stale
/// one.
class Senses {
public:
    /// `scene` must outlive this. Each marker that has an interest is a source from the start.
    explicit Senses(const Scene& scene, Memory memory = default_memory());
    Senses(const Scene& scene, const SenseSettings& settings, Memory memory = default_memory());
    Senses(Senses&&) noexcept;
    Senses& operator=(Senses&&) noexcept;
    ~Senses();

    ActorHandle add(const Actor& actor);
    /// The others forget it at the next update. No event of its own will follow.
    bool remove(ActorHandle actor);
    bool contains(ActorHandle actor) const;
    /// With a facing of zero, it faces as it did.
    bool move(ActorHandle actor, const Position& to, Vec2 facing);
    /// Changes anything about it. One that loses its senses, as by dying, drops all that is on its mind.
    bool change(ActorHandle actor, const Actor& to);
    /// Null if the handle is stale. This and each pointer and span below last until the next call that is not const.
    const Actor* actor(ActorHandle actor) const;

    SourceHandle add_source(const InterestSource& source);
    /// Those who have noticed it keep their interest.
    bool remove_source(SourceHandle source);
    bool contains(SourceHandle source) const;
    /// It no longer rides on anything.
    bool move_source(SourceHandle source, const Position& to);
    /// Stale if the marker has no interest, or its source has gone.
    SourceHandle source_of(MarkerId marker) const;

    /// Puts an interest straight into a mind, unsensed. False, too, if what is there has a higher priority.
    bool suggest(ActorHandle actor, const InterestSource& source);
    /// Likewise passes on what `from` is minding, so that the two share the roles.
    bool tell(ActorHandle from, ActorHandle to);
    /// It gives up its interest, and no one else does. False if it has none.
    bool drop_interest(ActorHandle actor);
    /// The source is removed, and everyone's interest in it ends. What it rides on stays.
    bool mark_investigated(SourceHandle source);
    /// Likewise for what an actor is minding, whose source may be gone already. False if it has no interest.
    bool mark_investigated(ActorHandle investigator);

    /// Moves time on by `dt`, and senses. It gives what has happened since the last update, in order, and the events
    /// last until the next.
    std::span<const SenseEvent> update(double dt);

    /// Null if it has none.
    const Interest* interest(ActorHandle actor) const;
    /// Those that it can return to. The last is the next.
    std::span<const Interest> displaced(ActorHandle actor) const;
    std::span<const Recollection> memories(ActorHandle actor) const;
    /// Null if it has none.
    const Recollection* target(ActorHandle actor) const;

    /// As things stand. A sound that is sensed once lasts until the update after the one that carried it.
    Verdict why(ActorHandle actor, SourceHandle source);
    /// Whether it sees another.
    Verdict why(ActorHandle actor, ActorHandle other);

    /// What each observer can see, each source, and a line from each observer to its interest.
    void draw(FloorId floor, Canvas& canvas);
    void draw_view(ActorHandle actor, Canvas& canvas);
    /// Fills everywhere on a floor that an observer of ordinary hearing would hear a source, if it is a sound.
    void draw_reach(SourceHandle source, FloorId floor, Canvas& canvas);

    /// For a `Snapshot`.
    void fields(Archive& archive);

private:
    struct State;
    Owned<State> state_;
};

}  // namespace wend
