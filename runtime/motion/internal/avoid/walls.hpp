#pragma once

#include <wend/space/scene.hpp>

#include "kernels.hpp"

namespace wend {

/// The walls nearest to a place where an agent has been. It is part of the state, since it decides how their limits
/// round.
struct KnownWalls {
    Position anchor;
    float clear = 0;  ///< No other wall, and no door, is this near to the anchor.
    std::uint32_t count = 0;
    WallLanes lanes;  ///< From the anchor.
};

struct Fence {
    Bits limits = 0;
    double max_speed = 0;  ///< Less than the agent's own if there were too many walls to list.
};

/// Writes the limits that keep an agent out of every wall, closed door and blocker for one step. Each of those is
/// convex, so it is enough to keep out of the half-plane at its nearest point.
Fence fence_in(const Scene& scene, const Position& at, const Pace& pace, KnownWalls& known, const Kernels& kernels,
               Limits& limits);

}  // namespace wend
