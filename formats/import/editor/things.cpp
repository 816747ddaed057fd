#include <fmt/format.h>

#include <wend/base/box.hpp>
#include <wend/base/internal/sort_unique.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/text.hpp>

#include "conversion.hpp"
#include "jambs.hpp"
#include "wiring.hpp"
#include "words.hpp"

namespace wend::source {
namespace {

class ThingMaker {
public:
    ThingMaker(std::span<const Thing> things, std::span<const Jambs> jambs, Conversion& conversion, Level& level)
        : things_{things}, jambs_{jambs}, conversion_{conversion}, level_{level}, wiring_{things} {}

    void make_all() {
        for (const Thing& thing : things_) make(thing);
        for (const Thing& thing : things_) {
            if (can_work_others(thing)) add_switch(thing);
        }
    }

private:
    Floor& floor_of(const Thing& thing) const { return level_.floors[thing.floor.index]; }
    Place place_of(const Thing& thing) const { return {thing.object->at, floor_of(thing).name}; }

    const std::string& label_of(const Thing& thing) const { return wiring_.label_of(thing); }

    void doubt(Doubt::Code code, const Thing& thing, std::string_view problem) {
        conversion_.doubts.push_back(
            {code, name_of(thing),
             fmt::format("{} {} {}", role_names[static_cast<std::size_t>(thing.role)], quote(label_of(thing)), problem),
             thing.object->line});
    }
    std::optional<double> number(const Thing& thing, Words names) {
        return conversion_.number(thing.object->tags.properties, names, thing.object->line);
    }
    std::optional<bool> flag(const Thing& thing, Words names) {
        return conversion_.flag(thing.object->tags.properties, names, thing.object->line);
    }

    static std::string kind_of(const MapObject& object, std::string_view usual = {}) {
        const std::string said = text_property(object.tags.properties, {"kind"});
        const std::string by_class = fmt::format("{}", fmt::join(words_of(object.tags.class_name), "_"));
        return !said.empty() ? said : by_class == usual ? "" : by_class;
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
                floor.areas.push_back({kind, object.shape.points, conversion_.cost_of(kind, properties, object.line),
                                       object.name, properties, object.line});
                return;
            }
            case Role::route: return add_route(thing);
            case Role::light: {
                const std::optional<double> range = number(thing, {"range"});
                floor.lights.push_back({label_of(thing), object.at, range ? range : object.radius,
                                        number(thing, {"brightness"}).value_or(1), flag(thing, {"on"}).value_or(true),
                                        properties, object.line});
                return;
            }
            case Role::waypoint: {
                Waypoint& waypoint =
                    floor.waypoints.emplace_back(Waypoint{label_of(thing), object.at, {}, object.line});
                for (const Thing* target : wiring_.targets_of(thing)) {
                    if (target->role == Role::waypoint) waypoint.to.push_back(label_of(*target));
                }
                return;
            }
            case Role::outline: floor.outline = object.shape.points; return;
            case Role::trigger: return add_trigger(thing);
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
        doubt(Doubt::Code::shape_unfit, thing,
              needs_inside ? "is left out, since it has no inside; draw it as a polygon"
                           : "is left out, since it has no length; draw it as a line");
        return false;
    }

    void add_marker(const Thing& thing) {
        const MapObject& object = *thing.object;
        Marker& marker = floor_of(thing).markers.emplace_back(
            Marker{name_of(thing), thing.role == Role::seed ? "seed" : kind_of(object, "marker"), object.at,
                   object.tags.properties, object.line, text_property(object.tags.properties, {"interest"})});
        if (wiring_.is_key(thing)) marker.properties = laid_over(marker.properties, {{"key", label_of(thing)}});
        if (!object.patrol.empty()) add_route(thing);
    }

    void add_route(const Thing& thing) {
        const MapObject& object = *thing.object;
        const bool is_patrol = thing.role != Role::route;
        Route& route = floor_of(thing).routes.emplace_back();
        route.name = label_of(thing) + (is_patrol ? " patrol" : "");
        route.kind = is_patrol ? "patrol" : kind_of(object, "route");
        route.loop = flag(thing, {"loop"}).value_or(object.patrol.empty() && object.shape.filled);
        route.properties = object.tags.properties;
        route.line = object.line;
        if (!object.patrol.empty()) route.points.push_back({object.at});
        for (const Vec2 point : object.patrol.empty() ? object.shape.points : object.patrol)
            route.points.push_back({point});
    }

