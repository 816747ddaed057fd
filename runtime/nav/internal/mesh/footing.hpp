#pragma once

#include <optional>

#include <wend/space/internal/blockers.hpp>

#include "landings.hpp"

namespace wend::mesh {

/// An agent's mesh as it was baked, and the room that the agent needs among blockers.
struct Footing {
    Footing(const baked::Level& baked_level, Memory memory) : level{baked_level}, landings{memory} {}

    void become(AgentId agent);

    const baked::Grid& grid() const { return level.space.grid; }
    /// How far a blocker's cut may reach past its true shape, when that is grown by the clearance.
    double excess_of(const PlacedBlocker& blocker) const;
    /// How far from a point at which the agent fits the mesh may be, for the rounding of corners. Nothing, if a blocker
    /// leaves no room there.
    std::optional<double> excess_at(const Blockers& blockers, const Position& at) const;

    /// Calls `visit(blocker)` for each whose cut may come within `margin` of a walk.
    void for_each_near(const Blockers& blockers, FloorId floor, const Segment& walk, double margin,
                       FunctionRef<void(const PlacedBlocker&)> visit) const;

    const baked::Level& level;
    View view;
    Landings landings;
    double clearance = 0;  ///< In the level's units, as is all that speaks of blockers.
};

/// Where a wall and a round corner close in on each other, the mesh may stop this many times the excess short.
inline constexpr double wedge_reach = 20;

}  // namespace wend::mesh
