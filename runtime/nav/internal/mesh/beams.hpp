#pragma once

#include <optional>

#include "sector.hpp"

namespace wend::mesh {

/// The directions from `right` to `left`, both included. If both are zero, every direction.
struct Cone {
    Vec2 right;
    Vec2 left;

    bool holds(Vec2 way) const { return cross(right, way) >= 0 && cross(way, left) >= 0; }

    /// The vertices that blockers make are off the grid, so a row of them is only nearly in line. This takes in all of
    /// a row that runs along a border, and nothing that is as much as a step outside.
    bool nearly_holds(Vec2 way) const {
        constexpr double leeway = 0x1p-30;
        const double along_right = dot(way, right);
        if (along_right < 0 && dot(right, left) > 0) return false;  // behind the lamp
        return cross(way, right) <= leeway * std::abs(along_right) &&
               cross(left, way) <= leeway * std::abs(dot(way, left));
    }
};

/// A cone within one polygon.
struct Light {
    Cone cone;
    /// If the lamp is wary, the square of the distance from it to the edge that the light came in by.
    std::optional<double> gap_squared;

    /// What is nearer than that edge is round the back of a thin wall, however nearly in line.
    bool reaches(Vec2 offset) const {
        return gap_squared ? cone.nearly_holds(offset) && length_squared(offset) >= *gap_squared : cone.holds(offset);
    }
};

/// Rounding can send a beam of next to no width round and round among edges that it sees edge on. This notices, by
/// Brent's method: it remembers an edge at every doubling of the count.
struct Lap {
    std::uint32_t count = 0;
    EdgeId mark;

    Lap after(EdgeId edge) const { return {count + 1, (count & (count + 1)) == 0 ? edge : mark}; }
};

/// A cone that is about to enter a polygon.
struct Beam {
    Cone cone;
    EdgeId entry;  ///< The polygon's own edge.
    PolygonId polygon;
    Lap lap;
};

/// What a `Lamp` asks and tells. A watcher hides whichever of these it cares about. Offsets are from the lamp.
struct Watcher {
    bool can_cross(const Edge& edge) const { return static_cast<bool>(edge.twin); }
    /// A beam that is refused may be resumed later. A sole one is all that is left of the one before.
    bool admits(const Beam& /*beam*/, bool /*is_sole*/) { return true; }
    void lights(PolygonId /*polygon*/, const Light& /*light*/) {}
    /// A cone ends on an edge that it cannot cross.
    void stops_at(EdgeId /*edge*/, const Cone& /*cone*/) {}
    /// A wary lamp allows for rounding, and tells of corners by `touches`. Any other tells of them by `passes`.
    bool is_wary() const { return false; }
    /// A corner is lit or all but lit, perhaps head on.
    void touches(const Corner& /*corner*/, Vec2 /*offset*/) {}
    /// Light gets past a corner, so a taut string could turn round it.
    void passes(EdgeId /*corner*/, Turn /*turn*/, Vec2 /*offset*/) {}
    /// A turn goes as far as an edge that it cannot cross.
    void turns_to(EdgeId /*edge*/) {}
};

/// Finds what is in view of a point, by sending beams from polygon to polygon. Every beam has a width. A line that
/// grazes corners on both sides is followed by turning round one of them by nothing.
template <class W>
class Lamp {
public:
    Lamp(const View& view, Vec2 at, W& watcher, std::pmr::vector<Beam>& scratch)
        : view_{view}, at_{at}, watcher_{watcher}, pending_{scratch} {}

    /// The lamp is strictly inside `polygon`.
    void shine_from(PolygonId polygon) {
        watcher_.lights(polygon, {});
        view_.for_each_edge(polygon, [&](EdgeId id, const Segment& edge) {
            const Cone cone{edge.from - at_, edge.to - at_};
            if (watcher_.is_wary()) watcher_.touches(Corner{id, polygon}, cone.right);
            if (cross(cone.right, cone.left) > 0) leave(id, view_[id], cone);
        });
        follow_pending();
    }

    /// The lamp is at a vertex, to which a string has come heading `ahead`. It lights where that could go on: from the
    /// wall at `corner`, which is that end of the vertex's sector, back to straight ahead.
    void shine_round(Corner corner, Vec2 ahead, Turn turn) {
        const Turn back = turn == Turn::left ? Turn::right : Turn::left;
        watcher_.turns_to(side_of(view_, corner, turn));
        Vec2 start;
        for (;;) {
            const EdgeId after = view_[corner.edge].next;
            const EdgeId before = view_.previous(corner.edge);
            Cone cone{view_.start_of(after) - at_, view_.start_of(before) - at_};
            if (start == Vec2{}) start = opening(ahead, turn == Turn::left ? cone.left : cone.right, turn);
            const bool is_last = cone.holds(start);
            if (is_last) (turn == Turn::left ? cone.right : cone.left) = start;
            const Light light{cone, watcher_.is_wary() ? std::optional{0.0} : std::nullopt};
            watcher_.lights(corner.polygon, light);
            if (watcher_.is_wary()) touch_corners({after, corner.polygon}, corner.edge, light);
            cross_polygon(cone, after, before);

            const EdgeId side = back == Turn::left ? before : corner.edge;
            if (is_last || !watcher_.can_cross(view_[side])) break;
            corner = corner_beyond(view_, side, back);
        }
        follow_pending();
    }

