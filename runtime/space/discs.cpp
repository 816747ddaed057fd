#include <wend/baked/internal/level_file.hpp>
#include <wend/base/internal/geometry.hpp>

#include "casts.hpp"
#include "internal/blocker_rays.hpp"
#include "internal/box_search.hpp"

namespace wend {
namespace {

Hit contact(const baked::Wall& wall, Vec2 centre, double distance) {
    const Vec2 offset = offset_to({wall.from, wall.to}, centre);
    return {centre + offset, normalized(-offset), distance, wall.material, wall.door};
}

Hit contact(const PlacedBlocker& blocker, Vec2 centre, double distance) {
    const Surface surface = nearest_surface(blocker.hull(), centre);
    return hit_on(blocker, surface.point, surface.gap < 0 ? -surface.normal : surface.normal, distance);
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
    const Beeline line{path};
    Sweep sweep{path, radius};
    std::optional<Hit> first;
    const auto may_hold = [&](const Box& box) { return sweep.may_touch(box); };
    const auto run_into = [&](const auto& obstacle, double travel) {
        if (travel >= (first ? first->distance : infinity)) return;
        first = contact(obstacle, line.at(travel), travel);
        sweep = Sweep{{start, line.at(travel)}, radius};
    };
    for_each_standing_wall(scene, from.floor, may_hold, [&](const baked::Wall& wall) {
        if (!are_nearer_than(path, {wall.from, wall.to}, radius - tolerance)) return;
        run_into(wall, travel_to_wall({wall.from - start, wall.to - start}, line.heading, radius));
    });
    scene.blockers().for_each_in(from.floor, may_hold, [&](const PlacedBlocker& blocker) {
        if (!comes_within(blocker.hull(), path, radius - tolerance)) return;
        const bool overlaps = nearest_surface(blocker.hull(), start).gap <= radius;
        run_into(blocker, overlaps ? 0 : std::max(chord_of(blocker.hull().grown(radius), line).enter, 0.0));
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
        const auto may_hold = [&](const Box& box) {
            return length_squared(box.nearest(centre) - centre) <= limit * limit;
        };
        const auto consider = [&](const auto& obstacle, double gap) {
            if (gap > limit || (nearest && gap == limit)) return;
            limit = gap;
            nearest = contact(obstacle, centre, gap);
        };
        for_each_standing_wall(scene, from.floor, may_hold, [&](const baked::Wall& wall) {
            consider(wall, length(offset_to({wall.from, wall.to}, centre)));
        });
        scene.blockers().for_each_in(from.floor, may_hold, [&](const PlacedBlocker& blocker) {
            consider(blocker, std::abs(nearest_surface(blocker.hull(), centre).gap));
        });
        if (reach >= range) break;
    }
    return nearest;
}

}  // namespace wend
