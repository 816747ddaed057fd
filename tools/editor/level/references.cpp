#include "references.hpp"

#include <set>

#include "commands.hpp"

namespace wend::editor {
namespace {

/// Waypoints know only those of their own floor.
FloorId scope_of(const Thing& thing) {
    return thing.sort == Sort::waypoint ? thing.floor : FloorId{};
}

/// Whether the name means something even when nothing in the level has it.
bool is_built_in(const Thing& thing, bool are_any_left) {
    if (thing.sort == Sort::agent || thing.sort == Sort::observer) return thing.name() == "default" && !are_any_left;
    bool is_known = false;
    for (const Schema& schema : schemas()) {
        for (const Field& field : schema.fields) {
            if (field.refers == thing.sort && field.type == FieldType::name)
                for_each_word(field.words, [&](std::string_view word) { is_known = is_known || word == thing.name(); });
        }
    }
    return is_known;
}

Json following(const LevelView& level, const Thing& thing, const Json& json, const Renames& renames) {
    const auto new_name = [&](Sort sort, const Json& name) {
        const auto found = name.is_text() ? renames.find({sort, std::string{name.text()}}) : renames.end();
        return found == renames.end() ? nullptr : &found->second;
    };
    const auto on_its_floor = [&](const Json& place) {
        const std::string* const floor = new_name(Sort::floor, place[2]);
        return floor && !floor->empty() ? place.with(Address{} / 2, *floor) : place;
    };
    Json changed = with_places(thing, json, [&](const Json& place, const Position& at) {
        const std::string* const marker = new_name(Sort::marker, place);
        return marker && marker->empty() ? level.json_for(at, FloorId{0}) : on_its_floor(place);
    });
    if (thing.sort != Sort::acceptance) return with_references_renamed(thing.sort, changed, renames);
    for (const Schema& schema : schemas()) {
        if (const std::string* const name = new_name(schema.sort, json["name"]);
            name && !name->empty() && schema.is_placed())
            changed = changed.with("name", *name);
    }
    return with_references_renamed(thing.sort, changed.with("at", on_its_floor(json["at"])), renames);
}

}  // namespace

Json with_references_renamed(Sort owner, const Json& json, const Renames& renames) {
    Json changed = json;
    for (const Field& field : schema_of(owner).fields) {
        if (field.refers == Sort::none) continue;
        const bool is_needed = field.type == FieldType::spot || field.type == FieldType::claim;
        const auto rename = [&](const Json& name) -> Json {
            const auto found = renames.find({field.refers, std::string{name.text()}});
            if (found == renames.end()) return name;
            return !found->second.empty() ? found->second : is_needed ? name : Json{};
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
    std::set<Sort> remaining;
    for (const Thing& thing : level.things()) {
        if (!changing.contains(&thing)) remaining.insert(thing.sort);
    }
    std::map<FloorId, Renames> by_scope;
    for (const Thing* named : things) {
        const auto keeps_name = [&](const Thing* other) {
            return scope_of(*other) == scope_of(*named) && !changing.contains(other);
        };
        if (named->name().empty() || std::ranges::any_of(level.named(named->sort, named->name()), keeps_name)) continue;
        if (!to.empty() || !is_built_in(*named, remaining.contains(named->sort)))
            by_scope[scope_of(*named)][{named->sort, std::string{named->name()}}] = to;
    }
    if (by_scope.empty()) return root;

    const auto follow_in = [&](const LevelView& view, const Address& within) {
        Selection referring;
        for (const Thing& thing : view.things()) {
            if (!thing.is_locked && thing.sort > Sort::floor && thing.sort != Sort::view && thing.address.is_in(within))
                referring.push_back(thing.address);
        }
        root = root.with_each(referring, [&](const Address& address, const Json& json) {
            const Thing& thing = *view.find(address);
            return following(view, thing, json, by_scope[scope_of(thing)]);
        });
    };
    follow_in(level, {});
    // A project's levels share these.
    std::erase_if(by_scope, [](const auto& entry) { return bool{entry.first}; });
    std::erase_if(by_scope[{}], [](const auto& entry) { return !schema_of(entry.first.first).is_for_all_levels(); });
    for (const JsonItem& other : level.root()["levels"].items()) {
        if (level.is_map() && other.key != level.part() && !by_scope[{}].empty())
            follow_in(LevelView{root, Underlay{{}, other.key}}, Address{} / "levels" / other.key);
    }
    return root;
}

}  // namespace wend::editor
