#pragma once

#include <wend/nav/internal/graph_view.hpp>
#include <wend/nav/internal/rules.hpp>

namespace wend {

/// The way on from one node.
struct Arrow {
    /// Values of `way` that are not the number of an explicit edge.
    static constexpr std::uint32_t over_lattice = (1U << 30U) - 1;
    static constexpr std::uint32_t to_goal = over_lattice - 1;

    double cost = infinity;
    float x = 0;
    float y = 0;
    std::uint32_t goal = 0;
    std::uint32_t way : 30 = over_lattice;
    std::uint32_t is_settled : 1 = 0;
    std::uint32_t is_in_the_open : 1 =
        0;  ///< It leads over the lattice, and all eight moves are open and pass no door.

    Vec2 direction() const { return {x, y}; }
    bool takes_edge() const { return way < to_goal; }
};

/// A finished flood, and all that reading it needs.
struct Chart {
    explicit Chart(Memory memory) : rules{memory}, goals{memory}, arrows{memory}, long_walks{memory} {}

    PathStatus status = PathStatus::none;
    GraphView graph;
    double clearance = 0;
    Rules rules;
    std::pmr::vector<Target> goals;
    std::pmr::vector<Arrow> arrows;  ///< For each node.
    /// The nodes whose way is along an edge so long that no node is near its middle.
    std::pmr::vector<baked::NodeId> long_walks;
};

}  // namespace wend
