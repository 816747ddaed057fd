#pragma once

#include <optional>

#include <wend/baked/internal/side_graph.hpp>
#include <wend/base/function_ref.hpp>
#include <wend/space/internal/keep_out.hpp>
#include <wend/space/scene.hpp>

namespace wend::platformer {

/// How far below an end of a path, in the level's unit, the ground may be.
inline constexpr double usual_depth = 2;

/// Which places stand for a point. It may be in the air, on a slope that the box only has a corner on, or nearer to a
/// wall than the box allows.
class Mooring {
public:
    Mooring(Vec2 point, double depth, const Physique& physique, const Hitbox& box);

    /// Holds them all.
    const Box& range() const { return range_; }
    /// The share of the way along a walk or a climb at which it has one.
    std::optional<double> share_along(const Segment& way, LegKind kind) const;
    /// What must be clear of walls for that place to count.
    Segment line_to(Vec2 place) const { return {raised_, {place.x, place.y - lift_}}; }

private:
    Vec2 point_;
    Vec2 raised_;
    double lift_;
    Box range_;
};

/// A place on an edge.
struct Foothold {
    baked::SideEdgeId edge;
    double share = 0;
    Position at;

    explicit operator bool() const { return static_cast<bool>(edge); }
};

/// The nearest to `at` on an edge that `can_use`. The agent is a platformer.
Foothold find_foothold(const Scene& scene, AgentId agent, const Position& at, double depth,
                       FunctionRef<bool(const baked::SideEdge&)> can_use);

}  // namespace wend::platformer
