#pragma once

#include <wend/base/internal/geometry.hpp>
#include <wend/space/internal/box_search.hpp>

namespace wend {

/// How far from every wall an agent's centre must stay. A little under its radius, so that a gap of exactly its
/// diameter lets it through; and never zero, so that even a point does not touch.
inline double clearance_for(double radius, const baked::Grid& grid) {
    return std::max(radius - std::min(grid.tolerance, 0.004 * radius), grid.tolerance);
}

/// Whether `test(wall)` holds for a wall, or a door whether open or not, that is nearer to `walk` than `clearance`.
bool any_wall_near(const baked::FloorSpace& space, const Segment& walk, double clearance, auto test) {
    const Sweep sweep{walk, clearance};
    return any_in(
        space.wall_tree, [&](const Box& box) { return sweep.may_touch(box); },
        [&](std::uint32_t item) {
            const baked::Wall& wall = space.walls[Id<baked::Wall>{item}];
            return are_nearer_than(walk, {wall.from, wall.to}, clearance) && test(wall);
        });
}

}  // namespace wend
