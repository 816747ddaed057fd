#include "borders.hpp"

#include "places.hpp"

namespace wend::mesh {
namespace {

Vec2 inward_of(const Segment& edge) {
    return normalized(perpendicular(edge.to - edge.from));
}

/// The nearest border is in view, or it would not be the nearest.
class BorderFinder : public Watcher {
public:
    BorderFinder(const View& view, Vec2 at, double range) : view_{view}, at_{at}, least_{range} {}

    bool can_cross(const Edge& edge) const { return view_.is_open(edge); }
    bool admits(const Beam& beam, bool /*is_sole*/) const {
        return length(offset_to(view_.segment(beam.entry), at_)) <= least_;
    }

    /// Every wall of a lit polygon counts, since one that is seen end on stops no beam.
    void lights(PolygonId polygon, const Light& /*light*/) {
        view_.for_each_edge(polygon, [&](EdgeId id, const Segment& edge) {
            if (view_.is_open(view_[id])) return;
            const Vec2 offset = offset_to(edge, at_);
            if (!(length(offset) <= least_)) return;
            least_ = length(offset);
            found = {{at_ + offset, polygon}, least_ > Tracer::slack ? -offset / least_ : inward_of(edge)};
        });
    }

    std::optional<Border> found;

private:
    const View& view_;
    Vec2 at_;
    double least_;
};

}  // namespace

/// Calls `visit(polygon, segment)` for the closed edges at a point of the last trace.
void Borders::for_each_border_at(Vec2 point, auto visit) const {
    for (const Tracer::Visit& reached : tracer_.last_leg()) {
        view_.for_each_edge(reached.polygon, [&](EdgeId id, const Segment& edge) {
            if (!view_.is_open(view_[id]) && length(offset_to(edge, point)) <= 2 * Tracer::slack) {
                visit(reached.polygon, edge);
            }
        });
    }
}

std::optional<Border> Borders::nearest(const Place& start, double range) {
    BorderFinder finder{view_, start.at, range};
    Lamp{view_, start.at, finder, beams_}.shine_from(start.polygon);
    return finder.found;
}

std::optional<Border> Borders::first_toward(const Place& start, const Place& end) {
    if (trace(start, end)) return std::nullopt;
    const Vec2 aim = within_reach(start.at, end.at);
    const Vec2 stop = end_of_trace(start.at, aim);
    // In a corner, the edge that is met most squarely.
    Border border{start, normalized(start.at - aim)};
    double least = infinity;
    for_each_border_at(stop, [&](PolygonId polygon, const Segment& edge) {
        if (const double facing = dot(inward_of(edge), aim - start.at); facing < least) {
            least = facing;
            border = {place_in(view_, polygon, stop), inward_of(edge)};
        }
    });
    return border;
}

std::optional<Place> Borders::slide_toward(const Place& start, const Place& end) {
    const std::optional<Border> first = first_toward(start, end);
    if (!first) return std::nullopt;
    const Vec2 aim = within_reach(start.at, end.at);
    Place here = first->place;
    for (double left = distance(here.at, aim); left > Tracer::slack;) {
        Place next = here;
        for_each_border_at(here.at, [&](PolygonId polygon, const Segment& edge) {
            const Vec2 foot = aim + offset_to(edge, aim);
            if (length_squared(foot - aim) < length_squared(next.at - aim)) next = {foot, polygon};
        });
        const double slid = distance(here.at, next.at);
        if (slid <= Tracer::slack) break;
        here = place_in(view_, next.polygon, lerp(here.at, next.at, std::min(left / slid, 1.0)));
        left -= slid;
        if (left <= 0) break;

        const Vec2 onward = lerp(here.at, aim, std::min(left / distance(here.at, aim), 1.0));
        if (const std::optional<Border> border = first_toward(here, {onward})) {
            left -= distance(here.at, border->place.at);
            here = border->place;
        } else {
            const Tracer::Visit& last = *std::ranges::max_element(tracer_.last_leg(), {}, &Tracer::Visit::to);
            return place_in(view_, last.polygon, onward);
        }
    }
    return here;
}

bool Borders::trace(const Place& start, const Place& end) {
    tracer_.begin(view_, start);
    return tracer_.go_to(within_reach(start.at, end.at)) && (!end || tracer_.arrival_in(end.polygon));
}

Vec2 Borders::end_of_trace(Vec2 start, Vec2 end) const {
    const double reached = std::ranges::max(tracer_.last_leg(), {}, &Tracer::Visit::to).to;
    return start + normalized(end - start) * std::min(reached, distance(start, end));
}

}  // namespace wend::mesh
