#include <fmt/format.h>

#include <wend/base/box.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/text.hpp>

#include "conversion.hpp"
#include "words.hpp"

namespace wend::source {
namespace {

class ThingMaker {
public:
    ThingMaker(std::span<const Thing> things, Conversion& conversion, Level& level)
        : things_{things}, conversion_{conversion}, level_{level} {
        for (const Thing& thing : things) {
            if (!thing.object->id.empty()) by_id_[thing.object->id] = &thing;
            names_.push_back(unique_name(thing));
        }
    }

    void make_all() {
        for (const Thing& thing : things_) make(thing);
        for (const Thing& thing : things_) {
            if (can_work_others(thing)) add_switch(thing);
        }
    }

private:
    const std::string& name_of(const Thing& thing) const {
        return names_[static_cast<std::size_t>(&thing - things_.data())];
    }
    static bool can_work_others(const Thing& thing) {
        return thing.role != Role::door && thing.role != Role::link && thing.role != Role::waypoint;
    }
    Floor& floor_of(const Thing& thing) const { return level_.floors[thing.floor]; }
    Place place_of(const Thing& thing) const { return {thing.object->at, floor_of(thing).name}; }

    /// Its own name, or its class; and a number, from the second that has one name and one role.
    std::string unique_name(const Thing& thing) {
        const MapObject& object = *thing.object;
        const std::string stem = !object.name.empty() ? object.name : object.tags.class_name;
        if (thing.role == Role::area) return object.name;
        const Role role = thing.role == Role::seed ? Role::marker : thing.role;
        std::string name = stem.empty() ? std::string{role_names[static_cast<std::size_t>(role)]} : stem;
        for (std::size_t &count = counts_[{role, name}], plain = name.size(); !taken_.emplace(role, name).second;) {
            name = fmt::format("{} {}", name.substr(0, plain), ++count + 1);
        }
        return name;
    }

    static std::string kind_of(const MapObject& object, std::string_view usual = {}) {
        const std::string said = text_property(object.tags.properties, {"kind"});
        const std::string by_class = fmt::format("{}", fmt::join(words_of(object.tags.class_name), "_"));
        return !said.empty() ? said : by_class == usual ? "" : by_class;
    }

    std::vector<const Thing*> targets_of(const Thing& thing) const {
        std::vector<const Thing*> targets;
        for (const std::string& id : thing.object->references) {
            if (const auto target = by_id_.find(id); target != by_id_.end() && target->second != &thing)
                targets.push_back(target->second);
        }
        return targets;
    }

    void make(const Thing& thing) {
        const MapObject& object = *thing.object;
        const Properties& properties = object.tags.properties;
        Floor& floor = floor_of(thing);
        if (!has_fit_shape(thing)) return;
        switch (thing.role) {
            case Role::door: return add_door(thing);
            case Role::link: return add_link(thing);
            case Role::agent: return add_agent(thing);
            case Role::marker:
            case Role::seed: return add_marker(thing);
            case Role::area: {
                const std::string kind = kind_of(object, "area");
                floor.areas.push_back({kind, object.shape.points, conversion_.cost_of(kind, properties), object.name,
                                       properties, object.line});
                return;
            }
            case Role::route: return add_route(thing);
            case Role::light:
                floor.lights.push_back({name_of(thing), object.at, number_property(properties, {"range"}),
                                        number_property(properties, {"brightness"}).value_or(1),
                                        flag_property(properties, {"on"}).value_or(true), properties, object.line});
                return;
            case Role::waypoint: {
                Waypoint& waypoint = floor.waypoints.emplace_back(Waypoint{name_of(thing), object.at, {}, object.line});
                for (const Thing* target : targets_of(thing)) {
                    if (target->role == Role::waypoint) waypoint.to.push_back(name_of(*target));
                }
                return;
            }
            case Role::outline: floor.outline = object.shape.points; return;
            case Role::lever:
            case Role::ignore: return;
        }
    }

    bool has_fit_shape(const Thing& thing) {
        const MapObject& object = *thing.object;
        const bool needs_inside = thing.role == Role::area || thing.role == Role::outline;
        const bool needs_points = thing.role == Role::door || thing.role == Role::route;
        if (needs_inside ? object.shape.filled && !object.shape.points.empty()
                         : !needs_points || !object.shape.points.empty())
            return true;
        conversion_.diagnostics.warning(
            object.line, fmt::format("{} {} is left out, since it has no {}; draw it as a {}",
                                     role_names[static_cast<std::size_t>(thing.role)], quote(name_of(thing)),
                                     needs_inside ? "inside" : "length", needs_inside ? "polygon" : "line"));
        return false;
    }

    void add_marker(const Thing& thing) {
        const MapObject& object = *thing.object;
        floor_of(thing).markers.push_back({name_of(thing),
                                           thing.role == Role::seed ? "seed" : kind_of(object, "marker"), object.at,
                                           object.tags.properties, object.line});
        if (!object.patrol.empty()) add_route(thing);
    }

    void add_route(const Thing& thing) {
        const MapObject& object = *thing.object;
        const bool is_patrol = thing.role != Role::route;
        Route& route = floor_of(thing).routes.emplace_back();
        route.name = name_of(thing) + (is_patrol ? " patrol" : "");
        route.kind = is_patrol ? "patrol" : kind_of(object, "route");
        route.loop =
            flag_property(object.tags.properties, {"loop"}).value_or(object.patrol.empty() && object.shape.filled);
        route.properties = object.tags.properties;
        route.line = object.line;
        if (!object.patrol.empty()) route.points.push_back({object.at});
        for (const Vec2 point : object.patrol.empty() ? object.shape.points : object.patrol)
            route.points.push_back({point});
    }

