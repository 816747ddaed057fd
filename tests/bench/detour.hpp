#pragma once

#include <array>
#include <vector>

#include <DetourNavMeshQuery.h>

#include <wend/base/position.hpp>

#include "recast_bake.hpp"

namespace wend::test {

/// Detour's whole query, from two points to a list of corners, with room enough never to give up early.
class Detour {
public:
    /// `mesh` must not be null.
    explicit Detour(DetourMesh mesh);

    /// Two `findNearestPoly`, `findPath` and `findStraightPath`. False if an end is off the mesh or the path is
    /// partial.
    bool find(const Position& from, const Position& to);
    /// Of the last path found.
    double length() const;

    /// The polygon under `at`, or 0.
    dtPolyRef polygon_at(const Position& at) const;
    /// One `raycast`, from a polygon that is known.
    bool can_see(dtPolyRef polygon, const Position& from, const Position& to) const;

    /// Sets the flags of the door's polygons, which the filter then passes or not.
    void set_open(DoorId door, bool open);
    std::size_t polygons() const { return polygons_; }

private:
    using Point = std::array<float, 3>;

    /// The polygon under `at`, or 0.
    dtPolyRef locate(const Position& at, Point& on_mesh) const;

    DetourMesh mesh_;
    std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> query_;
    dtQueryFilter filter_;
    std::array<std::vector<dtPolyRef>, DT_MAX_AREAS> polygons_by_area_;
    std::size_t polygons_ = 0;
    std::vector<dtPolyRef> corridor_;
    std::vector<float> corners_;
    int corner_count_ = 0;
};

}  // namespace wend::test
