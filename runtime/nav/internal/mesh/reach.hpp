#pragma once

#include "visitor.hpp"

namespace wend::mesh {

/// Where an agent can get to, worked out over the mesh's few regions. It lasts until the scene's blockers change.
class Reach {
public:
    Reach(const Visitor& visitor, Memory memory) : visitor_{visitor}, is_reached_{memory}, reached_{memory} {}

    /// It stops early on getting to `enough`, if that is given.
    void flood(const Place& from, const Place& enough = {});
    /// `place` is of the visitor's view, or of the bare one.
    bool holds(const Place& place) const { return holds(piece_at(place)); }

    /// The mesh that the regions divide. Only barriers are cut out of it.
    const View& view() const { return view_; }
    bool holds(PolygonId of_view) const {
        return of_view && is_reached_.get(regions_.of_polygon[of_view.index].index) != 0;
    }

private:
    PolygonId piece_at(const Place& place) const;

    const Visitor& visitor_;
    View view_;
    baked::MeshRegions regions_;
    SparseTable<std::uint8_t> is_reached_;
    std::pmr::vector<baked::RegionId> reached_;
};

}  // namespace wend::mesh
