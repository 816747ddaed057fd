#include "level_json.hpp"

#include <cmath>

#include <fmt/core.h>

#include <wend/base/internal/spelling.hpp>

#include "checks_json.hpp"
#include "describe.hpp"
#include "json.hpp"
#include "json_forms.hpp"
#include "senses_json.hpp"
#include "text.hpp"

namespace wend::source {
namespace {

constexpr double newest_version = 1;

Properties read_properties(Fields& owner, std::string_view key = "properties") {
    const JsonValue* field = owner.find(key);
    if (!field) return {};
    if (!field->as<JsonObject>()) {
        owner.reject(*field, quote(key), R"(an object, such as {"locked": true})");
        return {};
    }
    Properties properties;
    for (const JsonMember& member : *field->as<JsonObject>()) {
        auto& value = properties.emplace_back(Property{member.key}).value;
        if (const auto* flag = member.value.as<bool>()) {
            value = *flag;
        } else if (const auto* number = member.value.as<double>()) {
            value = *number;
        } else if (const auto* text = member.value.as<std::string>()) {
            value = *text;
        } else {
            value = Json{to_json(member.value)};
        }
    }
    return properties;
}

Shape read_shape(Fields& owner) {
    const bool filled = owner.find("polygon") != nullptr;
    const bool thin = owner.find("line") != nullptr;
    if (filled && thin) owner.error(owner.line(), R"(it has both a "polygon" and a "line"; keep one of them)");
    if (!filled && !thin) owner.error(owner.line(), R"(it has no shape; give it a "polygon" or a "line")");
    return {read_points(owner, filled ? "polygon" : "line", point_form), filled};
}

Substance read_substance(Fields& owner) {
    return {owner.text("material"), owner.flag("blocks_sight"), owner.number("sound_loss")};
}

Physique read_physique(Fields& agent) {
    Physique physique;
    for (const PhysiqueNumber& number : physique_numbers) physique.*number.member = agent.number(number.key);
    physique.climbs = agent.flag("climbs");
    physique.flies = agent.flag("flies");
    return physique;
}

Agent read_agent(Fields& agent) {
    return {.name = agent.text("name"),
            .radius = agent.number("radius"),
            .properties = read_properties(agent),
            .line = agent.line(),
            .keys = agent.names("keys", "key"),
            .physique = read_physique(agent)};
}

std::vector<Vec2> read_line(Fields& owner, std::string_view example) {
    owner.require("line", example);
    return read_points(owner, "line", point_form);
}

Platform read_platform(Fields& platform) {
    return {read_line(platform, "[[2, 5], [6, 5]]"), platform.flag("drop").value_or(true), platform.text("name"),
            platform.line()};
}

Ladder read_ladder(Fields& ladder) {
    return {read_line(ladder, "[[3, 2], [3, 8]]"), ladder.text("name"), ladder.line()};
}

Material read_material(Fields& material) {
    return {.name = material.text("name"),
            .blocks_sight = material.flag("blocks_sight").value_or(true),
            .sound_loss = material.number("sound_loss"),
            .properties = read_properties(material),
            .line = material.line()};
}

Wall read_wall(Fields& wall) {
    return {
        .shape = read_shape(wall), .substance = read_substance(wall), .name = wall.text("name"), .line = wall.line()};
}

void append_row(Fields& grid, const JsonValue& row, Tiles& tiles) {
    const std::string what = fmt::format("row {}", ++tiles.height);
    const auto* cells = row.as<std::string>();
    if (!cells) return grid.reject(row, what, R"(text, such as "..##")");

    if (tiles.height == 1) tiles.width = static_cast<std::uint32_t>(cells->size());
    if (const std::size_t stray = cells->find_first_not_of(".#"); stray != std::string::npos) {
        grid.error(row.line, fmt::format(R"({} has {} in column {}; write "#" for a wall and "." for open floor)", what,
                                         quote(character_at(*cells, stray)), stray + 1));
    } else if (cells->size() != tiles.width) {
        grid.error(row.line, fmt::format("{} is {} wide, but the first is {}; make them equal", what, cells->size(),
                                         tiles.width));
    }
    for (const char cell : *cells) tiles.solid.push_back(cell == '#');
}

Tiles read_tiles(Fields& grid, Vec2 spacing) {
    Tiles tiles{.origin = read_optional(grid, "origin", point_form),
                .size = read_optional(grid, "size", size_form, spacing),
                .substance = read_substance(grid),
                .line = grid.line()};
    grid.require("rows", R"(["..##", "#..."])");
    for (const JsonValue& row : grid.list("rows")) append_row(grid, row, tiles);
    return tiles;
}

Door read_door(Fields& door) {
    const std::string key = door.text("key");
    return {.name = door.text("name"),
            .shape = read_shape(door),
            .open = door.flag("open").value_or(key.empty()),
            .substance = read_substance(door),
            .kind = door.text("kind"),
            .properties = read_properties(door),
            .line = door.line(),
            .key = key};
}

Area read_area(Fields& area) {
    area.require("polygon", "[[0, 0], [4, 0], [4, 4]]");
    return {.kind = area.text("kind"),
            .polygon = read_points(area, "polygon", point_form),
            .cost = area.number("cost").value_or(1),
            .name = area.text("name"),
            .properties = read_properties(area),
            .line = area.line()};
}

Marker read_marker(Fields& marker) {
    return {.name = marker.text("name"),
            .kind = marker.text("kind"),
            .at = read_required(marker, "at", point_form),
            .properties = read_properties(marker),
            .line = marker.line(),
            .interest = marker.text("interest")};
}

Light read_light(Fields& light) {
    return {.name = light.text("name"),
            .at = read_required(light, "at", point_form),
            .range = light.number("range"),
            .brightness = light.number("brightness").value_or(1),
            .on = light.flag("on").value_or(true),
            .properties = read_properties(light),
            .line = light.line()};
}

Switch read_switch(Fields& lever) {
    return {.name = lever.text("name"),
            .at = read_required(lever, "at", point_form),
            .doors = lever.names("doors", "door"),
            .links = lever.names("links", "link"),
            .lights = lever.names("lights", "light"),
            .properties = read_properties(lever),
            .line = lever.line()};
}

Trigger read_trigger(Fields& trigger) {
    const bool is_polygon = trigger.find("polygon") != nullptr;
    if (is_polygon == (trigger.find("at") != nullptr) || (is_polygon && trigger.find("radius")))
        trigger.error(trigger.line(), R"(give it either a "polygon", or an "at" and perhaps a "radius")");
    if (is_polygon && trigger.list("polygon").empty())
        trigger.error(trigger.line(), R"("polygon" has no points; give it at least 3)");
    return {.name = trigger.text("name"),
            .kind = trigger.text("kind"),
            .polygon = read_points(trigger, "polygon", point_form),
            .at = read_optional(trigger, "at", point_form),
            .radius = trigger.number("radius"),
            .needs = trigger.names("needs", "tag"),
            .pickup = trigger.flag("pickup").value_or(trigger.find("respawn") != nullptr),
            .respawn = trigger.number("respawn"),
            .lifetime = trigger.number("lifetime"),
            .press = trigger.names("press", "switch"),
            .hold = trigger.flag("hold").value_or(false),
            .properties = read_properties(trigger),
            .line = trigger.line()};
}

Waypoint read_waypoint(Fields& waypoint) {
    return {.name = waypoint.text("name"),
            .at = read_required(waypoint, "at", point_form),
            .to = waypoint.names("to", "waypoint"),
            .line = waypoint.line()};
}

Route read_route(Fields& route) {
    route.require("points", "[[0, 0], [4, 0]]");
    return {.name = route.text("name"),
            .kind = route.text("kind"),
            .points = read_points(route, "points", place_form),
            .loop = route.flag("loop").value_or(false),
            .properties = read_properties(route),
            .line = route.line()};
}

Link read_link(Fields& link) {
    return {.name = link.text("name"),
            .from = read_required(link, "from", place_form),
            .to = read_required(link, "to", place_form),
            .cost = link.number("cost"),
            .one_way = link.flag("one_way").value_or(false),
            .on = link.flag("on").value_or(true),
            .kind = link.text("kind"),
            .sound_loss = link.number("sound_loss"),
            .properties = read_properties(link),
            .line = link.line()};
}

Spawn read_spawn(Fields& spawn) {
    return {.name = spawn.text("name"),
            .kind = spawn.text("kind"),
            .at = read_spot(spawn, "at", spawn.require("at", "[3, 4]")),
            .facing = spawn.number("facing").value_or(0),
            .count = spawn.number("count").value_or(1),
            .spread = spawn.number("spread").value_or(0),
            .agent = spawn.text("agent"),
            .body = static_cast<SpawnBody>(spawn.choice("body", spawn_body_names).value_or(0)),
            .speed = spawn.number("speed"),
            .turn_rate = spawn.number("turn_rate"),
            .acceleration = spawn.number("acceleration"),
            .yields = spawn.flag("yields").value_or(true),
            .observer = spawn.text("observer"),
            .tags = spawn.names("tags", "tag"),
            .team = spawn.number("team").value_or(0),
            .brain = spawn.text("brain"),
            .blackboard = read_properties(spawn, "blackboard"),
            .route = spawn.text("route"),
            .properties = read_properties(spawn),
            .line = spawn.line()};
}

Floor read_floor(Fields& floor, Vec2 spacing) {
    floor.find("picture");  // only the editor shows it
    return {.name = floor.text("name"),
            .outline = read_points(floor, "outline", point_form),
            .walls = floor.each("walls", "wall", read_wall),
            .tiles = floor.each("tiles", "tile grid", [&](Fields& grid) { return read_tiles(grid, spacing); }),
            .doors = floor.each("doors", "door", read_door),
            .areas = floor.each("areas", "area", read_area),
            .markers = floor.each("markers", "marker", read_marker),
            .waypoints = floor.each("waypoints", "waypoint", read_waypoint),
            .routes = floor.each("routes", "route", read_route),
            .properties = read_properties(floor),
            .line = floor.line(),
            .lights = floor.each("lights", "light", read_light),
            .switches = floor.each("switches", "switch", read_switch),
            .triggers = floor.each("triggers", "trigger", read_trigger),
            .ambient = floor.number("ambient"),
            .platforms = floor.each("platforms", "platform", read_platform),
            .ladders = floor.each("ladders", "ladder", read_ladder)};
}

bool has_known_version(Fields& level) {
    const JsonValue* field = level.find("version");
    if (!field) return true;
    const auto* version = field->as<double>();
    if (!version || *version < 1 || *version != std::floor(*version)) {
        level.reject(*field, quote("version"), fmt::format("the number {}", newest_version));
        return false;
    }
    if (*version > newest_version) {
        level.error(field->line, fmt::format("it is of version {}, and this release of Wend reads up to version {}; "
                                             "upgrade Wend",
                                             *version, newest_version));
    }
    return *version <= newest_version;
}

std::vector<BrainUse> read_brains(Fields& owner) {
    std::vector<BrainUse> uses;
    for (const JsonValue& item : owner.list("brains")) {
        if (const auto* const path = item.as<std::string>()) {
            uses.push_back({*path, owner.file(), item.line});
        } else {
            owner.reject(item, R"(an item of "brains")", R"(a path, such as "guard.brain.json")");
        }
    }
    return uses;
}

Level read_whole(Fields& fields) {
    fields.require("floors", R"([{"outline": [[0, 0], [9, 0], [9, 9], [0, 9]]}])");
    const Vec2 spacing = read_optional(fields, "spacing", size_form, {1, 1});
    const JsonValue* lattice = fields.find("spacing");
    if (!lattice) lattice = fields.find("origin");
    return {.spacing = spacing,
            .origin = read_optional(fields, "origin", point_form),
            .agents = fields.each("agents", "agent", read_agent),
            .materials = fields.each("materials", "material", read_material),
            .floors = fields.each("floors", "floor", [&](Fields& floor) { return read_floor(floor, spacing); }),
            .links = fields.each("links", "link", read_link),
            .properties = read_properties(fields),
            .spacing_line = lattice ? lattice->line : 0,
            .checks = read_checks(fields),
            .accept = read_acceptances(fields),
            .interests = read_interests(fields),
            .observers = read_observers(fields),
            .tags = fields.names("tags", "tag"),
            .brains = read_brains(fields),
            .view = static_cast<Viewpoint>(fields.choice("view", viewpoint_names).value_or(0)),
            .spawns = fields.each("spawns", "spawn", read_spawn)};
}

/// Each of `given` replaces any of its name.
template <class T>
void lay_over(std::vector<T>& all, std::vector<T> given) {
    std::erase_if(all, [&](const T& own) { return std::ranges::count(given, own.name, &T::name) > 0; });
    std::ranges::move(given, std::back_inserter(all));
}

template <class T>
void add_all(std::vector<T>& all, std::vector<T>& more) {
    std::ranges::move(more, std::back_inserter(all));
}

void add_to(Floor& floor, Floor more) {
    if (!more.outline.empty()) floor.outline = std::move(more.outline);
    if (more.ambient) floor.ambient = more.ambient;
    lay_over(floor.properties, std::move(more.properties));
    add_all(floor.walls, more.walls);
    add_all(floor.tiles, more.tiles);
    add_all(floor.platforms, more.platforms);
    add_all(floor.ladders, more.ladders);
    add_all(floor.doors, more.doors);
    add_all(floor.areas, more.areas);
    add_all(floor.markers, more.markers);
    add_all(floor.lights, more.lights);
    add_all(floor.switches, more.switches);
    add_all(floor.triggers, more.triggers);
    add_all(floor.waypoints, more.waypoints);
    add_all(floor.routes, more.routes);
}

}  // namespace

void read_additions(Fields& settings, Level& level) {
    settings.each("floors", "floor", [&](Fields& given) {
        Floor more = read_floor(given, level.spacing);
        const auto floor =
            more.name.empty() ? level.floors.begin() : std::ranges::find(level.floors, more.name, &Floor::name);
        if (floor != level.floors.end()) {
            add_to(*floor, std::move(more));
            return true;
        }
        std::vector<std::string_view> known;
        known.reserve(level.floors.size());
        for (const Floor& own : level.floors) known.push_back(own.name);
        given.error(given.line(), "the map has no floor of that name; " + suggest_name(more.name, known));
        return false;
    });
}

void read_shared_keys(Fields& settings, Level& level) {
    level.spacing = read_optional(settings, "spacing", size_form, level.spacing);
    level.origin = read_optional(settings, "origin", point_form, level.origin);
    if (settings.find("agents")) level.agents = settings.each("agents", "agent", read_agent);
    lay_over(level.materials, settings.each("materials", "material", read_material));
    lay_over(level.interests, read_interests(settings));
    lay_over(level.observers, read_observers(settings));
    std::ranges::move(settings.names("tags", "tag"), std::back_inserter(level.tags));
    std::ranges::move(read_brains(settings), std::back_inserter(level.brains));
    std::ranges::move(settings.each("links", "link", read_link), std::back_inserter(level.links));
    std::ranges::move(settings.each("spawns", "spawn", read_spawn), std::back_inserter(level.spawns));
    lay_over(level.properties, read_properties(settings));
    std::ranges::move(read_checks(settings), std::back_inserter(level.checks));
    std::ranges::move(read_acceptances(settings), std::back_inserter(level.accept));
}

std::optional<Level> parse_level_json(std::string_view text, Diagnostics& diagnostics) {
    const std::optional<JsonValue> document = parse_json(text, diagnostics);
    if (!document) return std::nullopt;

    Fields fields{*document, std::string{the_level}, diagnostics};
    if (!document->as<JsonObject>()) {
        fields.reject(*document, "it", R"(an object, {"floors": [...]})");
        return std::nullopt;
    }
    // Whatever else a newer file holds would only be misunderstood.
    if (!has_known_version(fields)) return std::nullopt;

    Level level = read_whole(fields);
    if (document->find("$schema")) fields.text("$schema");
    fields.warn_of_unknown_keys();
    if (diagnostics.failed()) return std::nullopt;
    return level;
}

}  // namespace wend::source
