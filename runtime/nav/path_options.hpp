#pragma once

#include <span>

#include <wend/base/function_ref.hpp>
#include <wend/nav/path.hpp>

namespace wend {

struct KindCost {
    KindId kind{};
    double cost = 1;  ///< Kept within 1e-6 to 1e9, as an area's is. Infinity forbids the areas.
};

/// How one agent sees the level. A search copies it, so the spans need only last for the call.
struct Filter {
    std::span<const KindCost> costs{};    ///< Replaces the cost of every area of each kind.
    std::span<const KindId> forbidden{};  ///< Areas, links and doors of these kinds are never used.
    std::span<const DoorId> can_open{};   ///< These count as open. The legs through them name them.
    std::span<const KeyId> keys{};        ///< So do the doors of these keys, and of the agent's own.
};

enum class Via : std::uint8_t {
    automatic,  ///< The graph for a platformer, and otherwise the mesh.
    mesh,       ///< At any angle, turning only where it must. In a side view, that is through the air.
    graph,      ///< From node to node, on the lattice and the designer's waypoints.
};

/// For paths on the graph. It keeps the agent's clearance and every door and link leg, and never raises the cost.
enum class Smoothing : std::uint8_t {
    none,     ///< Every node on the way.
    quick,    ///< Joins each leg with the next for as long as it can.
    precise,  ///< Joins each leg with the last one that it can.
};

/// All give paths of the same cost; on the mesh over unequal costs, very nearly.
enum class Method : std::uint8_t {
    fastest,   ///< Whatever index was baked.
    astar,     ///< A* with no index: on the graph, node by node.
    dijkstra,  ///< The same with no heuristic.
};

struct PathOptions {
    Via via = Via::automatic;
    Filter filter{};
    Smoothing smoothing = Smoothing::none;
    bool allow_partial = false;  ///< If the goal cannot be reached, go to the reachable place that is nearest to it.
    Method method = Method::fastest;
};

/// The candidates of a search for the nearest: the markers of a kind, or the game's own list, which is copied.
struct Targets {
    Targets(KindId markers) : kind{markers} {}
    template <std::convertible_to<std::span<const Target>> List>
    Targets(const List& targets) : list{targets} {}

    KindId kind;
    std::span<const Target> list;
};

/// Says whether a target will do. It is asked when the search gets there, so it can speak of the present, and perhaps
/// also at the start. An empty one accepts all.
using TargetTest = FunctionRef<bool(const Target&)>;

}  // namespace wend
