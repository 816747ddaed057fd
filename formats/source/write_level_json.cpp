#include "write_level_json.hpp"

#include <bit>
#include <set>

#include "checks_json.hpp"
#include "json_layout.hpp"

namespace wend::source {
namespace {

using Flow = JsonText::Flow;

// clang-format off
JsonText json_of(bool value) { return JsonText::flag(value); }
JsonText json_of(double value) { return JsonText::number(value); }
JsonText json_of(const std::string& value) { return JsonText::text(value); }
JsonText json_of(const Json& value) { return JsonText::raw(value.text); }
JsonText json_of(Sense value) { return json_of(std::string{sense_names[static_cast<std::size_t>(value)]}); }
JsonText json_of(ViewShape value) { return json_of(std::string{view_shape_names[static_cast<std::size_t>(value)]}); }
// clang-format on

JsonText json_of(const Place& place) {
    JsonText list = JsonText::list();
    list.add(json_of(place.at.x));
    list.add(json_of(place.at.y));
    if (!place.floor.empty()) list.add(json_of(place.floor));
    return list;
}

JsonText json_of(Vec2 point) {
    return json_of(Place{point});
}

template <class... Types>
JsonText json_of(const std::variant<Types...>& value) {
    return std::visit([](const auto& held) { return json_of(held); }, value);
}

template <class T>
JsonText json_of(const std::vector<T>& items, Flow flow = Flow::filled) {
    JsonText list = JsonText::list(flow);
    for (const T& item : items) list.add(json_of(item));
    return list;
}

/// Stricter than ==, by the sign of zero, which shows in a baked file.
template <class T>
bool is_same(const T& a, const T& b) {
    if constexpr (std::is_same_v<T, Vec2>) {
        return is_same(a.x, b.x) && is_same(a.y, b.y);
    } else if constexpr (std::is_same_v<T, double>) {
        return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
    } else {
        return a == b;
    }
}

/// An object's members. All but `always` leave out what the reader would assume.
class Members {
public:
    void always(std::string_view key, const auto& value) { json.add(key, json_of(value)); }

    template <class T>
    void unless(std::string_view key, const T& value, const std::type_identity_t<T>& usual) {
        if (!is_same(value, usual)) always(key, value);
    }

    template <class T>
    void given(std::string_view key, const std::optional<T>& value) {
        if (value) always(key, *value);
    }
    void given(std::string_view key, const auto& sequence) {
        if (!sequence.empty()) always(key, sequence);
    }

    void size(std::string_view key, Vec2 value, Vec2 usual) {
        if (value != usual) value.x == value.y ? always(key, value.x) : always(key, value);
    }

    void shape(const Shape& drawn) { always(drawn.filled ? "polygon" : "line", drawn.points); }

    void substance(const Substance& made_of) {
        given("material", made_of.material);
        given("blocks_sight", made_of.blocks_sight);
        given("sound_loss", made_of.sound_loss);
    }

    void properties(const Properties& all, std::string_view key = "properties") {
        JsonText object = JsonText::object();
        std::set<std::string_view> written;
        for (const auto& [name, value] : all) {
            if (written.insert(name).second) object.add(name, json_of(value));
        }
        if (!object.empty()) json.add(key, std::move(object));
    }

    /// A list of objects. Each starts with its name and kind and ends with its properties, if its type has those, and
    /// `write(members, item, context...)` gives the rest.
    template <class T>
    void each(std::string_view key, const std::vector<T>& items, auto write, const auto&... context) {
        JsonText list = JsonText::list(Flow::stacked);
        for (const T& item : items) {
            Members members;
            if constexpr (requires { item.name; }) members.given("name", item.name);
            if constexpr (requires { item.kind; }) members.given("kind", item.kind);
            write(members, item, context...);
            if constexpr (requires { item.properties; }) members.properties(item.properties);
            list.add(std::move(members.json));
        }
        if (!list.empty()) json.add(key, std::move(list));
    }

