#include "overlays.hpp"

#include <wend/bake/graph/draft.hpp>
#include <wend/baked/internal/level_file.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/editor/picture/inks.hpp>
#include <wend/nav/draw_navgraph.hpp>
#include <wend/nav/draw_navmesh.hpp>
#include <wend/sense/senses.hpp>
#include <wend/sense/vista.hpp>
#include <wend/space/draw_level.hpp>

namespace wend::editor {
namespace {

using baked::NodeId;

// clang-format off
constexpr OverlaySpec all_overlays[]{
    {Overlay::navgraph,    "Navgraph",    "The agent's nodes and edges. Dots are subgoals, and a door can cut an orange edge", {0x7f95b8}},
    {Overlay::flood,       "Flood",       "Plays back how the navgraph spreads from the seeds", colours::good},
    {Overlay::jumps,       "Jumps",       "A platformer's jumps, in blue, and its falls", colours::sight},
    {Overlay::navmesh,     "Navmesh",     "Wherever the agent's centre may be. A door can take away an orange polygon", {0x3f9fe8}},
    {Overlay::islands,     "Islands",     "A colour for each part of the navgraph that no other leads to", {0xf2c14e}},
    {Overlay::chokepoints, "Chokepoints", "Narrow gaps between wide spaces, with their widths", colours::chokepoint},
    {Overlay::sound_mesh,  "Sound mesh",  "The triangles that carry sight and sound", colours::trigger},
    {Overlay::partitions,  "Partitions",  "The boxes and cells that find things by place", colours::timber},
    {Overlay::light,       "Light",       "Where the lights shine", colours::light, true},
    {Overlay::views,       "Views",       "What each guard can see", colours::sight, true},
    {Overlay::findings,    "Findings",    "Where the level checks found something wrong", colours::warning}};
// clang-format on

/// Calls `visit(box, node)` for each row of cells whose nodes are of one region.
void for_each_row(const GraphView& graph, const Catalog& catalog, FloorId floor, auto visit) {
    const baked::Lattice& lattice = graph.lattices[floor.index];
    const Vec2 half = catalog.spacing / 2;
    const auto columns = static_cast<std::int32_t>(lattice.columns) * baked::Page::side;
    for (std::int32_t y = 0; y < static_cast<std::int32_t>(lattice.rows) * baked::Page::side; ++y) {
        for (std::int32_t x = 0; x < columns; ++x) {
            const NodeId first = graph.node_at(lattice, {x, y});
            if (!first) continue;
            const Vec2 start = graph.point_of(lattice, {x, y});
            for (NodeId next; (next = graph.node_at(lattice, {x + 1, y})) &&
                              graph.setting_of(next).region == graph.setting_of(first).region;)
                ++x;
            visit(Box{start - half, graph.point_of(lattice, {x, y}) + half}, first);
        }
    }
}

void draw_flood(const GraphView& graph, const Level& level, FloorId floor, Drawing& drawing) {
    const Pen pen{colours::good.faded(0.8F), 1.4F, depth_of(Ink::explored)};
    std::vector<bool> is_reached(graph.nodes.size());
    std::vector<NodeId> queue;
    const auto reach = [&](NodeId node, const Position& from) {
        if (is_reached[node.index]) return;
        is_reached[node.index] = true;
        queue.push_back(node);
        const Position to = graph.position_of(node);
        if (to.floor == floor) drawing.line((from.floor == floor ? from : to).point(), to.point(), pen);
    };
    std::size_t spread = 0;
    const auto flood = [&] {
        for (; spread < queue.size(); ++spread) {
            const Position from = graph.position_of(queue[spread]);
            bake::for_each_way_out(graph, queue[spread], [&](NodeId to, baked::TerrainId, LinkId link) {
                reach(to, link ? graph.position_of(to) : from);
            });
        }
    };
    const Scene scene{level};
    for (const Marker& marker : level.catalog().markers) {
        if (!marker.kind || level[marker.kind].name != "seed") continue;
        graph.for_each_node_near(marker.at, [&](NodeId node, Vec2 point) {
            if (!cast_ray(scene, marker.at, point)) reach(node, marker.at);
        });
    }
    flood();
    for (const baked::Island& island : graph.islands) {  // with no seed, every one is kept
        reach(island.first, graph.position_of(island.first));
        flood();
    }
}

void draw_lights(const Scene& scene, FloorId floor, Drawing& drawing) {
    Vista vista{scene};
    const Table<Light>& lights = scene.level().catalog().lights;
    for (const Light& light : lights) {
        if (light.at.floor != floor || !scene.is_on(lights.id_of(light))) continue;
        const Pen glow{.colour = colours::light.faded(static_cast<float>(std::min(0.16 * light.brightness, 0.6))),
                       .depth = depth_of(Ink::lit),
                       .glow_from = light.at.point(),
                       .glow_range = light.range};
        const std::span<const Vec2> rim = vista.look(light.at, light.range, StoppedBy::shade);
        for (std::size_t i = 0; i < rim.size(); ++i)
            drawing.polygon(std::array{light.at.point(), rim[i], rim[(i + 1) % rim.size()]}, glow);
    }
}

void draw_views(const Scene& scene, FloorId floor, Canvas& canvas) {
    Senses senses{scene};
    for (const Spawn& spawn : scene.level().catalog().spawns) {
        if (spawn.observer && spawn.at.floor == floor)
            senses.draw_view(senses.add({head_of(scene.level(), spawn), spawn.facing, spawn.observer}), canvas);
    }
}

void draw_marks(const Bake& bake, FloorId floor, bool are_chokepoints, Drawing& drawing) {
    for (const auto& [code, at, across] : bake.marks) {
        if (at.floor != floor || across.has_value() != are_chokepoints) continue;
        const Vec2 middle = at.point();
        if (across) {
            const Vec2 through = perpendicular(*across) * 0.6;
            drawing.polygon(std::array{middle + *across, middle + through, middle - *across, middle - through},
                            {colours::chokepoint.faded(0.45F), 0, depth_of(Ink::smoke)});
            drawing.labels.push_back({middle, number_text(2 * length(*across), 3), colours::chokepoint});
        } else {
            drawing.dot(middle, {colours::warning.faded(0.3F), 38, depth_of(Ink::finding)});
            drawing.dot(middle, {colours::warning, 7, depth_of(Ink::finding)});
            std::string words{code};
            std::ranges::replace(words, '-', ' ');
            drawing.labels.push_back({middle, title_of(words), colours::warning});
        }
    }
}

}  // namespace

std::span<const OverlaySpec> overlay_specs() {
    return all_overlays;
}

bool applies_to(Overlay overlay, const Level& level, AgentId agent) {
    if (overlay == Overlay::chokepoints) return level.catalog().viewpoint == Viewpoint::top;
    if (overlay == Overlay::jumps) return level[agent].is_platformer;
    return !level[agent].is_platformer || (overlay != Overlay::flood && overlay != Overlay::islands);
}

Position head_of(const Level& level, const Spawn& spawn) {
    return {spawn.at.x, spawn.at.y - (spawn.body == SpawnBody::none ? 0 : level[spawn.agent].physique.height / 2),
            spawn.at.floor};
}

Drawing draw_overlay(Overlay overlay, const Bake& bake, const Scene& scene, AgentId agent, FloorId floor) {
    const Level& level = bake.level;
    const GraphView graph{level.baked().graphs[agent.index], level.catalog()};
    Drawing drawing;
    InkCanvas canvas{drawing, unit_of(level)};
    switch (overlay) {
        case Overlay::navgraph:
            draw_navgraph(level, agent, floor, canvas.without({Ink::jump, Ink::fall}));
            for_each_row(graph, level.catalog(), floor, [&](const Box& row, NodeId) {
                drawing.box(row, {{0x7f95b8, 0.3F}, 0, depth_of(Ink::navmesh), 0, -unit_of(level)});
            });
            break;
        case Overlay::flood: draw_flood(graph, level, floor, drawing); break;
        case Overlay::jumps: draw_navgraph(level, agent, floor, canvas.only({Ink::jump, Ink::fall})); break;
        case Overlay::navmesh: draw_navmesh(scene, agent, floor, canvas); break;
        case Overlay::islands:
            for_each_row(graph, level.catalog(), floor, [&](const Box& row, NodeId node) {
                drawing.box(row, {nth_colour(graph.regions[graph.setting_of(node).region].island.index).faded(0.3F), 0,
                                  depth_of(Ink::navmesh)});
            });
            break;
        case Overlay::chokepoints: draw_marks(bake, floor, true, drawing); break;
        case Overlay::sound_mesh: draw_sound_mesh(level, floor, canvas); break;
        case Overlay::partitions: draw_partitions(level, floor, canvas); break;
        case Overlay::light: draw_lights(scene, floor, drawing); break;
        case Overlay::views: draw_views(scene, floor, canvas); break;
        case Overlay::findings: draw_marks(bake, floor, false, drawing); break;
    }
    return drawing;
}

Drawing draw_ground(const Scene& scene, FloorId floor) {
    Drawing drawing;
    InkCanvas canvas{drawing, unit_of(scene.level())};
    draw_level(scene, floor,
               canvas.only({Ink::ground, Ink::area, Ink::clear_wall, Ink::muffling_wall, Ink::wall, Ink::closed_door})
                   .without_labels());
    return drawing;
}

}  // namespace wend::editor
