#include "commands.hpp"

#include <map>

#include <wend/editor/json/numbers.hpp>

#include "references.hpp"

namespace wend::editor {
namespace {

std::string label_for(std::string_view verb, std::span<const Thing* const> things) {
    const auto is_alike = [&](const Thing* thing) { return thing->sort == things.front()->sort; };
    const std::string_view noun =
        !things.empty() && std::ranges::all_of(things, is_alike) ? schema_of(things[0]->sort).noun : "thing";
    return std::string{verb} + ' ' + (things.size() == 1 ? std::string{noun} : count_text(things.size(), noun));
}

Selection addresses_of(std::span<const Thing* const> things) {
    Selection addresses;
    addresses.reserve(things.size());
    for (const Thing* thing : things) addresses.push_back(thing->address);
    return addresses;
}

Json with_things(const LevelView& level, std::span<const Thing* const> things, FunctionRef<Json(const Thing&)> change) {
    return level.root().with_each(addresses_of(things),
                                  [&](const Address& address, const Json&) { return change(*level.find(address)); });
}

/// Those that can be moved. Anything else could hide them from `with_each`, by holding them.
std::vector<const Thing*> movable(const LevelView& level, const Selection& selection) {
    std::vector<const Thing*> things = level.unlocked(selection);
    std::erase_if(things, [](const Thing* thing) { return thing->vertices.empty(); });
    return things;
}

/// A thing that stands at a marker leaves it, unless that moves too.
Json moved_place(const LevelView& level, const Thing& thing, const Json& place, const Position& to,
                 std::span<const Thing* const> moving) {
    if (!place.is_text()) return with_point(place, to.point());
    const auto is_its_marker = [&](const Thing* other) {
        return other->sort == Sort::marker && other->name() == place.text();
    };
    return std::ranges::any_of(moving, is_its_marker)
               ? place
               : level.json_for(to, LevelView::usual_floor(thing.sort, thing.floor));
}

Json blank_of(const LevelView& level, Sort sort, FloorId floor) {
    const std::string name = level.unused_name(
        sort, sort == Sort::floor ? renumbered("floor", level.floors().size() + 1) : schema_of(sort).noun);
    const Box bounds = level.bounds(floor).empty() ? Box{{}, Vec2{20, 20} * level.unit()} : level.bounds(floor);
    const auto along = [&](double share) {
        return level.json_for(on_floor(lerp(bounds.min, bounds.max, share), floor), FloorId{0});
    };
    if (sort == Sort::check) return Json::object({{"name", name}, {"from", along(0.25)}, {"can_reach", along(0.75)}});
    if (sort == Sort::acceptance) return Json::object({{"code", "chokepoint"}, {"optional", true}});
    if (sort != Sort::floor) return Json::object({{"name", name}});
    const auto [min, max] = bounds;
    return Json::object(
        {{"name", name},
         {"outline", Json::list({json_of(min), json_of({max.x, min.y}), json_of(max), json_of({min.x, max.y})})}});
}

/// Adds to `doomed` what cannot outlive its floor, and takes the stops there out of other floors' routes.
Json vacate(const LevelView& level, FloorId floor, Json root, std::vector<const Thing*>& doomed) {
    for (const Thing& thing : level.things()) {
        const bool is_there = thing.sort == Sort::acceptance
                                  ? level.position_in(thing.json["at"], {}).value_or(Position{0, 0, {}}).floor == floor
                                  : thing.is_on(floor);
        if (!is_there || thing.is_locked) continue;
        const bool is_elsewhere_too =
            std::ranges::count(thing.vertices, floor, &Position::floor) < std::ssize(thing.vertices);
        if (thing.sort != Sort::route || thing.floor == floor || !is_elsewhere_too) {
            doomed.push_back(&thing);
            continue;
        }
        const Address stops = thing.address / "points";
        root = root.with(stops, root.at(stops).with_each_item([&](std::size_t i, const Json& stop) {
            return thing.vertices[i].floor == floor ? Json{} : stop;
        }));
    }
    return root;
}

}  // namespace

JsonFile new_level(Viewpoint view) {
    JsonFile file = *read_json(R"({
  "version": 1,
  "floors": [
    {
      "name": "ground",
      "outline": [[0, 0], [40, 0], [40, 24], [0, 24]]
    }
  ]
}
)");
    if (view == Viewpoint::side) file.root = file.root.inserted(1, "side", "view");
    return file;
}