    void add_door(const Thing& thing) {
        const MapObject& object = *thing.object;
        const Properties& properties = object.tags.properties;
        std::string key = key_of_door(properties, label_of(thing),
                                      std::ranges::count(words_of(object.tags.class_name), "locked") > 0);
        if (!key.empty() && wiring_.key_of(thing)) key = label_of(*wiring_.key_of(thing));
        if (wiring_.has_idle_reference(thing)) {
            doubt(Doubt::Code::reference_ignored, thing,
                  "refers to something that is neither its key nor a switch; if it leads there, make its class a "
                  "\"link\" in the settings");
        }
        const bool is_shut =
            flag(thing, {"closed", "isclosed", "shut"}).value_or(!key.empty() || wiring_.is_worked(thing));
        floor_of(thing).doors.push_back(
            {label_of(thing),
             object.is_rectangle ? jambs_[thing.floor.index].door_line(object.shape.points) : object.shape,
             flag(thing, {"open", "opened", "isopen"}).value_or(!is_shut),
             conversion_.substance_of(level_, properties, object.line), kind_of(object, "door"), properties,
             object.line, key});
    }

    /// A line leads from its first point to its last, and anything else to each object that it names. Two that name
    /// each other are one link. One that leads nowhere in this level, such as a warp to another, is a marker.
    void add_link(const Thing& thing) {
        const MapObject& object = *thing.object;
        const bool is_line = !object.shape.filled && !object.shape.points.empty();
        const Properties& properties = object.tags.properties;
        std::vector<const Thing*> targets = wiring_.targets_of(thing);
        std::erase_if(targets, [](const Thing* target) { return target->role == Role::lever; });
        const std::string to_floor = text_property(properties, {"tofloor"});
        if (is_line || object.destination || (targets.empty() && !to_floor.empty())) {
            const Vec2 end = is_line ? object.shape.points.back() : object.destination.value_or(object.at);
            return join(thing, label_of(thing), {end, to_floor.empty() ? floor_of(thing).name : to_floor}, properties,
                        object.destination.has_value());
        }
        if (targets.empty()) add_marker(thing);
        for (const Thing* target : targets) {
            const bool is_mutual = are_one_link(thing, *target);
            if (is_mutual && target < &thing) continue;
            const std::string name = label_of(thing) + (targets.size() > 1 ? " to " + label_of(*target) : "");
            join(thing, name, place_of(*target),
                 is_mutual ? laid_over(properties, target->object->tags.properties) : properties, !is_mutual);
            if (is_mutual) links_of_[target].push_back(name);
        }
    }

    /// Not if either goes only one way, or they differ in cost.
    bool are_one_link(const Thing& link, const Thing& other) {
        if (other.role != Role::link || std::ranges::count(wiring_.targets_of(other), &link) == 0) return false;
        const std::optional<double> cost = number(link, {"cost"});
        const std::optional<double> other_cost = number(other, {"cost"});
        return flag(link, {"oneway"}) != true && flag(other, {"oneway"}) != true &&
               (!cost || !other_cost || cost == other_cost);
    }

    void join(const Thing& thing, const std::string& name, const Place& to, const Properties& properties,
              bool one_way) {
        const int line = thing.object->line;
        level_.links.push_back({name, place_of(thing), to, conversion_.number(properties, {"cost"}, line),
                                conversion_.flag(properties, {"oneway"}, line).value_or(one_way),
                                conversion_.flag(properties, {"on"}, line).value_or(true),
                                kind_of(*thing.object, "link"), conversion_.number(properties, {"soundloss"}, line),
                                properties, line});
        links_of_[&thing].push_back(name);
    }

