#include "level_view.hpp"

#include <set>

#include <wend/base/internal/sort_unique.hpp>
#include <wend/editor/document/disk.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/source/brain.hpp>

#include "tiles.hpp"

namespace wend::editor {
namespace {

/// Stands for the underlay in addresses. It sorts before the document's own keys, as the map's things do in a bake.
constexpr std::string_view underlay_key = "(map)";

std::pair<Sort, std::string_view> name_key(const Thing* thing) {
    return {thing->sort, thing->name()};
}

Form form_of(const Thing& thing) {
    if (thing.sort == Sort::outline || thing.json["loop"].flag() == true) return Form::loop;
    if (thing.sort == Sort::tiles || thing.json["polygon"]) return Form::polygon;
    return thing.vertices.size() > 1 || thing.sort == Sort::route ? Form::line : Form::point;
}

}  // namespace

std::string Thing::caption() const {
    for (const std::string_view key : {"name", "kind", "code"}) {
        if (!json[key].text().empty()) return std::string{json[key].text()};
    }
    const Schema& schema = schema_of(sort);
    return std::string{schema.noun} + (schema.is_listed() ? ' ' + std::to_string(address.index() + 1) : "");
}

bool Thing::is_on(FloorId which) const {
    return floor == which || std::ranges::count(vertices, which, &Position::floor) > 0;
}

std::size_t Thing::edges() const {
    if (form == Form::point || vertices.size() < 2) return 0;
    return vertices.size() - (form == Form::line ? 1 : 0);
}

std::string_view key_in(const Json& json, const Field& field) {
    if (field.type != FieldType::claim) return field.key;
    std::string_view key;
    for_each_word(field.words, [&](std::string_view word) { key = key.empty() || json[word] ? word : key; });
    return key;
}

Geometry geometry_of(Sort sort, const Json& json) {
    if (sort == Sort::outline) return {Address{}};
    Geometry geometry;
    if (!schema_of(sort).is_placed() && sort != Sort::check) return geometry;
    for (const Field& field : schema_of(sort).fields) {
        if (field.type == FieldType::shape && json[field.key]) return {Address{} / field.key};
        if (field.type >= FieldType::point && field.type <= FieldType::claim && field.type != FieldType::size)
            geometry.keys.push_back(key_in(json, field));
    }
    return geometry;
}

LevelView::LevelView(Json root, const std::optional<Underlay>& underlay) : root_{std::move(root)}, underlay_{underlay} {
    if (is_map() && !underlay->part.empty()) home_ = Address{} / "levels" / underlay->part;
    const auto setting = [&](std::string_view key) { return root_[key] ? root_[key] : imported()[key]; };
    if (const Vec2 given = size_in(setting("spacing")).value_or(Vec2{}); given.x > 0 && given.y > 0) spacing_ = given;
    origin_ = point_in(setting("origin")).value_or(Vec2{});
    is_side_view_ = setting("view").text() == "side";

    list_floors();
    things_.push_back({.sort = Sort::level, .json = root_});
    gather(Schema::Owner::level, imported(), Address{} / underlay_key, {}, true);
    gather(Schema::Owner::level, root_, {}, {}, false);
    if (!home_.steps.empty()) gather(Schema::Owner::level, root_.at(home_), home_, {}, false);
    std::ranges::sort(things_, {}, &Thing::address);
    for (const Thing& thing : things_) {
        if (!thing.name().empty()) by_name_.push_back(&thing);
    }
    std::ranges::stable_sort(by_name_, {}, name_key);
    for (Thing& thing : things_) place(thing);
}

void LevelView::list_floors() {
    const Json of_map = imported()["floors"];
    const Address list = home_ / "floors";
    const Json& own = root_.at(list);
    for (const JsonItem& floor : (is_map() ? of_map : own).items())
        floors_.push_back({std::string{floor.value["name"].text()}, list / (is_map() ? own.size() : floors_.size())});
    if (floors_.empty()) floors_.push_back({{}, list / own.size()});
    for (std::size_t i = 0; is_map() && i < own.size(); ++i) {
        if (const auto floor = floor_named(own[i]["name"].text())) floors_[floor->index].address = list / i;
    }
}

std::optional<FloorId> LevelView::floor_named(std::string_view name) const {
    const auto found = name.empty() ? floors_.begin() : std::ranges::find(floors_, name, &FloorView::name);
    if (found == floors_.end()) return std::nullopt;
    return FloorId{static_cast<std::size_t>(found - floors_.begin())};
}

void LevelView::gather(Schema::Owner owner, const Json& json, const Address& address, FloorId floor, bool is_locked) {
    for (const Schema& schema : schemas()) {
        const Json& held = json[schema.key];
        if (schema.owner != owner || !held) continue;
        const Address home = address / schema.key;
        if (!schema.is_listed()) things_.push_back({home, schema.sort, held, floor, {}, {}, {}, is_locked});
        for (std::size_t i = 0; schema.is_listed() && held.is_list() && i < held.size(); ++i) {
            if (schema.sort == Sort::floor) {
                floor = is_map() ? floor_named(held[i]["name"].text()).value_or(FloorId{}) : FloorId{i};
                gather(Schema::Owner::floor, held[i], home / i, floor, is_locked);
            }
            if (schema.sort == Sort::observer) gather(Schema::Owner::observer, held[i], home / i, {}, is_locked);
            things_.push_back({home / i, schema.sort, held[i], floor, {}, {}, {}, is_locked});
            if (owner == Schema::Owner::level) floor = {};
        }
    }
}

void LevelView::place(Thing& thing) const {
    const FloorId usual = usual_floor(thing.sort, thing.floor);
    const auto add = [&](const Json& spot) {
        const auto markers = named(Sort::marker, spot.text());
        const auto at =
            markers.empty() ? position_in(spot, usual) : position_in(markers[0]->json["at"], markers[0]->floor);
        if (at) thing.vertices.push_back(*at);
        return at.has_value();
    };
    // Vertices must stay in step with the document's points, so one bad point costs them all.
    const Geometry geometry = geometry_of(thing.sort, thing.json);
    bool is_sound = true;
    if (thing.sort == Sort::tiles) {
        const auto [min, max] = TileGrid{thing.json, spacing_}.bounds();
        for (const Vec2 corner : {min, Vec2{max.x, min.y}, max, Vec2{min.x, max.y}})
            thing.vertices.push_back(on_floor(corner, usual));
    } else if (geometry.list) {
        for (const JsonItem& item : thing.json.at(*geometry.list).items()) is_sound = is_sound && add(item.value);
    } else {
        for (const std::string_view key : geometry.keys) is_sound = is_sound && add(thing.json[key]);
    }
    if (!is_sound) thing.vertices.clear();
    thing.form = form_of(thing);
    for (const Position& vertex : thing.vertices) thing.bounds.add(vertex.point());
    if (!thing.floor && schema_of(thing.sort).is_placed())
        thing.floor = thing.vertices.empty() ? FloorId{0} : thing.vertices[0].floor;
}

const Thing* LevelView::find(const Address& address) const {
    const auto found = std::ranges::lower_bound(things_, address, {}, &Thing::address);
    return found != things_.end() && found->address == address ? &*found : nullptr;
}

std::span<const Thing* const> LevelView::named(Sort sort, std::string_view name) const {
    return std::ranges::equal_range(by_name_, std::pair{sort, name}, {}, name_key);
}

std::vector<const Thing*> LevelView::unlocked(const Selection& selection) const {
    std::vector<const Thing*> found;
    for (const Address& address : selection) {
        if (const Thing* const thing = find(address); thing && !thing->is_locked) found.push_back(thing);
    }
    return found;
}

Box LevelView::bounds(FloorId floor) const {
    Box all;
    for (const Thing& thing : things_) {
        for (const Position& vertex : thing.vertices) {
            if (vertex.floor == floor) all.add(vertex.point());
        }
    }
    return all;
}

Address LevelView::home_of(Sort sort, FloorId floor) const {
    const Schema& schema = schema_of(sort);
    if (schema.owner == Schema::Owner::floor) return floors_[floor.index].address / schema.key;
    return (schema.is_for_all_levels() ? Address{} : home_) / schema.key;
}

FloorId LevelView::usual_floor(Sort sort, FloorId own) {
    return schema_of(sort).owner == Schema::Owner::floor && own ? own : FloorId{0};
}

std::optional<Position> LevelView::position_in(const Json& place, FloorId usual) const {
    const std::optional<Vec2> point = point_in(place);
    const std::optional<FloorId> floor = place[2].text().empty() ? usual : floor_named(place[2].text());
    return point && floor ? std::optional{on_floor(*point, *floor)} : std::nullopt;
}

Json LevelView::json_for(const Position& position, FloorId usual) const {
    const Json point = json_of(position.point());
    return position.floor == usual ? point : point.appended(floors_[position.floor.index].name);
}

std::vector<std::string> LevelView::choices(Sort sort, const Field& field, FloorId floor) const {
    std::vector<std::string> names;
    const auto add = [&](const Json& one_or_many) {
        names.emplace_back(one_or_many.text());
        for (const JsonItem& item : one_or_many.items()) names.emplace_back(item.value.text());
    };
    for (const Thing& thing : things_) {
        if (thing.sort == field.refers && (thing.sort != Sort::waypoint || thing.floor == floor))
            add(thing.json["name"]);
        if (field.pool == Pool::alike && thing.sort == sort) add(thing.json[field.key]);
        if (field.pool != Pool::tags && field.pool != Pool::keys) continue;
        for (const Field& other : schema_of(thing.sort).fields) {
            if (other.pool == field.pool) add(thing.json[other.key]);
        }
    }
    if (field.pool == Pool::brains) {
        for (const Json& level : {imported(), root_}) {
            for (const JsonItem& path : level["brains"].items())
                names.push_back(source::name_of_brain(path.value.text()));
        }
    }
    if (names.empty() && (field.refers == Sort::agent || field.refers == Sort::observer)) names.emplace_back("default");
    if (field.type != FieldType::claim)
        for_each_word(field.words, [&](std::string_view word) { names.emplace_back(word); });
    if (field.type != FieldType::choice) sort_unique(names);
    std::erase(names, "");
    return names;
}

std::string LevelView::unused_name(Sort sort, std::string_view name) const {
    std::string candidate{name};
    for (std::size_t number = 2; !named(sort, candidate).empty(); ++number) candidate = renumbered(name, number);
    return candidate;
}

std::string renumbered(std::string_view name, std::size_t number) {
    const std::size_t last_space = name.find_last_not_of("0123456789");
    const bool is_numbered = last_space != std::string_view::npos && name[last_space] == ' ';
    return std::string{is_numbered ? name.substr(0, last_space) : name} + ' ' + std::to_string(number);
}

}  // namespace wend::editor
