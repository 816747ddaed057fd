#pragma once

#include <bit>

#include "graph_view.hpp"

/// Working on a lattice a page at a time.
namespace wend {

/// A set of the cells of one page, as `baked::Page::present`.
using PageCells = std::uint64_t;

/// The first four directions. Each edge of the lattice is one of these from exactly one of its ends.
inline constexpr baked::Direction forward_moves = 4;
/// For each of those, the cells from which it is made.
using ForwardMoves = std::array<PageCells, forward_moves>;

/// For a cell that is on the lattice.
constexpr std::uint32_t place_in_page(baked::Cell cell) {
    return static_cast<std::uint32_t>(cell.y) % 8 * 8 + static_cast<std::uint32_t>(cell.x) % 8;
}
constexpr PageCells bit_of(baked::Cell cell) {
    return PageCells{1} << place_in_page(cell);
}

/// `cells`, each moved by `offset`, less those that leave the page.
constexpr PageCells slid(PageCells cells, baked::Cell offset) {
    if (std::max({offset.x, -offset.x, offset.y, -offset.y}) >= baked::Page::side) return 0;
    const PageCells staying = offset.x >= 0 ? 0xFFU >> offset.x : 0xFFU << -offset.x & 0xFFU;
    cells &= staying * 0x0101'0101'0101'0101U;
    const std::int32_t shift = offset.y * baked::Page::side + offset.x;
    return shift >= 0 ? cells << shift : cells >> -shift;
}

/// The page that holds `cell`. None off the lattice.
inline Id<baked::Page> page_at(const baked::Lattice& lattice, baked::Cell cell) {
    const std::uint32_t column = static_cast<std::uint32_t>(cell.x) / 8;
    const std::uint32_t row = static_cast<std::uint32_t>(cell.y) / 8;
    return column < lattice.columns && row < lattice.rows ? lattice.directory[row * lattice.columns + column]
                                                          : Id<baked::Page>{};
}

/// A page that has nodes, and where it lies.
struct PlacedPage {
    Id<baked::Page> id;
    FloorId floor;
    baked::Cell corner;

    /// `cells` must not be empty.
    baked::Cell first_of(PageCells cells) const {
        const int place = std::countr_zero(cells);
        return corner + baked::Cell{place % 8, place / 8};
    }
    void for_each_cell(PageCells cells, auto visit) const {
        for (; cells != 0; cells &= cells - 1) visit(first_of(cells));
    }
    Box bounds(const GraphView& graph) const {
        const baked::Lattice& lattice = graph.lattices[floor.index];
        return {graph.point_of(lattice, corner), graph.point_of(lattice, corner + baked::Cell{7, 7})};
    }
};

/// Calls `visit(page)`, row by row, for each that has nodes and a cell from `low` to `high`.
void for_each_page(const GraphView& graph, FloorId floor, baked::Cell low, baked::Cell high, auto visit) {
    constexpr std::int32_t side = baked::Page::side;
    const baked::Lattice& lattice = graph.lattices[floor.index];
    const std::int32_t last_x = std::min(high.x, static_cast<std::int32_t>(lattice.columns) * side - 1);
    const std::int32_t last_y = std::min(high.y, static_cast<std::int32_t>(lattice.rows) * side - 1);
    for (std::int32_t y = std::max(low.y, 0) / side * side; y <= last_y; y += side) {
        for (std::int32_t x = std::max(low.x, 0) / side * side; x <= last_x; x += side) {
            const Id<baked::Page> id = page_at(lattice, {x, y});
            if (graph.pages[id].present != 0) visit(PlacedPage{id, floor, {x, y}});
        }
    }
}

/// Likewise for those with a cell in `box`, or up to `margin` cells outside it.
void for_each_page(const GraphView& graph, FloorId floor, const Box& box, std::int32_t margin, auto visit) {
    const LatticeFrame frame = graph.frame_of(graph.lattices[floor.index]);
    for_each_page(graph, floor, GraphView::nearest_cell(frame.cell_of(box.min)) - baked::Cell{margin, margin},
                  GraphView::nearest_cell(frame.cell_of(box.max)) + baked::Cell{margin, margin}, visit);
}

}  // namespace wend
