#include "ldtk.hpp"

#include <map>

#include <fmt/core.h>

#include <wend/base/box.hpp>
#include <wend/base/internal/spelling.hpp>
#include <wend/source/describe.hpp>

#include "editor/words.hpp"
#include "limits.hpp"

namespace wend::source {
namespace {

Vec2 pair_of(const Node& list, Vec2 otherwise = {}) {
    const std::vector<Node> items = list.items();
    return items.size() == 2 ? Vec2{items[0].number(), items[1].number()} : otherwise;
}

Node definition(const Node& list, const Node& uid) {
    for (const Node& each : list.items()) {
        if (each["uid"].text() == uid.text()) return each;
    }
    return list[""];
}

/// Rectangles that cover whatever of `bounds` is in no room.
std::vector<Shape> voids_among(std::span<const Box> rooms, const Box& bounds) {
    std::vector<double> rows;
    for (const Box& room : rooms) rows.insert(rows.end(), {room.min.y, room.max.y});
    std::ranges::sort(rows);
    std::vector<Box> from_left{rooms.begin(), rooms.end()};
    std::ranges::sort(from_left, {}, [](const Box& room) { return room.min.x; });

    std::vector<Shape> voids;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        double x = bounds.min.x;
        const auto fill_to = [&](double end) {
            if (end > x && rows[i] > rows[i - 1]) voids.push_back({corners_of({x, rows[i - 1]}, {end, rows[i]}), true});
        };
        for (const Box& room : from_left) {
            if (room.min.y > rows[i - 1] || room.max.y < rows[i]) continue;
            fill_to(room.min.x);
            x = std::max(x, room.max.x);
        }
        fill_to(bounds.max.x);
    }
    return voids;
}

/// Puts levels together as one map.
class Assembly {
public:
    Assembly(const Node& project, Documents& documents, std::size_t& cells, std::vector<Doubt>& doubts)
        : definitions_{project["defs"]}, documents_{documents}, cells_{cells}, doubts_{doubts} {
        const double size = project["defaultGridSize"].number(16);
        map_.spacing = {size, size};
        map_.may_refer_outside = true;
    }

    EditorMap alone(const Node& level, const std::string& name, const std::string& world) && {
        map_.name = name;
        map_.aliases = {level["identifier"].text(), name, world};
        read_fields(level, map_.properties);
        add_floor({}, std::span{&level, 1}, false);
        return std::move(map_);
    }

    EditorMap world(std::span<const Node> levels, const std::string& name) && {
        map_.name = name;
        map_.aliases = {name};
        // Depth 0 comes first, since the first floor is the one that is meant when none is named.
        std::map<std::pair<bool, std::int64_t>, std::vector<Node>> depths;
        for (const Node& level : levels) {
            const std::int64_t depth = level["worldDepth"].integer(-1'000'000, 1'000'000);
            depths[{depth != 0, depth}].push_back(level);
        }
        for (const auto& [depth, rooms] : depths) add_floor(fmt::format("depth {}", depth.second), rooms, true);
        return std::move(map_);
    }

private:
    void add_floor(std::string name, std::span<const Node> levels, bool is_in_world) {
        MapFloor floor{std::move(name)};
        std::vector<Box> rooms;
        Box bounds;
        for (const Node& level : levels) {
            const Vec2 corner = is_in_world ? Vec2{level["worldX"].number(), level["worldY"].number()} : Vec2{};
            bounds.add(rooms.emplace_back(Box{corner, corner + Vec2{level.size("pxWid"), level.size("pxHei")}}));
            if (is_in_world) describe_room(level, rooms, levels, floor);
            const Node path = level["externalRelPath"];
            const Node contents = !level["layerInstances"] && path ? documents_.follow(path, "level").root() : level;
            std::vector<Node> layers = contents["layerInstances"].items();
            std::ranges::reverse(layers);  // they are listed top first
            for (const Node& layer : layers) add_layer(layer, corner, level, floor);
        }
        floor.outline = corners_of(bounds.min, bounds.max);
        floor.voids = voids_among(rooms, bounds);
        map_.floors.push_back(std::move(floor));
    }

    /// The last of `rooms` becomes a property of its floor, since it is no longer a level of its own.
    void describe_room(const Node& level, std::span<const Box> rooms, std::span<const Node> levels, MapFloor& floor) {
        const std::string name = level["identifier"].text();
        const Box& room = rooms.back();
        JsonObject fields;
        for (const Node& field : level["fieldInstances"].items()) {
            if (field["__value"]) fields.push_back({field["__identifier"].text(), field["__value"].value()});
        }
        const JsonList box{{room.min.x}, {room.min.y}, {room.max.x}, {room.max.y}};
        floor.properties.push_back({name, Json{to_json({JsonObject{{"box", {box}}, {"fields", {fields}}}})}});

        const auto under =
            std::ranges::find_if(rooms, [&](const Box& other) { return other.grown(-0.5).overlaps(room); });
        if (under >= rooms.end() - 1) return;
        doubts_.push_back(
            {Doubt::Code::rooms_overlap, name,
             fmt::format("level {} overlaps {}, so each has the other's walls; move one, give it another "
                         "depth, or bake them apart with --level",
                         quote(name),
                         quote(levels[static_cast<std::size_t>(under - rooms.begin())]["identifier"].text())),
             level.line()});
    }

