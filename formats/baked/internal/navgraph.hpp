#pragma once

#include <array>

#include <wend/baked/internal/space.hpp>
#include <wend/base/position.hpp>

/// One agent's navgraph: a lattice on each floor, plus explicit directed edges.
namespace wend::baked {

/// A column and row of a floor's lattice, or the difference of two.
struct Cell {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
};

// clang-format off
constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
constexpr Cell operator*(Cell a, std::int32_t times) { return {a.x * times, a.y * times}; }
constexpr Vec2 in_cells(Cell cell) { return {static_cast<double>(cell.x), static_cast<double>(cell.y)}; }
// clang-format on

/// One of the eight moves, counted from +x toward +y. The even ones are straight and the odd ones diagonal.
using Direction = std::uint32_t;
inline constexpr std::array<Cell, 8> moves{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

constexpr Direction turned(Direction direction, int eighths) {
    return (direction + static_cast<Direction>(eighths)) % 8;
}

/// The first move of the walk that covers `offset`, diagonals first.
constexpr Cell signs_of(Cell offset) {
    return {std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
}

/// The same as a direction. `offset` must not be zero.
constexpr Direction direction_of(Cell offset) {
    constexpr std::array<Direction, 9> by_signs{5, 6, 7, 4, 0, 0, 3, 2, 1};
    const Cell move = signs_of(offset);
    return by_signs[static_cast<std::uint32_t>(3 * move.y + move.x + 4)];
}

/// The part of an edge that lies in one area.
struct Stretch {
    AreaId area;
    double share = 0;  ///< Of the edge's length. It is 0 for an area that only holds an end.

    friend constexpr auto operator<=>(const Stretch&, const Stretch&) = default;
};

/// What an edge runs over, and the doors that stop it when closed. Equal terrains are stored once.
struct Terrain {
    std::span<const Stretch> stretches;
    std::span<const DoorId> doors;
};
using TerrainId = Id<Terrain>;
inline constexpr TerrainId bare_ground{0};

struct Region;
using RegionId = Id<Region>;

/// What most nodes have in common with their neighbours, stored once.
struct Setting {
    FloorId floor;
    RegionId region;
    TerrainId here;
    std::array<TerrainId, 8> toward;  ///< Equal to `here` where the node has no move.

    friend constexpr auto operator<=>(const Setting&, const Setting&) = default;
};

struct Node {
    static constexpr std::int32_t most_cells = 0xFFFF;  ///< Along each side of a lattice.
    static constexpr std::uint32_t most_settings = 1U << 23U;

    std::uint32_t place = 0;
    std::uint32_t bits = 0;

    static constexpr Node make(Cell cell, std::uint8_t move_mask, Id<Setting> setting) {
        return {static_cast<std::uint32_t>(cell.x) | static_cast<std::uint32_t>(cell.y) << 16U,
                move_mask | setting.index << 9U};
    }
    constexpr Cell cell() const {
        return {static_cast<std::int32_t>(place & 0xFFFFU), static_cast<std::int32_t>(place >> 16U)};
    }
    constexpr bool can_move(Direction direction) const { return (bits >> direction & 1U) != 0; }
    constexpr bool has_edges() const { return (bits >> 8U & 1U) != 0; }
    constexpr Id<Setting> setting() const { return Id<Setting>{bits >> 9U}; }

    constexpr void set_has_edges() { bits |= 1U << 8U; }
    constexpr void set_setting(Id<Setting> setting) { bits = bits % (1U << 9U) | setting.index << 9U; }
};
using NodeId = Id<Node>;

/// Eight by eight cells. Their nodes are numbered in a row, so a cell's node is found by counting bits.
struct Page {
    static constexpr std::int32_t side = 8;

    std::uint64_t present = 0;  ///< Bit `8y + x`.
    NodeId first{0};
};

/// The partition of one floor's nodes.
struct Lattice {
    Vec2 first;                 ///< Cell `c` is at the level's `origin + (first + c) * spacing`.
    std::uint32_t columns = 0;  ///< Of pages, as are `rows`.
    std::uint32_t rows = 0;
    std::span<const Id<Page>> directory;  ///< Empty stretches all share one empty page.
    BoxTree free_nodes;                   ///< Its items index `Navgraph::free_points`.
};

/// A straight walk that is not a lattice move, or a link.
struct Edge {
    NodeId from;
    NodeId to;
    TerrainId terrain;
    LinkId link;

    friend constexpr auto operator<=>(const Edge&, const Edge&) = default;
};

/// The way from one region into another.
struct Gate {
    RegionId to;
    TerrainId terrain;
    LinkId link;

    friend constexpr auto operator<=>(const Gate&, const Gate&) = default;
};

/// A connected component, with every door open and every link taken both ways.
struct Island {
    NodeId first;
    std::uint32_t nodes = 0;
};

/// Nodes that no door, link or area can part.
struct Region {
    Box bounds;
    FloorId floor;
    Id<Island> island;
};

struct Navgraph {
    std::span<const Lattice> lattices;  ///< One for each floor.
    Table<Page> pages;
    Table<Node> nodes;                  ///< Those on a lattice, then the free ones: waypoints and the ends of links.
    std::span<const Vec2> free_points;  ///< Where the free nodes are.
    Table<Edge> edges;                  ///< Sorted.
    Table<Setting> settings;
    Table<Terrain> terrains;
    Table<Region> regions;
    Lists<Gate> gates;  ///< Out of each region.
    Table<Island> islands;

    std::size_t lattice_nodes() const { return nodes.size() - free_points.size(); }

    /// The node at `cell`, if there is one.
    WEND_INLINE NodeId node_at(const Lattice& lattice, Cell cell) const {
        const auto x = static_cast<std::uint32_t>(cell.x);
        const auto y = static_cast<std::uint32_t>(cell.y);
        if (x / 8 >= lattice.columns || y / 8 >= lattice.rows) return {};
        const Page& page = pages[lattice.directory[y / 8 * lattice.columns + x / 8]];
        const std::uint64_t bit = std::uint64_t{1} << (y % 8 * 8 + x % 8);
        return (page.present & bit) != 0 ? NodeId{page.first.index + count_bits(page.present & (bit - 1))} : NodeId{};
    }

    /// std::popcount is a library call unless the build names a processor.
    static constexpr std::uint32_t count_bits(std::uint64_t bits) {
        bits -= bits >> 1U & 0x5555'5555'5555'5555U;
        bits = (bits & 0x3333'3333'3333'3333U) + (bits >> 2U & 0x3333'3333'3333'3333U);
        bits = (bits + (bits >> 4U)) & 0x0F0F'0F0F'0F0F'0F0FU;
        return static_cast<std::uint32_t>(bits * 0x0101'0101'0101'0101U >> 56U);
    }
};

}  // namespace wend::baked
