#pragma once

#include "graph_cuts.hpp"

namespace wend {

/// Whether exactly the same doors and areas can bar two terrains.
bool are_barred_alike(const GraphView& graph, baked::TerrainId a, baked::TerrainId b);
/// Whether an edge stays in one region and is open whenever that is. Any other is a gate.
bool is_inner(const GraphView& graph, const baked::Edge& edge);

/// Which of a page's forward moves are inner, and which are gates. Each page is read when first asked for.
class PageMoves {
public:
    struct OnPage {
        ForwardMoves inner{};
        PageCells gates = 0;  ///< Nodes with at least one.
        bool is_read = false;
        bool is_one_part = false;
    };

    explicit PageMoves(Memory memory) : pages_{memory} {}
    const OnPage& on(const GraphView& graph, const PlacedPage& page);

private:
    std::pmr::vector<OnPage> pages_;
};

/// The connected components, by inner edges, of the nodes on some pages together with the free nodes. Each page is
/// flooded as a set of bits, and its parts are then joined to those of the next, so the work goes by pages, not nodes.
class GraphParts {
public:
    explicit GraphParts(Memory memory) : pages_{memory}, span_of_page_{memory}, cells_{memory}, leaders_{memory} {}

    /// Starts again with no pages.
    void clear(const GraphView& graph);
    /// A page may be added twice.
    void add(const PlacedPage& page);
    std::span<const PlacedPage> pages() const { return pages_; }

    /// With no `cuts`, divides the graph as it was baked. It may be called again for the same pages.
    void divide(const GraphView& graph, PageMoves& page_moves, const GraphCuts* cuts);

    /// Components have numbers below this, but not every number is used.
    std::size_t limit() const { return leaders_.size(); }
    /// `no_index` for a node that is covered, or on none of the pages.
    std::uint32_t component_of(const GraphView& graph, baked::NodeId id) const;

    /// Calls `visit(component, one of its nodes)` once for each.
    void for_each_component(const GraphView& graph, auto visit) const {
        for (std::uint32_t part = 0; part < graph.free_points.size(); ++part) {
            if (cells_[part] != 0 && leaders_[part] == part) visit(part, baked::NodeId{graph.lattice_nodes() + part});
        }
        for_each_page_part([&](const PlacedPage& page, std::uint32_t part) {
            if (leaders_[part] != part) return;
            visit(part, graph.node_at(graph.lattices[page.floor.index], page.first_of(cells_[part])));
        });
    }

    /// Calls `visit(component, box)` with boxes that together hold the nodes of each.
    void for_each_box(const GraphView& graph, auto visit) const {
        for (std::uint32_t part = 0; part < graph.free_points.size(); ++part) {
            visit(leaders_[part], Box{graph.free_points[part], graph.free_points[part]});
        }
        for_each_page_part(
            [&](const PlacedPage& page, std::uint32_t part) { visit(leaders_[part], page.bounds(graph)); });
    }

private:
    /// The parts of one page.
    struct Span {
        std::uint32_t first = no_index;  ///< That, unless the page has been added.
        std::uint32_t end = 0;
    };

    void for_each_page_part(auto visit) const {
        for (const PlacedPage& page : pages_) {
            const Span span = span_of_page_[page.id.index];
            for (std::uint32_t part = span.first; part < span.end; ++part) visit(page, part);
        }
    }
    void add_part(PageCells cells);
    template <baked::Cell toward>
    void join_to_next(const baked::Lattice& lattice, const PlacedPage& page, const ForwardMoves& open);
    std::uint32_t leader_of(std::uint32_t part);
    void join(std::uint32_t a, std::uint32_t b);

    std::pmr::vector<PlacedPage> pages_;
    std::pmr::vector<Span> span_of_page_;
    std::pmr::vector<PageCells> cells_;        ///< Of each part. The free nodes come first, with none if covered.
    std::pmr::vector<std::uint32_t> leaders_;  ///< A forest of disjoint sets, in which a leader is the lowest part.
};

}  // namespace wend
