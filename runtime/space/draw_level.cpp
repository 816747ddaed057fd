#include "draw_level.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <wend/baked/internal/level_file.hpp>
#include <wend/base/maths.hpp>
#include <wend/space/internal/blockers.hpp>

namespace wend {
namespace {

Ink ink_of(const Material& material) {
    if (!material.blocks_sight) return Ink::clear_wall;
    return material.sound_loss == infinity ? Ink::wall : Ink::muffling_wall;
}

/// Of what fills a triangle, the thing that stops most. Nothing, if that is a solid wall.
std::optional<Ink> ink_of(const Scene& scene, const baked::Barrier& fill) {
    Ink ink = Ink::ground;
    for (const MaterialId material : fill.materials)
        ink = std::ranges::max(ink, ink_of(scene.level()[material]), {}, draw_order);
    if (ink == Ink::wall) return std::nullopt;
    const bool is_shut = std::ranges::any_of(fill.doors, [&](DoorId door) { return !scene.is_open(door); });
    return ink == Ink::ground && is_shut ? Ink::closed_door : ink;
}

Ink ink_of(const Scene& scene, DoorId door) {
    return scene.is_open(door) ? Ink::open_door : Ink::closed_door;
}

std::string_view name_of(const Level& level, KindId kind) {
    return kind ? level[kind].name : std::string_view{};
}

Vec2 middle_of(const Door& door) {
    Box bounds;
    for (const Vec2 point : door.points) bounds.add(point);
    return bounds.centre();
}

void draw_name(Vec2 at, std::string_view name, Ink ink, Canvas& canvas) {
    if (!name.empty()) canvas.label(at, name, ink);
}

void draw_triangle(const baked::Grid& grid, const std::array<baked::GridPoint, 3>& corners, Ink ink, Canvas& canvas) {
    canvas.polygon(std::array{grid.place(corners[0]), grid.place(corners[1]), grid.place(corners[2])}, ink);
}

void draw_ground(const Scene& scene, FloorId floor, Canvas& canvas) {
    const baked::Space& space = scene.level().baked().space;
    const baked::SoundMesh& mesh = space.floors[floor.index].mesh;
    for (std::uint32_t edge = 0; edge < mesh.edges.size(); edge += 3) {
        const std::optional<Ink> ink = ink_of(scene, space.barriers[mesh.fills[baked::triangle_of(edge)]]);
        if (!ink) continue;
        const std::array corners{mesh.start_of(edge), mesh.start_of(edge + 1), mesh.start_of(edge + 2)};
        draw_triangle(space.grid, corners, Ink::ground, canvas);
        if (*ink != Ink::ground) draw_triangle(space.grid, corners, *ink, canvas);
    }
}

void draw_areas(const Level& level, FloorId floor, Canvas& canvas) {
    const baked::Space& space = level.baked().space;
    for (const baked::Patch& patch : space.floors[floor.index].patches) {
        canvas.set_kind(name_of(level, level[patch.area].kind));
        draw_triangle(space.grid, patch.corners, Ink::area, canvas);
    }
}

void draw_routes(const Level& level, FloorId floor, Canvas& canvas) {
    for (const Route& route : level.catalog().routes) {
        for (std::size_t i = 0; i < route.points.size(); ++i) {
            const Position& from = route.points[i];
            const Position& to = route.points[(i + 1) % route.points.size()];
            if (from.floor != floor) continue;
            const bool goes_on = route.loop || i + 1 < route.points.size();
            if (goes_on && to.floor == floor) canvas.line(from.point(), to.point(), Ink::route);
            canvas.dot(from.point(), Ink::route);
        }
    }
}

void draw_walls_and_doors(const Scene& scene, FloorId floor, Canvas& canvas) {
    const Level& level = scene.level();
    for (const baked::Wall& wall : level.baked().space.floors[floor.index].walls) {
        canvas.line(wall.from, wall.to, wall.door ? ink_of(scene, wall.door) : ink_of(level[wall.material]));
    }
    for (const Door& door : level.catalog().doors) {
        if (door.floor != floor || door.points.empty()) continue;
        draw_name(middle_of(door), door.name, ink_of(scene, level.catalog().doors.id_of(door)), canvas);
    }
}

void draw_platforms_and_ladders(const Catalog& catalog, FloorId floor, Canvas& canvas) {
    for (const Platform& platform : catalog.platforms) {
        if (platform.floor == floor) canvas.line(platform.left, platform.right, Ink::platform);
    }
    const double unit = std::min(catalog.spacing.x, catalog.spacing.y);
    const Vec2 half{unit / 4, 0};
    for (const Ladder& ladder : catalog.ladders) {
        if (ladder.floor != floor) continue;
        const Vec2 down{0, ladder.length};
        for (const Vec2 rail : {ladder.top - half, ladder.top + half}) canvas.line(rail, rail + down, Ink::ladder);
        const auto rungs = static_cast<int>(std::clamp(2 * ladder.length / unit, 1.0, 256.0));
        for (int rung = 0; rung < rungs; ++rung) {
            const Vec2 middle = ladder.top + down * ((rung + 0.5) / rungs);
            canvas.line(middle - half, middle + half, Ink::ladder);
        }
    }
}

void draw_disc(Vec2 centre, double radius, Ink ink, Canvas& canvas) {
    constexpr Vec2 turn{0.9807852804032304, 0.19509032201612825};  // the cosine and sine of a 32nd of a circle
    std::array<Vec2, 32> rim;
    Vec2 spoke{radius, 0};
    for (Vec2& point : rim) {
        point = centre + spoke;
        spoke = spoke * turn.x + perpendicular(spoke) * turn.y;
    }
    canvas.polygon(rim, ink);
}

/// A rounded one is its hull, a strip along each side and a disc at each corner.
void draw_hull(const Hull& hull, Ink ink, Canvas& canvas) {
    const std::span<const Vec2> corners = hull.corners;
    if (corners.size() > 2) canvas.polygon(corners, ink);
    if (hull.radius == 0) {
        if (corners.size() == 2) canvas.line(corners[0], corners[1], ink);
        if (corners.size() == 1) canvas.dot(corners[0], ink);
        return;
    }
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        const Vec2 out = normalized(perpendicular(from - to)) * hull.radius;
        if (from != to) canvas.polygon(std::array{from, from + out, to + out, to}, ink);
        draw_disc(to, hull.radius, ink, canvas);
        from = to;
    }
}

void draw_links(const Scene& scene, FloorId floor, Canvas& canvas) {
    const Table<Link>& links = scene.level().catalog().links;
    for (const Link& link : links) {
        const Ink ink = scene.is_on(links.id_of(link)) ? Ink::link : Ink::link_off;
        if (link.from.floor == floor && link.to.floor == floor) canvas.line(link.from.point(), link.to.point(), ink);
        for (const Position& end : {link.from, link.to}) {
            if (end.floor != floor) continue;
            canvas.dot(end.point(), ink);
            draw_name(end.point(), link.name, ink, canvas);
        }
    }
}

void draw_markers(const Level& level, FloorId floor, Canvas& canvas) {
    for (const Marker& marker : level.catalog().markers) {
        if (marker.at.floor != floor) continue;
        canvas.set_kind(name_of(level, marker.kind));
        canvas.dot(marker.at.point(), Ink::marker);
        draw_name(marker.at.point(), marker.name, Ink::marker, canvas);
    }
}

void draw_lights(const Scene& scene, FloorId floor, Canvas& canvas) {
    const Table<Light>& lights = scene.level().catalog().lights;
    for (const Light& light : lights) {
        if (light.at.floor != floor) continue;
        const Ink ink = scene.is_on(lights.id_of(light)) ? Ink::light : Ink::light_off;
        canvas.dot(light.at.point(), ink);
        draw_name(light.at.point(), light.name, ink, canvas);
    }
}

void draw_switches(const Level& level, FloorId floor, Canvas& canvas) {
    for (const Switch& lever : level.catalog().switches) {
        if (lever.at.floor != floor) continue;
        const auto wire = [&](const Position& to) {
            if (to.floor == floor) canvas.line(lever.at.point(), to.point(), Ink::lever);
        };
        for (const DoorId door : lever.doors) wire(on_floor(middle_of(level[door]), level[door].floor));
        for (const LinkId link : lever.links) wire(level[link].from.floor == floor ? level[link].from : level[link].to);
        for (const LightId light : lever.lights) wire(level[light].at);
        canvas.dot(lever.at.point(), Ink::lever);
        draw_name(lever.at.point(), lever.name, Ink::lever, canvas);
    }
}

void draw_triggers(const Level& level, FloorId floor, Canvas& canvas) {
    for (const Trigger& trigger : level.catalog().triggers) {
        if (trigger.at.floor == floor) draw_trigger(trigger, canvas);
    }
}

void draw_boxes(const baked::BoxTree& tree, Canvas& canvas) {
    for (const baked::BoxTree::Branch& branch : tree.branches) {
        const auto [min, max] = branch.box;
        const std::array<Vec2, 4> corners{min, {max.x, min.y}, max, {min.x, max.y}};
        for (std::size_t i = 0; i < 4; ++i) canvas.line(corners[i], corners[(i + 1) % 4], Ink::partition_box);
    }
}

/// The last row and column reach past the floor, and are cut off at its `bounds`.
void draw_cells(const baked::Grid& grid, const baked::CellIndex& index, const Box& bounds, Canvas& canvas) {
    if (index.cells.size() == 0) return;
    const double width = grid.step * (1U << index.shift);
    const auto corner = [&](double column, double row) {
        return bounds.nearest(grid.place(index.corner) + Vec2{column, row} * width);
    };
    for (std::uint32_t x = 0; x <= index.columns; ++x) {
        canvas.line(corner(x, 0), corner(x, index.rows), Ink::partition_cell);
    }
    for (std::uint32_t y = 0; y <= index.rows; ++y) {
        canvas.line(corner(0, y), corner(index.columns, y), Ink::partition_cell);
    }
}

}  // namespace

