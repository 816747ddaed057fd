// The part of GraphSearch that leaps among blockers. The baked arcs know nothing of their corners, so each vertex scans
// for its arcs when it is expanded.

#include "corner_scan.hpp"
#include "graph_search.hpp"

namespace wend {
namespace {

/// At a node that is no subgoal, every turn of a right angle or more has a cheaper way past.
constexpr baked::NeedlessTurns turns_in_the_open = [] {
    baked::NeedlessTurns turns;
    for (baked::Direction move = 0; move < 8; ++move) {
        for (int by = 2; by <= 6; ++by) turns.after[move] |= static_cast<baked::Moves>(1U << baked::turned(move, by));
    }
    return turns;
}();

}  // namespace

void GraphSearch::expand_corner(std::uint32_t vertex, double cost, baked::Moves arrived_by) {
    const Trail::Hop here = hop_to(vertex);
    follow_edges(here.id, cost);
    if (vertex >= graph_.lattice_nodes()) return;

    const GraphCuts& cuts = *traveller_.blockers().cuts();
    const baked::Setting& setting = graph_.setting_of(here.node);
    const baked::Lattice& lattice = graph_.lattices[setting.floor.index];
    const baked::SubgoalId subgoal = index_.subgoal_at(here.id);
    const baked::Moves needless = cuts.still_needless(subgoal ? index_.turns[subgoal.index] : turns_in_the_open,
                                                      lattice, here.node.cell(), arrived_by);
    CornerScan{graph_, index_, cuts, here.id}.for_each(needless, [&](baked::Cell offset, baked::Direction first) {
        const baked::TerrainId terrain = setting.toward[first];
        reach(graph_.node_at(lattice, here.node.cell() + offset).index,
              cost + traveller_.rate(terrain) * graph_.walk_length(offset), vertex, baked::Way::over(terrain),
              moves_of(offset));
    });
}

}  // namespace wend