    /// Its radius is that of its shape, unless it says. The settings' agent of the same name comes first.
    void add_agent(const Thing& thing) {
        const MapObject& object = *thing.object;
        const std::string name = name_of(thing);
        add_marker(thing);
        if (std::ranges::count(level_.agents, name, &Agent::name) > 0) return;
        Box bounds;
        for (const Vec2 point : object.shape.points) bounds.add(point);
        std::optional<double> radius = object.radius ? object.radius : number(thing, {"radius"});
        if (!radius && !bounds.empty()) radius = std::min(bounds.size().x, bounds.size().y) / 2;
        Agent& agent = level_.agents.emplace_back(Agent{name, radius, object.tags.properties, object.line});
        agent.keys = list_in(object.tags.properties, "keys");
        if (level_.view != Viewpoint::side) return;
        for (const PhysiqueNumber& each : physique_numbers)
            agent.physique.*each.member = number(thing, {plain_name(each.key)});
        if (!bounds.empty() && !agent.physique.width) agent.physique.width = bounds.size().x;
        if (!bounds.empty() && !agent.physique.height) agent.physique.height = bounds.size().y;
        agent.physique.climbs = flag(thing, {"climbs"});
        agent.physique.flies = flag(thing, {"flies"});
    }

    static std::vector<std::string> list_in(const Properties& properties, std::string_view name) {
        const std::string text = text_property(properties, {name});
        std::vector<std::string> items;
        for (std::size_t from = 0; from < text.size();) {
            const std::size_t to = std::min(text.find(',', from), text.size());
            items.emplace_back(trim(std::string_view{text}.substr(from, to - from)));
            from = to + 1;
        }
        return items;
    }

    /// One that refers to doors, links or lights is made a switch as well, and presses that.
    void add_trigger(const Thing& thing) {
        const MapObject& object = *thing.object;
        const bool is_polygon = object.shape.filled && !object.shape.points.empty();
        const std::optional<double> respawn = number(thing, {"respawn"});
        const bool is_pickup = flag(thing, {"pickup"}).value_or(respawn.has_value());
        trigger_of_[&thing] = floor_of(thing).triggers.size();
        floor_of(thing).triggers.push_back({.name = name_of(thing),
                                            .kind = kind_of(object, "trigger"),
                                            .polygon = is_polygon ? object.shape.points : std::vector<Vec2>{},
                                            .at = is_polygon ? Vec2{} : object.at,
                                            .radius = is_polygon ? std::nullopt : number(thing, {"radius"}),
                                            .needs = list_in(object.tags.properties, "needs"),
                                            .pickup = is_pickup,
                                            .respawn = respawn,
                                            .lifetime = number(thing, {"lifetime"}),
                                            .hold = flag(thing, {"hold"}).value_or(false),
                                            .properties = object.tags.properties,
                                            .line = object.line});
    }

    void add_switch(const Thing& thing) {
        const MapObject& object = *thing.object;
        Switch made{label_of(thing), object.at, {}, {}, {}, object.tags.properties, object.line};
        for (const Thing* target : wiring_.all_worked_by(thing)) {
            if (target->role == Role::door && !target->object->shape.points.empty())
                made.doors.push_back(label_of(*target));
            if (target->role == Role::light) made.lights.push_back(label_of(*target));
            std::ranges::copy(links_of_[target], std::back_inserter(made.links));
        }
        sort_unique(made.links);  // it may name both ends of one
        if (!made.doors.empty() || !made.links.empty() || !made.lights.empty()) {
            if (thing.role != Role::lever) made.name += " switch";
            if (thing.role == Role::trigger) floor_of(thing).triggers[trigger_of_[&thing]].press = {made.name};
            floor_of(thing).switches.push_back(std::move(made));
        } else if (thing.role == Role::lever) {
            conversion_.unmapped.insert(fmt::format("switch {}, which works nothing", quote(name_of(thing))));
            add_marker(thing);
        }
    }

    std::span<const Thing> things_;
    std::span<const Jambs> jambs_;  ///< For each floor.
    Conversion& conversion_;
    Level& level_;
    Wiring wiring_;
    std::map<const Thing*, std::vector<std::string>> links_of_;
    std::map<const Thing*, std::size_t> trigger_of_;  ///< Its place in its floor's list.
};

}  // namespace

void add_things(const Leftovers& leftovers, Conversion& conversion, Level& level) {
    std::vector<Jambs> jambs;
    jambs.reserve(level.floors.size());
    for (const Floor& floor : level.floors) jambs.emplace_back(floor, level.unit());
    for (const auto& [floor, door] : leftovers.rectangular_doors) {
        Shape& shape = level.floors[floor.index].doors[door].shape;
        shape = jambs[floor.index].door_line(shape.points);
    }
    ThingMaker{leftovers.things, jambs, conversion, level}.make_all();
}

}  // namespace wend::source
