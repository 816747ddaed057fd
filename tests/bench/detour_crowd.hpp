#pragma once

#include <DetourCrowd.h>

#include <wend/base/position.hpp>

#include "recast_bake.hpp"

namespace wend::test {

/// DetourCrowd as its demo sets it up, at the lowest of that demo's four qualities of avoidance, and with none of the
/// optional work: no separation, no anticipating of turns, and no optimising of corridors.
class DetourCrowd {
public:
    DetourCrowd(DetourMesh mesh, int most_agents, float radius, float speed);

    /// Whether there is a whole path, with so few polygons that `dtCrowd` will not assert.
    bool can_go(const Position& from, const Position& to) const;
    void send(const Position& from, const Position& to);
    void step(double dt);

    /// How many have their whole path.
    int with_paths() const;
    /// The sum of all the agents' speeds.
    double speeds() const;

private:
    using Point = std::array<float, 3>;

    dtPolyRef locate(const Position& at, Point& on_mesh) const;

    DetourMesh mesh_;
    std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> query_;
    std::unique_ptr<dtCrowd, void (*)(dtCrowd*)> crowd_;
    dtCrowdAgentParams params_{};
};

}  // namespace wend::test
