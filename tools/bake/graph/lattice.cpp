#include <fmt/format.h>

#include <wend/bake/geometry/raster.hpp>
#include <wend/source/describe.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

using baked::Cell;
using baked::Direction;

constexpr double most_points = 1 << 26;

/// The lattice points within a floor's bounds.
struct Extent {
    Vec2 first;
    Vec2 count;
};

Extent extent_of(const Catalog& catalog, FloorId floor) {
    const auto in_cells = [&](Vec2 point) {
        return Vec2{(point.x - catalog.origin.x) / catalog.spacing.x - 0.5,
                    (point.y - catalog.origin.y) / catalog.spacing.y - 0.5};
    };
    const Vec2 low = in_cells(catalog.floors[floor].bounds.min);
    const Vec2 high = in_cells(catalog.floors[floor].bounds.max);
    const Vec2 first{std::ceil(low.x), std::ceil(low.y)};
    return {first + Vec2{0.5, 0.5}, Vec2{std::floor(high.x) + 1, std::floor(high.y) + 1} - first};
}

/// The edges of a floor's patches at which the area changes.
std::vector<Segment> area_borders(const baked::FloorSpace& space, const baked::Grid& grid) {
    std::vector<std::tuple<baked::GridPoint, baked::GridPoint, AreaId>> sides;
    for (const baked::Patch& patch : space.patches) {
        for (std::size_t i = 0; i < 3; ++i)
            sides.emplace_back(patch.corners[i], patch.corners[(i + 1) % 3], patch.area);
    }
    std::ranges::sort(sides);
    std::vector<Segment> borders;
    for (const auto& [from, to, area] : sides) {
        if (!std::ranges::binary_search(sides, std::tuple{to, from, area}))
            borders.push_back({grid.place(from), grid.place(to)});
    }
    return borders;
}

/// One floor's whole lattice. It starts with every point and move, and only those near some segment are looked at.
class Sheet {
public:
    Sheet(const baked::Level& level, FloorId floor, Surveyor& surveyor)
        : level_{level}, floor_{floor}, surveyor_{surveyor} {
        const Extent extent = extent_of(level.catalog, floor);
        frame_ = {level.catalog.origin, level.catalog.spacing, extent.first};
        raster_ = {static_cast<std::int32_t>(extent.count.x), static_cast<std::int32_t>(extent.count.y)};
        points_.resize(raster_.size());
    }

    Vec2 first() const { return frame_.first; }

    void cut_at_walls() {
        const baked::FloorSpace& space = level_.space.floors[floor_.index];
        for (const baked::Wall& wall : space.walls) {
            const Segment segment{wall.from, wall.to};
            if (wall.door) {
                mark_near(segment, surveyor_.clearance());
            } else {
                for_each_near(segment, surveyor_.clearance(), [&](Cell cell) { cut(cell, segment); });
            }
        }
        for (const Segment& border : area_borders(space, level_.space.grid))
            mark_near(border, level_.space.grid.tolerance);
    }

    /// No move crosses a wall any more, so along a run of moves one point speaks for all.
    void drop_inside_walls() {
        for_each_cell([&](Cell cell) {
            Point& point = at(cell);
            if (!point.is_node) return;
            for (const Direction earlier : {4U, 5U, 6U, 7U}) {
                const Cell other = cell + baked::moves[earlier];
                if (!point.can_move(earlier) || !raster_.holds(other.x, other.y) || at(other).is_cut) continue;
                point.is_node = at(other).is_node;
                return;
            }
            point.is_node = surveyor_.is_in_open_space(on_floor(point_of(cell), floor_));
        });
    }

    void add_nodes(Draft& draft) {
        constexpr std::int32_t side = baked::Page::side;
        std::vector<baked::TerrainId> row_terrains(side);
        for (Cell page; page.y < raster_.rows; page.y += side) {
            std::ranges::fill(row_terrains, baked::TerrainId{});
            for (page.x = 0; page.x < raster_.columns; page.x += side) {
                for (std::int32_t i = 0; i < side * side; ++i) {
                    add_node(page + Cell{i % side, i / side}, row_terrains[static_cast<std::size_t>(i / side)], draft);
                }
            }
        }
    }

private:
    struct Point {
        std::uint8_t moves = 0xFF;
        bool is_node : 1 = true;
        bool is_cut : 1 = false;     ///< Too near to a wall.
        bool is_marked : 1 = false;  ///< Its moves may meet a door or the border of an area.

        bool can_move(Direction direction) const { return (moves >> direction & 1) != 0; }
        void drop_move(Direction direction) { moves &= static_cast<std::uint8_t>(~(1U << direction)); }
    };

