#include "archive.hpp"
#include "validate.hpp"

namespace wend::baked {
namespace {

bool are_sane(std::span<const Vec2> points) {
    return !points.empty() && std::ranges::all_of(points, [](Vec2 point) { return is_sane(point); });
}

void validate(const Properties& properties) {
    for (const Property& property : properties.all) require(property.type <= PropertyType::json, "a bad property");
}

bool are_sizes(std::initializer_list<double> numbers) {
    return std::ranges::all_of(numbers, [](double number) { return is_sane(number) && number >= 0; });
}

void validate_senses(const Catalog& catalog) {
    require(catalog.tags.size() <= 64 && !catalog.observers.empty(), "bad senses");
    for (const InterestKind& kind : catalog.interests) {
        require(kind.sense <= Sense::sound && are_sizes({kind.range, kind.attention, kind.repeat_range}) &&
                    kind.lifetime >= 0 && is_sane(kind.priority) && is_sane(kind.bystander_priority),
                "a bad interest");
    }
    for (const Observer& observer : catalog.observers) {
        require(catalog.agents.has(observer.agent) && has_or_none(catalog.interests, observer.glimpse) &&
                    is_sane(observer.rank) &&
                    are_sizes({observer.least_light, observer.hearing, observer.target_range, observer.target_seconds,
                               observer.memory}),
                "a bad observer");
        for (const ViewArea& view : observer.views) {
            require(view.shape <= ViewShape::trapezoid && is_sane(view.offset) && is_sane(view.axis) &&
                        is_sane(view.edge) && are_sizes({view.range, view.width, view.far_width}),
                    "a bad view");
        }
    }
}

}  // namespace

void refuse(const char* flaw) {
    throw Flaw{flaw};
}

void validate(const Catalog& catalog) {
    const auto is_placed = [&](const Position& at) { return is_sane(at.point()) && catalog.floors.has(at.floor); };
    const auto validate_thing = [&](const auto& thing) {
        require(has_or_none(catalog.kinds, thing.kind), "an unknown kind");
        validate(thing.properties);
    };

    require(!catalog.agents.empty() && !catalog.floors.empty() && !catalog.materials.empty(), "it holds no level");
    require(is_sane(catalog.origin) && is_sane(catalog.spacing), "a bad lattice");
    require(std::min(catalog.spacing.x, catalog.spacing.y) > 1e-30, "a bad spacing");
    validate(catalog.properties);
    validate_senses(catalog);

    for (const Agent& agent : catalog.agents) {
        require(is_sane(agent.radius) && agent.radius >= 0 && has_all(catalog.keys, agent.keys), "a bad agent");
        validate(agent.properties);
        require(!agent.is_platformer || catalog.viewpoint == Viewpoint::side, "a platformer in a top view");
        if (agent.is_platformer) validate(agent.physique);
    }
    require(catalog.viewpoint <= Viewpoint::side, "a bad view");
    for (const auto& [floor, left, right, can_drop] : catalog.platforms)
        require(is_placed(on_floor(left, floor)) && is_sane(right) && left.x < right.x, "a bad platform");
    for (const auto& [floor, top, length] : catalog.ladders) {
        require(is_placed(on_floor(top, floor)) && are_sizes({length}), "a bad ladder");
    }
    for (const Material& material : catalog.materials) {
        require(material.sound_loss >= 0, "a bad material");
        validate(material.properties);
    }
    for (const Floor& floor : catalog.floors) {
        require(is_sane(floor.bounds.min) && is_sane(floor.bounds.max) && !floor.bounds.empty() &&
                    are_sizes({floor.ambient}),
                "a bad floor");
        validate(floor.properties);
    }
    for (const Kind& kind : catalog.kinds) {
        require(has_all(catalog.areas, kind.areas) && has_all(catalog.doors, kind.doors) &&
                    has_all(catalog.links, kind.links) && has_all(catalog.markers, kind.markers) &&
                    has_all(catalog.routes, kind.routes) && has_all(catalog.triggers, kind.triggers),
                "a bad kind");
    }
    for (const Door& door : catalog.doors) {
        require(catalog.floors.has(door.floor) && catalog.materials.has(door.material) && are_sane(door.points),
                "a bad door");
        require(has_or_none(catalog.keys, door.key), "an unknown key");
        validate_thing(door);
    }
    for (const Area& area : catalog.areas) {
        require(catalog.floors.has(area.floor) && are_sane(area.polygon) && is_sane(area.cost) && area.cost > 1e-30,
                "a bad area");
        validate_thing(area);
    }
    for (const Marker& marker : catalog.markers) {
        require(is_placed(marker.at) && has_or_none(catalog.interests, marker.interest), "a bad marker");
        validate_thing(marker);
    }
    for (const Route& route : catalog.routes) {
        require(!route.points.empty() && std::ranges::all_of(route.points, is_placed), "a bad route");
        validate_thing(route);
    }
    for (const Link& link : catalog.links) {
        require(
            is_placed(link.from) && is_placed(link.to) && is_sane(link.cost) && link.cost >= 0 && link.sound_loss >= 0,
            "a bad link");
        validate_thing(link);
    }
    for (const Key& key : catalog.keys) require(has_all(catalog.doors, key.doors), "a bad key");
    for (const Light& light : catalog.lights) {
        require(is_placed(light.at) && is_sane(light.range) && light.range >= 0 && is_sane(light.brightness) &&
                    light.brightness >= 0,
                "a bad light");
        validate(light.properties);
    }
    for (const Switch& lever : catalog.switches) {
        require(is_placed(lever.at) && has_all(catalog.doors, lever.doors) && has_all(catalog.links, lever.links) &&
                    has_all(catalog.lights, lever.lights),
                "a bad switch");
        validate(lever.properties);
    }
    for (const Trigger& trigger : catalog.triggers) {
        require(is_placed(trigger.at) && are_sizes({trigger.radius}) &&
                    (trigger.polygon.empty() || are_sane(trigger.polygon)) && trigger.respawn >= 0 &&
                    trigger.lifetime >= 0 && has_all(catalog.switches, trigger.presses),
                "a bad trigger");
        validate_thing(trigger);
    }
    std::uint64_t spawned = 0;
    for (const Spawn& spawn : catalog.spawns) {
        spawned += spawn.count;
        require(is_placed(spawn.at) && is_sane(spawn.facing) &&
                    are_sizes({spawn.spread, spawn.speed, spawn.turn_rate}) && spawn.acceleration > 0 &&
                    spawn.body <= SpawnBody::none && spawn.team < Spawn::most_teams &&
                    spawned <= Spawn::most_in_a_level && catalog.agents.has(spawn.agent) &&
                    has_or_none(catalog.observers, spawn.observer) && has_or_none(catalog.routes, spawn.route),
                "a bad spawn");
        validate(spawn.blackboard);
        validate_thing(spawn);
    }
}

}  // namespace wend::baked
