#include <wend/baked/internal/level_file.hpp>
#include <wend/core/internal/geometry.hpp>

#include "casts.hpp"
#include "internal/box_search.hpp"

namespace wend {
namespace {

Hit contact(const baked::Wall& wall, Vec2 centre, double distance) {
    const Vec2 offset = offset_to({wall.from, wall.to}, centre);
    return {centre + offset, normalized(-offset), distance, wall.material, wall.door};
}

void for_each_standing_wall(const Scene& scene, FloorId floor, auto may_hold, auto visit) {
    const baked::FloorSpace& space = scene.level().baked().space.floors[floor.index];
    for_each_in(space.wall_tree, may_hold, [&](std::uint32_t item) {
        const baked::Wall& wall = space.walls[Id<baked::Wall>{item}];
        if (!scene.is_open(wall.door)) visit(wall);
    });
}

}  // namespace

std::optional<Hit> cast_disc(const Scene& scene, const Position& from, Vec2 to, double radius) {
    // The centre's own ray settles a start inside a wall, and cuts short a cast that would end far outside the level.
    const std::optional<Hit> centre_hit = cast_ray(scene, from, to);
    const double tolerance = scene.level().baked().space.grid.tolerance;
    if (!(radius > 2 * tolerance) || (centre_hit && centre_hit->normal == Vec2{})) return centre_hit;

    const Vec2 start = from.point();
    const Segment path{start, centre_hit ? centre_hit->point : to};
    const Vec2 heading = normalized(path.to - start);
    Sweep sweep{path, radius};
    std::optional<Hit> first;
    for_each_standing_wall(
        scene, from.floor, [&](const Box& box) { return sweep.may_touch(box); },
        [&](const baked::Wall& wall) {
            if (!are_nearer_than(path, {wall.from, wall.to}, radius - tolerance)) return;
            const double travel = travel_to_wall({wall.from - start, wall.to - start}, heading, radius);
            if (travel >= (first ? first->distance : infinity)) return;
            first = contact(wall, start + heading * travel, travel);
            sweep = Sweep{{start, start + heading * travel}, radius};
        });
    return first ? first : centre_hit;
}

std::optional<Hit> nearest_wall(const Scene& scene, const Position& from, double range) {
    const Catalog& catalog = scene.level().catalog();
    const Vec2 centre = from.point();
    if (!catalog.floors.has(from.floor) || !is_finite(centre) || !(range >= 0)) return std::nullopt;

    // The tree has no near-first order, so a small circle that widens prunes better than a large one that shrinks.
    std::optional<Hit> nearest;
    for (double reach = 2 * catalog.spacing.x; !nearest; reach *= 4) {
        double limit = std::min(reach, range);
        for_each_standing_wall(
            scene, from.floor,
            [&](const Box& box) { return length_squared(box.nearest(centre) - centre) <= limit * limit; },
            [&](const baked::Wall& wall) {
                const double gap = length(offset_to({wall.from, wall.to}, centre));
                if (gap > limit || (nearest && gap == limit)) return;
                limit = gap;
                nearest = contact(wall, centre, gap);
            });
        if (reach >= range) break;
    }
    return nearest;
}

}  // namespace wend
