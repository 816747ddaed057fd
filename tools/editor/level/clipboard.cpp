#include "clipboard.hpp"

#include <map>
#include <set>

#include "numbers.hpp"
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
    for (Parcel& parcel : parcels) {
        const bool is_named_apart = schema_of(parcel.sort).needs_own_name || parcel.sort == Sort::spawn ||
                                    parcel.sort == Sort::marker || parcel.sort == Sort::lever ||
                                    parcel.sort == Sort::light;
        if (!is_named_apart) continue;
        std::vector<std::string> coming;
        for (const Json& thing : parcel.things) coming.emplace_back(thing["name"].text());
        for (const std::string& old : std::set<std::string>{coming.begin(), coming.end()}) {
            if (old.empty() || level.unused_name(parcel.sort, old) == old) continue;
            const std::string name = level.unused_name(parcel.sort, old, coming);
            coming.push_back(name);
            for (Parcel& other : parcels) {
                for (Json& thing : other.things) {
                    thing = with_reference_renamed(other.sort, thing, parcel.sort, old, name);
                    if (&other == &parcel && thing["name"].text() == old) thing = thing.with("name", name);
                }
            }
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
    return to_text(fragment);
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
