#pragma once

#include <wend/space/internal/blockers.hpp>

#include "graph_pages.hpp"

namespace wend {

/// What a scene's blockers take out of one agent's navgraph: all that the bake would have left out, had they been
/// walls.
class GraphCuts {
public:
    struct OnPage {
        std::array<baked::Moves, 64> moves{};  ///< Those that are cut, from each cell.
        ForwardMoves forward{};                ///< The same by direction.
        PageCells touched = 0;                 ///< Nodes that have lost a move, or are covered.
        PageCells covered = 0;                 ///< Nodes on which the agent cannot stand.
        PageCells corners = 0;                 ///< Nodes at which a shortest path may now have to turn.
        PlacedPage page;
    };

    explicit GraphCuts(Memory memory);

    /// Works only near the blockers that have changed since the last call, which was for the same graph and clearance.
    void update(const GraphView& graph, const Blockers& blockers, double clearance);

    bool empty() const { return spare_records_.size() + 1 == records_.size() && cut_edges_.empty(); }

    const OnPage& on(Id<baked::Page> page) const { return records_[page ? record_of_page_[page.index] : 0]; }
    baked::Moves moves_cut(const baked::Lattice& lattice, baked::Cell cell) const {
        return on(page_at(lattice, cell)).moves[place_in_page(cell)];
    }
    bool is_corner(const baked::Lattice& lattice, baked::Cell cell) const {
        return (on(page_at(lattice, cell)).corners & bit_of(cell)) != 0;
    }
    bool covers(const GraphView& graph, baked::NodeId id) const;
    bool is_cut(Id<baked::Edge> edge) const { return edge_is_cut_[edge.index] != 0; }

    std::span<const Id<baked::Edge>> cut_edges() const { return cut_edges_; }
    /// Calls `visit(cuts)` for each page with a touched node, in no fixed order.
    void for_each_touched_page(auto visit) const {
        for (const OnPage& cuts : records_) {
            if (cuts.touched != 0) visit(cuts);
        }
    }

    /// A baked run out of `cell`, ended early by any cut or corner. A corner ends it as a subgoal would.
    baked::Run shortened(baked::Run run, const baked::Lattice& lattice, baked::Cell cell,
                         baked::Direction direction) const;
    /// Those of a node's baked needless turns whose cheaper way past is not cut.
    baked::Moves still_needless(const baked::NeedlessTurns& turns, const baked::Lattice& lattice, baked::Cell cell,
                                baked::Moves arrived_by) const;

private:
    /// A blocker as the last update saw it.
    struct Seen {
        Box reach;  ///< Empty if there was none in its slot.
        FloorId floor;
        std::uint64_t stamp = 0;
        bool is_present = false;
    };

    void note_changes(const GraphView& graph, const Blockers& blockers, double clearance);
    void store(const OnPage& cuts);
    PageCells find_corners(const GraphView& graph, const PlacedPage& page) const;
    void cut_explicit_edges(const GraphView& graph, const Blockers& blockers, double clearance);

    std::pmr::vector<std::uint32_t> record_of_page_;
    std::pmr::vector<OnPage> records_;  ///< The first is blank, and stands for every page that is left whole.
    std::pmr::vector<std::uint32_t> spare_records_;
    std::pmr::vector<std::uint8_t> edge_is_cut_;
    std::pmr::vector<Id<baked::Edge>> cut_edges_;
    std::pmr::vector<std::uint8_t> free_node_is_covered_;

    std::pmr::vector<Seen> seen_;  ///< By slot.
    std::pmr::vector<PlacedPage> changed_pages_;
    Box changed_;  ///< On any floor.
};

}  // namespace wend
