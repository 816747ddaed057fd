#pragma once

#include "view.hpp"

namespace wend::mesh {

/// The directions from `right` to `left`, both included. If both are zero, every direction.
struct Cone {
    Vec2 right;
    Vec2 left;

    bool holds(Vec2 way) const { return cross(right, way) >= 0 && cross(way, left) >= 0; }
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
    /// A beam that is refused may be resumed later.
    bool admits(const Beam& /*beam*/) { return true; }
    void lights(PolygonId /*polygon*/, const Cone& /*cone*/) {}
    /// A cone ends on an edge that it cannot cross.
    void stops_at(EdgeId /*edge*/, const Cone& /*cone*/) {}
    /// A corner is lit, perhaps head on.
    void touches(const Edge& /*corner*/, Vec2 /*offset*/) {}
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
            watcher_.touches(view_[id], cone.right);
            if (cross(cone.right, cone.left) > 0) leave(id, view_[id], cone);
        });
        follow_pending();
    }

    /// The lamp is at `corner` of `polygon`, which a string heading `ahead` has passed. It lights where that could go
    /// on.
    void shine_round(PolygonId polygon, EdgeId corner, Vec2 ahead, Turn turn) {
        const bool leftward = turn == Turn::left;
        const EdgeId last = end_of_turn(corner, ahead, turn);
        if (!last) return;
        watcher_.turns_to(last);
        for (bool is_first = true;; is_first = false) {
            const EdgeId before = view_.previous(corner);
            Cone cone{view_.start_of(view_[corner].next) - at_, view_.start_of(before) - at_};
            if (is_first && leftward) cone.right = opening(ahead, cone.left, 1);
            if (is_first && !leftward) cone.left = opening(ahead, cone.right, -1);
            if (cross(cone.right, cone.left) > 0 || dot(cone.right, cone.left) < 0) {
                watcher_.lights(polygon, cone);
                cross_polygon(cone, view_[corner].next, before);
            }
            const EdgeId crossed = leftward ? before : corner;
            if (crossed == last) break;
            polygon = view_[crossed].beyond;
            corner = corner_beyond(crossed, turn);
        }
        follow_pending();
    }

    /// The edge that stops a turn. None if it could go back the way it came, since then there is nothing to turn round.
    EdgeId end_of_turn(EdgeId first, Vec2 ahead, Turn turn) const {
        const Vec2 at = view_.start_of(first);
        EdgeId corner = first;
        do {
            const EdgeId crossed = turn == Turn::left ? view_.previous(corner) : corner;
            const Vec2 way = view_.start_of(turn == Turn::left ? crossed : view_[crossed].next) - at;
            const double turned = turn == Turn::left ? cross(ahead, way) : cross(way, ahead);
            const bool is_closed = !watcher_.can_cross(view_[crossed]);
            if (turned <= 0 && !(corner == first && dot(ahead, way) > 0))
                return is_closed && turned == 0 ? crossed : EdgeId{};
            if (is_closed) return crossed;
            corner = corner_beyond(crossed, turn);
        } while (corner != first);
        return {};
    }

    void resume(const Beam& beam) {
        enter(beam);
        follow_pending();
    }

private:
    /// Where a turn toward `side` starts: a shade early, so that rounding leaves no crack between it and the beam that
    /// passed, and so that it has a width even along a wall. `sign` is positive for a turn to the left.
    static Vec2 opening(Vec2 ahead, Vec2 side, double sign) {
        constexpr double overlap = 0x1p-44;
        const Vec2 way = sign * cross(ahead, side) < 0 && dot(ahead, side) > 0 ? side : ahead;
        return way - perpendicular(way) * (sign * overlap);
    }

    EdgeId corner_beyond(EdgeId crossed, Turn turn) const {
        const EdgeId twin = view_[crossed].twin;
        return turn == Turn::left ? twin : view_[twin].next;
    }

    void follow_pending() {
        while (!pending_.empty()) {
            const Beam beam = pending_.back();
            pending_.pop_back();
            if (watcher_.admits(beam)) enter(beam);
        }
        lap_ = {};
    }

    void enter(const Beam& beam) {
        lap_ = beam.lap;
        watcher_.lights(beam.polygon, beam.cone);
        cross_polygon(beam.cone, view_[beam.entry].next, beam.entry);
    }

    /// Shares a cone among the edges from `id` up to `end`, which the lamp sees from right to left.
    void cross_polygon(Cone cone, EdgeId id, EdgeId end) {
        const Edge* edge = &view_[id];
        Vec2 from = view_.start_of(*edge) - at_;
        bool is_on_right = cross(cone.right, from) == 0;
        if (is_on_right) watcher_.touches(*edge, from);
        bool is_split = false;
        while (id != end) {
            const Edge& next = view_[edge->next];
            const Vec2 to = view_.start_of(next) - at_;
            if (const double aside = cross(cone.right, to); aside <= 0) {
                // Where blockers have cut, rounding may turn a wall that is seen edge on, at the far left, to face
                // away.
                if (is_split && dot(to - from, from) < 0) {
                    watcher_.passes(edge->next, Turn::left, to);
                } else if (is_on_right) {
                    watcher_.passes(id, Turn::right, from);
                }
                is_on_right = aside == 0;
                if (is_on_right) watcher_.touches(next, to);
            } else if (cross(to, cone.left) > 0 && edge->next != end) {
                watcher_.touches(next, to);
                leave(id, *edge, {cone.right, to});
                cone.right = to;
                is_on_right = is_split = true;
            } else {
                if (cross(to, cone.left) == 0) watcher_.touches(next, to);
                leave(id, *edge, cone);
                pass_on_the_left(cone.left, edge->next, end);
                return;
            }
            id = edge->next;
            edge = &next;
            from = to;
        }
    }

    /// The corners after `id`, up to and with `end`, are beside the cone. Those on its border are passed.
    void pass_on_the_left(Vec2 left, EdgeId id, EdgeId end) {
        if (id == end || cross(view_.start_of(end) - at_, left) != 0) return;
        do {
            id = view_[id].next;
            const Vec2 offset = view_.start_of(id) - at_;
            if (cross(offset, left) != 0) continue;
            watcher_.touches(view_[id], offset);
            watcher_.passes(id, Turn::left, offset);
        } while (id != end);
    }

    void leave(EdgeId id, const Edge& edge, const Cone& cone) {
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
