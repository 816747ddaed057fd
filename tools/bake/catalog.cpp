#include "catalog.hpp"

#include <wend/base/maths.hpp>

#include "senses.hpp"
#include "support/collections.hpp"
#include "support/interner.hpp"

namespace wend::bake {
namespace {

constexpr double default_radius = 0.4;
constexpr double default_light_range = 8;

Properties keep(const source::Properties& properties, baked::Store& store) {
    std::vector<Property> kept;
    for (const auto& [name, value] : properties) {
        Property& property = kept.emplace_back(Property{.name = store.keep_text(name)});
        if (const bool* flag = std::get_if<bool>(&value)) {
            property.number = *flag ? 1 : 0;
        } else if (const double* number = std::get_if<double>(&value)) {
            property.type = PropertyType::number;
            property.number = *number;
        } else if (const std::string* text = std::get_if<std::string>(&value)) {
            property.type = PropertyType::text;
            property.text = store.keep_text(*text);
        } else {
            property.type = PropertyType::json;
            property.text = store.keep_text(std::get<source::Json>(value).text);
        }
    }
    return {store.keep(kept)};
}

Box bounds_of(std::span<const Vec2> points) {
    Box bounds;
    for (const Vec2 point : points) bounds.add(point);
    return bounds;
}

Box bounds_of_contents(const source::Floor& floor) {
    Box bounds;
    for (const source::Wall& wall : floor.walls) bounds.add(bounds_of(wall.shape.points));
    for (const source::Door& door : floor.doors) bounds.add(bounds_of(door.shape.points));
    for (const source::Area& area : floor.areas) bounds.add(bounds_of(area.polygon));
    for (const source::Platform& platform : floor.platforms) bounds.add(bounds_of(platform.points));
    for (const source::Ladder& ladder : floor.ladders) bounds.add(bounds_of(ladder.points));
    for (const source::Marker& marker : floor.markers) bounds.add(marker.at);
    for (const source::Light& light : floor.lights) bounds.add(light.at);
    for (const source::Switch& lever : floor.switches) bounds.add(lever.at);
    for (const source::Trigger& trigger : floor.triggers)
        bounds.add(trigger.polygon.empty() ? Box{trigger.at, trigger.at} : bounds_of(trigger.polygon));
    for (const source::Waypoint& waypoint : floor.waypoints) bounds.add(waypoint.at);
    for (const source::Tiles& tiles : floor.tiles) {
        bounds.add({tiles.origin, tiles.origin + Vec2{tiles.size.x * tiles.width, tiles.size.y * tiles.height}});
    }
    return bounds;
}

/// Finds the things that bear any of some names.
template <class T>
class Directory {
public:
    explicit Directory(std::span<const T> things) {
        for (std::size_t i = 0; i < things.size(); ++i) ids_.emplace(things[i].name, i);
    }

    std::vector<Id<T>> find(std::span<const std::string> names) const {
        std::vector<Id<T>> found;
        for (const std::string& name : names) {
            for (auto [entry, end] = ids_.equal_range(name); entry != end; ++entry) found.push_back(entry->second);
        }
        sort_unique(found);
        return found;
    }

private:
    std::multimap<std::string_view, Id<T>> ids_;
};

class Cataloguer {
public:
    Cataloguer(const Job& job, const Materials& materials)
        : source_{job.source},
          store_{job.store},
          diagnostics_{job.diagnostics},
          findings_{job.findings},
          materials_{materials},
          senses_{job.source, job.store} {}

    Catalog make() {
        for (const source::Agent& agent : source_.agents) add(agent);
        if (agents_.empty()) add(source::Agent{.name = "default"});
        for (const source::Floor& floor : source_.floors) add(floor);
        for (const source::Link& link : source_.links) add(link);
        const std::span<const Switch> switches = list_switches();
        add_triggers(switches);
        for (const source::Spawn& spawn : source_.spawns) add(spawn);
        Catalog catalog{.agents = store_.keep(agents_),
                        .materials = store_.keep(materials_.all()),
                        .floors = store_.keep(floors_),
                        .kinds = list_kinds(),
                        .doors = store_.keep(doors_),
                        .areas = store_.keep(areas_),
                        .markers = store_.keep(markers_),
                        .routes = store_.keep(routes_),
                        .links = store_.keep(links_),
                        .keys = list_keys(),
                        .lights = store_.keep(lights_),
                        .switches = switches,
                        .triggers = store_.keep(triggers_),
                        .properties = keep(source_.properties, store_),
                        .spacing = source_.spacing,
                        .origin = source_.origin,
                        .viewpoint = source_.view,
                        .platforms = store_.keep(platforms_),
                        .ladders = store_.keep(ladders_),
                        .spawns = store_.keep(spawns_)};
        senses_.put_in(catalog);
        return catalog;
    }

private:
    bool is_side_view() const { return source_.view == Viewpoint::side; }
    std::string_view text(const std::string& name) { return store_.keep_text(name); }
    KindId kind(const std::string& name) { return name.empty() ? KindId{} : KindId{kinds_(name)}; }
    KeyId key(const std::string& name) { return name.empty() ? KeyId{} : KeyId{keys_(name)}; }

