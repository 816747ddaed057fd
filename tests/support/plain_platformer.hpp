#pragma once

#include <wend/base/internal/geometry.hpp>
#include <wend/source/level.hpp>

namespace wend::test {

/// A simple fixed-step physics for a box, as a game might write it. It reads a level's source, with every door open
/// but those that it is told of, and shares no code with the bake or the runtime.
class PlainPlatformer {
public:
    PlainPlatformer(const source::Level& level, std::size_t floor, const Physique& physique,
                    std::span<const std::string_view> closed = {});

    struct Method {
        double rate = 60;
        bool pulls_first = true;  ///< Semi-implicit Euler, or else explicit.
        bool is_x_first = true;
    };
    struct Ending {
        Vec2 feet;
        double time = 0;
        bool has_touched = false;  ///< If not, the time ran out.
    };
    /// Until the box first touches anything, or for `most` seconds.
    Ending fly(Vec2 feet, const Flight& flight, bool drops, const Method& method, double most) const;

    bool overlaps(Vec2 feet) const { return overlaps(feet, walls_); }
    /// The height of the ground that is nearest to `feet`, within `range`, if the box can stand on it.
    std::optional<double> ground_near(Vec2 feet, double range) const;
    /// With no steps and no gaps.
    bool can_walk(Vec2 from, Vec2 to) const;

private:
    struct Edge {
        Segment line;
        bool can_drop = false;
    };

    void add_shape(std::span<const Vec2> points, bool is_closed);
    std::vector<Edge> near(std::span<const Edge> edges, const Box& feet) const;
    bool overlaps(Vec2 feet, std::span<const Edge> walls) const;
    /// Where the box would rest on that edge alone.
    std::optional<double> rest_on(const Segment& line, double x) const;
    bool is_gentle(const Segment& line) const;

    Physique physique_;
    double slack_;
    std::vector<Edge> walls_;
    std::vector<Edge> platforms_;
};

}  // namespace wend::test
