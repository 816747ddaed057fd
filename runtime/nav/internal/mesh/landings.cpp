#include "landings.hpp"

#include "places.hpp"

namespace wend::mesh {

const Position& position_of(const Catalog& catalog, LandingId landing) {
    const Link& link = catalog.links[link_of(landing)];
    return is_start(landing) ? link.from : link.to;
}

void Landings::place(const View& view, const baked::Level& level) {
    place(view, level, [&](LandingId landing, Vec2 end) {
        const PolygonId polygon = view.baked().landings[landing].polygon;
        return polygon ? place_in(view, polygon, end) : Place{};
    });
}

void Landings::place(const View& view, const baked::Level& level, FunctionRef<Place(LandingId, Vec2)> find) {
    reset(view);
    stubs_.clear();
    for (LandingId landing{0}; view.baked().landings.has(landing); ++landing.index) {
        const Vec2 end = to_steps(level.space.grid, position_of(level.catalog, landing).point());
        const Place found = find(landing, end);
        stubs_.push_back(found ? distance(found.at, end) : 0);
        add(found);
    }
}

}  // namespace wend::mesh
