#pragma once

#include "graph_parts.hpp"

namespace wend {

/// A navgraph's regions once blockers have cut it. A region that they may have parted gives way to its pieces, which
/// are regions with numbers after the baked ones. All others stand as they were baked.
class GraphSplits {
public:
    explicit GraphSplits(Memory memory)
        : is_split_{memory}, parts_{memory}, piece_of_component_{memory}, pieces_{memory}, gates_{memory} {}

    /// How many regions there are, with the pieces.
    std::size_t size() const { return is_split_.size() + pieces_.size(); }
    const baked::Region& region(const GraphView& graph, baked::RegionId id) const {
        return graph.regions.has(id) ? graph.regions[id] : pieces_[id.index - graph.regions.size()];
    }
    /// A node that is covered may have none.
    baked::RegionId region_of(const GraphView& graph, baked::NodeId node) const;

    /// Whether `test(gate)` holds for a gate out of a region.
    bool any_gate(const GraphView& graph, baked::RegionId from, auto test) const {
        const auto baked_passes = [&](const baked::Gate& gate) { return is_split_[gate.to.index] == 0 && test(gate); };
        return (graph.regions.has(from) && std::ranges::any_of(graph.gates[from.index], baked_passes)) ||
               std::ranges::any_of(std::ranges::equal_range(gates_, from, {}, &NewGate::from), test, &NewGate::gate);
    }

private:
    friend class GraphSplitter;

    /// A gate into or out of a piece.
    struct NewGate {
        baked::RegionId from;
        baked::Gate gate;

        friend auto operator<=>(const NewGate&, const NewGate&) = default;
    };

    std::pmr::vector<std::uint8_t> is_split_;  ///< For each baked region.
    GraphParts parts_;                         ///< Of the pages that the split regions lie on.
    std::pmr::vector<baked::RegionId> piece_of_component_;
    std::pmr::vector<baked::Region> pieces_;
    std::pmr::vector<NewGate> gates_;  ///< Sorted.
};

/// Works out the splits, and keeps what makes that quicker the next time.
class GraphSplitter {
public:
    explicit GraphSplitter(Memory memory)
        : splits_{memory}, marked_{memory}, moves_{memory}, as_baked_{memory}, owners_{memory} {}

    /// Every call is for the same graph.
    void update(const GraphView& graph, const GraphCuts& cuts);
    /// Null if every region stands.
    const GraphSplits* splits() const { return marked_.empty() ? nullptr : &splits_; }

private:
    void mark(const GraphView& graph, baked::NodeId node);
    void mark_at_cut_gates(const GraphView& graph, const GraphCuts& cuts);
    void mark_where_parted_nearby(const GraphView& graph, const GraphCuts& cuts);
    void find_pieces(const GraphView& graph, const GraphCuts& cuts);
    void find_gates(const GraphView& graph, const GraphCuts& cuts);

    GraphSplits splits_;
    std::pmr::vector<baked::RegionId> marked_;
    PageMoves moves_;
    GraphParts as_baked_;
    std::pmr::vector<std::uint32_t> owners_;  ///< For each component of `as_baked_`, one that is left of it.
};

}  // namespace wend
