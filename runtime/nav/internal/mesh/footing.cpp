#include "footing.hpp"

#include <wend/core/internal/round_corner.hpp>
#include <wend/nav/internal/clearance.hpp>

namespace wend::mesh {
namespace {

/// How far the tangents may stray outside a round blocker, as a share of its radius.
constexpr double blocker_excess = 0.005;

}  // namespace

void Footing::become(AgentId agent) {
    clearance = clearance_for(level.catalog.agents[agent].radius, grid());
    view = View{level.meshes[agent.index]};
    landings.place(view, level);
}

// For an agent of no size, a square corner strays by less than the tolerance, and needs no rounding.
double Footing::excess_of(const PlacedBlocker& blocker) const {
    return std::max(rounding_excess * clearance + blocker_excess * blocker.radius, grid().tolerance);
}

std::optional<double> Footing::excess_at(const Blockers& blockers, const Position& at) const {
    double excess = rounding_excess * clearance;
    bool has_room = true;
    for_each_near(blockers, at.floor, {at.point(), at.point()}, 0, [&](const PlacedBlocker& blocker) {
        excess = std::max(excess, excess_of(blocker));
        has_room = has_room && nearest_surface(blocker.hull(), at.point()).gap >= clearance - 2 * grid().tolerance;
    });
    return has_room ? std::optional{excess} : std::nullopt;
}

void Footing::for_each_near(const Blockers& blockers, FloorId floor, const Segment& walk, double margin,
                            FunctionRef<void(const PlacedBlocker&)> visit) const {
    if (blockers.empty()) return;
    const double gap = margin + clearance + 4 * grid().tolerance;
    const Sweep sweep{walk, gap + rounding_excess * clearance + grid().tolerance};
    blockers.for_each_in(
        floor, [&](const Box& box) { return sweep.may_touch(box.grown(blocker_excess * box.size().x / 2)); },
        [&](const PlacedBlocker& blocker) {
            if (comes_within(blocker.hull(), walk, gap + excess_of(blocker))) visit(blocker);
        });
}

}  // namespace wend::mesh
