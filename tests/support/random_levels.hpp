#pragma once

#include <wend/source/level.hpp>
#include <wend/space/scene.hpp>

#include "random.hpp"

namespace wend::test {

/// Makes levels of overlapping and self-crossing walls, glass, doors and areas, and points to ask about.
/// Odd seeds put every coordinate on a coarse grid, so that shapes touch, overlap along their sides and line up.
class RandomLevels {
public:
    static constexpr double size = 16;

    explicit RandomLevels(std::uint64_t seed);

    Random& random() { return random_; }
    /// Some lie outside the outline.
    Vec2 point();

    /// One floor of walls and doors, in several materials.
    source::Level obstacles();
    /// Two such floors, with areas, waypoints, links and agents of three sizes.
    source::Level world();

    /// Opens or closes each door, and switches each link.
    void shuffle(Scene& scene);

private:
    Vec2 snapped(Vec2 point) const;
    source::Shape shape(bool filled);
    source::Floor floor();

    Random random_;
    double grid_;
};

}  // namespace wend::test
