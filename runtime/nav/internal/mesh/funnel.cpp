#include "funnel.hpp"

#include "places.hpp"

namespace wend::mesh {
namespace {

constexpr int most_rounds = 24;
/// A round that saves less than this share of the cost is the last.
constexpr double least_saving = 1e-7;

/// The point of `border` by which it is cheapest to go from one point to another, at a rate on each side.
Vec2 refract(const Segment& border, Vec2 from, double rate_before, Vec2 to, double rate_after) {
    const Vec2 along = border.to - border.from;
    const double inset = std::min(1 / length(along), 0.25);
    double low = inset;
    double high = 1 - inset;
    // The cost is convex, so its slope changes sign once.
    for (int i = 0; i < 26; ++i) {
        const double middle = (low + high) / 2;
        const Vec2 at = border.from + along * middle;
        (dot(normalized(at - from) * rate_before + normalized(at - to) * rate_after, along) > 0 ? high : low) = middle;
    }
    return border.from + along * (low == inset ? low : high);
}

}  // namespace

double Funnel::improve(const Visitor& visitor, PolygonId start, PolygonId goal, Route& route, double cost) {
    const auto is_crossing = [](const Stop& stop) { return static_cast<bool>(stop.crossing); };
    if (std::ranges::none_of(route, is_crossing) || !list_runs(visitor, start, goal, route)) return cost;

    double links = 0;
    for (const Stop& stop : route) links += stop.landing ? visitor.cost_through(other_end(stop.landing)) : 0;
    double last = infinity;
    for (int round = 0; round < most_rounds; ++round) {
        // A corridor that goes the wrong way round a vertex in the open is worse than the route that it was traced
        // from.
        const double taut = links + pull_taut(visitor.view());
        if (taut < cost) route = taut_;
        cost = std::min(cost, taut);
        if (taut >= std::exchange(last, taut) * (1 - least_saving)) break;
        slide_crossings(visitor.view());
    }
    return cost;
}

bool Funnel::list_runs(const Visitor& visitor, PolygonId start, PolygonId goal, const Route& route) {
    const View& view = visitor.view();
    runs_.clear();
    portals_.clear();
    std::size_t first = 0;
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Stop& stop = route[i];
        const std::span<const Stop> before = std::span{route}.first(i).subspan(first);
        if (stop.crossing) {
            const PolygonId near_side = view[view[stop.crossing].twin].beyond;
            if (!add_run(view, before, place_in(view, near_side, stop.at).at, start, near_side)) return false;
            start = view[stop.crossing].beyond;
        } else if (stop.landing) {
            const Place& way_in = visitor.landings()[other_end(stop.landing)];
            if (!add_run(view, before.first(before.size() - 1), way_in.at, start, way_in.polygon)) return false;
            start = visitor.landings()[stop.landing].polygon;
        } else {
            continue;
        }
        first = i;
    }
    return add_run(view, std::span{route}.first(route.size() - 1).subspan(first), route.back().at, start, goal);
}

bool Funnel::add_run(const View& view, std::span<const Stop> stops, Vec2 to, PolygonId first, PolygonId last) {
    tracer_.begin(view, {stops.front().at, first}, true);
    for (const Stop& stop : stops.subspan(1)) tracer_.go_to(stop.at);
    tracer_.go_to(to);
    Id<Tracer::Visit> id = tracer_.arrival_in(last);
    if (!id) return false;

    const std::size_t listed = portals_.size();
    for (; id; id = tracer_[id].parent) {
        const EdgeId edge = tracer_[id].entered_by;
        if (!edge) continue;
        if (portals_.size() > listed && portals_.back() == view[edge].twin) {
            portals_.pop_back();  // one leg overshot, and the next came back
        } else {
            portals_.push_back(edge);
        }
    }
    std::ranges::reverse(std::span{portals_}.subspan(listed));
    runs_.push_back({stops.front(), to, first, last, view.rate(first), listed, portals_.size()});
    return true;
}

/// Makes the route that the runs stand for, and gives the cost of walking it.
double Funnel::pull_taut(const View& view) {
    taut_.clear();
    double cost = 0;
    for (Run& run : runs_) {
        if (run.from.crossing) taut_.pop_back();
        const std::size_t first = taut_.size();
        pull_taut(view, run);
        for (std::size_t i = first + 1; i < taut_.size(); ++i)
            cost += run.rate * distance(taut_[i - 1].at, taut_[i].at);
        run.first_turn = taut_[first + 1].at;
        run.last_turn = taut_[taut_.size() - 2].at;
    }
    return cost;
}

void Funnel::pull_taut(const View& view, const Run& run) {
    struct Side {
        Vec2 at;
        std::size_t portal;
    };
    taut_.push_back(run.from);
    Vec2 apex = run.from.at;
    Side right{apex, run.first_portal};
    Side left = right;
    for (std::size_t i = run.first_portal; i <= run.end_portal; ++i) {
        const Segment portal = i < run.end_portal ? view.segment(portals_[i]) : Segment{run.to, run.to};
        // Narrows one side of the funnel. If it would cross the other, that is a turn, and the funnel starts anew
        // there.
        const auto narrow = [&](Side& side, const Side& other, Vec2 to, double sign) {
            if (sign * cross(side.at - apex, to - apex) < 0) return true;
            if (sign * cross(other.at - apex, to - apex) <= 0 || side.at == apex) {
                side = {to, i};
                return true;
            }
            apex = other.at;
            i = other.portal;
            taut_.push_back({apex});
            side = other;
            return false;
        };
        if (narrow(right, left, portal.from, 1)) narrow(left, right, portal.to, -1);
    }
    taut_.push_back({run.to});
}

void Funnel::slide_crossings(const View& view) {
    for (std::size_t i = 1; i < runs_.size(); ++i) {
        Run& before = runs_[i - 1];
        Run& after = runs_[i];
        if (!after.from.crossing) continue;
        const Vec2 at =
            refract(view.segment(after.from.crossing), before.last_turn, before.rate, after.first_turn, after.rate);
        const bool is_straight = after.last_turn == after.from.at;
        before.to = place_in(view, before.last, at).at;
        after.from.at = place_in(view, after.first, at).at;
        if (is_straight) after.last_turn = after.from.at;
    }
}

}  // namespace wend::mesh
