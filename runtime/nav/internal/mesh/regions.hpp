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

}  // namespace wend::mesh