void draw_level(const Scene& scene, FloorId floor, Canvas& canvas) {
    if (!scene.level().catalog().floors.has(floor)) return;
    draw_ground(scene, floor, canvas);
    draw_areas(scene.level(), floor, canvas);
    draw_routes(scene.level(), floor, canvas);
    draw_triggers(scene.level(), floor, canvas);
    scene.smoke().for_each([&](const PlacedBlocker& cloud) {
        if (cloud.floor == floor) draw_hull(cloud.hull(), Ink::smoke, canvas);
    });
    scene.blockers().for_each([&](const PlacedBlocker& blocker) {
        if (blocker.floor == floor) draw_hull(blocker.hull(), Ink::blocker, canvas);
    });
    draw_walls_and_doors(scene, floor, canvas);
    draw_platforms_and_ladders(scene.level().catalog(), floor, canvas);
    draw_links(scene, floor, canvas);
    draw_lights(scene, floor, canvas);
    draw_switches(scene.level(), floor, canvas);
    draw_markers(scene.level(), floor, canvas);
}

void draw_trigger(const Trigger& trigger, Canvas& canvas) {
    constexpr std::size_t round_sides = 24;
    const std::size_t sides = trigger.polygon.empty() ? round_sides : trigger.polygon.size();
    const auto corner = [&](std::size_t i) {
        return trigger.polygon.empty()
                   ? trigger.at.point() + direction_at(2 * pi * static_cast<double>(i) / round_sides) * trigger.radius
                   : trigger.polygon[i];
    };
    for (std::size_t i = 0; i < sides; ++i) canvas.line(corner(i), corner((i + 1) % sides), Ink::trigger);
    draw_name(trigger.at.point(), trigger.name, Ink::trigger, canvas);
}

void draw_sound_mesh(const Level& level, FloorId floor, Canvas& canvas) {
    if (!level.catalog().floors.has(floor)) return;
    const baked::Space& space = level.baked().space;
    const baked::SoundMesh& mesh = space.floors[floor.index].mesh;
    for (std::uint32_t edge = 0; edge < mesh.edges.size(); ++edge) {
        if (mesh.edges[edge].twin < edge) continue;
        canvas.line(space.grid.place(mesh.start_of(edge)), space.grid.place(mesh.end_of(edge)), Ink::sound_mesh);
    }
}

void draw_partitions(const Level& level, FloorId floor, Canvas& canvas) {
    if (!level.catalog().floors.has(floor)) return;
    const baked::FloorSpace& space = level.baked().space.floors[floor.index];
    draw_cells(level.baked().space.grid, space.mesh.index, level[floor].bounds, canvas);
    draw_boxes(space.wall_tree, canvas);
    draw_boxes(space.patch_tree, canvas);
    draw_boxes(space.marker_tree, canvas);
}

}  // namespace wend