    void resume(const Beam& beam) {
        enter(beam);
        follow_pending();
    }

private:
    /// Where a turn toward `wall` starts: a shade early, so that rounding leaves no crack between it and the beam that
    /// passed, and so that it has a width even along the wall.
    static Vec2 opening(Vec2 ahead, Vec2 wall, Turn turn) {
        constexpr double overlap = 0x1p-44;
        const double sign = turn == Turn::left ? 1 : -1;
        const Vec2 way = sign * cross(ahead, wall) < 0 && dot(ahead, wall) > 0 ? wall : ahead;
        return way - perpendicular(way) * (sign * overlap);
    }

    void follow_pending() {
        for (bool is_sole = false; !pending_.empty();) {
            const Beam beam = pending_.back();
            pending_.pop_back();
            const std::size_t others = pending_.size();
            if (!(watcher_.is_wary() && is_edge_on(beam.entry)) && watcher_.admits(beam, is_sole)) enter(beam);
            is_sole = pending_.size() == others + 1;
        }
        lap_ = {};
    }

    /// Whether only rounding gives the edge a width. Beyond it may be the far side of a thin wall that the lamp is on.
    /// Whatever its beam would rightly light, those on either side all but light.
    bool is_edge_on(EdgeId id) const {
        const Segment edge = view_.segment(id);
        const Vec2 from = edge.from - at_;
        const Vec2 to = edge.to - at_;
        return cross(to, from) <=
               0x1p-20 * std::max({std::abs(from.x), std::abs(from.y), std::abs(to.x), std::abs(to.y)});
    }

    void enter(const Beam& beam) {
        lap_ = beam.lap;
        Light light{beam.cone};
        if (watcher_.is_wary()) light.gap_squared = length_squared(offset_to(view_.segment(beam.entry), at_));
        watcher_.lights(beam.polygon, light);
        const EdgeId after = view_[beam.entry].next;
        if (watcher_.is_wary()) touch_corners({view_[after].next, beam.polygon}, beam.entry, light);
        cross_polygon(beam.cone, after, beam.entry);
    }

    /// From `corner` up to `end`, and not with it.
    void touch_corners(Corner corner, EdgeId end, const Light& light) {
        for (; corner.edge != end; corner.edge = view_[corner.edge].next) {
            const Vec2 offset = view_.start_of(corner.edge) - at_;
            if (light.reaches(offset)) watcher_.touches(corner, offset);
        }
    }

    /// Shares a cone among the edges from `id` up to `end`, which the lamp sees from right to left.
    void cross_polygon(Cone cone, EdgeId id, EdgeId end) {
        const Edge* edge = &view_[id];
        Vec2 from = view_.start_of(*edge) - at_;
        bool is_on_right = cross(cone.right, from) == 0;
        while (id != end) {
            const Edge& next = view_[edge->next];
            const Vec2 to = view_.start_of(next) - at_;
            if (const double aside = cross(cone.right, to); aside <= 0) {
                if (is_on_right && !watcher_.is_wary()) watcher_.passes(id, Turn::right, from);
                is_on_right = aside == 0;
            } else if (cross(to, cone.left) > 0 && edge->next != end) {
                leave(id, *edge, {cone.right, to});
                cone.right = to;
                is_on_right = true;
            } else {
                leave(id, *edge, cone);
                if (!watcher_.is_wary()) pass_on_the_left(cone.left, edge->next, end);
                return;
            }
            id = edge->next;
            edge = &next;
            from = to;
        }
    }

    /// The corners after `id`, up to and with `end`, are beside the cone. Those on its border are passed.
    WEND_INLINE void pass_on_the_left(Vec2 left, EdgeId id, EdgeId end) {
        if (id == end || cross(view_.start_of(end) - at_, left) != 0) return;
        do {
            id = view_[id].next;
            const Vec2 offset = view_.start_of(id) - at_;
            if (cross(offset, left) == 0) watcher_.passes(id, Turn::left, offset);
        } while (id != end);
    }

    WEND_INLINE void leave(EdgeId id, const Edge& edge, const Cone& cone) {
        if (!watcher_.can_cross(edge)) {
            watcher_.stops_at(id, cone);
        } else if (id != lap_.mark) {
            pending_.push_back({cone, edge.twin, edge.beyond, lap_.after(id)});
        }
    }

    const View& view_;
    Vec2 at_;
    W& watcher_;
    std::pmr::vector<Beam>& pending_;
    Lap lap_;  ///< Of the beam being followed.
};

}  // namespace wend::mesh
