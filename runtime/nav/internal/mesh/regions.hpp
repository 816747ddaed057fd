#pragma once

#include "landings.hpp"

namespace wend::mesh {

/// Divides a mesh into regions: in the bake, and again when blockers have cut it.
class Divider {
public:
    explicit Divider(Memory memory)
        : of_polygon_{memory}, pending_{memory}, crossings_{memory}, starts_{memory}, gates_{memory} {}

    void divide(const View& view, const Landings& landings, const Catalog& catalog);
    baked::MeshRegions regions() const { return {of_polygon_, {starts_, gates_}}; }

private:
    struct Crossing {
        baked::RegionId from;
        baked::Gate gate;  ///< It leads to a polygon until all of those have regions.

        friend auto operator<=>(const Crossing&, const Crossing&) = default;
    };

    void fill(const View& view, PolygonId first, baked::RegionId region);

    std::pmr::vector<baked::RegionId> of_polygon_;
    std::pmr::vector<PolygonId> pending_;
    std::pmr::vector<Crossing> crossings_;
    std::pmr::vector<std::uint32_t> starts_;
    std::pmr::vector<baked::Gate> gates_;
};

/// Where an agent can get to, worked out over the mesh's few regions. It lasts until the scene's blockers change.
class Reach {
public:
    explicit Reach(Memory memory) : is_reached_{memory}, reached_{memory}, kept_{memory} {}

    /// It stops early on getting to `enough`, if that is given.
    void flood(const baked::MeshRegions& regions, const View& view, const Rules& rules, PolygonId from,
               PolygonId enough = {});
    /// Makes the last flood outlast a change to the blockers.
    void keep() {
        kept_.assign(regions_.of_polygon.begin(), regions_.of_polygon.end());
        regions_ = {kept_};
    }
    bool holds(PolygonId polygon) const { return is_reached_.get(regions_.of_polygon[polygon.index].index) != 0; }

private:
    baked::MeshRegions regions_;
    SparseTable<std::uint8_t> is_reached_;
    std::pmr::vector<baked::RegionId> reached_;
    std::pmr::vector<baked::RegionId> kept_;
};

}  // namespace wend::mesh
