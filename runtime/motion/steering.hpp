#pragma once

#include <array>
#include <optional>
#include <string_view>

#include <wend/motion/steer.hpp>

namespace wend {

/// The functions of `steer`. docs/crowds.md lists them by urgency.
enum class Behaviour : std::uint8_t {
    avoid_walls,
    avoid_obstacles,
    evade,  ///< The threat.
    flee,   ///< From the threat.
    separation,
    alignment,
    cohesion,
    seek,         ///< The target.
    arrive,       ///< At the target; or, if that has a radius, against it.
    pursue,       ///< The target.
    keep_offset,  ///< From the leader.
    interpose,    ///< Between the threat and the target.
    hide,         ///< From the threat.
    follow_path,
    wander,
};

/// As it is spelt in code.
std::string_view to_string(Behaviour behaviour);

/// What went into an agent's wish in one step, for a debug view. Each is a velocity.
struct Pulls {
    Vec2 of(Behaviour behaviour) const { return behaviours[static_cast<std::size_t>(behaviour)]; }

    std::array<Vec2, 24> behaviours{};  ///< What each was granted of the budget.
    Vec2 errand;
    Vec2 courtesy;   ///< In a crowd: what making way for others added.
    Vec2 avoidance;  ///< Likewise, keeping clear of neighbours and walls.
    Vec2 inertia;    ///< Likewise, what its body could not yet do. They all add up to its velocity.
};

enum class Blend : std::uint8_t {
    sum,       ///< The weighted pulls are added, and the sum is cut to the budget.
    priority,  ///< Each in turn spends its length from the budget, and those after it share what is left.
};

/// What is round about an agent in one step.
struct Surroundings {
    const Scene* scene = nullptr;  ///< For the feelers.
    std::span<const Figure> neighbours{};
    std::span<const Figure> obstacles{};
    /// One more pull, of the least urgency. While there is one, flocking takes little of the budget, and a behaviour
    /// whose place is behind a wall takes none.
    Vec2 errand{};
    bool is_content = false;  ///< It is as near to its place as it can get, so it neither flocks nor makes for that.
};

/// One agent's behaviours, each of which is on or off, with their settings and their state.
class Steering {
public:
    /// Switches it on; or off, if `weight` is not a positive number.
    Steering& set(Behaviour behaviour, double weight = 1);
    Steering& clear(Behaviour behaviour) { return set(behaviour, 0); }
    double weight(Behaviour behaviour) const;
    bool is_on(Behaviour behaviour) const { return weight(behaviour) > 0; }
    bool is_any_on() const { return weights_ != decltype(weights_){}; }

    /// The pull of all that are on. It moves `wander` and `patrol` on, and puts each share in `pulls`, if given.
    Vec2 pull(const Mover& self, const Surroundings& surroundings, double dt, Pulls* pulls = nullptr);

    /// Where the most urgent of those that lead to a stop would leave it, if any is on.
    std::optional<Vec2> place_to_stop(const Mover& self, const Surroundings& surroundings) const;

    /// For a `Snapshot`: all but `path`.
    void fields(Archive& archive);

    Blend blend = Blend::priority;
    double force_budget = 1;  ///< As a share of the body's full force, which is a pull of top speed.

    Figure target;
    Figure threat;
    Figure leader;
    Vec2 offset;
    double threat_range = infinity;  ///< For `flee` and `evade`.
    double separation_radii = 3;     ///< Its range, in radii of the body.
    double flock_radii = 12;         ///< Likewise for `cohesion`; and a crowd finds neighbours within it.
    double feeler_seconds = 0.5;
    double obstacle_seconds = 1;
    steer::Wander wander;
    std::span<const Position> path;  ///< Borrowed, though a crowd takes a copy.
    steer::Patrol patrol;

private:
    std::optional<Vec2> place_of(Behaviour behaviour, const Mover& self, const Surroundings& surroundings) const;
    bool is_set_aside(Behaviour behaviour, const Mover& self, const Surroundings& surroundings) const;
    Vec2 pull_of(Behaviour behaviour, const Mover& self, const Surroundings& surroundings, double dt);

    std::array<float, 24> weights_{};
};

}  // namespace wend
