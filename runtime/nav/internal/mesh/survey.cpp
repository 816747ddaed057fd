#include "survey.hpp"

namespace wend::mesh {

bool Survey::follow(const Visitor& visitor, const Route& route, const Place& from, const Place& to) {
    if (!from || !to) return false;
    PolygonId start = from.polygon;
    const View& view = visitor.view();
    stretches_.clear();
    passages_.clear();
    std::size_t first = 0;
    for (std::uint32_t leg = 0; leg + 1 < route.size(); ++leg) {
        const LandingId exit = route[leg + 1].landing;
        if (!exit) continue;
        if (visitor.cost_through(other_end(exit)) == infinity) return false;
        if (distance(visitor.landings()[exit].at, route[leg + 1].at) > Tracer::slack)
            return false;  // a cut has moved it
        const PolygonId way_in = visitor.landings()[other_end(exit)].polygon;
        if (!follow_walk(view, route, first, leg, start, way_in)) return false;
        start = visitor.landings()[exit].polygon;
        first = leg + 1;
        for (const PolygonId end : {way_in, start})
            list_doors(view, view[end].terrain, {.leg = leg, .until = infinity});
    }
    return follow_walk(view, route, first, route.size() - 1, start, to.polygon);
}

bool Survey::follow_walk(const View& view, const Route& route, std::size_t first, std::size_t last, PolygonId start,
                         PolygonId end) {
    if (!view.can_change()) return true;

    const auto length_of = [&](std::size_t leg) { return distance(route[leg].at, route[leg + 1].at); };
    tracer_.begin(view, {route[first].at, start});
    for (auto leg = static_cast<std::uint32_t>(first); leg < last; ++leg) {
        if (!tracer_.go_to(route[leg + 1].at)) return false;
        list_stretches(view, leg, length_of(leg));
    }
    const Id<Tracer::Visit> arrival = tracer_.arrival_in(end);
    if (!arrival) return false;

    const auto listed = std::ssize(passages_);
    for (Id<Tracer::Visit> id = arrival; tracer_[id].parent; id = tracer_[id].parent) {
        const Tracer::Visit& visit = tracer_[id];
        const auto leg = static_cast<std::uint32_t>(first + visit.leg);
        const double from = std::clamp(visit.from, 0.0, length_of(leg));
        list_doors(view, view[visit.polygon].terrain, {leg, {}, from, visit.to < length_of(leg) ? visit.to : infinity});
        if (visit.entered_by) list_doors(view, view[visit.entered_by].terrain, {leg, {}, from, from});
    }
    std::reverse(passages_.begin() + listed, passages_.end());
    return true;
}

void Survey::list_doors(const View& view, baked::TerrainId terrain, Passage passage) {
    for (const DoorId door : view.baked().terrains[terrain].doors) {
        passage.door = door;
        passages_.push_back(passage);
    }
}

void Survey::list_stretches(const View& view, std::uint32_t leg, double length) {
    const auto area_of = [&](const Tracer::Visit& visit) {
        const std::span areas = view.baked().terrains[view[visit.polygon].terrain].stretches;
        return areas.empty() ? AreaId{} : areas.front().area;
    };
    if (std::ranges::none_of(tracer_.last_leg(), [&](const Tracer::Visit& x) { return !!area_of(x); })) return;

    spans_.clear();
    for (const Tracer::Visit& visit : tracer_.last_leg()) {
        spans_.push_back({visit.from, std::min(visit.to, length), view.rate(visit.polygon), area_of(visit)});
    }
    std::ranges::sort(spans_);

    // A sweep. The spans before `begun` have begun, and those before `ended` have all ended.
    std::size_t begun = 0;
    std::size_t ended = 0;
    for (double at = 0; at < length;) {
        while (begun < spans_.size() && spans_[begun].from <= at) ++begun;
        while (ended < begun && spans_[ended].to <= at) ++ended;
        Span best{.to = length, .rate = infinity};
        for (const Span& span : std::span{spans_}.first(begun).subspan(ended)) {
            if (span.to > at && span.rate < best.rate) best = span;
        }
        const double next = std::min(best.to, begun < spans_.size() ? spans_[begun].from : length);
        if (best.area) {
            if (stretches_.empty() || stretches_.back().leg != leg || stretches_.back().area != best.area) {
                stretches_.push_back({leg, best.area});
            }
            stretches_.back().length += next - at;
            stretches_.back().until = next;
        }
        at = next;
    }
}

bool Survey::is_plain(const Rules& rules) const {
    return std::ranges::all_of(stretches_, [&](const Stretch& stretch) {
        return std::abs(rules.rate(stretch.area) - 1) * stretch.length <= Tracer::slack;
    });
}

}  // namespace wend::mesh
