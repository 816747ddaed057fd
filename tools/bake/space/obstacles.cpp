#include "obstacles.hpp"

namespace wend::bake {
namespace {

/// Draws only the borders between solid and open cells, each straight run as one stroke, with the solid on its left.
void trace(const source::Tiles& tiles, Drawing& drawing) {
    const auto is_solid = [&](std::uint32_t x, std::uint32_t y) {
        return x < tiles.width && y < tiles.height && tiles.solid[std::size_t{y} * tiles.width + x];
    };
    const auto corner = [&](std::uint32_t x, std::uint32_t y) {
        return tiles.origin + Vec2{x * tiles.size.x, y * tiles.size.y};
    };
    // `facing(i)` is 1 or -1 where the border of cell i runs forward or back, and 0 where there is none.
    const auto trace_line = [&](std::uint32_t cells, auto facing, auto point) {
        std::uint32_t start = 0;
        int run = 0;
        for (std::uint32_t i = 0; i <= cells; ++i) {
            const int here = facing(i);
            if (here == run) continue;
            if (run > 0) drawing.add_stroke(point(start), point(i));
            if (run < 0) drawing.add_stroke(point(i), point(start));
            start = i;
            run = here;
        }
    };
    for (std::uint32_t y = 0; y <= tiles.height; ++y) {
        trace_line(
            tiles.width, [&](std::uint32_t x) { return int{is_solid(x, y)} - int{is_solid(x, y - 1)}; },
            [&](std::uint32_t x) { return corner(x, y); });
    }
    for (std::uint32_t x = 0; x <= tiles.width; ++x) {
        trace_line(
            tiles.height, [&](std::uint32_t y) { return int{is_solid(x - 1, y)} - int{is_solid(x, y)}; },
            [&](std::uint32_t y) { return corner(x, y); });
    }
}

void draw(std::span<const Vec2> points, bool filled, Label label, Drawing& drawing) {
    drawing.begin_figure(label, filled ? Coverage::inside_and_strokes : Coverage::strokes);
    if (filled) {
        drawing.add_ring(points);
    } else {
        drawing.add_line(points);
    }
}

}  // namespace

Subdivision subdivide_obstacles(const Job& job, const Materials& materials, FloorId floor) {
    const Catalog& catalog = job.level.catalog;
    const source::Floor& source = job.source.floors[floor.index];
    const ObstacleLabels labels{catalog};
    Drawing drawing{job.level.space.grid};

    const auto [low, high] = catalog.floors[floor].bounds;
    drawing.begin_figure(ObstacleLabels::of(MaterialId{0}), Coverage::outside);
    drawing.add_ring(source.outline.empty() ? std::vector{low, {high.x, low.y}, high, {low.x, high.y}}
                                            : source.outline);
    for (const source::Wall& wall : source.walls) {
        draw(wall.shape.points, wall.shape.filled, ObstacleLabels::of(materials.of(wall.substance)), drawing);
    }
    for (const source::Tiles& tiles : source.tiles) {
        drawing.begin_figure(ObstacleLabels::of(materials.of(tiles.substance)), Coverage::inside_and_strokes);
        trace(tiles, drawing);
    }
    for (const Door& door : catalog.doors) {
        if (door.floor == floor) draw(door.points, door.filled, labels.of(catalog.doors.id_of(door)), drawing);
    }
    return subdivide(drawing, [&](Label label) { return labels.is_solid(label); });
}

std::vector<baked::Wall> list_walls(const Subdivision& obstacles, const Catalog& catalog, const baked::Grid& grid) {
    const ObstacleLabels labels{catalog};
    const Triangulation& mesh = obstacles.mesh;
    std::vector<baked::Wall> walls;
    for (std::uint32_t edge = 0; edge < mesh.edges.size(); ++edge) {
        const LabelSet& here = obstacles.inside(baked::triangle_of(edge));
        if (!mesh.edges[edge].constraint || labels.has_wall(here)) continue;

        const std::uint32_t twin = mesh.edges[edge].twin;
        const LabelSet& beyond = obstacles.inside(baked::triangle_of(twin));
        const LabelSet& on = obstacles.along(edge);
        if (twin < edge && !labels.has_wall(beyond)) continue;  // listed from the other side

        const Vec2 from = grid.place(mesh.start_of(edge));
        const Vec2 to = grid.place(mesh.end_of(edge));
        if (labels.has_wall(on)) {
            walls.push_back({from, to, labels.material(on.front())});
            continue;
        }
        for (const Label label : on) {
            if (std::ranges::binary_search(here, label) && std::ranges::binary_search(beyond, label)) continue;
            walls.push_back({from, to, catalog.doors[labels.door(label)].material, labels.door(label)});
        }
    }
    return walls;
}

}  // namespace wend::bake
