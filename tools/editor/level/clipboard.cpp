#include "clipboard.hpp"

#include <map>
#include <set>

#include <wend/editor/json/numbers.hpp>

#include "references.hpp"

namespace wend::editor {
namespace {

bool is_portable(const Schema& schema) {
    return schema.is_listed() && schema.sort != Sort::floor && schema.sort != Sort::view;
}

/// Things that are on their way in.
struct Parcel {
    Sort sort;
    std::vector<Json> things;
};

/// Calls `change` for each place that names no floor.
Json with_loose_places(Sort sort, const Json& json, FunctionRef<Json(const Json&, Vec2)> change) {
    const auto each = [&](const Json& place) {
        const std::optional<Vec2> point = point_in(place);
        return point && place.size() == 2 ? change(place, *point) : place;
    };
    const Geometry geometry = geometry_of(sort, json);
    if (geometry.list)
        return json.with(*geometry.list, json.at(*geometry.list).with_each_item([&](std::size_t, const Json& place) {
            return each(place);
        }));
    Json changed = json;
    for (const std::string_view key : geometry.keys) changed = changed.with(key, each(json[key]));
    return changed;
}

void settle_names(const LevelView& level, std::span<Parcel> parcels) {
    Renames renames;
    for (const auto& [sort, things] : parcels) {
        const bool is_named_apart = schema_of(sort).needs_own_name || sort == Sort::spawn || sort == Sort::marker ||
                                    sort == Sort::lever || sort == Sort::light;
        std::set<std::string> coming;
        for (const Json& thing : things) coming.emplace(thing["name"].text());
        std::map<std::string, std::size_t> last_numbers;
        for (const Json& thing : things) {
            const std::string old{thing["name"].text()};
            if (!is_named_apart || level.named(sort, old).empty() || renames.contains({sort, old})) continue;
            std::size_t& number = last_numbers.try_emplace(renumbered(old, 0), 1).first->second;
            std::string name = old;
            while (!level.named(sort, name).empty() || !coming.insert(name).second) name = renumbered(old, ++number);
            renames[{sort, old}] = name;
        }
    }
    for (Parcel& parcel : parcels) {
        for (Json& thing : parcel.things) {
            const auto own = renames.find({parcel.sort, std::string{thing["name"].text()}});
            thing = with_references_renamed(parcel.sort, own == renames.end() ? thing : thing.with("name", own->second),
                                            renames);
        }
    }
}

/// Adds the agents, observers, interests and materials that it names, and those that they do.
void add_definitions(const LevelView& level, const Thing& thing, std::set<const Thing*>& found) {
    for (const Field& field : schema_of(thing.sort).fields) {
        if (!schema_of(field.refers).is_for_all_levels()) continue;
        for (const Thing* other : level.named(field.refers, thing.json[field.key].text())) {
            if (found.insert(other).second) add_definitions(level, *other, found);
        }
    }
}

}  // namespace

std::string copy_things(const LevelView& level, const Selection& selection, FloorId floor) {
    std::vector<const Thing*> things;
    std::set<std::string_view> markers;
    for (const Address& address : selection) {
        const Thing* const thing = level.find(address);
        if (thing && is_portable(schema_of(thing->sort))) things.push_back(thing);
        if (thing && thing->sort == Sort::marker) markers.insert(thing->name());
    }
    std::map<Sort, std::vector<Json>> lists;
    for (const Thing* thing : things) {
        const bool is_floors_own = schema_of(thing->sort).owner == Schema::Owner::floor;
        lists[thing->sort].push_back(with_places(*thing, thing->json, [&](const Json& place, const Position& at) {
            return place.is_text() && markers.contains(place.text())
                       ? place
                       : level.json_for(at, is_floors_own ? thing->floor : floor);
        }));
    }
    Json fragment;
    for (const auto& [sort, list] : lists) fragment = fragment.with(schema_of(sort).key, Json::list(list));
    std::set<const Thing*> needed;
    for (const Thing* thing : things) add_definitions(level, *thing, needed);
    for (const Thing* thing : needed) {
        const Address list = Address{} / "needs" / schema_of(thing->sort).key;
        if (!has(selection, thing->address)) fragment = fragment.with(list, fragment.at(list).appended(thing->json));
    }
    return to_text(fragment);
}

Edit cut_things(const LevelView& level, const Selection& selection) {
    Selection doomed;
    for (const Thing* thing : level.unlocked(selection)) {
        if (is_portable(schema_of(thing->sort))) doomed.push_back(thing->address);
    }
    return {"Cut", level.root().with_each(doomed, [](const Address&, const Json&) { return Json{}; }),
            doomed.empty() ? selection : Selection{}};
}

std::optional<Edit> paste_things(const LevelView& level, std::string_view text, FloorId floor,
                                 FunctionRef<Vec2(const Box&)> shift) {
    const Result<JsonFile> fragment = read_json(text);
    if (!fragment) return std::nullopt;
    std::vector<Parcel> parcels;
    Box bounds;
    for (const Schema& schema : schemas()) {
        Parcel parcel{schema.sort};
        for (const JsonItem& item : fragment->root[schema.key].items()) {
            if (!item.value.is_object() || !is_portable(schema)) continue;
            parcel.things.push_back(with_loose_places(schema.sort, item.value, [&](const Json& place, Vec2 point) {
                bounds.add(point);
                return place;
            }));
        }
        if (!parcel.things.empty()) parcels.push_back(std::move(parcel));
    }
    if (parcels.empty()) return std::nullopt;
    settle_names(level, parcels);

    const Vec2 by = bounds.empty() ? Vec2{} : shift(bounds);
    Edit edit{"Paste", level.root(), Selection{}};
    for (const Schema& schema : schemas()) {
        for (const JsonItem& item : fragment->root["needs"][schema.key].items()) {
            if (schema.is_for_all_levels() && level.named(schema.sort, item.value["name"].text()).empty())
                edit.root = add_things(level.after(edit.root), schema.sort, floor, {&item.value, 1}).root;
        }
    }
    for (auto& [sort, things] : parcels) {
        for (Json& thing : things) {
            thing = with_loose_places(sort, thing,
                                      [&, usual = LevelView::usual_floor(sort, floor)](const Json&, Vec2 point) {
                                          return level.json_for(on_floor(point + by, floor), usual);
                                      });
        }
        const Edit added = add_things(level.after(edit.root), sort, floor, things);
        edit.root = added.root;
        edit.selection->insert(edit.selection->end(), added.selection->begin(), added.selection->end());
    }
    return edit;
}

}  // namespace wend::editor
