#include "nearby.hpp"

#include <wend/baked/internal/level_file.hpp>
#include <wend/core/internal/sort_unique.hpp>

#include "internal/box_search.hpp"
#include "internal/ground.hpp"

namespace wend {
namespace {

/// For a convex shape that lies within `bounds`, holds their centre, and says which segments it `touches`.
void find_touching(const Level& level, FloorId floor, const Box& bounds, auto touches, Nearby& found) {
    found.walls.clear();
    found.doors.clear();
    found.areas.clear();
    found.markers.clear();
    if (!level.catalog().floors.has(floor) || bounds.empty()) return;

    const baked::Grid& grid = level.baked().space.grid;
    const baked::FloorSpace& space = level.baked().space.floors[floor.index];
    for_each_in(space.wall_tree, overlapping(bounds), [&](std::uint32_t item) {
        const baked::Wall& wall = space.walls[Id<baked::Wall>{item}];
        if (!touches({wall.from, wall.to})) return;
        if (wall.door) {
            found.doors.push_back(wall.door);
        } else {
            found.walls.push_back({wall.from, wall.to, wall.material});
        }
    });
    for_each_in(space.patch_tree, overlapping(bounds), [&](std::uint32_t item) {
        const baked::Patch& patch = space.patches[Id<baked::Patch>{item}];
        const Vec2 a = grid.place(patch.corners[0]);
        const Vec2 b = grid.place(patch.corners[1]);
        const Vec2 c = grid.place(patch.corners[2]);
        if (touches({a, b}) || touches({b, c}) || touches({c, a})) found.areas.push_back(patch.area);
    });
    if (const AreaId under = area_at(level, on_floor(bounds.centre(), floor))) found.areas.push_back(under);
    for_each_in(space.marker_tree, overlapping(bounds), [&](std::uint32_t item) {
        const Vec2 at = level[MarkerId{item}].at.point();
        if (touches({at, at})) found.markers.emplace_back(item);
    });

    sort_unique(found.doors);
    sort_unique(found.areas);
    sort_unique(found.markers);
}

}  // namespace

void find_within(const Level& level, const Circle& circle, Nearby& found) {
    const Vec2 centre = circle.centre.point();
    const auto touches = [&](const Segment& segment) { return length(offset_to(segment, centre)) <= circle.radius; };
    find_touching(level, circle.centre.floor, Box{centre, centre}.grown(circle.radius), touches, found);
}

void find_within(const Level& level, const Rect& rect, Nearby& found) {
    // Cut down to the grid, a box with infinite sides has a centre and a size.
    const Box grid = level.baked().space.grid.bounds();
    const bool overlaps = !rect.box.empty() && grid.overlaps(rect.box);
    const Box box = overlaps ? Box{grid.nearest(rect.box.min), grid.nearest(rect.box.max)} : rect.box;
    const auto touches = [&](const Segment& segment) { return Sweep{segment, 0}.may_touch(box); };
    find_touching(level, rect.floor, box, touches, found);
}

AreaId area_at(const Level& level, const Position& at) {
    return level.catalog().floors.has(at.floor) ? area_under(level.baked().space, at) : AreaId{};
}

}  // namespace wend
