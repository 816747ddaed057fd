#pragma once

#include "archive.hpp"
#include "container.hpp"
#include "level_file.hpp"

/// The layout of a level's file: its sections, and the order of every field. Once a release has written a section, a
/// change to its fields needs a new version of it, and a reader for the old one.
namespace wend::baked {

inline constexpr Tag level_content{{'L', 'E', 'V', 'L'}};

/// Calls `visit` with each section's heading and the part of `level` that it holds.
void for_each_section(auto& level, auto visit) {
    visit(Section{.tag = {{'C', 'T', 'L', 'G'}}, .version = 1}, level.catalog);
    visit(Section{.tag = {{'S', 'P', 'C', 'E'}}, .version = 1}, level.space);
    visit(Section{.tag = {{'G', 'R', 'P', 'H'}}, .version = 1}, level.graphs);
    visit(Section{.tag = {{'G', 'I', 'D', 'X'}}, .version = 1, .required = false}, level.indexes);
    visit(Section{.tag = {{'M', 'E', 'S', 'H'}}, .version = 1}, level.meshes);
    visit(Section{.tag = {{'M', 'I', 'D', 'X'}}, .version = 1, .required = false}, level.mesh_indexes);
    visit(Section{.tag = {{'S', 'I', 'D', 'E'}}, .version = 1, .required = false}, level.side_graphs);
    visit(Section{.tag = {{'B', 'R', 'N', 'S'}}, .version = 1, .required = false}, level.brains);
}

template <class T, class... Types>
concept AnyOf = (std::is_same_v<T, Types> || ...);

template <AnyOf<Vec2> T>
struct WordOf<T> : std::type_identity<double> {};
template <AnyOf<Soundings> T>
struct WordOf<T> : std::type_identity<std::uint16_t> {};
template <AnyOf<NeedlessTurns, Approaches, std::byte> T>
struct WordOf<T> : std::type_identity<std::uint8_t> {};
template <AnyOf<GridPoint, HalfEdge, Patch, Node, Setting, Edge, Gate, Island, Subgoal, Arc, Outlook, HubEntry, HubStep,
                MeshEdge, Polygon, Landing>
              T>
struct WordOf<T> : std::type_identity<std::uint32_t> {
    static_assert(std::has_unique_object_representations_v<T> && alignof(T) == 4);
};

// clang-format off
void fields(auto& a, Vec2& x) { a(x.x, x.y); }
void fields(auto& a, Box& x) { a(x.min, x.max); }
void fields(auto& a, Position& x) { a(x.x, x.y, x.floor); }
template <class T>
void fields(auto& a, Lists<T>& x) { a(x.starts, x.items); }

void fields(auto& a, Property& x) { a(x.name, x.type, x.number, x.text); }
void fields(auto& a, Properties& x) { a(x.all); }
void fields(auto& a, Physique& x) {
    a(x.width, x.height, x.run_speed, x.gravity, x.jump_speed, x.least_jump_speed, x.steepest, x.step_height);
    a(x.air_control, x.safe_fall, x.climb_speed, x.landing_time, x.longest_step);
}
void fields(auto& a, Platform& x) { a(x.floor, x.left, x.right, x.can_drop); }
void fields(auto& a, Ladder& x) { a(x.floor, x.top, x.length); }
void fields(auto& a, Agent& x) { a(x.name, x.radius, x.properties, x.keys, x.is_platformer, x.physique); }
void fields(auto& a, Material& x) { a(x.name, x.blocks_sight, x.sound_loss, x.properties); }
void fields(auto& a, Floor& x) { a(x.name, x.bounds, x.properties, x.ambient); }
void fields(auto& a, Kind& x) { a(x.name, x.areas, x.doors, x.links, x.markers, x.routes, x.triggers); }
void fields(auto& a, Door& x) { a(x.name, x.kind, x.floor, x.points, x.filled, x.starts_open, x.material, x.properties, x.key); }
void fields(auto& a, Key& x) { a(x.name, x.doors); }
void fields(auto& a, Area& x) { a(x.name, x.kind, x.floor, x.polygon, x.cost, x.properties); }
void fields(auto& a, Marker& x) { a(x.name, x.kind, x.at, x.properties, x.interest); }
void fields(auto& a, Route& x) { a(x.name, x.kind, x.points, x.loop, x.properties); }
void fields(auto& a, Link& x) { a(x.name, x.kind, x.from, x.to, x.cost, x.one_way, x.starts_on, x.sound_loss, x.properties); }
void fields(auto& a, Light& x) { a(x.name, x.at, x.range, x.brightness, x.starts_on, x.properties); }
void fields(auto& a, Switch& x) { a(x.name, x.at, x.doors, x.links, x.lights, x.properties); }
void fields(auto& a, wend::Tag& x) { a(x.name); }
void fields(auto& a, Tags& x) { a(x.bits); }
void fields(auto& a, Trigger& x) {
    a(x.name, x.kind, x.at, x.radius, x.polygon, x.needs, x.is_pickup, x.respawn, x.lifetime, x.presses, x.holds, x.properties);
}
void fields(auto& a, InterestKind& x) {
    a(x.name, x.sense, x.range, x.priority, x.lifetime, x.attention, x.needs, x.needs_light, x.through_smoke);
    a(x.through_walls, x.rediscoverable, x.repeat_range, x.investigators, x.bystander_priority, x.ignores_friends);
}
void fields(auto& a, ViewArea& x) { a(x.shape, x.offset, x.axis, x.range, x.edge, x.width, x.far_width, x.night_vision); }
void fields(auto& a, Observer& x) {
    a(x.name, x.agent, x.tags, x.views, x.least_light, x.hearing, x.keeps, x.rank, x.target_range, x.target_seconds);
    a(x.memory, x.watches_friends, x.glimpse, x.takes_roles);
}
void fields(auto& a, Spawn& x) {
    a(x.name, x.kind, x.at, x.facing, x.count, x.spread, x.agent, x.body, x.speed, x.turn_rate, x.acceleration, x.yields);
    a(x.observer, x.tags, x.team, x.brain, x.blackboard, x.route, x.properties);
}
void fields(auto& a, Catalog& x) {
    a(x.agents, x.materials, x.floors, x.kinds, x.doors, x.areas, x.markers, x.routes, x.links, x.properties);
    a(x.spacing, x.origin, x.keys, x.lights, x.switches, x.triggers, x.tags, x.interests, x.observers);
    a(x.viewpoint, x.platforms, x.ladders, x.spawns);
}

void fields(auto& a, Grid& x) { a(x.centre, x.step, x.tolerance); }
void fields(auto& a, BoxTree::Branch& x) { a(x.box, x.skip, x.first, x.count); }
void fields(auto& a, BoxTree& x) { a(x.branches, x.items); }
void fields(auto& a, CellIndex& x) { a(x.corner.x, x.corner.y, x.shift, x.columns, x.rows, x.cells); }
void fields(auto& a, Barrier& x) { a(x.materials, x.doors); }
void fields(auto& a, Hints& x) { a(x.fineness, x.faces); }
void fields(auto& a, SoundMesh& x) { a(x.vertices, x.bends, x.edges, x.fills, x.index, x.hints); }
void fields(auto& a, Wall& x) { a(x.from, x.to, x.material, x.door); }
void fields(auto& a, FloorSpace& x) {
    a(x.mesh, x.walls, x.patches, x.wall_tree, x.patch_tree, x.marker_tree, x.light_tree, x.platform_tree, x.ladder_tree);
}
void fields(auto& a, Space& x) { a(x.grid, x.barriers, x.floors); }

void fields(auto& a, Stretch& x) { a(x.area, x.share); }
void fields(auto& a, Terrain& x) { a(x.stretches, x.doors); }
void fields(auto& a, Page& x) { a(x.present, x.first); }
void fields(auto& a, Lattice& x) { a(x.first, x.columns, x.rows, x.directory, x.free_nodes); }
void fields(auto& a, Region& x) { a(x.bounds, x.floor, x.island); }
void fields(auto& a, Navgraph& x) {
    a(x.lattices, x.pages, x.nodes, x.free_points, x.edges, x.settings, x.terrains, x.regions, x.gates, x.islands);
}

void fields(auto& a, Flight& x) { a(x.velocity, x.gravity, x.time, x.steer_at, x.steer_to, x.ends_on_ladder); }
void fields(auto& a, SideNode& x) { a(x.at, x.rests_on, x.region); }
void fields(auto& a, SideEdge& x) { a(x.from, x.to, x.kind, x.terrain, x.link, x.flight, x.seconds); }
void fields(auto& a, SideGraph& x) { a(x.nodes, x.ways, x.flights, x.terrains, x.footholds, x.gates); }

void fields(auto& a, Labels& x) { a(x.entries, x.steps); }
void fields(auto& a, HubLabels& x) { a(x.unit, x.to_hubs, x.from_hubs); }
void fields(auto& a, GraphIndex& x) { a(x.straights, x.diagonals, x.subgoals, x.turns, x.arcs, x.approaches, x.labels); }

void fields(auto& a, MeshRegions& x) { a(x.of_polygon, x.gates); }
void fields(auto& a, Navmesh& x) {
    a(x.vertices, x.bends, x.edges, x.polygons, x.terrains, x.landings, x.regions, x.floors);
}
void fields(auto& a, MeshIndex& x) { a(x.labels, x.soundings, x.sounding_unit); }
void fields(auto& a, EnclosedBrain& x) { a(x.name, x.bytes); }
// clang-format on

}  // namespace wend::baked
