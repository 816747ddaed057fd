#include "draw_navgraph.hpp"

#include <optional>

#include <wend/baked/internal/level_file.hpp>
#include <wend/space/internal/side_blockers.hpp>

#include "internal/graph_view.hpp"

namespace wend {
namespace {

using baked::Cell;
using baked::Direction;
using baked::NodeId;

Ink ink_of(const GraphView& graph, baked::TerrainId terrain) {
    return graph.terrains[terrain].doors.empty() ? Ink::graph_edge : Ink::graph_door_edge;
}

/// The ink of the move out of `cell`, if there is such a move.
std::optional<Ink> ink_of(const GraphView& graph, const baked::Lattice& lattice, Cell cell, Direction direction) {
    const NodeId id = graph.node_at(lattice, cell);
    if (!id || !graph.nodes[id].can_move(direction)) return std::nullopt;
    return ink_of(graph, graph.setting_of(id).toward[direction]);
}

/// Draws the runs that start at `start`. Every move has its reverse, so four of the directions cover them all.
void draw_runs(const GraphView& graph, const baked::Lattice& lattice, Cell start, Canvas& canvas) {
    for (Direction direction = 0; direction < 4; ++direction) {
        const Cell move = baked::moves[direction];
        const std::optional<Ink> ink = ink_of(graph, lattice, start, direction);
        if (!ink || ink_of(graph, lattice, start - move, direction) == ink) continue;
        Cell end = start + move;
        while (ink_of(graph, lattice, end, direction) == ink) end = end + move;
        canvas.line(graph.point_of(lattice, start), graph.point_of(lattice, end), *ink);
    }
}

void draw_explicit_edges(const GraphView& graph, FloorId floor, Canvas& canvas) {
    for (const baked::Edge& edge : graph.edges) {
        if (edge.link || graph.setting_of(edge.from).floor != floor) continue;
        const auto leads_back = [&](const baked::Edge& other) { return other.to == edge.from && !other.link; };
        if (edge.to < edge.from && std::ranges::any_of(graph.edges_from(edge.to), leads_back)) continue;
        canvas.line(graph.position_of(edge.from).point(), graph.position_of(edge.to).point(),
                    ink_of(graph, edge.terrain));
    }
}

void draw_side_graph(const baked::SideGraph& graph, FloorId floor, Canvas& canvas) {
    for (const baked::SideEdge& edge : graph.edges()) {
        const Position& from = graph.nodes[edge.from].at;
        if (from.floor != floor || edge.link) continue;
        if (edge.flight) {
            const Ink ink = edge.kind == LegKind::jump ? Ink::jump : Ink::fall;
            platformer::for_each_chord(from.point(), graph.flights[edge.flight],
                                       [&](const Segment& chord) { canvas.line(chord.from, chord.to, ink); });
            canvas.dot(from.point(), ink);
        } else if (edge.from < edge.to) {
            canvas.line(from.point(), graph.nodes[edge.to].at.point(), Ink::ledge);
        }
    }
}

}  // namespace

void draw_navgraph(const Level& level, AgentId agent, FloorId floor, Canvas& canvas) {
    if (!level.catalog().agents.has(agent) || !level.catalog().floors.has(floor)) return;
    if (level[agent].is_platformer) return draw_side_graph(level.baked().side_graphs[agent.index], floor, canvas);
    const GraphView graph{level.baked().graphs[agent.index], level.catalog()};
    const auto draw_node = [&](NodeId id, Ink ink) {
        if (const Position at = graph.position_of(id); at.floor == floor) canvas.dot(at.point(), ink);
    };

    for (const baked::Node node : graph.nodes.first(graph.lattice_nodes())) {
        if (graph.setting_of(node).floor == floor) draw_runs(graph, graph.lattice_of(node), node.cell(), canvas);
    }
    draw_explicit_edges(graph, floor, canvas);
    if (const std::span indexes = level.baked().indexes; !indexes.empty()) {
        for (const baked::Subgoal& subgoal : indexes[agent.index].subgoals) draw_node(subgoal.id, Ink::subgoal);
    }
    for (std::size_t i = graph.lattice_nodes(); i < graph.nodes.size(); ++i) draw_node(NodeId{i}, Ink::waypoint);
}

}  // namespace wend