Json with_field(Sort sort, const Json& thing, std::string_view key, const Json& value) {
    const Schema& schema = schema_of(sort);
    const Field* const field = schema.field(key);
    if (!field || !value || thing[key].kind() != Json::Kind::absent) return thing.with(key, value);
    std::size_t place = thing["version"] ? 1 : 0;
    for (std::size_t i = 0; i < thing.size(); ++i) {
        if (const Field* const other = schema.field(thing.items()[i].key); other && other < field) place = i + 1;
    }
    return thing.inserted(place, value, key);
}

Edit add_things(const LevelView& level, Sort sort, FloorId floor, std::span<const Json> things) {
    const Schema& schema = schema_of(sort);
    Edit edit{"Add " + std::string{schema.noun}, level.root(), Selection{}};
    const FloorView& owner = level.floors()[floor.index];
    if (schema.owner == Schema::Owner::floor && !edit.root.at(owner.address))
        edit.root = edit.root.with(owner.address, Json::object({{"name", owner.name.empty() ? Json{} : owner.name}}));
    const Address home = level.home_of(sort, floor);
    const Json held = schema.is_listed() ? edit.root.at(home).extended(things) : things.back();
    for (std::size_t i = 0; i < things.size(); ++i)
        edit.selection->push_back(schema.is_listed() ? home / (held.size() - things.size() + i) : home);
    edit.root = edit.root.with(home, held);
    return edit;
}

Edit add_blank(const LevelView& level, Sort sort, FloorId floor) {
    std::vector things{blank_of(level, sort, floor)};
    // The first of these would put an end to the one that a level has without asking, which others may name.
    const bool is_first = std::ranges::count(level.things(), sort, &Thing::sort) == 0;
    if (is_first && (sort == Sort::agent || sort == Sort::observer)) things = {Json::object({{"name", "default"}})};
    Edit edit = add_things(level, sort, floor, things);
    // Places on other floors must be able to name the first.
    const FloorView& first = level.floors().front();
    if (sort == Sort::floor && !is_first && first.name.empty())
        edit.root = edit.root.with(
            first.address, with_field(sort, edit.root.at(first.address), "name", level.unused_name(sort, "ground")));
    return edit;
}

Edit add_picture(const LevelView& level, FloorId floor, std::string_view file) {
    const Box bounds = level.bounds(floor);
    const bool has_extent = !bounds.empty() && bounds.size().x > 0;
    const Json picture = Json::object({{"file", file},
                                       {"at", json_of(has_extent ? bounds.min : Vec2{})},
                                       {"width", has_extent ? tidy(bounds.size().x) : Json{}}});
    return add_things(level, Sort::picture, floor, {&picture, 1});
}

Edit add_brain(const LevelView& level, std::string_view file) {
    const Json& brains = level.root()["brains"];
    return {"Add brain",
            brains.holds(file) ? level.root() : with_field(Sort::level, level.root(), "brains", brains.appended(file))};
}

Edit set_field(const LevelView& level, const Selection& selection, std::string_view key, const Json& value) {
    const std::vector<const Thing*> things = level.unlocked(selection);
    Edit edit{key == "name" ? label_for("Rename", things) : "Change " + std::string{key}, level.root()};
    std::ranges::replace(edit.label, '_', ' ');
    if (key == "name") edit.root = with_references_renamed(level, edit.root, things, value.text());
    edit.root = edit.root.with_each(addresses_of(things), [&](const Address& address, const Json& json) {
        return with_field(level.find(address)->sort, json, key, value);
    });
    return edit;
}

Edit change_words(const LevelView& level, const Selection& selection, std::string_view key, const Json& from,
                  const Json& to) {
    return {"Change " + std::string{key}, with_things(level, level.unlocked(selection), [&](const Thing& thing) {
                Json words = thing.json[key].with_each_item(
                    [&](std::size_t, const Json& word) { return from.holds(word) && !to.holds(word) ? Json{} : word; });
                for (const JsonItem& word : to.items()) {
                    if (!from.holds(word.value) && !words.holds(word.value)) words = words.appended(word.value);
                }
                return with_field(thing.sort, thing.json, key, words.size() > 0 ? words : Json{});
            })};
}

Edit rename_key(const LevelView& level, const Address& address, std::string_view from, std::string_view to) {
    return {"Change to " + title_of(to), level.root().with(address, level.root().at(address).renamed(from, to))};
}

