#include "detour.hpp"

#include <utility>

#include <DetourCommon.h>

#include "bench.hpp"

namespace wend::test {
namespace {

constexpr int most_nodes = 65'535;
constexpr int longest_path = 16'384;
constexpr unsigned short walkable = 1;
constexpr unsigned short closed = 2;

/// How far an end may be from the mesh. The ends that matter are on it, and a small box is the quickest to search.
constexpr float reach = 0.1F;

}  // namespace

Detour::Detour(DetourMesh mesh)
    : mesh_{std::move(mesh)},
      query_{dtAllocNavMeshQuery(), dtFreeNavMeshQuery},
      corridor_(longest_path),
      corners_(3 * longest_path) {
    insist(mesh_ != nullptr, "Recast failed");
    insist(dtStatusSucceed(query_->init(mesh_.get(), most_nodes)), "Detour refused the query");
    filter_.setExcludeFlags(closed);
    for (int i = 0; i < mesh_->getMaxTiles(); ++i) {
        const dtMeshTile* tile = std::as_const(*mesh_).getTile(i);
        for (int k = 0; tile->header && k < tile->header->polyCount; ++k, ++polygons_)
            polygons_by_area_[tile->polys[k].getArea()].push_back(mesh_->getPolyRefBase(tile) |
                                                                  static_cast<dtPolyRef>(k));
    }
}

dtPolyRef Detour::locate(const Position& at, Point& on_mesh) const {
    static constexpr Point extents{reach, 1, reach};
    const Point centre{static_cast<float>(at.x), 0, static_cast<float>(at.y)};
    dtPolyRef polygon = 0;
    query_->findNearestPoly(centre.data(), extents.data(), &filter_, &polygon, on_mesh.data());
    return polygon != 0 && dtVdist2DSqr(centre.data(), on_mesh.data()) <= reach * reach ? polygon : 0;
}

bool Detour::find(const Position& from, const Position& to) {
    Point start{};
    Point goal{};
    const dtPolyRef first = locate(from, start);
    const dtPolyRef last = locate(to, goal);
    if (first == 0 || last == 0) return false;

    int count = 0;
    const dtStatus search =
        query_->findPath(first, last, start.data(), goal.data(), &filter_, corridor_.data(), &count, longest_path);
    if (dtStatusFailed(search)) return false;
    const dtStatus funnel = query_->findStraightPath(start.data(), goal.data(), corridor_.data(), count,
                                                     corners_.data(), nullptr, nullptr, &corner_count_, longest_path);
    return dtStatusSucceed(funnel) && !dtStatusDetail(search | funnel, DT_PARTIAL_RESULT | DT_BUFFER_TOO_SMALL);
}

double Detour::length() const {
    double sum = 0;
    for (int i = 1; i < corner_count_; ++i) sum += dtVdist2D(corners_.data() + 3 * (i - 1), corners_.data() + 3 * i);
    return sum;
}

dtPolyRef Detour::polygon_at(const Position& at) const {
    Point on_mesh{};
    return locate(at, on_mesh);
}

bool Detour::can_see(dtPolyRef polygon, const Position& from, const Position& to) const {
    const Point start{static_cast<float>(from.x), 0, static_cast<float>(from.y)};
    const Point end{static_cast<float>(to.x), 0, static_cast<float>(to.y)};
    dtRaycastHit hit{};
    query_->raycast(polygon, start.data(), end.data(), &filter_, 0, &hit);
    return hit.t > 1;
}

void Detour::set_open(DoorId door, bool open) {
    for (const dtPolyRef polygon : polygons_by_area_[area_of(door)])
        mesh_->setPolyFlags(polygon, open ? walkable : closed);
}

}  // namespace wend::test