    void add_layer(const Node& node, Vec2 corner, const Node& level, MapFloor& floor) {
        const double size = node.size("__gridSize");
        MapLayer layer{
            .names = {node["__identifier"].text()},
            .grid = {.size = {size, size},
                     .offset = corner + Vec2{node["__pxTotalOffsetX"].number(), node["__pxTotalOffsetY"].number()}},
            .is_int_grid = node["__type"].text() == "IntGrid"};
        if (layer.is_int_grid) read_values(node, layer);
        if (node["__type"].text() == "Tiles") read_tiles(node, layer);
        for (const Node& entity : node["entityInstances"].items()) {
            layer.objects.push_back(read_entity(entity, layer.grid));
            set_property(layer.objects.back().tags.properties, "ldtk_level", {level["identifier"].text()});
        }
        floor.layers.push_back(std::move(layer));
    }

    void read_values(const Node& node, MapLayer& layer) {
        const std::int64_t width = node["__cWid"].integer(1, limits::map_cells, 1);
        const std::int64_t count = width * node["__cHei"].integer(1, limits::map_cells, 1);
        if (cells_ += static_cast<std::size_t>(count); cells_ > limits::map_cells) {
            node.fail(
                fmt::format("the layers have over {} cells in all; bake fewer levels with --level", limits::map_cells));
        }
        const auto add = [&](std::int64_t cell, std::int64_t value) {
            if (value == 0) return;
            layer.cells.push_back({{static_cast<std::int32_t>(cell % width), static_cast<std::int32_t>(cell / width)},
                                   value_tile(node["layerDefUid"], static_cast<int>(value))});
        };
        constexpr std::int64_t most = 1'000'000;
        if (!node["intGridCsv"]) {  // before LDtk 0.8, when values were counted from 0
            for (const Node& cell : node["intGrid"].items())
                add(cell["coordId"].integer(0, count - 1), cell["v"].integer(-1, most) + 1);
            return;
        }
        const std::vector<Node> values = node["intGridCsv"].items();
        if (std::ssize(values) != count) {
            node.fail(fmt::format("layer {} has {} values, but its size calls for {}; save the project again from LDtk",
                                  quote(layer.name()), values.size(), count));
        }
        for (std::size_t i = 0; i < values.size(); ++i) add(static_cast<std::int64_t>(i), values[i].integer(0, most));
    }

    TileId value_tile(const Node& layer_uid, int value) {
        const auto [entry, is_new] = tiles_.try_emplace({layer_uid.number(), -value}, map_.tiles.size());
        if (!is_new) return entry->second;
        Tile& tile = map_.tiles.emplace_back(Tile{.value = value});
        int place = 0;
        for (const Node& each : definition(definitions_["layers"], layer_uid)["intGridValues"].items()) {
            if (each["value"].number(++place) == value) tile.tags.class_name = each["identifier"].text();
        }
        return entry->second;
    }

    /// A tile's first enum tag is its class, and each is a property that is true.
    void read_tiles(const Node& node, MapLayer& layer) {
        const Node tileset = definition(definitions_["tilesets"], node["__tilesetDefUid"]);
        for (const Node& placed : node["gridTiles"].items()) {
            const auto number = static_cast<int>(placed["t"].integer(0, 1 << 30));
            const auto [entry, is_new] = tiles_.try_emplace({tileset["uid"].number(), number}, map_.tiles.size());
            if (is_new) map_.tiles.emplace_back();
            for (const Node& tag : is_new ? tileset["enumTags"].items() : std::vector<Node>{}) {
                if (std::ranges::count(tag["tileIds"].items(), number, [](const Node& id) { return id.number(); }) == 0)
                    continue;
                Tags& tags = map_.tiles.back().tags;
                if (tags.class_name.empty()) tags.class_name = tag["enumValueId"].text();
                set_property(tags.properties, tag["enumValueId"].text(), {true});
            }
            const auto cell = [&](double pixel) {
                return static_cast<std::int32_t>(std::clamp(std::floor(pixel / layer.grid.size.x), -1e9, 1e9));
            };
            const Vec2 at = pair_of(placed["px"]);
            layer.cells.push_back({{cell(at.x), cell(at.y)}, entry->second});
        }
    }

