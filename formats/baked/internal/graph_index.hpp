#pragma once

#include <wend/baked/internal/hub_labels.hpp>
#include <wend/baked/internal/navgraph.hpp>

/// The index of a navgraph: the nodes at which a shortest path may have to turn, and the walks between them. After
/// Uras, Koenig and Hernández, "Subgoal Graphs for Optimal Pathfinding in Eight-Neighbor Grids" (2013).
namespace wend::baked {

struct Subgoal {
    NodeId id;
    Node node;  ///< A copy, which saves a cache miss at each turn of a path.
};
using SubgoalId = Id<Subgoal>;

/// How one node is reached from another: by lattice moves over one terrain, diagonals first, or by an explicit edge.
struct Way {
    static constexpr std::uint32_t edge_bit = 1U << 31U;

    std::uint32_t bits = 0;

    static constexpr Way over(TerrainId terrain) { return {terrain.index}; }
    static constexpr Way along(Id<Edge> edge) { return {edge.index | edge_bit}; }
    constexpr bool is_edge() const { return (bits & edge_bit) != 0; }
    constexpr TerrainId terrain() const { return TerrainId{bits}; }
    constexpr Id<Edge> edge() const { return Id<Edge>{bits & ~edge_bit}; }

    friend constexpr auto operator<=>(Way, Way) = default;
};

struct Arc {
    SubgoalId to;
    Way way;

    friend constexpr auto operator<=>(Arc, Arc) = default;
};

/// How many straight moves can be made from a node before a wall or a subgoal.
struct Run {
    static constexpr std::int32_t longest = 127;  ///< A run this long goes on from where it ends.

    std::int32_t length = 0;
    bool ends_on_subgoal = false;  ///< Never set on the longest.
};

/// A node's four runs, a byte each, or else its number as a subgoal.
struct Outlook {
    static constexpr std::uint32_t most_subgoals = 1U << 24U;

    std::uint32_t bits = 0;

    static constexpr Outlook of(SubgoalId subgoal) { return {0xFF00'0000U | subgoal.index}; }
    constexpr SubgoalId subgoal() const { return bits >> 24U == 0xFF ? SubgoalId{bits % most_subgoals} : SubgoalId{}; }

    constexpr Run run(Direction straight) const {
        const std::uint32_t byte = bits >> (straight * 4);
        return {static_cast<std::int32_t>(byte & 0x7FU), (byte & 0x80U) != 0};
    }
    constexpr void add_run(Direction straight, Run run) {
        bits |= (static_cast<std::uint32_t>(run.length) | (run.ends_on_subgoal ? 0x80U : 0U)) << (straight * 4);
    }
};

/// Made with every door open and every link on. The subgoals and arcs hold in any scene and under any filter; the
/// labels hold at the authored costs. The labels, or all of it, may be empty.
struct GraphIndex {
    std::span<const Outlook> outlooks;  ///< One for each node.
    Table<Subgoal> subgoals;
    Lists<Arc> arcs;  ///< Out of each subgoal.
    HubLabels labels;

    bool empty() const { return outlooks.empty(); }
};

}  // namespace wend::baked