    Position position(const source::Place& place, FloorId otherwise) const {
        if (place.floor.empty()) return on_floor(place.at, otherwise);
        const auto named = std::ranges::find(source_.floors, place.floor, &source::Floor::name);
        return on_floor(place.at, FloorId{static_cast<std::size_t>(named - source_.floors.begin())});
    }

    void add(const source::Agent& agent) {
        const Physique box = filled_in(agent.physique, agent.radius, source_.unit());
        const bool is_platformer = is_side_view() && agent.physique.flies != true;
        const bool has_size = is_side_view() && (agent.physique.width || agent.physique.height);
        const double radius = is_platformer ? std::min(box.width, box.height) / 2
                                            : agent.radius.value_or(has_size ? std::max(box.width, box.height) / 2
                                                                             : default_radius * source_.unit());
        std::vector<KeyId> keys(agent.keys.size());
        for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = key(agent.keys[i]);
        sort_unique(keys);
        agents_.push_back({text(agent.name), radius, keep(agent.properties, store_), store_.keep(keys), is_platformer,
                           is_platformer ? box : Physique{}});
    }

    void add(const source::Link& link) {
        links_.push_back({text(link.name), kind(link.kind), position(link.from, FloorId{0}),
                          position(link.to, FloorId{0}), link.cost.value_or(is_side_view() ? 1 : source_.unit()),
                          link.one_way, link.on, link.sound_loss.value_or(infinity), keep(link.properties, store_)});
    }

    void add(const source::Floor& floor) {
        const FloorId id{floors_.size()};
        floors_.push_back({text(floor.name), bounds(floor, id), keep(floor.properties, store_),
                           floor.ambient.value_or(floor.lights.empty() ? 1 : 0)});
        if (is_side_view()) add_side_pieces(floor, id);
        for (const source::Door& door : floor.doors) {
            doors_.push_back({text(door.name), kind(door.kind), id, store_.keep(door.shape.points), door.shape.filled,
                              door.open, materials_.of(door.substance), keep(door.properties, store_), key(door.key)});
        }
        for (const source::Area& area : floor.areas) {
            areas_.push_back({text(area.name), kind(area.kind), id, store_.keep(area.polygon), area.cost,
                              keep(area.properties, store_)});
        }
        for (const source::Marker& marker : floor.markers) {
            markers_.push_back({text(marker.name), kind(marker.kind), on_floor(marker.at, id),
                                keep(marker.properties, store_), senses_.interest(marker.interest)});
        }
        for (const source::Light& light : floor.lights) {
            lights_.push_back({text(light.name), on_floor(light.at, id),
                               light.range.value_or(default_light_range * source_.unit()), light.brightness, light.on,
                               keep(light.properties, store_)});
        }
        for (const source::Route& route : floor.routes) {
            std::vector<Position> points(route.points.size());
            std::ranges::transform(route.points, points.begin(),
                                   [&](const auto& place) { return position(place, id); });
            routes_.push_back(
                {text(route.name), kind(route.kind), store_.keep(points), route.loop, keep(route.properties, store_)});
        }
    }

