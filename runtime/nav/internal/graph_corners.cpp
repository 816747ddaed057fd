// The part of GraphCuts that mends the index: the nodes that the cuts make into subgoals, and the runs that they end.

#include "graph_cuts.hpp"

namespace wend {
namespace {

using baked::Cell;
using baked::Direction;
using baked::moves;

/// The cuts at the eight neighbours of a node. Every way past the node is made of their moves.
class WaysPast {
public:
    WaysPast(const GraphCuts& cuts, const baked::Lattice& lattice, Cell cell) {
        for (Direction p = 0; p < 8; ++p) cut_[p] = cuts.moves_cut(lattice, cell + moves[p]);
    }

    /// The one between neighbour `p` and the neighbour 1 to 3 eighths round from it, by which the bake chose subgoals.
    bool is_cut(Direction p, int apart) const {
        const Direction q = baked::turned(p, apart);
        if ((cut_[p] | cut_[q]) == 0) return false;
        if (apart == 1 || (apart == 2 && p % 2 == 0)) return is_cut(p, moves[q]);
        const Cell between = apart == 3 ? moves[p] + moves[q] : moves[baked::turned(p, 1)];
        return is_cut(p, between) || is_cut(q, between);
    }

private:
    bool is_cut(Direction p, Cell to) const { return (cut_[p] >> direction_of(to - moves[p]) & 1) != 0; }

    std::array<baked::Moves, 8> cut_{};
};

/// How many moves it takes to leave the page.
std::int32_t moves_to_next_page(Cell cell, Cell move) {
    const auto along = [](std::int32_t at, std::int32_t step) {
        return step == 0 ? 8 : step > 0 ? 8 - at % 8 : at % 8 + 1;
    };
    return std::min(along(cell.x, move.x), along(cell.y, move.y));
}

/// The row or column of its page that a straight run through `cell` keeps to. For a diagonal, the whole page.
PageCells lane_of(Cell cell, Cell move) {
    if (move.y == 0) return PageCells{0xFF} << cell.y % 8 * 8;
    return move.x == 0 ? PageCells{0x0101'0101'0101'0101} << cell.x % 8 : ~PageCells{0};
}

}  // namespace

PageCells GraphCuts::find_corners(const GraphView& graph, const PlacedPage& page) const {
    const baked::Lattice& lattice = graph.lattices[page.floor.index];
    PageCells beside_a_cut = 0;
    for_each_page(graph, page.floor, page.corner - Cell{1, 1}, page.corner + Cell{8, 8}, [&](const PlacedPage& other) {
        const PageCells touched = on(other.id).touched;
        if (touched == 0) return;
        for (const Cell move : moves) beside_a_cut |= slid(touched, other.corner - page.corner + move);
    });

    PageCells corners = 0;
    page.for_each_cell(beside_a_cut & graph.pages[page.id].present & ~on(page.id).covered, [&](Cell cell) {
        const baked::Node node = graph.nodes[graph.node_at(lattice, cell)];
        const baked::Moves cut = moves_cut(lattice, cell);
        const auto can_move = [&](Direction way) { return node.can_move(way) && (cut >> way & 1) == 0; };
        const WaysPast ways{*this, lattice, cell};
        for (Direction p = 0; p < 8; ++p) {
            for (int apart = 1; apart <= 3 && can_move(p); ++apart) {
                if (!can_move(baked::turned(p, apart)) || !ways.is_cut(p, apart)) continue;
                corners |= bit_of(cell);
                return;
            }
        }
    });
    return corners;
}

baked::Run GraphCuts::shortened(baked::Run run, const baked::Lattice& lattice, Cell cell, Direction direction) const {
    const Cell move = moves[direction];
    const PageCells lane = lane_of(cell, move);
    for (std::int32_t made = 0; made <= run.length;) {
        const OnPage& cuts = on(page_at(lattice, cell + move * made));
        const std::int32_t next_page = made + moves_to_next_page(cell + move * made, move);
        if (((cuts.touched | cuts.corners) & lane) != 0) {
            for (; made < next_page && made <= run.length; ++made) {
                const Cell at = cell + move * made;
                if (made > 0 && (cuts.corners & bit_of(at)) != 0) return {made, true};
                if (made < run.length && (cuts.moves[place_in_page(at)] >> direction & 1) != 0) return {made, false};
            }
        }
        made = next_page;
    }
    return run;
}

baked::Moves GraphCuts::still_needless(const baked::NeedlessTurns& turns, const baked::Lattice& lattice, Cell cell,
                                       baked::Moves arrived_by) const {
    const WaysPast ways{*this, lattice, cell};
    unsigned needless = 0;
    for (Direction move = 0; move < 8; ++move) {
        if ((arrived_by >> move & 1) == 0) continue;
        const Direction back = baked::turned(move, 4);
        unsigned needed = 0;
        for (int apart = 1; apart <= 2; ++apart) {
            if (ways.is_cut(back, apart)) needed |= 1U << baked::turned(back, apart);
            if (ways.is_cut(baked::turned(back, -apart), apart)) needed |= 1U << baked::turned(back, -apart);
        }
        needless |= turns.after[move] & ~needed;
    }
    return static_cast<baked::Moves>(needless);
}

}  // namespace wend