    MapObject read_entity(const Node& node, const Grid& grid) {
        const Node kind = definition(definitions_["entities"], node["defUid"]);
        const Vec2 size{node["width"].number(kind["width"].number()), node["height"].number(kind["height"].number())};
        const Vec2 pivot = pair_of(node["__pivot"], {kind["pivotX"].number(), kind["pivotY"].number()});
        const Vec2 corner = grid.project(pair_of(node["px"])) - Vec2{pivot.x * size.x, pivot.y * size.y};
        MapObject object{.id = node["iid"].text(),
                         .tags = {node["__identifier"].text()},
                         .shape = {corners_of(corner, corner + size), true},
                         .is_rectangle = true,
                         .at = corner + size / 2};
        read_fields(node, object.tags.properties);
        object.name = text_property(object.tags.properties, {"name"});
        if (!object.id.empty()) set_property(object.tags.properties, "ldtk_iid", {object.id});

        const auto middle_of = [&](const Node& cell) {
            return grid.project({(cell["cx"].number() + 0.5) * grid.size.x, (cell["cy"].number() + 0.5) * grid.size.y});
        };
        for (const Node& field : node["fieldInstances"].items()) {
            const std::string type = field["__type"].text();
            const Node value = field["__value"];
            const std::string shown = definition(kind["fieldDefs"], field["defUid"])["editorDisplayMode"].text();
            if (value && shown.starts_with("Radius") && is_one_of(type, {"Int", "Float"}))
                object.radius = value.number() * (shown == "RadiusGrid" ? grid.size.x : 1);
            for (const Node& item : type.starts_with("Array<") ? value.items() : std::vector{value}) {
                if (item && type.find("EntityRef") != std::string::npos)
                    object.references.push_back(item["entityIid"].text());
                if (item && type == "Point" &&
                    is_one_of(plain_name(field["__identifier"].text()), {"destination", "target", "to"})) {
                    object.destination = middle_of(item);
                }
                if (item && type == "Array<Point>" &&
                    is_one_of(plain_name(field["__identifier"].text()), {"patrol", "route", "path"})) {
                    object.patrol.push_back(middle_of(item));
                }
            }
        }
        return object;
    }

    static void read_fields(const Node& owner, Properties& properties) {
        for (const Node& field : owner["fieldInstances"].items()) {
            if (field["__value"]) set_property(properties, field["__identifier"].text(), field["__value"].value());
        }
    }

    Node definitions_;
    Documents& documents_;
    std::size_t& cells_;
    std::vector<Doubt>& doubts_;
    EditorMap map_;
    /// By the uid of a tileset and a tile's number, or that of a layer and the negative of a value.
    std::map<std::pair<double, int>, TileId> tiles_;
};

}  // namespace

bool is_ldtk_project(const Node& root) {
    return root["defs"] && (root["levels"] || root["worlds"]);
}

EditorFile read_ldtk_project(const Node& root, Documents& documents, const std::optional<std::string>& wanted) {
    std::vector<Node> worlds = root["worlds"].items();
    if (worlds.empty()) worlds.push_back(root);

    std::size_t cells = 0;
    EditorFile file{.is_partial = wanted.has_value()};
    auto& [maps, names, doubts, is_partial] = file;
    for (const Node& world : worlds) {
        const std::vector<Node> levels = world["levels"].items();
        if (levels.size() > limits::rooms)
            world.fail(fmt::format("a world has over {} levels; split it", limits::rooms));
        const std::string world_name = worlds.size() > 1 ? world["identifier"].text() : "";
        const bool is_wanted = !wanted || (!world_name.empty() && wanted == world_name);
        const bool is_joined = is_one_of(world["worldLayout"].text(), {"Free", "GridVania"});
        if (!world_name.empty()) names.push_back(world_name);
        if (is_wanted && is_joined && !levels.empty())
            maps.push_back(Assembly{root, documents, cells, doubts}.world(levels, world_name));

        for (const Node& level : levels) {
            const std::string own_name = level["identifier"].text();
            names.push_back(world_name.empty() ? own_name : fmt::format("{}.{}", world_name, own_name));
            if (wanted == own_name || wanted == names.back() || (is_wanted && !is_joined)) {
                maps.push_back(Assembly{root, documents, cells, doubts}.alone(level, names.back(), world_name));
            }
        }
    }
    if (maps.empty() && !wanted) root.fail("the project has no levels");
    if (maps.empty()) {
        const std::vector<std::string_view> known{names.begin(), names.end()};
        root.fail(fmt::format("there is no level named {}; {}", quote(*wanted), suggest_name(*wanted, known)));
    }
    return file;
}

}  // namespace wend::source