    void add(const source::Spawn& spawn) {
        const ObserverId observer = senses_.observer(spawn.observer);
        const AgentId agent = id_named<Agent>(agents_, spawn.agent);
        Spawn made{.name = text(spawn.name),
                   .kind = kind(spawn.kind),
                   .facing = direction_at(spawn.facing * pi / 180),
                   .count = static_cast<std::uint32_t>(spawn.count),
                   .spread = spawn.spread,
                   .agent = observer && spawn.agent.empty() ? senses_.agent_of(observer)
                            : agent                         ? agent
                                                            : AgentId{0},
                   .body = spawn.body,
                   .speed = spawn.speed.value_or(0),
                   .turn_rate = spawn.turn_rate.value_or(0) * pi / 180,
                   .acceleration = spawn.acceleration.value_or(infinity),
                   .yields = spawn.yields,
                   .observer = observer,
                   .tags = senses_.tags(spawn.tags),
                   .team = static_cast<std::uint32_t>(spawn.team),
                   .brain = text(spawn.brain),
                   .blackboard = keep(spawn.blackboard, store_),
                   .route = id_named<Route>(routes_, spawn.route),
                   .properties = keep(spawn.properties, store_)};
        const auto put = [&](const Position& at) {
            made.at = at;
            spawns_.push_back(made);
        };
        if (const auto* const place = std::get_if<source::Place>(&spawn.at)) return put(position(*place, FloorId{0}));
        for (const Marker& marker : markers_) {
            if (marker.name == std::get<std::string>(spawn.at)) put(marker.at);
        }
    }

    void add_side_pieces(const source::Floor& floor, FloorId id) {
        for (const source::Platform& platform : floor.platforms) {
            for (std::size_t i = 1; i < platform.points.size(); ++i) {
                const auto [left, right] =
                    std::ranges::minmax({platform.points[i - 1], platform.points[i]}, {}, &Vec2::x);
                if (left.x < right.x) platforms_.push_back({id, left, right, platform.drop});
            }
        }
        for (const source::Ladder& ladder : floor.ladders) {
            const Box ends = bounds_of(ladder.points);
            ladders_.push_back({id, {ends.centre().x, ends.min.y}, ends.size().y});
        }
    }

    Box bounds(const source::Floor& floor, FloorId id) {
        if (!floor.outline.empty()) return bounds_of(floor.outline);

        const Subject subject = subject_of(source_, id);
        const Box contents = bounds_of_contents(floor);
        if (contents.empty()) {
            diagnostics_.error(floor.line, subject.description + " is empty; give it an \"outline\"");
            return contents;
        }
        findings_.add({Code::no_outline, subject,
                       subject.description + " has no \"outline\", so it gets a rectangle with room to walk round all "
                                             "that is on it; add one to say where the floor ends",
                       on_floor(contents.centre(), id)});
        const double widest = std::ranges::max(agents_, {}, &Agent::radius).radius;
        Box whole = contents.grown(2 * widest + 2 * std::max(source_.spacing.x, source_.spacing.y));
        double headroom = 0;
        for (const Agent& agent : agents_) {
            const Physique& own = agent.physique;
            if (agent.is_platformer)
                headroom = std::max(headroom, own.height + own.jump_speed * own.jump_speed / (2 * own.gravity));
        }
        whole.min.y -= headroom;
        return whole;
    }

    /// Sets `list` in each kind to the things that bear it.
    template <class T>
    void list_bearers(const std::vector<T>& things, std::span<Kind> kinds, std::span<const Id<T>> Kind::* list) {
        std::vector<std::vector<Id<T>>> bearers(kinds.size());
        for (std::size_t i = 0; i < things.size(); ++i) {
            if (things[i].kind) bearers[things[i].kind.index].emplace_back(i);
        }
        for (std::size_t i = 0; i < kinds.size(); ++i) kinds[i].*list = store_.keep(bearers[i]);
    }

    std::span<const Kind> list_kinds() {
        const std::span<Kind> kinds = store_.make<Kind>(kinds_.values().size());
        for (std::size_t i = 0; i < kinds.size(); ++i) kinds[i].name = text(kinds_.values()[i]);
        list_bearers(areas_, kinds, &Kind::areas);
        list_bearers(doors_, kinds, &Kind::doors);
        list_bearers(links_, kinds, &Kind::links);
        list_bearers(markers_, kinds, &Kind::markers);
        list_bearers(routes_, kinds, &Kind::routes);
        list_bearers(triggers_, kinds, &Kind::triggers);
        return kinds;
    }

    std::span<const Key> list_keys() {
        const std::span<Key> keys = store_.make<Key>(keys_.values().size());
        const auto opened = make_lists<DoorId>(store_, keys.size(), [&](auto append) {
            for (std::size_t i = 0; i < doors_.size(); ++i) {
                if (doors_[i].key) append(doors_[i].key.index, DoorId{i});
            }
        });
        for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = {text(keys_.values()[i]), opened[i]};
        return keys;
    }

