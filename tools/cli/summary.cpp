#include "summary.hpp"

#include <fmt/core.h>

#include <wend/baked/internal/container.hpp>
#include <wend/baked/internal/level_file.hpp>
#include <wend/nav/internal/graph_view.hpp>
#include <wend/nav/path.hpp>
#include <wend/source/side.hpp>

#include "words.hpp"

namespace wend::cli {
namespace {

constexpr std::size_t most_islands_printed = 5;

struct Count {
    std::string noun;
    std::size_t count = 0;
};

struct Island {
    Position at;
    std::size_t nodes = 0;
};

struct GraphFacts {
    std::size_t nodes = 0;
    std::size_t bytes = 0;
    std::string_view index = "none";
    std::size_t index_bytes = 0;
    std::size_t subgoals = 0;
    std::vector<Island> islands;  ///< The largest first.

    double bytes_per_node() const { return nodes == 0 ? 0 : static_cast<double>(bytes) / static_cast<double>(nodes); }
};

struct MeshFacts {
    std::size_t polygons = 0;
    std::size_t bends = 0;
    std::size_t bytes = 0;
    std::string_view index = "none";
    std::size_t index_bytes = 0;
};

/// They point into the file's bytes, which are known to be sound.
std::vector<baked::Section> sections_of(const LevelFile& file) {
    baked::Store store;
    const std::span sections = file.require(baked::open_container(file.bytes, store)).sections;
    return {sections.begin(), sections.end()};
}

std::vector<Count> counts_of(const Level& level) {
    std::size_t walls = 0;
    std::size_t triangles = 0;
    for (const baked::FloorSpace& floor : level.baked().space.floors) {
        walls += floor.walls.size();
        triangles += floor.mesh.fills.size();
    }
    const Catalog& catalog = level.catalog();
    return {{"floor", catalog.floors.size()},
            {"segment", walls},
            {"triangle", triangles},
            {"door", catalog.doors.size()},
            {"area", catalog.areas.size()},
            {"link", catalog.links.size()},
            {"marker", catalog.markers.size()},
            {"route", catalog.routes.size()},
            {"light", catalog.lights.size()},
            {"trigger", catalog.triggers.size()},
            {"platform", catalog.platforms.size()},
            {"ladder", catalog.ladders.size()}};
}

GraphFacts facts_of(const Level& level, const Agent& agent) {
    const std::size_t number = level.catalog().agents.id_of(agent).index;
    const GraphView graph{level.baked().graphs[number], level.catalog()};
    GraphFacts facts{.nodes = graph.nodes.size(), .bytes = baked::stored_size(graph)};

    if (const std::span indexes = level.baked().indexes; !indexes.empty() && !indexes[number].empty()) {
        facts.index = indexes[number].labels.empty() ? "subgoals" : "labels";
        facts.index_bytes = baked::stored_size(indexes[number]);
        facts.subgoals = indexes[number].subgoals.size();
    }
    std::vector<baked::Island> islands{graph.islands.begin(), graph.islands.end()};
    std::ranges::sort(islands, [](baked::Island a, baked::Island b) {
        return a.nodes != b.nodes ? a.nodes > b.nodes : a.first < b.first;
    });
    for (const auto [first, nodes] : islands) facts.islands.push_back({graph.position_of(first), nodes});
    return facts;
}

MeshFacts mesh_facts_of(const Level& level, const Agent& agent) {
    const std::size_t number = level.catalog().agents.id_of(agent).index;
    const baked::Navmesh& mesh = level.baked().meshes[number];
    MeshFacts facts{.polygons = mesh.polygons.size(), .bends = mesh.bends, .bytes = baked::stored_size(mesh)};
    if (const std::span indexes = level.baked().mesh_indexes; !indexes.empty() && !indexes[number].soundings.empty()) {
        facts.index = indexes[number].labels.empty() ? "landmarks" : "labels";
        facts.index_bytes = baked::stored_size(indexes[number]);
    }
    return facts;
}

const baked::SideGraph& side_graph_of(const Level& level, const Agent& agent) {
    return level.baked().side_graphs[level.catalog().agents.id_of(agent).index];
}

std::vector<Count> flights_of(const baked::SideGraph& graph) {
    std::vector<Count> counts;
    for (const LegKind kind : {LegKind::jump, LegKind::fall, LegKind::drop})
        counts.push_back({std::string{to_string(kind)},
                          static_cast<std::size_t>(std::ranges::count(graph.edges(), kind, &baked::SideEdge::kind))});
    return counts;
}

void write_platformer(JsonLine& json, const Level& level, const Agent& agent) {
    const baked::SideGraph& graph = side_graph_of(level, agent);
    json.key("name").value(agent.name);
    json.key("width").value(agent.physique.width);
    json.key("height").value(agent.physique.height);
    json.key("run_speed").value(agent.physique.run_speed);
    json.key("gravity").value(agent.physique.gravity);
    json.key("jump_speed").value(agent.physique.jump_speed);
    json.key("nodes").value(graph.nodes.size());
    json.key("edges").value(graph.edges().size());
    for (const auto& [noun, count] : flights_of(graph)) json.key(noun + 's').value(count);
    json.key("graph_bytes").value(baked::stored_size(graph));
}

void print_platformer(const Level& level, const Agent& agent) {
    const Physique& own = agent.physique;
    const baked::SideGraph& graph = side_graph_of(level, agent);
    print(fmt::format("agent \"{}\", {} by {}\n", printable(agent.name), number_text(own.width),
                      number_text(own.height)));
    const double rise = own.jump_speed / own.gravity;
    print_row("jumps", fmt::format("{:.4g} high and {:.4g} far", own.jump_speed * rise / 2, 2 * own.run_speed * rise));
    std::string text = count_text(graph.nodes.size(), "node");
    for (const auto& [noun, count] : flights_of(graph)) text.append(", ").append(count_text(count, noun));
    print_row("navgraph", text + ", " + bytes_text(baked::stored_size(graph)));
}

void write_agent(JsonLine& json, const Level& level, const Agent& agent) {
    if (agent.is_platformer) return write_platformer(json, level, agent);
    const GraphFacts facts = facts_of(level, agent);
    json.key("name").value(agent.name);
    json.key("radius").value(agent.radius);
    const MeshFacts mesh = mesh_facts_of(level, agent);
    json.key("polygons").value(mesh.polygons);
    json.key("bends").value(mesh.bends);
    json.key("mesh_bytes").value(mesh.bytes);
    json.key("mesh_index").value(mesh.index);
    json.key("mesh_index_bytes").value(mesh.index_bytes);
    json.key("nodes").value(facts.nodes);
    json.key("graph_bytes").value(facts.bytes);
    json.key("bytes_per_node").value(facts.bytes_per_node());
    json.key("graph_index").value(facts.index);
    json.key("graph_index_bytes").value(facts.index_bytes);
    json.key("subgoals").value(facts.subgoals);
    json.key("islands").list(facts.islands, [&](const Island& island) {
        json.object([&] {
            json.key("at").value(level, island.at);
            json.key("nodes").value(island.nodes);
        });
    });
}

std::string index_text(const GraphFacts& facts) {
    if (facts.index == "none") return "none";
    return fmt::format("{}{}, {}", count_text(facts.subgoals, "subgoal"),
                       facts.index == "labels" ? " with labels" : " only", bytes_text(facts.index_bytes));
}

void print_agent(const Level& level, const Agent& agent) {
    if (agent.is_platformer) return print_platformer(level, agent);
    const GraphFacts facts = facts_of(level, agent);
    print(fmt::format("agent \"{}\", radius {}\n", printable(agent.name), number_text(agent.radius)));
    const MeshFacts mesh = mesh_facts_of(level, agent);
    print_row("navmesh", fmt::format("{} with {}, {}", count_text(mesh.polygons, "polygon"),
                                     count_text(mesh.bends, "bend"), bytes_text(mesh.bytes)));
    print_row("  index", mesh.index == "none"
                             ? "none"
                             : fmt::format("{}, {}", mesh.index == "labels" ? "landmarks and labels" : "landmarks only",
                                           bytes_text(mesh.index_bytes)));
    print_row("navgraph",
              fmt::format("{} in {}, {}, {:.1f} bytes a node", count_text(facts.nodes, "node"),
                          count_text(facts.islands.size(), "island"), bytes_text(facts.bytes), facts.bytes_per_node()));
    print_row("  index", index_text(facts));

    const std::size_t printed = std::min(facts.islands.size(), most_islands_printed);
    for (const Island& island : std::span{facts.islands}.first(printed)) {
        print_row("  island", count_text(island.nodes, "node") + " at " + position_text(level, island.at));
    }
    if (const std::size_t rest = facts.islands.size() - printed; rest > 0) {
        print_row("", fmt::format("and {} more; --json lists them all", rest));
    }
}

}  // namespace

void write_summary(JsonLine& json, const LevelFile& file) {
    const Catalog& catalog = file.level.catalog();
    json.key("bytes").value(file.bytes.size());
    json.key("sections").list(sections_of(file), [&](const baked::Section& section) {
        json.object([&] {
            json.key("tag").value(section.tag.text());
            json.key("version").value(section.version);
            json.key("required").flag(section.required);
            json.key("bytes").value(section.bytes.size());
        });
    });
    json.key("view").value(source::name_of(catalog.viewpoint));
    json.key("spacing").value(catalog.spacing);
    json.key("counts").object([&] {
        for (const auto& [noun, count] : counts_of(file.level)) json.key(noun + 's').value(count);
    });
    if (const auto& brains = file.level.baked().brains; !brains.empty()) {
        json.key("brains").list(brains, [&](const baked::EnclosedBrain& brain) { json.value(brain.name); });
    }
    json.key("floors").list(catalog.floors, [&](const Floor& floor) {
        json.object([&] {
            json.key("name").value(floor.name);
            json.key("min").value(floor.bounds.min);
            json.key("max").value(floor.bounds.max);
        });
    });
    json.key("agents").list(catalog.agents,
                            [&](const Agent& agent) { json.object([&] { write_agent(json, file.level, agent); }); });
}

void print_summary(const LevelFile& file) {
    const Catalog& catalog = file.level.catalog();
    std::string sections;
    for (const baked::Section& section : sections_of(file)) {
        sections += fmt::format("{}{} v{} {}", sections.empty() ? "" : ", ", printable(section.tag.text()),
                                section.version, bytes_text(section.bytes.size()));
    }
    std::string counts;
    for (const auto& [noun, count] : counts_of(file.level)) {
        if (count > 0) counts.append(counts.empty() ? "" : ", ").append(count_text(count, noun));
    }

    print_row("size", bytes_text(file.bytes.size()) + ": " + sections);
    print_row("holds", counts);
    print_row("spacing", number_text(catalog.spacing.x) + " by " + number_text(catalog.spacing.y));
    for (const Floor& floor : catalog.floors) {
        const std::string name = floor.name.empty() ? "" : '"' + printable(floor.name) + "\", ";
        print_row("floor", fmt::format("{}from {},{} to {},{}", name, number_text(floor.bounds.min.x),
                                       number_text(floor.bounds.min.y), number_text(floor.bounds.max.x),
                                       number_text(floor.bounds.max.y)));
    }
    for (const baked::EnclosedBrain& brain : file.level.baked().brains) {
        print_row("brain", fmt::format("\"{}\", {}", printable(brain.name), bytes_text(brain.bytes.size())));
    }
    for (const Agent& agent : catalog.agents) print_agent(file.level, agent);
}

void print_row(std::string_view title, std::string_view text) {
    print(fmt::format("  {:10}{}\n", title, text));
}

}  // namespace wend::cli
