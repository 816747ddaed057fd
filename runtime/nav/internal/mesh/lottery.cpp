#include "lottery.hpp"

#include <wend/core/internal/clip.hpp>

#include "places.hpp"

namespace wend::mesh {
namespace {

constexpr Box everywhere{{-infinity, -infinity}, {infinity, infinity}};

/// After this many misses, it pays to list just the polygons that are in reach.
constexpr int most_misses = 16;
/// Each search tries four times as many places as the last. If this many all miss, there is no room to speak of.
constexpr std::size_t most_tickets = 4096;

void add_up(std::pmr::vector<double>& totals, std::size_t count, auto weight_of) {
    totals.clear();
    for (std::size_t i = 0; i < count; ++i) totals.push_back((i > 0 ? totals.back() : 0) + weight_of(i));
}

std::size_t pick(std::span<const double> totals, Rng& rng) {
    const auto drawn = std::ranges::upper_bound(totals, rng.unit() * totals.back());
    return std::min(static_cast<std::size_t>(drawn - totals.begin()), totals.size() - 1);
}

}  // namespace

Place Lottery::draw(Place start, double limit, Rng& rng) {
    return limit == infinity ? draw_anywhere(start, rng) : draw_within(start, limit, rng);
}

Place Lottery::draw_anywhere(const Place& start, Rng& rng) {
    const View& bare = visitor_.bare_view();
    if (all_.empty()) add_up(all_, bare.polygon_count(), [&](std::size_t i) { return area_of(bare, PolygonId{i}); });
    reach_.flood(start);
    for (int misses = 0; misses < most_misses; ++misses) {
        const Place place = draw_in(bare, {PolygonId{pick(all_, rng)}, everywhere}, rng);
        if (reach_.holds(place) && has_room(place)) return visitor_.find_again(place);
    }
    const View& view = reach_.view();
    add_up(some_, view.polygon_count(),
           [&](std::size_t i) { return reach_.holds(PolygonId{i}) ? area_of(view, PolygonId{i}) : 0; });
    for (std::size_t misses = 0; misses < most_tickets && some_.back() > 0; ++misses) {
        Place place = draw_in(view, {PolygonId{pick(some_, rng)}, everywhere}, rng);
        place.polygon = place ? view.origin_of(place.polygon) : PolygonId{};
        if (place && has_room(place)) return visitor_.find_again(place);
    }
    return start;
}

bool Lottery::has_room(const Place& baked_place) const {
    const Vec2 at = to_level(visitor_.grid(), baked_place.at);
    bool is_clear = true;
    visitor_.footing().for_each_near(visitor_.scene().blockers(), visitor_.bare_view()[baked_place.polygon].floor,
                                     {at, at}, 0, [&](const PlacedBlocker&) { is_clear = false; });
    return is_clear;
}

Place Lottery::draw_within(Place start, double limit, Rng& rng) {
    const std::span<const Patch> patches = surroundings_.explore(start, limit);
    if (patches.empty()) return start;
    add_up(some_, patches.size(), [&](std::size_t i) { return list_corners(visitor_.view(), patches[i]); });
    for (std::size_t count = 4; count <= most_tickets && some_.back() > 0; count *= 4) {
        tickets_.reset(visitor_.view());
        while (tickets_.size() < count) tickets_.add(draw_in(visitor_.view(), patches[pick(some_, rng)], rng));
        // The first drawn wins, not the first reached, which would favour the near ones.
        std::size_t first = count;
        surroundings_.measure(start, tickets_, limit, [&](std::size_t ticket, double /*cost*/) {
            first = std::min(first, ticket);
            return first > 0;
        });
        if (first < count) return tickets_[first];
    }
    return start;
}

/// Gives the area of the part of the polygon that is in the box.
double Lottery::list_corners(const View& view, const Patch& patch) {
    corners_.clear();
    view.for_each_edge(patch.polygon, [&](EdgeId, const Segment& edge) { corners_.push_back(edge.from); });
    if (patch.box.max.x != infinity) {
        clip(corners_, scratch_, [&](Vec2 point) { return patch.box.min.x - point.x; });
        clip(corners_, scratch_, [&](Vec2 point) { return patch.box.min.y - point.y; });
        clip(corners_, scratch_, [&](Vec2 point) { return point.x - patch.box.max.x; });
        clip(corners_, scratch_, [&](Vec2 point) { return point.y - patch.box.max.y; });
    }
    double twice = 0;
    for (std::size_t i = 2; i < corners_.size(); ++i)
        twice += cross(corners_[i - 1] - corners_[0], corners_[i] - corners_[0]);
    return std::max(twice / 2, 0.0);
}

Place Lottery::draw_in(const View& view, const Patch& patch, Rng& rng) {
    double left = 2 * list_corners(view, patch) * rng.unit();
    if (corners_.size() < 3) return {};
    std::size_t last = 2;
    for (; last + 1 < corners_.size(); ++last) {
        left -= cross(corners_[last - 1] - corners_[0], corners_[last] - corners_[0]);
        if (left < 0) break;
    }
    const Vec2 on_far_side = lerp(corners_[last - 1], corners_[last], rng.unit());
    return place_in(view, patch.polygon, lerp(corners_[0], on_far_side, std::sqrt(rng.unit())));
}

}  // namespace wend::mesh
