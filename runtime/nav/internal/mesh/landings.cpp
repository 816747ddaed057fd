#include "landings.hpp"

#include "places.hpp"

namespace wend::mesh {
namespace {

/// The piece of its baked polygon that holds a place, unless that is blocked.
Place find_again(const View& view, const Place& baked_place) {
    Place found;
    view.for_each_piece(baked_place.polygon, [&](PolygonId piece) {
        if (view[piece].terrain == blocked_ground) return;
        if (distance(nearest_in(view, piece, baked_place.at), baked_place.at) < hair) {
            found = place_in(view, piece, baked_place.at);
        }
    });
    return found;
}

}  // namespace

const Position& position_of(const Catalog& catalog, LandingId landing) {
    const Link& link = catalog.links[link_of(landing)];
    return is_start(landing) ? link.from : link.to;
}

void Landings::place(const View& view, const baked::Level& level) {
    reset(view);
    stubs_.clear();
    const View uncut{view.baked()};
    for (const baked::Landing& landing : view.baked().landings) {
        const Vec2 end = to_steps(level.space.grid, position_of(level.catalog, LandingId{size()}).point());
        const Place place = landing.polygon ? place_in(uncut, landing.polygon, end) : Place{};
        stubs_.push_back(place ? distance(place.at, end) : 0);
        add(place && view.is_cut() ? find_again(view, place) : place);
    }
}

}  // namespace wend::mesh
