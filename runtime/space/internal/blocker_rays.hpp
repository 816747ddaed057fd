#pragma once

#include <wend/space/casts.hpp>

#include "blockers.hpp"

namespace wend {

/// The first blocker or smoke that stops a ray which no wall does. It may do so alone, or with something that it
/// touches.
std::optional<Hit> cast_at_blockers(const Scene& scene, FloorId floor, const Segment& ray, StoppedBy stopped_by);

inline Hit hit_on(const PlacedBlocker& blocker, Vec2 point, Vec2 normal, double distance) {
    return {point, normal, distance, MaterialId{0}, DoorId{}, blocker.handle, blocker.user};
}

}  // namespace wend
