#pragma once

#include "graph_view.hpp"

namespace wend {

/// Looks out from a node for the subgoals that it can walk to with none in between. Every ordering of such a walk's
/// moves is open and lies on one terrain, so it can be taken either way round, diagonals first.
class SubgoalScan {
public:
    SubgoalScan(const GraphView& graph, std::span<const baked::Outlook> outlooks, baked::NodeId from)
        : graph_{graph}, outlooks_{outlooks}, from_{from}, lattice_{graph.lattice_of(graph.nodes[from])} {}

    /// Calls `visit(subgoal, offset, first move)` for each.
    void for_each(auto visit) const {
        const baked::Cell start = graph_.nodes[from_].cell();

        // Each row of an octant may reach only as far as the one before it did.
        const auto look = [&](baked::NodeId node, baked::Cell cell, baked::Direction straight, baked::Direction first,
                              std::int32_t& reach) {
            const baked::Run run = run_from(node, cell, straight, reach);
            if (run.ends_on_subgoal && run.length <= reach) {
                const baked::Cell end = cell + baked::moves[straight] * run.length;
                visit(subgoal_of(graph_.node_at(lattice_, end)), end - start, first);
            }
            reach = std::min(reach, run.length - (run.ends_on_subgoal ? 1 : 0));
        };

        std::array<std::int32_t, 4> reaches{};
        for (baked::Direction straight = 0; straight < 8; straight += 2) {
            reaches[straight / 2] = baked::Node::most_cells;
            look(from_, start, straight, straight, reaches[straight / 2]);
        }
        for (baked::Direction diagonal = 1; diagonal < 8; diagonal += 2) {
            const baked::Direction before = baked::turned(diagonal, -1);
            const baked::Direction after = baked::turned(diagonal, 1);
            std::int32_t reach_before = reaches[before / 2];
            std::int32_t reach_after = reaches[after / 2];
            baked::Cell cell = start;
            for (baked::NodeId node = from_; graph_.nodes[node].can_move(diagonal);) {
                cell = cell + baked::moves[diagonal];
                node = graph_.node_at(lattice_, cell);
                if (const baked::SubgoalId subgoal = subgoal_of(node)) {
                    visit(subgoal, cell - start, diagonal);
                    break;
                }
                if (reach_before > 0) look(node, cell, before, diagonal, reach_before);
                if (reach_after > 0) look(node, cell, after, diagonal, reach_after);
            }
        }
    }

    /// Whether `goal` on the same floor is reached that way. Neither it nor the start may be a subgoal.
    bool reaches(baked::Cell goal) const {
        baked::NodeId node = from_;
        baked::Cell cell = graph_.nodes[from_].cell();
        while (cell != goal) {
            const baked::Cell rest = goal - cell;
            const baked::Direction direction = baked::direction_of(rest);
            if (direction % 2 == 0) {
                const std::int32_t wanted = std::abs(rest.x + rest.y);
                return run_from(node, cell, direction, wanted).length >= wanted;
            }
            if (!graph_.nodes[node].can_move(direction)) return false;
            cell = cell + baked::moves[direction];
            node = graph_.node_at(lattice_, cell);
            if (subgoal_of(node)) return false;
        }
        return true;
    }

private:
    baked::SubgoalId subgoal_of(baked::NodeId node) const { return outlooks_[node.index].subgoal(); }

    /// The whole run, or at least `enough` of it.
    baked::Run run_from(baked::NodeId node, baked::Cell cell, baked::Direction straight, std::int32_t enough) const {
        std::int32_t covered = 0;
        if (subgoal_of(node)) {
            if (!graph_.nodes[node].can_move(straight)) return {};
            node = graph_.node_at(lattice_, cell + baked::moves[straight]);
            covered = 1;
        }
        while (!subgoal_of(node)) {
            const baked::Run run = outlooks_[node.index].run(straight);
            covered += run.length;
            if (run.length < baked::Run::longest || covered > enough) return {covered, run.ends_on_subgoal};
            node = graph_.node_at(lattice_, cell + baked::moves[straight] * covered);
        }
        return {covered, true};
    }

    const GraphView& graph_;
    std::span<const baked::Outlook> outlooks_;
    baked::NodeId from_;
    const baked::Lattice& lattice_;
};

}  // namespace wend
