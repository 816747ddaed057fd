#include "reach.hpp"

#include <wend/space/internal/shared_work.hpp>

#include "barriers.hpp"
#include "places.hpp"

namespace wend::mesh {

void Reach::flood(const Place& from, const Place& enough) {
    view_ = visitor_.bare_view();
    regions_ = view_.baked().regions;
    if (const Blockers& blockers = visitor_.scene().blockers(); !blockers.empty()) {
        const auto& barriers = visitor_.scene().shared_work().get<Barriers>(
            SharedWork::Topic::mesh_regions, visitor_.agent(), blockers.revision(),
            [&](Barriers& work) { work.update(visitor_.footing(), blockers); });
        if (!barriers.empty()) {
            view_ = View{view_.baked(), &barriers.cuts()};
            regions_ = barriers.regions();
        }
    }

    is_reached_.reset(regions_.gates.size());
    reached_.clear();
    const auto reach = [this](baked::RegionId region) {
        if (std::exchange(is_reached_[region.index], 1) == 0) reached_.push_back(region);
    };
    const PolygonId last = piece_at(enough);
    if (const PolygonId first = piece_at(from)) reach(regions_.of_polygon[first.index]);
    for (std::size_t done = 0; done < reached_.size() && !holds(last);) {
        for (const baked::Gate& gate : regions_.gates[reached_[done++].index]) {
            const bool is_on = !gate.link || visitor_.rules().cost(gate.link) != infinity;
            if (is_on && visitor_.view().rate(gate.terrain) != infinity) reach(gate.to);
        }
    }
}

PolygonId Reach::piece_at(const Place& place) const {
    return place ? piece_near(view_, visitor_.view().origin_of(place.polygon), place.at).polygon : PolygonId{};
}

}  // namespace wend::mesh