    std::span<const Switch> list_switches() {
        const Directory<Door> doors{doors_};
        const Directory<Link> links{links_};
        const Directory<Light> lights{lights_};
        std::vector<Switch> switches;
        for (std::size_t floor = 0; floor < floors_.size(); ++floor) {
            for (const source::Switch& lever : source_.floors[floor].switches) {
                switches.push_back({text(lever.name), on_floor(lever.at, FloorId{floor}),
                                    store_.keep(doors.find(lever.doors)), store_.keep(links.find(lever.links)),
                                    store_.keep(lights.find(lever.lights)), keep(lever.properties, store_)});
            }
        }
        return store_.keep(switches);
    }

    void add_triggers(std::span<const Switch> all_switches) {
        const Directory<Switch> switches{all_switches};
        for (std::size_t floor = 0; floor < floors_.size(); ++floor) {
            for (const source::Trigger& trigger : source_.floors[floor].triggers) {
                const bool is_disc = trigger.polygon.empty();
                triggers_.push_back(
                    {.name = text(trigger.name),
                     .kind = kind(trigger.kind),
                     .at = on_floor(is_disc ? trigger.at : bounds_of(trigger.polygon).centre(), FloorId{floor}),
                     .radius = is_disc ? trigger.radius.value_or(source_.unit() / 2) : 0,
                     .polygon = store_.keep(trigger.polygon),
                     .needs = senses_.tags(trigger.needs),
                     .is_pickup = trigger.pickup,
                     .respawn = trigger.respawn.value_or(infinity),
                     .lifetime = trigger.lifetime.value_or(infinity),
                     .presses = store_.keep(switches.find(trigger.press)),
                     .holds = trigger.hold,
                     .properties = keep(trigger.properties, store_)});
            }
        }
    }

    const source::Level& source_;
    baked::Store& store_;
    source::Diagnostics& diagnostics_;
    Findings& findings_;
    const Materials& materials_;
    SenseTables senses_;
    Interner<std::string> kinds_;
    Interner<std::string> keys_;
    std::vector<Agent> agents_;
    std::vector<Floor> floors_;
    std::vector<Door> doors_;
    std::vector<Area> areas_;
    std::vector<Marker> markers_;
    std::vector<Route> routes_;
    std::vector<Link> links_;
    std::vector<Light> lights_;
    std::vector<Trigger> triggers_;
    std::vector<Platform> platforms_;
    std::vector<Ladder> ladders_;
    std::vector<Spawn> spawns_;
};

}  // namespace

Materials::Materials(const source::Level& level, baked::Store& store)
    : all_{Material{}}, ids_{{Recipe{}, MaterialId{0}}} {
    for (const source::Material& material : level.materials) {
        ids_[key({material.name})] = MaterialId{all_.size()};
        all_.push_back({store.keep_text(material.name), material.blocks_sight, material.sound_loss.value_or(infinity),
                        keep(material.properties, store)});
    }
    for (const source::Floor& floor : level.floors) {
        for (const source::Wall& wall : floor.walls) add(wall.substance);
        for (const source::Tiles& tiles : floor.tiles) add(tiles.substance);
        for (const source::Door& door : floor.doors) add(door.substance);
    }
}

void Materials::add(const source::Substance& substance) {
    if (substance.material == source::low_material && ids_.try_emplace(key({substance.material}), all_.size()).second) {
        all_.push_back({.name = source::low_material, .blocks_sight = false, .sound_loss = 0});
    }
    if (ids_.contains(key(substance))) return;
    Material material = all_[of({substance.material}).index];
    material.blocks_sight = substance.blocks_sight.value_or(material.blocks_sight);
    material.sound_loss = substance.sound_loss.value_or(material.sound_loss);

    const auto traits = [](const Material& other) {
        return std::tuple{other.name, other.blocks_sight, other.sound_loss};
    };
    const auto same = std::ranges::find(all_, traits(material), traits);
    ids_[key(substance)] = MaterialId{static_cast<std::size_t>(same - all_.begin())};
    if (same == all_.end()) all_.push_back(material);
}

Catalog make_catalog(const Job& job, const Materials& materials) {
    return Cataloguer{job, materials}.make();
}

}  // namespace wend::bake
