#include "estimate.hpp"

namespace wend::mesh {
namespace {

/// Calls `visit(box)` round each thing that covers distance for less than 1: a cheap area, or an end of a cheap link.
void for_each_bargain(const Visitor& visitor, auto visit) {
    for (const Area& area : visitor.catalog().areas) {
        if (visitor.rules().rate(visitor.catalog().areas.id_of(area)) >= 1) continue;
        Box box;
        for (const Vec2 point : area.polygon) box.add(to_steps(visitor.grid(), point));
        visit(box);
    }
    const Landings& landings = visitor.landings();
    for (LandingId end{0}; end.index < landings.size(); ++end.index) {
        const double cost = std::min(visitor.cost_through(end), visitor.cost_through(other_end(end)));
        if (cost < distance(landings[end].at, landings[other_end(end)].at))
            visit(Box{landings[end].at, landings[end].at});
    }
}

double walk_to_bargain(const Visitor& visitor, Vec2 point) {
    double least = infinity;
    for_each_bargain(visitor, [&](const Box& box) { least = std::min(least, distance(point, box.nearest(point))); });
    return least;
}

}  // namespace

bool cheap_ground_cannot_beat(const Visitor& visitor, Vec2 start, Vec2 goal, double cost) {
    return visitor.rules().least_rate() >= 1 ||
           walk_to_bargain(visitor, start) + walk_to_bargain(visitor, goal) >= cost;
}

Estimate::Estimate(const Visitor& visitor, const Place& goal, bool use_index)
    : visitor_{&visitor}, goal_{goal.at}, rate_{visitor.rules().least_rate()} {
    find_shortcuts(visitor);
    if (rate_ < 1) {
        for_each_bargain(visitor, [this](const Box& box) {
            bargains_.add(box.min);
            bargains_.add(box.max);
        });
        after_bargains_ = walk_to_bargain(visitor, goal_);
    }
    if (!use_index || visitor.index().soundings.empty()) return;
    soundings_ = visitor.index().soundings;
    unit_ = visitor.index().sounding_unit;
    sound_goal(visitor.bare_view(), visitor.view().origin_of(goal.polygon));
}

void Estimate::find_shortcuts(const Visitor& visitor) {
    const Landings& landings = visitor.landings();
    for (LandingId entrance{0}; entrance.index < landings.size(); ++entrance.index) {
        const double cost = visitor.cost_through(entrance);
        const Vec2 exit = landings[other_end(entrance)].at;
        if (cost >= distance(landings[entrance].at, exit)) continue;
        shortcut_starts_.add(landings[entrance].at);
        after_shortcut_ = std::min(after_shortcut_, cost + distance(exit, goal_));
    }
}

/// The goal sees every corner of its polygon, so it is no more than that far from any.
void Estimate::sound_goal(const View& bare_view, PolygonId polygon) {
    most_.distances.fill(0xFFFF);
    bare_view.for_each_edge(polygon, [&](EdgeId id, const Segment& edge) {
        const int gap = static_cast<int>(std::min(distance(edge.from, goal_) / unit_, 65'536.0)) + 2;
        for (std::size_t i = 0; i < baked::Soundings::landmarks; ++i) {
            const int there = soundings_[bare_view[id].vertex.index].distances[i];
            least_.distances[i] = static_cast<std::uint16_t>(std::max<int>(least_.distances[i], there - gap));
            most_.distances[i] = static_cast<std::uint16_t>(std::min<int>(most_.distances[i], there + gap));
        }
    });
}

double Estimate::from(const Place& place, VertexId vertex) const {
    if (rate_ == 0) return 0;
    double most = std::min(distance(place.at, goal_), by_shortcut(place.at));
    if (soundings_.empty()) return cost_of(most, place.at);
    if (vertex.index < soundings_.size()) return cost_of(std::max(most, by_soundings(vertex, 0)), place.at);
    const View& bare = visitor_->bare_view();
    bare.for_each_edge(visitor_->view().origin_of(place.polygon), [&](EdgeId id, const Segment& edge) {
        most = std::max(most, by_soundings(bare[id].vertex, distance(edge.from, place.at)));
    });
    return cost_of(most, place.at);
}

double Estimate::by_soundings(VertexId vertex, double gap) const {
    const baked::Soundings& here = soundings_[vertex.index];
    std::uint16_t best = 0;
    for (std::size_t i = 0; i < baked::Soundings::landmarks; ++i) {
        const std::uint16_t own = here.distances[i];
        const std::uint16_t nearest = std::min(std::max(own, least_.distances[i]), most_.distances[i]);
        best = std::max(best, static_cast<std::uint16_t>(std::max(own, nearest) - std::min(own, nearest)));
    }
    return best * unit_ - gap;
}

double Estimate::through(Vec2 lamp, const Cone& cone, const Segment& edge) const {
    if (rate_ == 0) return 0;
    const Vec2 start = edge.from - lamp;
    const Vec2 along = edge.to - edge.from;
    Vec2 goal = goal_ - lamp;
    // A goal on the lamp's side is as far, by way of the edge, as its mirror image.
    if (const double beyond = cross(along, goal - start); beyond < 0) {
        goal = goal - perpendicular(along) * (2 * beyond / length_squared(along));
    }
    const bool is_right = cross(cone.right, goal) < 0;
    if (!is_right && cross(goal, cone.left) >= 0) return cost_of(std::min(length(goal), by_shortcut(lamp)), lamp);

    const Vec2 border = is_right ? cone.right : cone.left;
    const double slant = cross(along, border);
    // Where a line meets an edge that it all but runs along is lost in rounding.
    const bool is_edge_on = slant * slant <= 0x1p-40 * length_squared(along) * length_squared(border);
    const Vec2 end = is_edge_on ? Vec2{} : start + along * std::clamp(cross(border, start) / slant, 0.0, 1.0);
    return cost_of(std::min(length(end) + distance(end, goal), by_shortcut(lamp)), lamp);
}

}  // namespace wend::mesh
