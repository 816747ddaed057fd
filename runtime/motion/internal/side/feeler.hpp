#pragma once

#include <optional>

#include <wend/baked/internal/level_file.hpp>
#include <wend/space/internal/keep_out.hpp>
#include <wend/space/scene.hpp>

namespace wend::platformer {

struct Contact {
    double share = 1;  ///< Of the move.
    Vec2 normal;

    explicit operator bool() const { return normal != Vec2{}; }
};

struct Support {
    KeepOut::Top top;
    bool can_drop = false;
};

/// Asks what one platformer's box meets on one floor of a scene.
class Feeler {
public:
    Feeler(const Scene& scene, const Physique& physique, FloorId floor);

    const Hitbox& box() const { return box_; }

    /// The first wall, closed door or blocker in the way. One that the box is already deep in lets it out.
    Contact sweep(const Segment& move) const;
    /// The first one-way platform that a move comes down on.
    Contact sweep_platforms(const Segment& move) const;
    /// Of the places to stand that are straight above or below `feet`, and no farther than a step and `rise` more, the
    /// one nearest to the height `wish`.
    std::optional<Support> ground_near(Vec2 feet, double rise, double wish) const;
    bool has_ladder_at(Vec2 feet) const;

private:
    bool any_solid(const Box& feet, auto test) const;
    void for_each_platform(const Box& feet, auto visit) const;

    const Scene& scene_;
    const Physique& physique_;
    FloorId floor_;
    const baked::FloorSpace& space_;
    Hitbox box_;
};

}  // namespace wend::platformer