Edit remove_things(const LevelView& level, const Selection& selection) {
    std::vector<const Thing*> doomed = level.unlocked(selection);
    std::size_t floors_left = level.floors().size();
    std::erase_if(doomed, [&](const Thing* thing) {
        if (thing->sort != Sort::floor || level.is_map()) return thing->sort == Sort::level;
        return floors_left == 1 || --floors_left == 0;
    });
    Edit edit{label_for("Delete", doomed), level.root(), Selection{}};
    if (doomed.empty()) return {edit.label, edit.root};
    for (std::size_t i = 0, chosen = doomed.size(); i < chosen && !level.is_map(); ++i) {
        if (doomed[i]->sort == Sort::floor) edit.root = vacate(level, doomed[i]->floor, edit.root, doomed);
    }
    std::ranges::sort(doomed);
    edit.root = with_references_renamed(level, edit.root, doomed, {});
    edit.root = edit.root.with_each(addresses_of(doomed), [](const Address&, const Json&) { return Json{}; });
    return edit;
}

Edit reorder(const LevelView& level, const Address& address, int by) {
    const Thing* const thing = level.find(address);
    Edit edit{"Reorder", level.root()};
    if (!thing || thing->is_locked || thing->sort == Sort::floor || !schema_of(thing->sort).is_listed()) return edit;
    const Json& list = level.root().at(address.parent());
    const auto to = static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(address.index()) + by, 0, std::ssize(list) - 1));
    return {edit.label, edit.root.with(address.parent(), list.reordered(address.index(), to)),
            Selection{address.parent() / to}};
}

Json with_places(const Thing& thing, const Json& json, FunctionRef<Json(const Json&, const Position&)> change) {
    if (thing.vertices.empty()) return json;
    const Geometry geometry = geometry_of(thing.sort, json);
    if (geometry.list) {
        return json.with(*geometry.list, json.at(*geometry.list).with_each_item([&](std::size_t i, const Json& place) {
            return change(place, thing.vertices[i]);
        }));
    }
    Json changed = json;
    for (std::size_t i = 0; i < geometry.keys.size(); ++i)
        changed = changed.with(geometry.keys[i], change(json[geometry.keys[i]], thing.vertices[i]));
    return changed;
}

Edit move_things(const LevelView& level, const Selection& selection, FloorId floor, Vec2 by) {
    const std::vector<const Thing*> things = movable(level, selection);
    return {label_for("Move", things), with_things(level, things, [&](const Thing& thing) {
                return with_places(thing, thing.json, [&](const Json& place, const Position& at) {
                    if (at.floor != floor || by == Vec2{}) return place;
                    return moved_place(level, thing, place, on_floor(at.point() + by, floor), things);
                });
            })};
}

Edit move_corner(const LevelView& level, const Selection& selection, const Position& from, Vec2 to) {
    const std::vector<const Thing*> things = movable(level, selection);
    return {"Move corner", with_things(level, things, [&](const Thing& thing) {
                return with_places(thing, thing.json, [&](const Json& place, const Position& at) {
                    if (at != from || to == from.point()) return place;
                    return moved_place(level, thing, place, on_floor(to, from.floor), things);
                });
            })};
}

Edit insert_corner(const LevelView& level, const Address& address, std::size_t edge, Vec2 at) {
    Edit edit{"Insert corner", level.root()};
    const Thing* const thing = level.find(address);
    if (!thing || thing->is_locked || thing->sort == Sort::ladder || edge >= thing->edges()) return edit;
    const std::optional<Address> list = geometry_of(thing->sort, thing->json).list;
    if (!list) return edit;
    const Json place = level.json_for(on_floor(at, thing->vertices[edge].floor), thing->floor);
    edit.root = edit.root.with(address, thing->json.with(*list, thing->json.at(*list).inserted(edge + 1, place)));
    return edit;
}

Edit remove_corner(const LevelView& level, const Address& address, std::size_t vertex) {
    Edit edit{"Remove corner", level.root()};
    const Thing* const thing = level.find(address);
    if (!thing || thing->is_locked || vertex >= thing->vertices.size()) return edit;
    const std::optional<Address> list = geometry_of(thing->sort, thing->json).list;
    const std::size_t fewest = thing->sort == Sort::route ? 1 : thing->form == Form::line ? 2 : 3;
    if (list && thing->vertices.size() > fewest)
        edit.root = edit.root.with(address, thing->json.with(*list / vertex, {}));
    return edit;
}

Json moved_between(const Json& root, std::string_view from, std::string_view to) {
    const auto moved = [&](const Json& path) { return moved_path(path, from, to); };
    const Address picture = Address{} / "picture" / "file";
    return root.with("$schema", moved(root["$schema"]))
        .with("brains", root["brains"].with_each_item([&](std::size_t, const Json& path) { return moved(path); }))
        .with("floors", root["floors"].with_each_item([&](std::size_t, const Json& floor) {
            return floor.with(picture, moved(floor.at(picture)));
        }));
}

}  // namespace wend::editor