    void add_door(const Thing& thing) {
        const MapObject& object = *thing.object;
        const Properties& properties = object.tags.properties;
        std::string key = key_property(properties);
        const bool names_object = by_id_.contains(key) && std::ranges::count(object.references, key) > 0;
        if (names_object) key = name_of(*by_id_.at(key));
        if (key == "true" || (key.empty() && flag_property(properties, {"locked"}).value_or(false)))
            key = name_of(thing);
        if (!names_object && !object.references.empty()) {
            conversion_.diagnostics.warning(
                object.line,
                fmt::format(
                    "door {} refers to another object, and that is ignored; refer to it from its switch, or, if it "
                    "leads there, make its class a \"link\" in the settings",
                    quote(name_of(thing))));
        }
        const auto works_it = [&](const Thing& other) {
            return can_work_others(other) && std::ranges::count(other.object->references, object.id) > 0;
        };
        const bool starts_open = key.empty() && std::ranges::none_of(things_, works_it);

        Floor& floor = floor_of(thing);
        floor.doors.push_back(
            {name_of(thing), object.is_rectangle ? door_line(floor, object.shape.points, level_.unit()) : object.shape,
             flag_property(properties, {"open", "opened", "isopen"}).value_or(starts_open), substance_of(properties),
             kind_of(object, "door"), properties, object.line, key});
    }

    /// A line leads from its first point to its last, and anything else to the object that it names. Two that name each
    /// other are one link. One that leads nowhere in this level, such as a warp to another, is a marker.
    void add_link(const Thing& thing) {
        const MapObject& object = *thing.object;
        const Properties& properties = object.tags.properties;
        const std::vector<const Thing*> targets = targets_of(thing);
        const bool is_line = !object.shape.filled && !object.shape.points.empty();
        const std::optional<Vec2> end = is_line ? object.shape.points.back() : object.destination;
        if (!end && targets.empty()) return add_marker(thing);

        const bool is_mutual =
            !end && targets.front()->role == Role::link && std::ranges::count(targets_of(*targets.front()), &thing) > 0;
        if (is_mutual && targets.front() < &thing) return;
        const std::string to_floor = text_property(properties, {"tofloor"});
        const Place to =
            end ? Place{*end, to_floor.empty() ? floor_of(thing).name : to_floor} : place_of(*targets.front());
        level_.links.push_back({name_of(thing), place_of(thing), to, number_property(properties, {"cost"}),
                                flag_property(properties, {"oneway"}).value_or(!is_line && !is_mutual),
                                flag_property(properties, {"on"}).value_or(true), kind_of(object, "link"),
                                number_property(properties, {"soundloss"}), properties, object.line});
        links_.insert(&thing);
    }

    /// Its radius is that of its shape, unless it says. The settings' agent of the same name comes first.
    void add_agent(const Thing& thing) {
        const MapObject& object = *thing.object;
        const std::string name = object.name.empty() ? object.tags.class_name : object.name;
        add_marker(thing);
        if (std::ranges::count(level_.agents, name, &Agent::name) > 0) return;
        Box bounds;
        for (const Vec2 point : object.shape.points) bounds.add(point);
        std::optional<double> radius = number_property(object.tags.properties, {"radius"});
        if (!radius && !bounds.empty()) radius = std::min(bounds.size().x, bounds.size().y) / 2;
        Agent& agent = level_.agents.emplace_back(Agent{name, radius, object.tags.properties, object.line});
        const std::string keys = text_property(object.tags.properties, {"keys"});
        for (std::size_t from = 0; from < keys.size();) {
            const std::size_t to = std::min(keys.find(',', from), keys.size());
            agent.keys.emplace_back(trim(std::string_view{keys}.substr(from, to - from)));
            from = to + 1;
        }
    }

    /// Whatever names a door, a link or a light works it.
    void add_switch(const Thing& thing) {
        const MapObject& object = *thing.object;
        Switch made{name_of(thing), object.at, {}, {}, {}, object.tags.properties, object.line};
        for (const Thing* target : targets_of(thing)) {
            if (target->role == Role::door && !target->object->shape.points.empty())
                made.doors.push_back(name_of(*target));
            if (links_.contains(target)) made.links.push_back(name_of(*target));
            if (target->role == Role::light) made.lights.push_back(name_of(*target));
        }
        if (!made.doors.empty() || !made.links.empty() || !made.lights.empty()) {
            if (thing.role != Role::lever) made.name += " switch";
            floor_of(thing).switches.push_back(std::move(made));
        } else if (thing.role == Role::lever) {
            add_marker(thing);
        }
    }

    std::span<const Thing> things_;
    Conversion& conversion_;
    Level& level_;
    std::map<std::string, const Thing*> by_id_;
    std::set<const Thing*> links_;
    std::vector<std::string> names_;
    std::set<std::pair<Role, std::string>> taken_;
    std::map<std::pair<Role, std::string>, std::size_t> counts_;
};

}  // namespace

void add_things(std::span<const Thing> things, Conversion& conversion, Level& level) {
    ThingMaker{things, conversion, level}.make_all();
}

}  // namespace wend::source
