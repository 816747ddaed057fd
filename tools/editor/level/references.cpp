#include "references.hpp"

#include <set>

#include "commands.hpp"

namespace wend::editor {
namespace {

/// Waypoints know only those of their own floor.
bool are_in_one_scope(const Thing& named, const Thing& other) {
    return named.sort != Sort::waypoint || named.floor == other.floor;
}

Json with_floor_renamed(const Thing& thing, const Json& json, std::string_view from, std::string_view to) {
    const auto rename = [&](const Json& place) {
        return place[2].text() == from ? place.with(Address{} / 2, to) : place;
    };
    if (thing.sort == Sort::acceptance) return json.with("at", rename(json["at"]));
    return with_places(thing, json, [&](const Json& place, const Position&) { return rename(place); });
}

Json follow(const LevelView& level, const Thing& named, std::string_view to, const Thing& other, const Json& json) {
    if (named.sort == Sort::floor) return to.empty() ? json : with_floor_renamed(other, json, named.name(), to);
    if (named.sort != Sort::marker || !to.empty())
        return with_reference_renamed(other.sort, json, named.sort, named.name(), to);
    return with_places(other, json, [&](const Json& place, const Position& at) {
        return place.text() == named.name() ? level.json_for(at, FloorId{0}) : place;
    });
}

}  // namespace

Json with_reference_renamed(Sort owner, const Json& json, Sort sort, std::string_view from, std::string_view to) {
    Json changed = json;
    for (const Field& field : schema_of(owner).fields) {
        if (field.refers != sort) continue;
        const bool is_needed = field.type == FieldType::spot || field.type == FieldType::claim;
        const auto rename = [&](const Json& name) -> Json {
            if (name.text() != from) return name;
            return !to.empty() ? to : is_needed ? name : Json{};
        };
        const Json& old = json[key_in(json, field)];
        Json value = field.type == FieldType::names
                         ? old.with_each_item([&](std::size_t, const Json& name) { return rename(name); })
                         : rename(old);
        if (old.size() > 0 && value.size() == 0) value = {};
        changed = changed.with(key_in(json, field), value);
    }
    return changed;
}

Json with_references_renamed(const LevelView& level, Json root, std::span<const Thing* const> things,
                             std::string_view to) {
    const std::set<const Thing*> changing{things.begin(), things.end()};
    std::set<Sort> referred_to{Sort::floor};
    for (const Schema& schema : schemas()) {
        for (const Field& field : schema.fields) referred_to.insert(field.refers);
    }
    for (const Thing* named : things) {
        const auto keeps_name = [&](const Thing& other) {
            return other.sort == named->sort && other.name() == named->name() && are_in_one_scope(*named, other) &&
                   !changing.contains(&other);
        };
        if (named->name().empty() || !referred_to.contains(named->sort) ||
            std::ranges::any_of(level.things(), keeps_name))
            continue;
        for (const Thing& other : level.things()) {
            if (other.is_locked || other.sort == Sort::wall || !are_in_one_scope(*named, other)) continue;
            root = root.with(other.address, follow(level, *named, to, other, root.at(other.address)));
        }
    }
    return root;
}

}  // namespace wend::editor
