#include <bit>

#include "validate.hpp"

namespace wend::baked {
namespace {

void validate_lattices(const Navgraph& graph) {
    for (const Page& page : graph.pages) {
        require(std::uint64_t{page.first.index} + Navgraph::count_bits(page.present) <= graph.lattice_nodes(),
                "a page holds an unknown node");
    }
    for (const Lattice& lattice : graph.lattices) {
        constexpr std::uint32_t most_pages = Node::most_cells / Page::side + 1;
        require(is_sane(lattice.first) && lattice.columns <= most_pages && lattice.rows <= most_pages, "a bad lattice");
        require(lattice.directory.size() == std::size_t{lattice.columns} * lattice.rows, "a bad lattice");
        require(has_all(graph.pages, lattice.directory), "an unknown page");
        validate(lattice.free_nodes, graph.free_points.size());
    }
    for (const Vec2 point : graph.free_points) require(is_sane(point), "a bad waypoint");
}

/// A byte for each move: those of the straight ones and then the diagonal ones, as in two `Outlook`s.
using ByMove = std::uint64_t;

constexpr ByMove byte_of(Direction direction) {
    return ByMove{0xFF} << (direction % 2 * 32 + direction / 2 * 8);
}

ByMove bytes_of_moves(Node node) {
    static constexpr auto table = [] {
        std::array<ByMove, 256> all{};
        for (std::uint32_t bits = 0; bits < all.size(); ++bits) {
            for (Direction move = 0; move < 8; ++move) all[bits] |= Node{0, bits}.can_move(move) ? byte_of(move) : 0;
        }
        return all;
    }();
    return table[node.bits % table.size()];
}

/// Calls `visit(id, x, y)` for those of a page's nodes that are among `cells`.
void for_each_node(const Page& page, std::uint64_t cells, auto visit) {
    for (std::uint64_t left = page.present & cells; left != 0; left &= left - 1) {
        const auto bit = static_cast<std::uint32_t>(std::countr_zero(left));
        const std::uint32_t rank = Navgraph::count_bits(page.present & ((std::uint64_t{1} << bit) - 1));
        visit(NodeId{page.first.index + rank}, static_cast<std::int32_t>(bit % 8), static_cast<std::int32_t>(bit / 8));
    }
}

/// What the nodes of a page, and of the ring of cells round it, show to their neighbours. Most of loading is looking at
/// neighbours, and this finds each once, not eight times.
class Window {
public:
    Window(const Navgraph& graph, const Lattice& lattice, Cell page, auto shown_by) {
        constexpr std::array<std::uint64_t, 3> columns{0x8080'8080'8080'8080U, ~std::uint64_t{0},
                                                       0x0101'0101'0101'0101U};
        constexpr std::array<std::uint64_t, 3> rows{0xFF00'0000'0000'0000U, ~std::uint64_t{0}, 0xFFU};
        for (const Cell way : moves) {
            const auto column = static_cast<std::uint32_t>(page.x + way.x);
            const auto row = static_cast<std::uint32_t>(page.y + way.y);
            if (column >= lattice.columns || row >= lattice.rows) continue;
            const std::uint64_t rim =
                columns[static_cast<std::uint32_t>(way.x + 1)] & rows[static_cast<std::uint32_t>(way.y + 1)];
            for_each_node(
                graph.pages[lattice.directory[row * lattice.columns + column]], rim,
                [&](NodeId id, std::int32_t x, std::int32_t y) { show(way * Page::side + Cell{x, y}, shown_by(id)); });
        }
    }

    void show(Cell cell, ByMove shown) { shown_[place_of(cell)] = shown; }

    /// For each move, that byte of what is shown where it leads; or 0, if no node is there.
    ByMove seen_from(Cell cell) const {
        ByMove seen = 0;
        for (Direction move = 0; move < 8; ++move) seen |= shown_[place_of(cell + moves[move])] & byte_of(move);
        return seen;
    }

private:
    static constexpr std::int32_t side = Page::side + 2;
    static std::size_t place_of(Cell cell) { return static_cast<std::uint32_t>((cell.y + 1) * side + cell.x + 1); }

    std::array<ByMove, std::size_t{side} * side> shown_{};
};

/// Calls `visit(id, floor, cell, seen)` for each node that the lattices hold, with what a `Window` says.
void look_round(const Navgraph& graph, auto shown_by, auto visit) {
    const auto each_node = [](const Page& page, auto call) {
        NodeId id = page.first;
        for (std::uint64_t left = page.present; left != 0; left &= left - 1, ++id.index)
            call(id, Cell{std::countr_zero(left) % Page::side, std::countr_zero(left) / Page::side});
    };
    for (FloorId floor{0}; floor.index < graph.lattices.size(); ++floor.index) {
        const Lattice& lattice = graph.lattices[floor.index];
        for (std::uint32_t i = 0; i < lattice.directory.size(); ++i) {
            const Page& page = graph.pages[lattice.directory[i]];
            if (page.present == 0) continue;
            const Cell at{static_cast<std::int32_t>(i % lattice.columns),
                          static_cast<std::int32_t>(i / lattice.columns)};
            Window window{graph, lattice, at, shown_by};
            each_node(page, [&](NodeId id, Cell cell) { window.show(cell, shown_by(id)); });
            each_node(page,
                      [&](NodeId id, Cell cell) { visit(id, floor, at * Page::side + cell, window.seen_from(cell)); });
        }
    }
}

/// With this, `node_at` on a floor's lattice gives a node of that floor, at that cell, and finds every one that is not
/// free.
void validate_nodes(const Navgraph& graph) {
    std::uint64_t present = 0;
    for (const Lattice& lattice : graph.lattices) {
        for (const Id<Page> page : lattice.directory) present += Navgraph::count_bits(graph.pages[page].present);
    }
    require(present == graph.lattice_nodes(), "a node is in two places");

    const auto is_there = [](NodeId /*id*/) { return ~ByMove{0}; };
    look_round(graph, is_there, [&](NodeId id, FloorId floor, Cell cell, ByMove neighbours) {
        const Node node = graph.nodes[id];
        require(graph.settings.has(node.setting()), "a bad node");
        require(graph.settings[node.setting()].floor == floor && node.cell() == cell, "a node is out of place");
        require((bytes_of_moves(node) & ~neighbours) == 0, "a move leads nowhere");
    });
    for (const Node& node : graph.nodes.last(graph.free_points.size()))
        require(graph.settings.has(node.setting()) && bytes_of_moves(node) == 0, "a bad waypoint");
}

void validate(const Labels& labels, std::size_t vertices) {
    validate(labels.entries, vertices);
    require(labels.steps.size() == labels.entries.items.size(), "a label has no route");
    for (std::size_t i = 0; i < labels.steps.size(); ++i) {
        const HubEntry entry = labels.entries.items[i];
        const HubStep step = labels.steps[i];
        require(entry.hub < vertices, "an unknown hub");
        if (step.at_hub()) continue;
        require(step.vertex() < vertices && step.entry() < labels.entries[step.vertex()].size(), "a bad label");
        require(labels.entries[step.vertex()][step.entry()].distance < entry.distance, "a label's route loops");
    }
}

/// Each run is one move more than the next node's, so every cell along it is a node.
void validate_runs(const GraphIndex& index, const Navgraph& graph) {
    const auto runs_of = [&](NodeId id) {
        return index.straights[id.index].bits | ByMove{index.diagonals[id.index].bits} << 32U;
    };
    // `GraphIndex::run_through`, for all eight at once.
    const auto runs_through = [&](NodeId next) {
        constexpr ByMove ones = 0x0101'0101'0101'0101U;
        const ByMove runs = runs_of(next);
        const ByMove longest = (((runs & 0x7F * ones) + 2 * ones) >> 7U & ones) * 0xFF;
        return index.subgoal_at(next) ? 0x81 * ones : ((runs & ~longest) + (ones & ~longest)) | (0x7F * ones & longest);
    };
    look_round(graph, runs_through, [&](NodeId id, FloorId /*floor*/, Cell /*cell*/, ByMove seen) {
        require(index.subgoal_at(id) || runs_of(id) == (seen & bytes_of_moves(graph.nodes[id])), "a run ends nowhere");
    });
}

}  // namespace

void validate(const Table<Terrain>& terrains, const Catalog& catalog) {
    require(!terrains.empty(), "it has no terrains");
    for (const Terrain& terrain : terrains) {
        require(has_all(catalog.doors, terrain.doors), "an unknown door");
        for (const Stretch& stretch : terrain.stretches) {
            require(catalog.areas.has(stretch.area) && stretch.share >= 0 && stretch.share <= 1, "a bad terrain");
        }
    }
}

void validate(const HubLabels& labels, std::size_t vertices) {
    if (labels.empty()) return;
    require(is_sane(labels.unit) && labels.unit > 1e-60, "a bad unit of distance");
    validate(labels.to_hubs, vertices);
    if (labels.from_hubs.entries.size() > 0) validate(labels.from_hubs, vertices);
}

void validate(const Navgraph& graph, const Catalog& catalog) {
    const auto is_passage = [&](const auto& way) {
        return graph.terrains.has(way.terrain) && has_or_none(catalog.links, way.link);
    };

    require(graph.lattices.size() == catalog.floors.size(), "a floor has no lattice");
    require(graph.free_points.size() <= graph.nodes.size(), "a bad navgraph");
    validate(graph.terrains, catalog);
    for (const Setting& setting : graph.settings) {
        require(catalog.floors.has(setting.floor) && graph.regions.has(setting.region) &&
                    graph.terrains.has(setting.here) && has_all<Terrain>(graph.terrains, setting.toward),
                "a bad node");
    }
    validate_lattices(graph);
    validate_nodes(graph);

    require(std::ranges::is_sorted(graph.edges), "the edges are out of order");
    for (const Edge& edge : graph.edges) {
        require(graph.nodes.has(edge.from) && graph.nodes.has(edge.to) && is_passage(edge), "a bad edge");
    }
    for (const Region& region : graph.regions) {
        require(is_sane(region.bounds.min) && is_sane(region.bounds.max) && catalog.floors.has(region.floor) &&
                    graph.islands.has(region.island),
                "a bad region");
    }
    validate(graph.gates, graph.regions.size());
    for (const Gate& gate : graph.gates.items) require(graph.regions.has(gate.to) && is_passage(gate), "a bad gate");
    for (const Island& island : graph.islands) require(graph.nodes.has(island.first), "a bad island");
}

void validate(const GraphIndex& index, const Navgraph& graph) {
    require(index.empty() || index.straights.size() == graph.nodes.size(), "the index is for another navgraph");
    require(index.diagonals.size() == index.straights.size(), "the index is for another navgraph");
    for (const Subgoal& subgoal : index.subgoals) {
        require(graph.nodes.has(subgoal.id) && graph.nodes[subgoal.id].place == subgoal.node.place &&
                    graph.nodes[subgoal.id].bits == subgoal.node.bits,
                "a bad subgoal");
    }
    for (NodeId id{0}; id.index < index.straights.size(); ++id.index) {
        require(has_or_none(index.subgoals, index.subgoal_at(id)), "an unknown subgoal");
        require(id.index < graph.lattice_nodes() || index.subgoal_at(id), "a waypoint is not a subgoal");
    }
    if (!index.empty()) validate_runs(index, graph);
    require(index.turns.size() == index.subgoals.size() && index.approaches.size() == index.subgoals.size(),
            "a bad subgoal");
    validate(index.arcs, index.subgoals.size());
    for (const Arc& arc : index.arcs.items) {
        require(index.subgoals.has(arc.to()), "an unknown subgoal");
        require(arc.way.is_edge() ? graph.edges.has(arc.way.edge()) : graph.terrains.has(arc.way.terrain()),
                "a bad arc");
    }

    validate(index.labels, index.subgoals.size());
}

}  // namespace wend::baked
