#pragma once

#include <wend/nav/path.hpp>
#include <wend/space/internal/blockers.hpp>
#include <wend/space/scene.hpp>

namespace wend {

/// The room that a finished path needs among a scene's blockers. It is a little less than either router leaves, so
/// that no blocker is in the way of a path that was found with it there. An agent of no size may graze one.
class Berth {
public:
    /// `path` has at least one point, and one more than it has legs.
    Berth(const Scene& scene, const Path& path);

    struct Stop {
        BlockerHandle blocker;
        /// How far along the leg the agent can go and still be clear of it.
        double at = infinity;

        explicit operator bool() const { return at != infinity; }
    };

    /// The first blocker in the way of a leg, once `covered` of it is behind. For a link, that is one on either end.
    /// The leg after the last is the last point.
    Stop blocker_on(std::size_t leg, double covered) const;
    /// Likewise, but a leg must also not be walked to its end if that is too near a blocker that stops a later one.
    Stop stop_on(std::size_t leg, double covered) const;
    /// A quick test of the legs from `first` up to `end`. If it fails, they may yet be clear.
    bool is_plainly_clear(std::size_t first, std::size_t end) const;

private:
    Stop first_stop(std::size_t leg, double covered, auto matters) const;
    /// Of a link, its near end.
    Segment walk_of(std::size_t leg) const;
    bool is_link(std::size_t leg) const { return leg < path_.legs.size() && path_.legs[leg].kind == LegKind::link; }
    bool is_walk(std::size_t leg) const { return leg < path_.legs.size() && path_.legs[leg].kind == LegKind::walk; }
    /// `walk` is the leg, or what is left of it.
    bool is_in_the_way(const PlacedBlocker& blocker, std::size_t leg, const Segment& walk) const;
    bool is_pinched(const PlacedBlocker& blocker, const Beeline& walk) const;
    bool can_turn(FloorId floor, const Beeline& in, const Beeline& out) const;

    const Scene& scene_;
    const Path& path_;
    double tolerance_;
    double least_gap_;
    double stopping_gap_;  ///< Enough for a new search to start from.
};

}  // namespace wend