    JsonText json = JsonText::object();
};

void write_agent(Members& out, const Agent& agent) {
    out.given("radius", agent.radius);
    for (const PhysiqueNumber& number : physique_numbers) out.given(number.key, agent.physique.*number.member);
    out.given("climbs", agent.physique.climbs);
    out.given("flies", agent.physique.flies);
    out.given("keys", agent.keys);
}

void write_platform(Members& out, const Platform& platform) {
    out.always("line", platform.points);
    out.unless("drop", platform.drop, true);
}

void write_ladder(Members& out, const Ladder& ladder) {
    out.always("line", ladder.points);
}

void write_material(Members& out, const Material& material) {
    out.unless("blocks_sight", material.blocks_sight, true);
    out.given("sound_loss", material.sound_loss);
}

void write_wall(Members& out, const Wall& wall) {
    out.shape(wall.shape);
    out.substance(wall.substance);
}

void write_tiles(Members& out, const Tiles& tiles, Vec2 spacing) {
    out.unless("origin", tiles.origin, {});
    out.size("size", tiles.size, spacing);
    out.substance(tiles.substance);
    std::vector<std::string> rows(tiles.height, std::string(tiles.width, '.'));
    for (std::size_t i = 0; i < std::min(tiles.solid.size(), rows.size() * tiles.width); ++i) {
        if (tiles.solid[i]) rows[i / tiles.width][i % tiles.width] = '#';
    }
    out.json.add("rows", json_of(rows, Flow::stacked));
}

void write_door(Members& out, const Door& door) {
    out.shape(door.shape);
    out.given("key", door.key);
    out.unless("open", door.open, door.key.empty());
    out.substance(door.substance);
}

void write_area(Members& out, const Area& area) {
    out.always("polygon", area.polygon);
    out.unless("cost", area.cost, 1);
}

void write_marker(Members& out, const Marker& marker) {
    out.always("at", marker.at);
    out.given("interest", marker.interest);
}

void write_light(Members& out, const Light& light) {
    out.always("at", light.at);
    out.given("range", light.range);
    out.unless("brightness", light.brightness, 1);
    out.unless("on", light.on, true);
}

void write_switch(Members& out, const Switch& lever) {
    out.always("at", lever.at);
    out.given("doors", lever.doors);
    out.given("links", lever.links);
    out.given("lights", lever.lights);
}

void write_trigger(Members& out, const Trigger& trigger) {
    trigger.polygon.empty() ? out.always("at", trigger.at) : out.always("polygon", trigger.polygon);
    out.given("radius", trigger.radius);
    out.given("needs", trigger.needs);
    out.unless("pickup", trigger.pickup, trigger.respawn.has_value());
    out.given("respawn", trigger.respawn);
    out.given("lifetime", trigger.lifetime);
    out.given("press", trigger.press);
    out.unless("hold", trigger.hold, false);
}

void write_interest(Members& out, const Interest& interest) {
    out.given("sense", interest.sense);
    out.given("range", interest.range);
    out.given("priority", interest.priority);
    out.given("lifetime", interest.lifetime);
    out.given("attention", interest.attention);
    out.given("needs", interest.needs);
    out.given("needs_light", interest.needs_light);
    out.given("through_smoke", interest.through_smoke);
    out.given("ignores_friends", interest.ignores_friends);
    out.given("through_walls", interest.through_walls);
    out.given("rediscoverable", interest.rediscoverable);
    out.given("repeat_range", interest.repeat_range);
    out.given("investigators", interest.investigators);
    out.given("bystander_priority", interest.bystander_priority);
}

void write_view(Members& out, const View& view) {
    out.always("shape", view.shape);
    out.unless("offset", view.offset, {});
    out.unless("turn", view.turn, 0);
    out.given("range", view.range);
    out.given("angle", view.angle);
    out.given("width", view.width);
    out.given("far_width", view.far_width);
    out.unless("night_vision", view.night_vision, false);
}

void write_observer(Members& out, const Observer& observer) {
    out.given("agent", observer.agent);
    out.given("tags", observer.tags);
    if (observer.views)
        observer.views->empty() ? out.json.add("views", JsonText::list())
                                : out.each("views", *observer.views, write_view);
    out.unless("night_vision", observer.night_vision, false);
    out.given("least_light", observer.least_light);
    out.given("hearing", observer.hearing);
    out.given("keeps", observer.keeps);
    out.given("rank", observer.rank);
    out.given("target_range", observer.target_range);
    out.given("target_seconds", observer.target_seconds);
    out.given("memory", observer.memory);
    out.unless("watches_friends", observer.watches_friends, false);
    out.unless("takes_roles", observer.takes_roles, true);
    out.given("glimpse", observer.glimpse);
}

void write_waypoint(Members& out, const Waypoint& waypoint) {
    out.always("at", waypoint.at);
    out.given("to", waypoint.to);
}

void write_route(Members& out, const Route& route) {
    out.always("points", route.points);
    out.unless("loop", route.loop, false);
}

void write_link(Members& out, const Link& link) {
    out.always("from", link.from);
    out.always("to", link.to);
    out.given("cost", link.cost);
    out.unless("one_way", link.one_way, false);
    out.unless("on", link.on, true);
    out.given("sound_loss", link.sound_loss);
}

void write_spawn(Members& out, const Spawn& spawn) {
    out.always("at", spawn.at);
    out.unless("facing", spawn.facing, 0);
    out.unless("count", spawn.count, 1);
    out.unless("spread", spawn.spread, 0);
    out.given("agent", spawn.agent);
    if (spawn.body != SpawnBody::direct)
        out.always("body", std::string{spawn_body_names[static_cast<std::size_t>(spawn.body)]});
    out.given("speed", spawn.speed);
    out.given("turn_rate", spawn.turn_rate);
    out.given("acceleration", spawn.acceleration);
    out.unless("yields", spawn.yields, true);
    out.given("observer", spawn.observer);
    out.given("tags", spawn.tags);
    out.unless("team", spawn.team, 0);
    out.given("brain", spawn.brain);
    out.properties(spawn.blackboard, "blackboard");
    out.given("route", spawn.route);
}

void write_floor(Members& out, const Floor& floor, Vec2 spacing) {
    out.given("outline", floor.outline);
    out.given("ambient", floor.ambient);
    out.each("walls", floor.walls, write_wall);
    out.each("tiles", floor.tiles, write_tiles, spacing);
    out.each("platforms", floor.platforms, write_platform);
    out.each("ladders", floor.ladders, write_ladder);
    out.each("doors", floor.doors, write_door);
    out.each("areas", floor.areas, write_area);
    out.each("markers", floor.markers, write_marker);
    out.each("lights", floor.lights, write_light);
    out.each("switches", floor.switches, write_switch);
    out.each("triggers", floor.triggers, write_trigger);
    out.each("waypoints", floor.waypoints, write_waypoint);
    out.each("routes", floor.routes, write_route);
}

void write_check(Members& out, const Check& check) {
    out.always("from", check.from);
    for (const auto& [key, relation, expected] : claims) {
        if (relation == check.relation && expected == check.expected) out.always(key, check.to);
    }
    out.given("press", check.press);
    out.given("open", check.open);
    out.given("close", check.close);
    out.given("agent", check.agent);
    out.given("keys", check.keys);
    out.given("range", check.range);
}

void write_acceptance(Members& out, const Acceptance& entry) {
    out.always("code", entry.code);
    out.given("agent", entry.agent);
    out.given("at", entry.at);
    out.unless("optional", entry.optional, false);
}

}  // namespace

std::string write_level_json(const Level& level) {
    Members out;
    out.always("version", 1.0);
    if (level.view == Viewpoint::side) out.always("view", std::string{"side"});
    out.size("spacing", level.spacing, {1, 1});
    out.unless("origin", level.origin, {});
    out.each("agents", level.agents, write_agent);
    out.each("materials", level.materials, write_material);
    out.given("tags", level.tags);
    out.each("interests", level.interests, write_interest);
    out.each("observers", level.observers, write_observer);
    std::vector<std::string> brains;
    brains.reserve(level.brains.size());
    for (const BrainUse& use : level.brains) brains.push_back(use.path);
    out.given("brains", brains);
    out.each("floors", level.floors, write_floor, level.spacing);
    out.each("links", level.links, write_link);
    out.each("spawns", level.spawns, write_spawn);
    out.each("checks", level.checks, write_check);
    out.each("accept", level.accept, write_acceptance);
    out.properties(level.properties);
    return out.json.laid_out();
}

}  // namespace wend::source
