#pragma once

#include "graph_cuts.hpp"
#include "subgoal_scan.hpp"

namespace wend {

/// `SubgoalScan` on a graph that blockers have cut, where their corners are subgoals too.
class CornerScan {
public:
    CornerScan(const GraphView& graph, const baked::GraphIndex& index, const GraphCuts& cuts, baked::NodeId from)
        : baked_{graph, index, from},
          cuts_{cuts},
          start_{graph.nodes[from].cell()},
          lattice_{graph.lattice_of(graph.nodes[from])} {}

    /// Calls `visit(offset, first move)` for each subgoal or corner whose walk has none of the moves `skipped`.
    void for_each(baked::Moves skipped, auto visit) const {
        std::array<std::int32_t, 8> clear{};
        for (baked::Direction direction = 0; direction < 8; ++direction) {
            if ((skipped >> direction & 1) != 0) continue;
            const baked::Run run = cuts_.shortened(baked_.run_from_start(direction), lattice_, start_, direction);
            clear[direction] = run.length - (run.ends_on_subgoal ? 1 : 0);
            if (run.ends_on_subgoal) visit(baked::moves[direction] * run.length, direction);
        }
        for (baked::Direction diagonal = 1; diagonal < 8; diagonal += 2) {
            for (const baked::Direction side : {baked::turned(diagonal, -1), baked::turned(diagonal, 1)}) {
                scan_octant(diagonal, clear[diagonal], side, clear[side], visit);
            }
        }
    }

private:
    void scan_octant(baked::Direction diagonal, std::int32_t rows, baked::Direction side, std::int32_t reach,
                     auto& visit) const {
        for (std::int32_t row = 1; row <= rows && reach > 0; ++row) {
            const baked::Cell offset = baked::moves[diagonal] * row;
            baked::Run run = baked_.run_from(start_ + offset, side);
            if (run.length > reach) run = {reach, false};
            run = cuts_.shortened(run, lattice_, start_ + offset, side);
            if (run.ends_on_subgoal) visit(offset + baked::moves[side] * run.length, diagonal);
            reach = run.length - (run.ends_on_subgoal ? 1 : 0);
        }
    }

    SubgoalScan baked_;
    const GraphCuts& cuts_;
    baked::Cell start_;
    const baked::Lattice& lattice_;
};

}  // namespace wend
