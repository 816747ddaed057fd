#pragma once

#include <wend/baked/internal/grid.hpp>
#include <wend/baked/side_data.hpp>
#include <wend/base/internal/geometry.hpp>

/// The geometry of platformers, which the bake, the router and the body share. Each wall is grown by the box, so that
/// the platformer itself is only a point: the middle of its feet.
namespace wend::platformer {

struct Hitbox {
    Hitbox(const Physique& physique, const baked::Grid& grid)
        : half_width{physique.width / 2}, height{physique.height}, touch{2 * grid.tolerance} {}

    /// A margin that no one can see, and that rounding cannot cross.
    double hair() const { return std::max(half_width / 512, 4 * touch); }
    Vec2 middle_at(Vec2 feet) const { return {feet.x, feet.y - height / 2}; }
    /// All that it covers while its feet keep to `feet`.
    Box around(const Box& feet) const {
        return Box{feet.min - Vec2{half_width, height}, feet.max + Vec2{half_width, 0}}.grown(touch);
    }
    /// What a one-way platform meets.
    Hitbox soles() const {
        Hitbox flat = *this;
        flat.height = 0;
        return flat;
    }

    double half_width;
    double height;
    double touch;  ///< An overlap as shallow as this is none.
};

/// The feet's part of a straight move that is in a `KeepOut`, in shares of the move. These may be outside 0 to 1.
struct Crossing {
    double enter = -infinity;
    double leave = infinity;
    Vec2 normal;  ///< Outward, where it enters.

    explicit operator bool() const { return enter < leave && enter < 1 && leave > 0; }
};

/// Where the feet may not be, because the box would overlap one wall: a rectangle, cut to a band if the wall slopes.
struct KeepOut {
    KeepOut(const Segment& wall, const Hitbox& box, double radius = 0);

    /// `inset` shrinks it first.
    Crossing crossing(const Segment& move, double inset) const;
    bool meets(const Segment& move) const { return static_cast<bool>(crossing(move, touch)); }
    bool spans(double x) const { return x > bounds.min.x + touch && x < bounds.max.x - touch; }

    struct Top {
        double y = 0;
        double slope = 0;
    };
    /// Where a box that came down at `x` would rest.
    Top top_at(double x) const;

    Box bounds;
    Vec2 origin;
    Vec2 up;  ///< The wall's normal. In the band, a point is from `under` to `over` from `origin` along it.
    double under = 0;
    double over = 0;
    double touch = 0;
};

inline bool can_stand_on(const Physique& physique, const Segment& ground) {
    const Vec2 along = ground.to - ground.from;
    return along.x != 0 && std::abs(along.y) <= physique.steepest * std::abs(along.x);
}

/// Where the feet of one that holds a ladder can be. A `unit` is the level's.
inline Box grip_on(const Ladder& ladder, const Physique& physique, double unit) {
    const double aside = (physique.width + unit) / 2;
    return {ladder.top - Vec2{aside, physique.step_height},
            ladder.top + Vec2{aside, ladder.length + physique.height / 2}};
}

}  // namespace wend::platformer
