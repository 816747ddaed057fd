#pragma once

#include <wend/nav/staleness.hpp>

namespace wend {

enum class WalkState : std::uint8_t {
    idle,  ///< It has no path.
    walking,
    blocked,  ///< By the closed door or the link that `leg()` names, or by `blocker()`. It goes on when it can.
    arrived,
    strayed,  ///< A platformer has been knocked off its path, or has missed a jump.
};

/// The state as it is spelt in code.
std::string_view to_string(WalkState state);

/// An agent that follows its path exactly, at a steady speed, and takes no notice of others. A link takes as long as
/// walking its cost would, and the agent then appears at the far end.
class Walker {
public:
    /// `speed` is in the level's units for each unit of `dt`.
    Walker(const Position& at, double speed, Memory memory = default_memory());

    /// Copies `path` and sets off from its first point, which should be where the walker is. An empty one stops it.
    void follow(const Path& path);
    void stop();
    void set_speed(double speed) { speed_ = speed; }

    /// It ends at the same place however the time is divided.
    WalkState update(const Scene& scene, double dt);

    WalkState state() const { return state_; }
    const Position& position() const { return position_; }
    double speed() const { return speed_; }
    /// The unit vector along which it last walked.
    Vec2 heading() const { return heading_; }
    /// The leg that it is on, or waiting to take. While a door blocks it, the leg names that door.
    Leg leg() const { return leg_ < path_.legs.size() ? path_.legs[leg_] : Leg{}; }
    /// The blocker that holds it, if one does. It stops its radius short of one, so a new path can start from there.
    BlockerHandle blocker() const { return blocker_.value_or(BlockerHandle{}); }
    const Path& path() const { return path_; }
    /// Whether the scene has changed under the rest of its path.
    Staleness staleness(const Scene& scene) const { return wend::staleness(scene, path_, leg_, covered_); }

    /// For a `Snapshot`.
    void fields(Archive& archive);

private:
    Position position_;
    double speed_;
    Vec2 heading_{1, 0};
    WalkState state_ = WalkState::idle;
    Path path_;
    std::size_t leg_ = 0;
    double covered_ = 0;  ///< Of the current leg.
    std::optional<BlockerHandle> blocker_;
};

}  // namespace wend
