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

void validate_nodes(const Navgraph& graph) {
    for (const Node& node : graph.nodes) require(graph.settings.has(node.setting()), "a bad node");
    for (const Node& node : graph.nodes) {
        const Lattice& lattice = graph.lattices[graph.settings[node.setting()].floor.index];
        const NodeId id = graph.nodes.id_of(node);
        const bool is_free = id.index >= graph.lattice_nodes();
        require(is_free || graph.node_at(lattice, node.cell()) == id, "a node is out of place");
        for (Direction direction = 0; direction < 8; ++direction) {
            if (!node.can_move(direction)) continue;
            require(!is_free && graph.node_at(lattice, node.cell() + moves[direction]), "a move leads nowhere");
        }
    }
}

/// With this, `node_at` on a floor's lattice gives a node of that floor, at that cell.
void validate_pages_are_used_once(const Navgraph& graph) {
    std::uint64_t present = 0;
    for (const Lattice& lattice : graph.lattices) {
        for (const Id<Page> page : lattice.directory) present += Navgraph::count_bits(graph.pages[page].present);
    }
    require(present == graph.lattice_nodes(), "a node is in two places");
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
void validate_runs(const GraphIndex& index, const Navgraph& graph, NodeId id) {
    const Node node = graph.nodes[id];
    const Lattice& lattice = graph.lattices[graph.settings[node.setting()].floor.index];
    for (Direction direction = 0; direction < 8; ++direction) {
        const Run expected = node.can_move(direction)
                                 ? index.run_through(graph.node_at(lattice, node.cell() + moves[direction]), direction)
                                 : Run{};
        require(index.run(id, direction) == expected, "a run ends nowhere");
    }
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
    validate_pages_are_used_once(graph);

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
        if (!index.subgoal_at(id)) validate_runs(index, graph, id);
    }
    require(index.turns.size() == index.subgoals.size(), "a bad subgoal");
    validate(index.arcs, index.subgoals.size());
    for (const Arc& arc : index.arcs.items) {
        require(index.subgoals.has(arc.to()), "an unknown subgoal");
        require(arc.way.is_edge() ? graph.edges.has(arc.way.edge()) : graph.terrains.has(arc.way.terrain()),
                "a bad arc");
    }

    validate(index.labels, index.subgoals.size());
}

}  // namespace wend::baked
