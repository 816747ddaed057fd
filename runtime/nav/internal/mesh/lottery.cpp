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

Place Lottery::draw(const Place& start, double limit, Rng& rng) {
    return limit == infinity ? draw_anywhere(start, rng) : draw_within(start, limit, rng);
}

Place Lottery::draw_anywhere(const Place& start, Rng& rng) {
    const View& view = visitor_.view();
    if (const auto revision = visitor_.cuts_revision(); all_.empty() || revision != all_revision_) {
        add_up(all_, view.polygon_count(), [&](std::size_t i) { return area_of(view, PolygonId{i}); });
        all_revision_ = revision;
    }
    visitor_.flood(reach_, start.polygon);
    for (int misses = 0; misses < most_misses; ++misses) {
        if (const PolygonId polygon{pick(all_, rng)}; reach_.holds(polygon)) return draw_in({polygon, everywhere}, rng);
    }
    add_up(some_, view.polygon_count(),
           [&](std::size_t i) { return reach_.holds(PolygonId{i}) ? area_of(view, PolygonId{i}) : 0; });
    return draw_in({PolygonId{pick(some_, rng)}, everywhere}, rng);
}

Place Lottery::draw_within(const Place& start, double limit, Rng& rng) {
    const std::span<const Patch> patches = surroundings_.explore(start, limit);
    add_up(some_, patches.size(), [&](std::size_t i) { return list_corners(patches[i]); });
    for (std::size_t count = 4; count <= most_tickets && some_.back() > 0; count *= 4) {
        tickets_.reset(visitor_.view());
        while (tickets_.size() < count) tickets_.add(draw_in(patches[pick(some_, rng)], rng));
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
double Lottery::list_corners(const Patch& patch) {
    corners_.clear();
    visitor_.view().for_each_edge(patch.polygon, [&](EdgeId, const Segment& edge) { corners_.push_back(edge.from); });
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

Place Lottery::draw_in(const Patch& patch, Rng& rng) {
    double left = 2 * list_corners(patch) * rng.unit();
    if (corners_.size() < 3) return {};
    std::size_t last = 2;
    for (; last + 1 < corners_.size(); ++last) {
        left -= cross(corners_[last - 1] - corners_[0], corners_[last] - corners_[0]);
        if (left < 0) break;
    }
    const Vec2 on_far_side = lerp(corners_[last - 1], corners_[last], rng.unit());
    return place_in(visitor_.view(), patch.polygon, lerp(corners_[0], on_far_side, std::sqrt(rng.unit())));
}

}  // namespace wend::mesh