    Point& at(Cell cell) { return points_[raster_.index(cell.x, cell.y)]; }
    bool has_node(Cell cell) { return raster_.holds(cell.x, cell.y) && at(cell).is_node; }
    Vec2 point_of(Cell cell) const { return frame_.point_of(in_cells(cell)); }

    void for_each_cell(auto visit) const {
        for (Cell cell; cell.y < raster_.rows; ++cell.y) {
            for (cell.x = 0; cell.x < raster_.columns; ++cell.x) visit(cell);
        }
    }

    /// Visits every point that has a move within `gap` of `segment`.
    void for_each_near(const Segment& segment, double gap, auto visit) const {
        const Vec2 half{0.5, 0.5};
        const Vec2 margin = Vec2{gap / level_.catalog.spacing.x, gap / level_.catalog.spacing.y} + half * 1.01;
        raster_.for_each_near(std::array{frame_.cell_of(segment.from) + half, frame_.cell_of(segment.to) + half},
                              margin, [&](std::int32_t x, std::int32_t y) { visit(Cell{x, y}); });
    }

    void mark_near(const Segment& segment, double gap) {
        for_each_near(segment, gap, [&](Cell cell) { at(cell).is_marked = true; });
    }

    void cut(Cell cell, const Segment& wall) {
        Point& point = at(cell);
        if (point.is_cut) return;
        const Vec2 from = point_of(cell);
        if (are_nearer_than({from, from}, wall, surveyor_.clearance())) {
            point.is_cut = true;
            point.is_node = false;
            return;
        }
        for (Direction direction = 0; direction < 4; ++direction) {
            const Cell other = cell + baked::moves[direction];
            if (!point.can_move(direction) || !raster_.holds(other.x, other.y)) continue;
            if (!are_nearer_than({from, point_of(other)}, wall, surveyor_.clearance())) continue;
            point.drop_move(direction);
            at(other).drop_move(direction + 4);
        }
    }

    /// `carried` is the terrain of the point before in this row, if nothing can have changed since.
    void add_node(Cell cell, baked::TerrainId& carried, Draft& draft) {
        if (!has_node(cell)) {
            carried = {};
            return;
        }
        Point point = at(cell);
        const Vec2 here = point_of(cell);
        if (!carried || point.is_marked || !point.can_move(4)) carried = surveyor_.terrain_of(floor_, {here, here});

        baked::Setting setting{.floor = floor_, .here = carried};
        setting.toward.fill(carried);
        for (Direction direction = 0; direction < 8; ++direction) {
            const Cell other = cell + baked::moves[direction];
            if (!has_node(other)) point.drop_move(direction);
            if (point.is_marked && point.can_move(direction)) {
                setting.toward[direction] = surveyor_.terrain_of(floor_, {here, point_of(other)});
            }
        }
        draft.nodes.push_back(baked::Node::make(cell, point.moves, Id<baked::Setting>{draft.settings(setting)}));
    }

    const baked::Level& level_;
    FloorId floor_;
    Surveyor& surveyor_;
    LatticeFrame frame_;
    Raster raster_;
    std::vector<Point> points_;
};

}  // namespace

bool check_lattices(const Job& job) {
    const Catalog& catalog = job.level.catalog;
    double total = 0;
    for (std::size_t i = 0; i < catalog.floors.size(); ++i) {
        const Vec2 count = extent_of(catalog, FloorId{i}).count;
        total += count.x * count.y;
        if (std::max(count.x, count.y) <= baked::Node::most_cells && total <= most_points) continue;
        const source::Floor& floor = job.source.floors[i];
        job.diagnostics.error(
            job.source.spacing_line != 0 ? job.source.spacing_line : floor.line,
            fmt::format(
                "at a spacing of {}, {} is {} by {} lattice points, and the limits are {} a side and {} over all "
                "floors; use a larger \"spacing\", about the width of an agent",
                job.source.unit(), source::describe("floor", floor.name, i, source::the_level), count.x, count.y,
                baked::Node::most_cells, most_points));
        return false;
    }
    return true;
}

Draft lay_lattices(const Job& job, Surveyor& surveyor) {
    std::vector<Sheet> sheets;
    sheets.reserve(job.level.catalog.floors.size());
    for (std::size_t i = 0; i < job.level.catalog.floors.size(); ++i)
        sheets.emplace_back(job.level, FloorId{i}, surveyor);
    job.workers.for_each(sheets.size(), [&](std::size_t floor, std::size_t) {
        sheets[floor].cut_at_walls();
        sheets[floor].drop_inside_walls();
    });

    Draft draft;
    for (Sheet& sheet : sheets) {
        draft.firsts.push_back(sheet.first());
        sheet.add_nodes(draft);
    }
    return draft;
}

}  // namespace wend::bake
