#include "regions.hpp"

#include <numeric>

#include <wend/base/internal/sort_unique.hpp>

namespace wend::mesh {

using baked::RegionId;

void Divider::divide(const View& view, const Landings& landings, const Catalog& catalog) {
    of_polygon_.assign(view.polygon_count(), RegionId{});
    crossings_.clear();
    RegionId next{0};
    for (PolygonId first{0}; first.index < of_polygon_.size(); ++first.index) {
        if (!of_polygon_[first.index]) fill(view, first, RegionId{next.index++});
    }
    for (LandingId from{0}; from.index < landings.size(); ++from.index) {
        const PolygonId to = landings[other_end(from)].polygon;
        if (!landings[from] || !to || !can_enter(catalog, from)) continue;
        crossings_.push_back(
            {of_polygon_[landings[from].polygon.index], {RegionId{to.index}, view[to].terrain, link_of(from)}});
    }

    for (Crossing& crossing : crossings_) crossing.gate.to = of_polygon_[crossing.gate.to.index];
    sort_unique(crossings_);
    starts_.assign(next.index + 1, 0);
    gates_.clear();
    for (const auto& [from, gate] : crossings_) {
        ++starts_[from.index + 1];
        gates_.push_back(gate);
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

void Divider::fill(const View& view, PolygonId first, RegionId region) {
    const baked::TerrainId terrain = view[first].terrain;
    of_polygon_[first.index] = region;
    for (pending_.assign(1, first); !pending_.empty();) {
        const PolygonId polygon = pending_.back();
        pending_.pop_back();
        view.for_each_edge(polygon, [&](EdgeId id, const Segment&) {
            const Edge& edge = view[id];
            if (!edge.twin || of_polygon_[edge.beyond.index] == region) return;
            if (edge.terrain == terrain && view[edge.beyond].terrain == terrain) {
                of_polygon_[edge.beyond.index] = region;
                pending_.push_back(edge.beyond);
            } else {
                crossings_.push_back({region, {RegionId{edge.beyond.index}, edge.terrain}});
            }
        });
    }
}

}  // namespace wend::mesh
