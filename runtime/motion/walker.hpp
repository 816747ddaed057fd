#pragma once

#include <wend/nav/path.hpp>
#include <wend/space/scene.hpp>

namespace wend {

enum class WalkState : std::uint8_t {
    idle,  ///< It has no path.
    walking,
    blocked,  ///< `leg()` needs a door that is closed or a link that is off. It goes on when that changes.
    arrived,
};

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
    const Path& path() const { return path_; }

private:
    Position position_;
    double speed_;
    Vec2 heading_{1, 0};
    WalkState state_ = WalkState::idle;
    Path path_;
    std::size_t leg_ = 0;
    double covered_ = 0;  ///< Of the current leg.
};

}  // namespace wend
