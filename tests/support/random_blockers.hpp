#pragma once

#include "plain_floor.hpp"
#include "random_levels.hpp"

namespace wend::test {

/// Adds, moves and removes a scene's blockers, and keeps its own account of where they are.
class RandomBlockers {
public:
    struct Placed {
        BlockerHandle handle;
        std::vector<Vec2> shape;  ///< Convex and in order, as are the corners.
        std::vector<Vec2> corners;
        FloorId floor;
        double radius = 0;
        bool opaque = false;
        std::uint64_t user = 0;

        /// From its surface to the nearest point of `walk`. Not positive if they meet.
        double gap(const Side& walk) const;
    };

    enum class Shapes : std::uint8_t {
        sharp,  ///< Boxes, triangles and lines.
        any,    ///< Also discs, capsules and rounded polygons.
    };

    /// They go where `make` puts points, so on a coarse grid they touch the walls, the nodes and each other.
    RandomBlockers(RandomLevels& make, Scene& scene, Shapes shapes = Shapes::any);

    void add(std::size_t count);
    /// Adds, moves or removes one.
    void stir();

    const std::vector<Placed>& all() const { return placed_; }
    /// Throws if it is not in the scene.
    const Placed& operator[](BlockerHandle handle) const;
    /// The least gap of any on that floor.
    double gap(const Position& from, Vec2 to) const;

private:
    std::vector<Vec2> shape();
    void move(Placed& blocker);

    RandomLevels& make_;
    Scene& scene_;
    Shapes shapes_;
    std::vector<Placed> placed_;
    std::uint64_t added_ = 0;
};

}  // namespace wend::test
