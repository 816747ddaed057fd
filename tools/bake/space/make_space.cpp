#include "make_space.hpp"

#include <wend/bake/geometry/box_tree.hpp>
#include <wend/bake/support/collections.hpp>

#include "sound_mesh.hpp"

namespace wend::bake {
namespace {

/// Shapes this near, as a share of the level's extent, touch.
constexpr double touching = 1e-7;

std::vector<baked::Patch> make_patches(const Catalog& catalog, const baked::Grid& grid, FloorId floor) {
    Drawing drawing{grid};
    for (const Area& area : catalog.areas) {
        if (area.floor != floor) continue;
        drawing.begin_figure(catalog.areas.id_of(area).index, Coverage::inside);
        drawing.add_ring(area.polygon);
    }
    const Subdivision ground = subdivide(drawing, [](Label) { return true; });

    std::vector<baked::Patch> patches;
    for (std::uint32_t edge = 0; edge < ground.mesh.edges.size(); edge += 3) {
        for (const Label area : ground.inside(baked::triangle_of(edge))) {
            patches.push_back(
                {{ground.mesh.start_of(edge), ground.mesh.start_of(edge + 1), ground.mesh.start_of(edge + 2)},
                 AreaId{area}});
        }
    }
    return patches;
}

/// A tree over those of `things` for which `bounds(thing)` is not empty.
template <class T>
baked::BoxTree tree_over(const Table<T>& things, baked::Store& store, auto bounds) {
    std::vector<BoxedItem> items;
    for (const T& thing : things) {
        if (const Box box = bounds(thing); !box.empty()) items.push_back({box, things.id_of(thing).index});
    }
    return make_box_tree(items, store);
}

void add_partitions(baked::FloorSpace& space, FloorId floor, const Job& job) {
    space.wall_tree =
        tree_over(space.walls, job.store, [](const baked::Wall& wall) { return Box::around(wall.from, wall.to); });
    space.patch_tree = tree_over(space.patches, job.store, [&](const baked::Patch& patch) {
        Box box;
        for (const GridPoint corner : patch.corners) box.add(job.level.space.grid.place(corner));
        return box;
    });
    space.marker_tree = tree_over(job.level.catalog.markers, job.store, [&](const Marker& marker) {
        return marker.at.floor == floor ? Box{marker.at.point(), marker.at.point()} : Box{};
    });
    space.platform_tree = tree_over(job.level.catalog.platforms, job.store, [&](const Platform& platform) {
        return platform.floor == floor ? Box::around(platform.left, platform.right) : Box{};
    });
    space.ladder_tree = tree_over(job.level.catalog.ladders, job.store, [&](const Ladder& ladder) {
        return ladder.floor == floor ? Box{ladder.top, ladder.top + Vec2{0, ladder.length}} : Box{};
    });
    space.light_tree = tree_over(job.level.catalog.lights, job.store, [&](const Light& light) {
        return light.at.floor == floor ? Box{light.at.point(), light.at.point()}.grown(light.range) : Box{};
    });
}

void warn_of_lost_shapes(const Job& job, FloorId id, const baked::FloorSpace& space) {
    const source::Floor& floor = job.source.floors[id.index];
    const Subject owner = subject_of(job.source, id);
    const auto warn = [&](Code code, const Subject& subject, Vec2 at, const char* problem) {
        job.findings.add({code, subject, subject.description + problem, on_floor(at, id)});
    };
    if (space.walls.empty()) {
        warn(Code::no_open_space, owner, job.level.catalog.floors[id].bounds.centre(),
             " has no open space; its outline has no area, or walls cover it all");
    }
    std::vector<bool> stands(job.level.catalog.doors.size());
    for (const baked::Wall& wall : space.walls) {
        if (wall.door) stands[wall.door.index] = true;
    }
    const auto first_door =
        std::ranges::find(job.level.catalog.doors, id, &Door::floor) - job.level.catalog.doors.begin();
    for (std::size_t i = 0; i < floor.doors.size(); ++i) {
        if (stands[static_cast<std::size_t>(first_door) + i]) continue;
        const std::vector<Vec2>& points = floor.doors[i].shape.points;
        warn(Code::door_in_wall, subject_of("door", floor.doors, i, owner.description),
             lerp(points.front(), points[points.size() / 2], 0.5),
             " has no part in open space, so opening it changes nothing; a door cuts no hole, so leave a gap in the "
             "wall");
    }
    for (std::size_t i = 0; i < floor.walls.size(); ++i) {
        const std::vector<Vec2>& points = floor.walls[i].shape.points;
        const auto is_apart = [&](Vec2 point) {
            return distance(point, points.front()) > job.level.space.grid.tolerance;
        };
        if (std::ranges::any_of(points, is_apart)) continue;
        warn(Code::wall_is_point, subject_of("wall", floor.walls, i, owner.description), points.front(),
             " is a single point, and stops nothing; move its points apart");
    }
}

}  // namespace

baked::Grid choose_grid(const Catalog& catalog) {
    Box bounds;
    for (const Floor& floor : catalog.floors) bounds.add(floor.bounds);
    const double extent = std::max({bounds.size().x, bounds.size().y, 1e-3 * catalog.spacing.x});

    // A rim is left round the outlines, for whatever reaches past them. Far from the origin, a step is no finer than
    // the doubles that the designer's points came in.
    const double noise =
        std::numeric_limits<double>::epsilon() * (std::abs(bounds.centre().x) + std::abs(bounds.centre().y));
    int exponent = 0;
    static_cast<void>(std::frexp(std::max(0.55 * extent / baked::grid_reach, noise), &exponent));
    const double step = std::ldexp(1.0, exponent);

    // The rounder the centre, the fewer bits a coordinate loses on being measured from it.
    const double coarse = step * (1 << 20);
    const Vec2 centre = Vec2{std::round(bounds.centre().x / coarse), std::round(bounds.centre().y / coarse)} * coarse;
    return {centre, step, std::max(touching * extent, 4 * step)};
}

baked::Space make_space(const Job& job, const Materials& materials) {
    const Catalog& catalog = job.level.catalog;
    const baked::Grid& grid = job.level.space.grid;
    std::vector<Subdivision> obstacles(catalog.floors.size());
    std::vector<std::vector<baked::Patch>> patches(catalog.floors.size());
    job.workers.for_each(catalog.floors.size(), [&](std::size_t floor, std::size_t) {
        obstacles[floor] = subdivide_obstacles(job, materials, FloorId{floor});
        patches[floor] = make_patches(catalog, grid, FloorId{floor});
    });

    SoundMesher mesher{catalog, job.store};
    const std::span<baked::FloorSpace> floors = job.store.make<baked::FloorSpace>(catalog.floors.size());
    for (std::size_t i = 0; i < floors.size(); ++i) {
        floors[i] = {.mesh = mesher.make(obstacles[i]),
                     .walls = job.store.keep(list_walls(obstacles[i], catalog, grid)),
                     .patches = job.store.keep(patches[i])};
        add_partitions(floors[i], FloorId{i}, job);
        warn_of_lost_shapes(job, FloorId{i}, floors[i]);
    }
    return {grid, mesher.barriers(), floors};
}

}  // namespace wend::bake
