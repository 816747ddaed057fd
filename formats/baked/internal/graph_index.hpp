#pragma once

#include <bit>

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

/// A set of directions, a bit each.
using Moves = std::uint8_t;

/// The one or two moves that a walk over `offset` is made of.
constexpr Moves moves_of(Cell offset) {
    const Cell straight_part =
        offset - signs_of(offset) * std::min(std::max(offset.x, -offset.x), std::max(offset.y, -offset.y));
    return static_cast<Moves>(1U << direction_of(offset) |
                              (straight_part == Cell{} ? 0U : 1U << direction_of(straight_part)));
}

struct Arc {
    std::uint32_t bits = 0;
    Way way;

    /// An explicit edge has no moves.
    static constexpr Arc make(SubgoalId to, Moves made_of, Way way) { return {to.index << 8U | made_of, way}; }
    constexpr SubgoalId to() const { return SubgoalId{bits >> 8U}; }
    constexpr Moves made_of() const { return static_cast<Moves>(bits); }
};

/// For each move into a subgoal, the moves out that no shortest path makes next, because there is a cheaper way past.
struct NeedlessTurns {
    std::array<Moves, 8> after{};

    /// A walk's moves can be made in any order, so any of them may be its last.
    constexpr Moves after_any(Moves made_of) const {
        Moves needless = 0;
        for (Direction move = 0; move < 8; ++move) needless |= (made_of >> move & 1) != 0 ? after[move] : Moves{0};
        return needless;
    }
};

/// The walks into a subgoal after which a shortest path can take some arc. Most subgoals that are in view are seen head
/// on, with their wall behind them, and lead nowhere.
struct Approaches {
    Moves alone = 0;      ///< Walks of one move,
    Moves with_next = 0;  ///< and of that and the next round.

    constexpr void add(Moves made_of) {
        alone |= first_of_two(made_of) == 0 ? made_of : Moves{0};
        with_next |= first_of_two(made_of);
    }

    /// True of no moves at all.
    constexpr bool has(Moves made_of) const {
        const Moves first = first_of_two(made_of);
        return (first != 0 ? first & ~with_next : made_of & ~alone) == 0;
    }

    static constexpr Moves first_of_two(Moves made_of) { return made_of & std::rotr(made_of, 1); }
};

/// How many moves can be made one way from a node before a wall or a subgoal.
struct Run {
    static constexpr std::int32_t longest = 127;  ///< A run this long goes on from where it ends.

    std::int32_t length = 0;
    bool ends_on_subgoal = false;  ///< Never set on the longest.

    friend constexpr bool operator==(Run, Run) = default;
};

/// A node's four straight runs or its four diagonal ones, a byte each; or else its number as a subgoal.
struct Outlook {
    static constexpr std::uint32_t most_subgoals = 1U << 24U;

    std::uint32_t bits = 0;

    static constexpr Outlook of(SubgoalId subgoal) { return {0xFF00'0000U | subgoal.index}; }
    constexpr SubgoalId subgoal() const { return bits >> 24U == 0xFF ? SubgoalId{bits % most_subgoals} : SubgoalId{}; }

    constexpr Run run(Direction direction) const {
        const std::uint32_t byte = bits >> (direction / 2 * 8);
        return {static_cast<std::int32_t>(byte & 0x7FU), (byte & 0x80U) != 0};
    }
    constexpr void add_run(Direction direction, Run run) {
        bits |= (static_cast<std::uint32_t>(run.length) | (run.ends_on_subgoal ? 0x80U : 0U)) << (direction / 2 * 8);
    }
};

/// Made with every door open and every link on. The subgoals and arcs hold in any scene and under any filter; the
/// labels hold at the authored costs. The labels, or all of it, may be empty.
struct GraphIndex {
    std::span<const Outlook> straights;  ///< One for each node, as are `diagonals`.
    std::span<const Outlook> diagonals;
    Table<Subgoal> subgoals;
    std::span<const NeedlessTurns> turns;  ///< One for each subgoal.
    Lists<Arc> arcs;  ///< Out of each subgoal, sorted by where they lead and then by authored cost.
    /// One for each subgoal. They allow for arcs both ways, so they hold of walks out of it too, taken backward.
    std::span<const Approaches> approaches;
    HubLabels labels;

    bool empty() const { return straights.empty(); }
    SubgoalId subgoal_at(NodeId node) const { return straights[node.index].subgoal(); }
    /// `node` must not be a subgoal.
    Run run(NodeId node, Direction direction) const {
        return (direction % 2 == 0 ? straights : diagonals)[node.index].run(direction);
    }
    /// The run of the node from which one move leads to `next`.
    Run run_through(NodeId next, Direction direction) const {
        if (subgoal_at(next)) return {1, true};
        const Run rest = run(next, direction);
        return rest.length + 1 < Run::longest ? Run{rest.length + 1, rest.ends_on_subgoal} : Run{Run::longest};
    }
};

}  // namespace wend::baked
