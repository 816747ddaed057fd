#include "nearby.hpp"

#include <wend/baked/internal/level_file.hpp>
#include <wend/base/internal/sort_unique.hpp>

#include "internal/blockers.hpp"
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
    found.blockers.clear();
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

void add_blockers(const Scene& scene, FloorId floor, const Box& bounds, auto touches, Nearby& found) {
    if (bounds.empty()) return;
    scene.blockers().for_each_in(floor, overlapping(bounds), [&](const PlacedBlocker& blocker) {
        if (touches(blocker)) found.blockers.push_back({blocker.handle, blocker.user});
    });
    std::ranges::sort(found.blockers, {}, [](const NearbyBlocker& blocker) { return blocker.handle.slot; });
}

/// `box` must overlap the blocker's bounds.
bool touches_box(const PlacedBlocker& blocker, const Box& box) {
    // Two convex shapes that are apart are nearest at a corner of one of them. Cutting the box down keeps those finite.
    const Box part{blocker.bounds.nearest(box.min), blocker.bounds.nearest(box.max)};
    for (const Vec2 corner : {part.min, part.max, Vec2{part.min.x, part.max.y}, Vec2{part.max.x, part.min.y}}) {
        if (nearest_surface(blocker.hull(), corner).gap <= 0) return true;
    }
    Vec2 previous = blocker.corners.back();
    return std::ranges::any_of(blocker.corners, [&](Vec2 corner) {
        return Sweep{{std::exchange(previous, corner), corner}, 0}.may_touch(part) ||
               distance(corner, part.nearest(corner)) <= blocker.radius;
    });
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

void find_within(const Scene& scene, const Circle& circle, Nearby& found) {
    find_within(scene.level(), circle, found);
    const Vec2 centre = circle.centre.point();
    const auto touches = [&](const PlacedBlocker& blocker) {
        return nearest_surface(blocker.hull(), centre).gap <= circle.radius;
    };
    add_blockers(scene, circle.centre.floor, Box{centre, centre}.grown(circle.radius), touches, found);
}

void find_within(const Scene& scene, const Rect& rect, Nearby& found) {
    find_within(scene.level(), rect, found);
    const auto touches = [&](const PlacedBlocker& blocker) { return touches_box(blocker, rect.box); };
    add_blockers(scene, rect.floor, rect.box, touches, found);
}

AreaId area_at(const Level& level, const Position& at) {
    return level.catalog().floors.has(at.floor) ? area_under(level.baked().space, at) : AreaId{};
}

}  // namespace wend
