#pragma once

#include <array>

#include <wend/baked/internal/grid.hpp>
#include <wend/baked/internal/lists.hpp>
#include <wend/base/ids.hpp>

/// The geometry of a level, and the partitions that find things in it.
namespace wend::baked {

/// A tree of bounding boxes over some list, in depth-first order so that it is walked without a stack.
struct BoxTree {
    struct Branch {
        Box box;
        std::uint32_t skip = 0;   ///< The first branch that is not inside this one.
        std::uint32_t first = 0;  ///< A leaf's run in `items`.
        std::uint32_t count = 0;
    };
    std::span<const Branch> branches;
    std::span<const std::uint32_t> items;
};

/// Square cells, each listing the faces of a mesh that come within `margin` steps of it.
struct CellIndex {
    static constexpr std::int32_t margin = 8;

    GridPoint corner;
    std::uint32_t shift = 0;  ///< A cell is 2^shift steps wide.
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    Lists<std::uint32_t> cells;

    std::span<const std::uint32_t> faces_near(GridPoint point) const {
        const auto column = static_cast<std::uint32_t>((point.x - corner.x) >> shift);
        const auto row = static_cast<std::uint32_t>((point.y - corner.y) >> shift);
        if (column >= columns || row >= rows) return {};
        return cells[std::size_t{row} * columns + column];
    }

    double cell_width() const { return static_cast<double>(1U << shift); }

    /// Calls `visit(face)` for the lists of all the cells that `box`, which is in steps, overlaps.
    void for_each_near(const Box& box, auto visit) const {
        const Vec2 low = (box.min - in_steps(corner)) / cell_width();
        const Vec2 high = (box.max - in_steps(corner)) / cell_width();
        if (!(high.x >= 0 && high.y >= 0 && low.x < columns && low.y < rows) || cells.size() == 0) return;
        const auto cell = [](double at, std::uint32_t count) {
            return static_cast<std::size_t>(std::clamp<double>(at, 0, count - 1));
        };
        for (std::size_t row = cell(low.y, rows); row <= cell(high.y, rows); ++row) {
            for (std::size_t column = cell(low.x, columns); column <= cell(high.x, columns); ++column) {
                for (const std::uint32_t face : cells[row * columns + column]) visit(face);
            }
        }
    }
};

/// A `CellIndex` with each cell cut into 2^fineness each way, and one face for each piece, from which to walk to a
/// point.
struct Hints {
    std::uint32_t fineness = 0;
    std::span<const std::uint32_t> faces;  ///< `no_index` where it has none to offer.

    std::uint32_t face_near(const CellIndex& index, GridPoint point) const {
        const auto column = static_cast<std::uint32_t>((point.x - index.corner.x) >> (index.shift - fineness));
        const auto row = static_cast<std::uint32_t>((point.y - index.corner.y) >> (index.shift - fineness));
        const std::size_t columns = std::size_t{index.columns} << fineness;
        return column < columns && row >> fineness < index.rows ? faces[row * columns + column] : no_index;
    }
};

/// The walls and doors that are in one place together.
struct Barrier {
    std::span<const MaterialId> materials;
    std::span<const DoorId> doors;
};
using BarrierId = Id<Barrier>;
inline constexpr BarrierId no_barrier{0};

/// One side of a triangle, which lies on its left. Triangle `t` has the half-edges `3t`, `3t + 1` and `3t + 2`.
struct HalfEdge {
    std::uint32_t vertex = 0;       ///< Where it starts.
    std::uint32_t twin = no_index;  ///< The same edge in the next triangle, if there is one.
    BarrierId barrier;              ///< What is entered on leaving the triangle this way.
};

/// What a ray that leaves a triangle by some edge meets next, in one read.
struct Onward {
    GridPoint apex;  ///< The far corner of the next triangle.
    /// That triangle's way out for a ray that has the apex on its right, and on its left. The first is `no_index` if
    /// there is no such triangle.
    std::uint32_t by_left = no_index;
    std::uint32_t by_right : 31 = 0;
    std::uint32_t has_barrier : 1 = 0;
};

// clang-format off
constexpr std::uint32_t triangle_of(std::uint32_t edge) { return edge / 3; }
constexpr std::uint32_t next_edge(std::uint32_t edge) { return edge + 1 - 3 * (edge % 3 / 2); }
constexpr std::uint32_t previous_edge(std::uint32_t edge) { return edge - 1 + 3 * ((2 - edge % 3) / 2); }
// clang-format on

enum class Turn : std::uint8_t { left, right };

/// One step round a vertex. A corner of a triangle is named by the half-edge that starts there.
struct Pivot {
    std::uint32_t crossed;
    std::uint32_t corner;  ///< `no_index` at the border of the mesh.
};

/// A constrained Delaunay triangulation of wherever sound or sight can go.
struct SoundMesh {
    std::span<const GridPoint> vertices;
    std::span<const std::uint8_t> bends;  ///< For each vertex, whether a shortest route could turn round it.
    std::span<const HalfEdge> edges;
    std::span<const BarrierId> fills;  ///< For each triangle, the thick walls and doors that it is inside.
    CellIndex index;
    Hints hints;
    // These are not in the file, but are made on loading.
    std::span<const Onward> onward;  ///< For each edge.
    /// For each triangle of a pocket, which is a small dead end, the next one on the way out. Otherwise `no_index`.
    std::span<const std::uint32_t> ways_out;
    /// For each corner, a number that it shares with those at its vertex that no wall or door parts from it. It is
    /// `no_index` where the vertex is no bend.
    std::span<const std::uint32_t> sectors;

    GridPoint start_of(std::uint32_t edge) const { return vertices[edges[edge].vertex]; }
    GridPoint end_of(std::uint32_t edge) const { return start_of(next_edge(edge)); }

    /// Whether there is no wall or door on it, seen from either side.
    bool is_plain(std::uint32_t edge) const {
        const HalfEdge& half = edges[edge];
        return half.twin != no_index && half.barrier == no_barrier && edges[half.twin].barrier == no_barrier;
    }

    /// Whether `point` is in `triangle` or on its border.
    bool contains(std::uint32_t triangle, GridPoint point) const {
        const GridPoint a = start_of(3 * triangle);
        const GridPoint b = start_of(3 * triangle + 1);
        const GridPoint c = start_of(3 * triangle + 2);
        return side(a, b, point) >= 0 && side(b, c, point) >= 0 && side(c, a, point) >= 0;
    }

    Pivot pivot(std::uint32_t corner, Turn turn) const {
        const std::uint32_t crossed = turn == Turn::left ? previous_edge(corner) : corner;
        const std::uint32_t twin = edges[crossed].twin;
        return {crossed, turn == Turn::left || twin == no_index ? twin : next_edge(twin)};
    }
};

/// A stretch of the border of open space, or of a door.
struct Wall {
    Vec2 from;
    Vec2 to;
    MaterialId material;
    DoorId door;
};

/// A triangle of ground. Patches never overlap: where areas do, the bake has settled which one wins.
struct Patch {
    std::array<GridPoint, 3> corners;
    AreaId area;
};

struct FloorSpace {
    SoundMesh mesh;
    Table<Wall> walls;
    Table<Patch> patches;
    BoxTree wall_tree;
    BoxTree patch_tree;
    BoxTree marker_tree;  ///< Its items index the whole level's markers.
    BoxTree light_tree;   ///< Likewise its lights, over all that each could reach.
    BoxTree platform_tree;
    BoxTree ladder_tree;
};

struct Space {
    Grid grid;
    Table<Barrier> barriers;
    std::span<const FloorSpace> floors;
};

}  // namespace wend::baked
