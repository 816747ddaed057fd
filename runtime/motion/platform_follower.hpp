#pragma once

#include <wend/motion/platform_body.hpp>
#include <wend/motion/walker.hpp>

namespace wend {

namespace platformer {

/// How far one has got along a path. It is not for games.
struct Progress {
    WalkState state = WalkState::idle;
    std::uint32_t leg = 0;
    double pause = 0;    ///< What is left of a landing.
    double on_link = 0;  ///< How long it has been on the link that it is taking.

    /// A flight is seen through whatever becomes of the path.
    bool is_flying = false;
    bool is_on_path = false;  ///< Whether the flight is that of `leg`.
    Flight flight;
    double flown = 0;
    Position landing;

    void fields(Archive& archive);
};

}  // namespace platformer

/// Works a `PlatformBody`'s controls to take it along a path from a platformer's navgraph.
class PlatformFollower {
public:
    explicit PlatformFollower(Memory memory = default_memory()) : path_{memory} {}

    /// Copies `path`, which should start at `origin`. An empty one stops it.
    void follow(const Path& path);
    /// It ends any flight first, and keeps hold of a ladder.
    void stop();
    /// Stops it at once, even in a flight: for a body that has been put somewhere else.
    void reset();
    /// The most that it walks or climbs at, as a share of its physique's speeds. Flights are always as baked.
    void set_pace(double pace) { pace_ = pace; }
    /// If it does not, it waits on each link for `finish_link`. Otherwise a link takes its cost in seconds.
    void set_takes_links(bool takes) { takes_links_ = takes; }
    /// The link that it is on, if any.
    LinkId on_link() const { return progress_.on_link > 0 ? leg().link : LinkId{}; }
    /// Its next step puts it at the far end of that link.
    void finish_link();

    /// Steers the body and moves it on by `dt`.
    PlatformEvents update(const Scene& scene, PlatformBody& body, double dt);
    /// For a game with its own physics: what to press in the coming step, which is to be no longer than the physique's
    /// longest. It changes the body only to put it at the far end of a link.
    PlatformControls steer(const Scene& scene, PlatformBody& body, double dt);

    /// `blocked` is by the door or the link that `leg()` names, an open trapdoor or a blocker. If `strayed`, it needs a
    /// new path.
    WalkState state() const { return progress_.state; }
    /// The leg that it is on, or waiting to take.
    Leg leg() const { return progress_.leg < path_.legs.size() ? path_.legs[progress_.leg] : Leg{}; }
    const Path& path() const { return path_; }
    /// Where a new path should start: at the body or, in a flight, where that will end.
    Position origin(const PlatformBody& body) const { return progress_.is_flying ? progress_.landing : body.position; }
    /// Whether the scene has changed under the rest of its path.
    Staleness staleness(const Scene& scene, const PlatformBody& body) const;

    /// For a `Snapshot`.
    void fields(Archive& archive);

private:
    Path path_;
    platformer::Progress progress_;
    double pace_ = 1;
    bool takes_links_ = true;
};

}  // namespace wend
