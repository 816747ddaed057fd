#pragma once

#include <wend/space/casts.hpp>

#include "mesh_walk.hpp"

namespace wend {

enum class Glance : std::uint8_t { clear, stopped, too_close_to_call };

/// The quick way along a line, for the many that come near no vertex and do not end on a wall. `to` is on the grid.
Glance glance_along(const Scene& scene, FloorId floor, const Spot& from, Vec2 to, StoppedBy stopped_by);

/// For one who asks often from one place, whose spot is `start`.
bool can_see(const Scene& scene, const Position& from, const Spot& start, const Position& to, StoppedBy stopped_by);

}  // namespace wend
