#include "detour_crowd.hpp"

#include <DetourCommon.h>

#include "bench.hpp"

namespace wend::test {

DetourCrowd::DetourCrowd(DetourMesh mesh, int most_agents, float radius, float speed)
    : mesh_{std::move(mesh)}, query_{dtAllocNavMeshQuery(), dtFreeNavMeshQuery}, crowd_{dtAllocCrowd(), dtFreeCrowd} {
    insist(
        mesh_ && dtStatusSucceed(query_->init(mesh_.get(), 65'535)) && crowd_->init(most_agents, radius, mesh_.get()),
        "DetourCrowd could not be set up");
    dtObstacleAvoidanceParams lowest = *crowd_->getObstacleAvoidanceParams(0);
    lowest.velBias = 0.5F;
    lowest.adaptiveDivs = 5;
    lowest.adaptiveRings = 2;
    lowest.adaptiveDepth = 1;
    crowd_->setObstacleAvoidanceParams(0, &lowest);

    params_.radius = radius;
    params_.height = 2;
    params_.maxAcceleration = 8;
    params_.maxSpeed = speed;
    params_.collisionQueryRange = 12 * radius;
    params_.pathOptimizationRange = 30 * radius;
    params_.updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE;
}

dtPolyRef DetourCrowd::locate(const Position& at, Point& on_mesh) const {
    static constexpr Point extents{0.1F, 1, 0.1F};
    const Point centre{static_cast<float>(at.x), 0, static_cast<float>(at.y)};
    dtPolyRef polygon = 0;
    query_->findNearestPoly(centre.data(), extents.data(), crowd_->getFilter(0), &polygon, on_mesh.data());
    return polygon;
}

bool DetourCrowd::can_go(const Position& from, const Position& to) const {
    Point start{};
    Point goal{};
    const dtPolyRef first = locate(from, start);
    const dtPolyRef last = locate(to, goal);
    std::array<dtPolyRef, 220> corridor{};  // of 256, since the crowd's own path is in two parts, and may be longer
    int count = 0;
    return first != 0 && last != 0 &&
           query_->findPath(first, last, start.data(), goal.data(), crowd_->getFilter(0), corridor.data(), &count,
                            corridor.size()) == DT_SUCCESS;
}

void DetourCrowd::send(const Position& from, const Position& to) {
    Point start{};
    Point goal{};
    locate(from, start);
    const dtPolyRef last = locate(to, goal);
    insist(crowd_->requestMoveTarget(crowd_->addAgent(start.data(), &params_), last, goal.data()),
           "DetourCrowd refused an agent");
}

void DetourCrowd::step(double dt) {
    crowd_->update(static_cast<float>(dt), nullptr);
}

int DetourCrowd::with_paths() const {
    int count = 0;
    for (int i = 0; i < crowd_->getAgentCount(); ++i)
        count += crowd_->getAgent(i)->targetState == DT_CROWDAGENT_TARGET_VALID ? 1 : 0;
    return count;
}

double DetourCrowd::speeds() const {
    double sum = 0;
    for (int i = 0; i < crowd_->getAgentCount(); ++i) sum += dtVlen(crowd_->getAgent(i)->vel);
    return sum;
}

}  // namespace wend::test
