#pragma once

#include "beams.hpp"
#include "visitor.hpp"

namespace wend::mesh {

/// Lower bounds on the cost to a goal. A straight line bounds the length, allowing for links that cost less than
/// walking their span. So do the soundings, by the triangle inequality (Goldberg and Harrelson, "Computing the Shortest
/// Path: A* Search Meets Graph Theory", 2005), whatever has been closed. Ground that costs less than 1 is allowed for
/// over all of that length but the walks to it and from it.
class Estimate {
public:
    /// Always 0.
    Estimate() = default;
    Estimate(const Visitor& visitor, const Place& goal, bool use_index);

    /// `vertex` is the one at that place, if there is one.
    double from(const Place& place, VertexId vertex = {}) const;
    /// From `lamp`, by way of the part of `edge` that is in `cone`.
    double through(Vec2 lamp, const Cone& cone, const Segment& edge) const;

private:
    double by_shortcut(Vec2 point) const {
        if (after_shortcut_ == infinity) return infinity;
        return distance(point, shortcut_starts_.nearest(point)) + after_shortcut_;
    }
    double cost_of(double length, Vec2 from) const {
        if (rate_ == 1) return length;
        return rate_ * length +
               (1 - rate_) * std::min(length, distance(from, bargains_.nearest(from)) + after_bargains_);
    }
    /// From a point that is `gap` in a straight line from `vertex`.
    double by_soundings(VertexId vertex, double gap) const;
    void find_shortcuts(const Visitor& visitor);
    void sound_goal(const View& bare_view, PolygonId polygon);

    const Visitor* visitor_ = nullptr;
    Vec2 goal_;
    double rate_ = 0;
    Box shortcut_starts_;
    double after_shortcut_ = infinity;
    Box bargains_;
    double after_bargains_ = 0;

    std::span<const baked::Soundings> soundings_;
    double unit_ = 1;
    baked::Soundings least_;  ///< The goal's own lie between these two.
    baked::Soundings most_;
};

/// Whether every way between two points that uses ground cheaper than 1 costs at least `cost`, the least without.
bool cheap_ground_cannot_beat(const Visitor& visitor, Vec2 start, Vec2 goal, double cost);

}  // namespace wend::mesh
