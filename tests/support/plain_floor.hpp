#pragma once

#include <wend/source/level.hpp>
#include <wend/space/scene.hpp>

/// The oracles' geometry: slow, obvious, straight from the source, and sharing no code with the product.
namespace wend::test {

struct Side {
    Vec2 from;
    Vec2 to;
};

double gap_between(Vec2 point, const Side& side);
double gap_between(const Side& a, const Side& b);
/// The share of `a` at which it meets `b`, if it does and they are not parallel.
std::optional<double> meeting(const Side& a, const Side& b);
std::vector<Side> sides_of(const source::Shape& shape);
bool is_inside(Vec2 point, std::span<const Vec2> polygon);

/// The walls and closed doors of one floor of a scene.
struct PlainFloor {
    struct Obstacle {
        source::Shape shape;
        std::vector<Side> sides;
        std::string group;  ///< Those of one group merge.
        bool blocks_sight = true;
        double loss = infinity;
    };

    PlainFloor(const source::Level& level, const Scene& scene, FloorId floor = FloorId{0});

    /// Takes away what can be seen through, and makes the rest soundproof.
    void keep_only_opaque();

    bool is_open(Vec2 point) const;
    /// The distance from a walk to the nearest side of anything.
    double gap(const Side& walk) const;

    /// Points a hair from `corner`, in each gap between the sides that meet there, in order of angle from +x.
    std::vector<Vec2> points_around(Vec2 corner) const;
    /// `point` moved a hair into the first open sector, turning from +x toward +y. None, if no sector is open.
    std::optional<Vec2> in_first_open_sector(Vec2 point) const;

    std::vector<Vec2> outline;
    std::vector<Obstacle> obstacles;  ///< The first is the outline's sides.
};

}  // namespace wend::test
