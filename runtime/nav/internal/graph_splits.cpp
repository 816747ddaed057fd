#include "graph_splits.hpp"

namespace wend {
namespace {

using baked::Cell;
using baked::Direction;
using baked::NodeId;

/// How many cells round a cut the local test looks for another way.
constexpr std::int32_t near_cells = 4;

/// Calls `visit(edge)` for each forward move of the page that is a gate, and is cut or not as asked.
void for_each_gate(const GraphView& graph, const PlacedPage& page, const PageMoves::OnPage& page_moves,
                   const GraphCuts::OnPage& cuts, bool is_cut, auto visit) {
    const baked::Lattice& lattice = graph.lattices[page.floor.index];
    for (Direction direction = 0; direction < forward_moves && page_moves.gates != 0; ++direction) {
        const PageCells wanted = is_cut ? cuts.forward[direction] : ~cuts.forward[direction];
        page.for_each_cell(page_moves.gates & ~page_moves.inner[direction] & wanted, [&](Cell cell) {
            const NodeId from = graph.node_at(lattice, cell);
            if (!graph.nodes[from].can_move(direction)) return;
            visit(baked::Edge{from, graph.node_at(lattice, cell + baked::moves[direction]),
                              graph.setting_of(from).toward[direction]});
        });
    }
}

}  // namespace

baked::RegionId GraphSplits::region_of(const GraphView& graph, NodeId node) const {
    const baked::RegionId whole = graph.setting_of(node).region;
    if (is_split_[whole.index] == 0) return whole;
    const std::uint32_t component = parts_.component_of(graph, node);
    return component == no_index ? baked::RegionId{} : piece_of_component_[component];
}

void GraphSplitter::update(const GraphView& graph, const GraphCuts& cuts) {
    for (const baked::RegionId region : marked_) splits_.is_split_[region.index] = 0;
    marked_.clear();
    splits_.is_split_.resize(graph.regions.size());

    mark_at_cut_gates(graph, cuts);
    mark_where_parted_nearby(graph, cuts);
    if (marked_.empty()) return;

    std::ranges::sort(marked_);  // so that the numbers of the pieces do not depend on the order of the cuts
    find_pieces(graph, cuts);
    find_gates(graph, cuts);
}

void GraphSplitter::mark(const GraphView& graph, NodeId node) {
    const baked::RegionId region = graph.setting_of(node).region;
    if (splits_.is_split_[region.index] != 0) return;
    marked_.push_back(region);
    splits_.is_split_[region.index] = 1;
}

void GraphSplitter::mark_at_cut_gates(const GraphView& graph, const GraphCuts& cuts) {
    // Every gate of a marked region is found again, so one side will do, and the smaller costs less.
    const auto mark_a_side = [&](const baked::Edge& gate) {
        const auto size_at = [&](NodeId node) {
            const baked::RegionId region = graph.setting_of(node).region;
            return std::pair{length_squared(graph.regions[region].bounds.size()), region};
        };
        mark(graph, std::ranges::min(gate.from, gate.to, {}, size_at));
    };
    cuts.for_each_touched_page([&](const GraphCuts::OnPage& cut) {
        for_each_gate(graph, cut.page, moves_.on(graph, cut.page), cut, true, mark_a_side);
    });
    for (const Id<baked::Edge> id : cuts.cut_edges()) {
        if (!is_inner(graph, graph.edges[id])) mark_a_side(graph.edges[id]);
    }
}

/// If the cuts part no two nodes even within the pages around them, any path across them can go round instead.
void GraphSplitter::mark_where_parted_nearby(const GraphView& graph, const GraphCuts& cuts) {
    GraphParts& as_cut = splits_.parts_;
    as_cut.clear(graph);
    as_baked_.clear(graph);
    const auto add = [&](const PlacedPage& page) {
        as_cut.add(page);
        as_baked_.add(page);
    };
    cuts.for_each_touched_page([&](const GraphCuts::OnPage& cut) {
        const Cell corner = cut.page.corner;
        for_each_page(graph, cut.page.floor, corner - Cell{1, 1}, corner + Cell{8, 8}, [&](const PlacedPage& other) {
            const Cell offset = other.corner - corner;
            if (slid(cut.touched, signs_of(offset) * near_cells - offset) != 0) add(other);
        });
    });
    for (const Id<baked::Edge> id : cuts.cut_edges()) {
        for (const NodeId end : {graph.edges[id].from, graph.edges[id].to}) {
            const Position at = graph.position_of(end);
            for_each_page(graph, at.floor, {at.point(), at.point()}, near_cells, add);
        }
    }

    as_baked_.divide(graph, moves_, nullptr);
    as_cut.divide(graph, moves_, &cuts);
    owners_.assign(as_baked_.limit(), no_index);
    as_cut.for_each_component(graph, [&](std::uint32_t component, NodeId node) {
        if (std::exchange(owners_[as_baked_.component_of(graph, node)], component) != no_index) mark(graph, node);
    });
}

void GraphSplitter::find_pieces(const GraphView& graph, const GraphCuts& cuts) {
    GraphParts& parts = splits_.parts_;
    parts.clear(graph);
    for (const baked::RegionId id : marked_) {
        // The margin takes in the nodes outside from which a forward gate leads in.
        const baked::Region& region = graph.regions[id];
        for_each_page(graph, region.floor, region.bounds, 1, [&](const PlacedPage& page) { parts.add(page); });
    }
    parts.divide(graph, moves_, &cuts);

    splits_.pieces_.clear();
    splits_.piece_of_component_.assign(parts.limit(), {});
    parts.for_each_component(graph, [&](std::uint32_t component, NodeId node) {
        const baked::RegionId whole = graph.setting_of(node).region;
        if (splits_.is_split_[whole.index] == 0) return;
        splits_.piece_of_component_[component] = baked::RegionId{splits_.size()};
        splits_.pieces_.push_back({.floor = graph.regions[whole].floor, .island = graph.regions[whole].island});
    });
    parts.for_each_box(graph, [&](std::uint32_t component, const Box& bounds) {
        const baked::RegionId piece = splits_.piece_of_component_[component];
        if (piece) splits_.pieces_[piece.index - graph.regions.size()].bounds.add(bounds);
    });
}

void GraphSplitter::find_gates(const GraphView& graph, const GraphCuts& cuts) {
    auto& gates = splits_.gates_;
    gates.clear();
    const auto add = [&](const baked::Edge& edge) {
        const baked::RegionId from = splits_.region_of(graph, edge.from);
        const baked::RegionId to = splits_.region_of(graph, edge.to);
        if (!from || !to || from == to || (graph.regions.has(from) && graph.regions.has(to))) return;
        gates.push_back({from, {to, edge.terrain, edge.link}});
    };
    for (const PlacedPage& page : splits_.parts_.pages()) {
        for_each_gate(graph, page, moves_.on(graph, page), cuts.on(page.id), false, [&](const baked::Edge& edge) {
            add(edge);
            add({edge.to, edge.from, edge.terrain});
        });
    }
    for (const baked::Edge& edge : graph.edges) {
        if (!cuts.is_cut(graph.edges.id_of(edge))) add(edge);
    }

    const auto are_alike = [&](const GraphSplits::NewGate& a, const GraphSplits::NewGate& b) {
        return a.from == b.from && a.gate.to == b.gate.to && a.gate.link == b.gate.link &&
               are_barred_alike(graph, a.gate.terrain, b.gate.terrain);
    };
    std::ranges::sort(gates);
    gates.erase(std::ranges::unique(gates, are_alike).begin(), gates.end());
}

}  // namespace wend
