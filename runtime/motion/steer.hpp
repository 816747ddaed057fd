#pragma once

#include <span>

#include <wend/core/random.hpp>
#include <wend/motion/body.hpp>
#include <wend/space/scene.hpp>

namespace wend {

/// Someone or something else, as steering sees it.
struct Figure {
    Vec2 point{};
    Vec2 velocity{};
    Vec2 heading{1, 0};
    double radius = 0;
};

inline Figure figure_of(const Mover& mover) {
    return {mover.motion.position.point(), mover.motion.velocity, mover.motion.heading, mover.body.radius};
}

}  // namespace wend

/// Reynolds's steering behaviours. Each gives a pull: the velocity that it alone would bring the body to, or zero if it
/// has nothing to say. One of top speed is the body's full force. Give it to `Controls::velocity`, alone or in a sum.
namespace wend::steer {

/// At top speed, and through the point.
Vec2 seek(const Mover& self, Vec2 point);
/// Only while the point is within `range`.
Vec2 flee(const Mover& self, Vec2 point, double range = infinity);
/// As fast as lets it stop exactly there, in steps of `dt`.
Vec2 arrive(const Mover& self, Vec2 point, double dt);

/// To where it would first meet the quarry, if that kept its velocity; failing that, to where it will come nearest.
Vec2 pursue(const Mover& self, const Figure& quarry);
/// Away from where the threat is about to be.
Vec2 evade(const Mover& self, const Figure& threat, double range = infinity);

/// To the point midway between two others, keeping pace with it.
Vec2 interpose(const Mover& self, const Figure& first, const Figure& second, double dt);
/// Where `hide` goes; with no obstacle, where it is.
Vec2 hiding_place(const Mover& self, const Figure& threat, std::span<const Figure> obstacles);
/// To the nearest place that is just behind an obstacle from the threat. With no obstacle, it evades.
/// `MeshQueries::hiding_point` finds cover behind the level's walls.
Vec2 hide(const Mover& self, const Figure& threat, std::span<const Figure> obstacles, double dt);

/// To a place beside the leader, keeping pace with it. The offset's +x is the leader's heading.
Vec2 keep_offset(const Mover& self, const Figure& leader, Vec2 offset, double dt);

enum class Formation : std::uint8_t { line, column, wedge, ring };
/// The offset of one of `count` followers, numbered from 0. No two, nor the leader, are nearer than `spacing`.
Vec2 offset_in(Formation formation, std::size_t follower, std::size_t count, double spacing);

/// Aside from the first of these discs that it would hit within `seconds`, and harder the nearer it is.
Vec2 avoid_obstacles(const Mover& self, std::span<const Figure> obstacles, double seconds = 1);
/// Out from the wall, closed door or blocker that one of its three feelers reaches deepest into. The middle one is as
/// long as it goes in `seconds` at top speed.
Vec2 avoid_walls(const Mover& self, const Scene& scene, double seconds = 0.5);

/// Away from those whose surface is within `range` of its own, and harder the nearer they are.
Vec2 separation(const Mover& self, std::span<const Figure> neighbours, double range);
/// Their mean velocity.
Vec2 alignment(std::span<const Figure> neighbours);
/// Toward their centre, at top speed if that is `range` away.
Vec2 cohesion(const Mover& self, std::span<const Figure> neighbours, double range);

struct Wander {
    Rng rng{};
    double turn_rate = 1.5;  ///< The most, in radians a second.
    double seconds = 1;      ///< About how long it keeps to one curve.
    double turn = 0;         ///< Its state: the present curve, from -1 to 1.
};
/// Ahead at top speed, on a curve that drifts at random. It is alike at any frame rate.
Vec2 wander(const Mover& self, Wander& state, double dt);

enum class Repeat : std::uint8_t { once, loop, back_and_forth };

struct Patrol {
    Repeat repeat = Repeat::once;
    double within = 0;          ///< How near to a point counts as there. It is at least half the body's radius.
    std::uint32_t next = 0;     ///< Its state: the point that it is heading for,
    bool is_returning = false;  ///< and whether it is on the way back.
};
/// Straight from point to point, whatever their floors. It stops on the last of a path that it follows once.
Vec2 follow_path(const Mover& self, std::span<const Position> points, Patrol& state, double dt);

}  // namespace wend::steer
