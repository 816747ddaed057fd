#pragma once

#include "beams.hpp"
#include "visitor.hpp"

namespace wend::mesh {

/// Lower bounds on the cost to a goal. A straight line gives one, allowing for cheap ground and for links that cost
/// less than walking their span. The soundings give another, by the triangle inequality (Goldberg and Harrelson,
/// "Computing the Shortest Path: A* Search Meets Graph Theory", 2005), and that holds whatever has been closed.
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
        return rate_ * distance(point, shortcut_starts_.nearest(point)) + after_shortcut_;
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

    std::span<const baked::Soundings> soundings_;
    double unit_ = 1;
    baked::Soundings least_;  ///< The goal's own lie between these two.
    baked::Soundings most_;
};

}  // namespace wend::mesh
