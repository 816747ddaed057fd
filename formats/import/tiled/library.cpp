#include "library.hpp"

#include <fmt/core.h>

#include <wend/base/box.hpp>
#include <wend/source/describe.hpp>

#include "../editor/words.hpp"

namespace wend::source {
namespace {

constexpr std::uint32_t id_bits = 0x0FFF'FFFF;
/// A circle has this many sides, which stray from it by half a per cent of its radius.
constexpr int circle_sides = 32;

/// A rectangle whose corners are quarters of an ellipse with the half axes `round`.
std::vector<Vec2> rounded_rectangle(Vec2 size, Vec2 round) {
    std::vector<Vec2> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 centre{quarter % 3 == 0 ? size.x - round.x : round.x, quarter < 2 ? size.y - round.y : round.y};
        for (int step = 0; step <= circle_sides / 4; ++step) {
            const Vec2 way = turned({1, 0}, 90 * quarter + 360.0 * step / circle_sides);
            const Vec2 point = centre + Vec2{way.x * round.x, way.y * round.y};
            if (points.empty() || (point != points.back() && point != points.front())) points.push_back(point);
        }
    }
    return points;
}

/// Where a tile object's position is in its picture, as shares of the width and height.
Vec2 alignment_of(const std::string& name, const Grid& grid) {
    if (name.empty() || name == "unspecified") return {grid.layout == Grid::Layout::isometric ? 0.5 : 0, 1};
    return {name.ends_with("left")    ? 0
            : name.ends_with("right") ? 1
                                      : 0.5,
            name.starts_with("top")      ? 0
            : name.starts_with("bottom") ? 1
                                         : 0.5};
}

}  // namespace

/// An object's own keys, over those of its template.
class TiledLibrary::Object {
public:
    Node own;
    Node base;

    Node operator[](std::string_view key) const { return own[key] || !base ? own[key] : base[key]; }
    Vec2 position() const { return {own["x"].number(), own["y"].number()}; }
    Vec2 size(Vec2 otherwise = {}) const {
        return {(*this)["width"].number(otherwise.x), (*this)["height"].number(otherwise.y)};
    }

    /// About its position, and not yet turned. Gives whether it is a plain rectangle.
    bool read_shape(Shape& shape) const {
        const auto has_form = [](const Node& node) {
            return node["polygon"] || node["polyline"] || node["ellipse"] || node["capsule"] || node["point"] ||
                   node["text"];
        };
        const Node form = has_form(own) || !base ? own : base;
        const Vec2 extent = size();
        shape.filled = !form["polyline"];
        for (const Node& point : form[shape.filled ? "polygon" : "polyline"].items()) {
            shape.points.push_back({point["x"].number(), point["y"].number()});
        }
        if (shape.points.size() < 3) shape.filled = false;
        if (shape.points.size() < 2) shape.points.clear();
        if (form["polygon"] || form["polyline"] || form["point"].flag() || form["text"] || extent == Vec2{})
            return false;

        const bool is_round = form["ellipse"].flag() || form["capsule"].flag();
        const Vec2 round = form["ellipse"].flag() ? extent / 2 : Vec2{1, 1} * (std::min(extent.x, extent.y) / 2);
        shape.filled = extent.x != 0 && extent.y != 0;
        shape.points = !shape.filled ? std::vector{Vec2{}, extent}
                       : is_round    ? rounded_rectangle(extent, round)
                                     : corners_of({}, extent);
        return shape.filled && !is_round;
    }
};

void TiledLibrary::add_tileset(const Node& reference, Palette& palette) {
    const Node node = reference["source"] ? documents_.follow(reference["source"], "tileset").root() : reference;
    if (!node["tilewidth"] || node["layers"] || node["orientation"]) {
        reference.fail(reference["source"] ? quote(reference["source"].text()) + " is not a tileset"
                                           : R"(a tileset has no "tilewidth")");
    }
    const auto [entry, is_new] = tilesets_.try_emplace(&node.value(), Tileset{node});
    palette[static_cast<std::uint32_t>(reference["firstgid"].integer(1, id_bits, 1))] = &entry->second;
    if (!is_new || (node["tiles"] && node["tiles"].value().as<JsonObject>())) return;
    for (const Node& tile : node["tiles"].items()) {
        entry->second.described[static_cast<std::uint32_t>(tile["id"].integer(0, id_bits))] = tile;
    }
}

TiledLibrary::Palette::const_iterator TiledLibrary::tileset_of(std::uint32_t gid, const Palette& palette,
                                                               const Node& user) const {
    const auto after = palette.upper_bound(gid & id_bits);
    if (after == palette.begin()) user.fail(fmt::format("tile {} is in none of the tilesets", gid & id_bits));
    return std::prev(after);
}

MapCell TiledLibrary::cell_of(std::uint32_t gid, const Palette& palette, const Node& user) {
    const auto& [first, tileset] = *tileset_of(gid, palette, user);
    const std::uint32_t id = (gid & id_bits) - first;
    if (!tileset->made.contains(id)) {
        Tile tile = make_tile(*tileset, id);
        tileset->made[id] = TileId{tiles_.size()};
        tiles_.push_back(std::move(tile));
    }
    const auto has = [gid](std::uint32_t bit) { return (gid >> bit & 1U) != 0; };
    return {.tile = tileset->made[id], .flips = {has(31), has(30), has(29), has(28)}};
}

Tile TiledLibrary::make_tile(const Tileset& tileset, std::uint32_t id) {
    const Node& set = tileset.node;
    const std::string key = std::to_string(id);
    const auto listed = tileset.described.find(id);
    // Before Tiled 1.2, tiles and their properties were kept apart, each under its number.
    const Node node = listed != tileset.described.end() ? listed->second : set["tiles"][key];
    Tile tile{.offset = {set["tileoffset"]["x"].number(), set["tileoffset"]["y"].number()},
              .fits_cell = set["tilerendersize"].text() == "grid",
              .keeps_aspect = set["fillmode"].text() == "preserve-aspect-fit"};
    for (const auto& [name, value] : set["tileproperties"][key].members()) {
        if (value) set_property(tile.tags.properties, std::string{name}, value.value());
    }
    read_tiled_tags(node, tile.tags);
    tile.size = {node["width"].number(node["imagewidth"].number(set["tilewidth"].number())),
                 node["height"].number(node["imageheight"].number(set["tileheight"].number()))};
    if (tile.size.x <= 0 || tile.size.y <= 0) set.fail(fmt::format("tile {} has no size", id));

    Grid grid{.offset = tile.size / -2};
    if (set["grid"]["orientation"].text() == "isometric") {
        grid = {.layout = Grid::Layout::isometric,
                .size = {set["grid"].size("width"), set["grid"].size("height")},
                .rows = 1};
        grid.offset = Vec2{0, tile.size.y - grid.size.y} - tile.size / 2;
    }
    for (const Node& each : node["objectgroup"]["objects"].items()) {
        MapObject object = read_object(each, {}, grid);
        if (!object.shape.points.empty()) tile.figures.push_back({std::move(object.shape), std::move(object.tags)});
    }
    return tile;
}

MapObject TiledLibrary::read_object(const Node& node, const Palette& palette, const Grid& grid) {
    Object object{node, {}};
    Palette template_palette;
    const std::size_t depth = open_templates_.size();
    if (node["template"]) {
        const Document& file = documents_.follow(node["template"], "template");
        object.base = file.root()["object"];
        if (!object.base) node.fail(quote(node["template"].text()) + " is not a template");
        if (std::ranges::count(open_templates_, &file) > 0 || object.base["template"]) {
            node.fail(fmt::format("the template {} includes itself; detach it here", quote(node["template"].text())));
        }
        open_templates_.push_back(&file);
        if (file.root()["tileset"]) add_tileset(file.root()["tileset"], template_palette);
    }

    MapObject made{.id = node["id"].text(), .name = object["name"].text(), .line = node.line()};
    const Vec2 origin = grid.project(object.position());
    if (object["gid"]) {
        place_tile(object, node["gid"] ? palette : template_palette, grid, made);
    } else {
        made.is_rectangle = object.read_shape(made.shape);
        for (Vec2& point : made.shape.points) point = grid.project(object.position() + point) - origin;
    }
    if (object.base) read_tiled_tags(object.base, made.tags);
    read_tiled_tags(node, made.tags, &made.references);
    open_templates_.resize(depth);

    const auto put_in_place = [&, degrees = object["rotation"].number()](Shape& shape) {
        for (Vec2& point : shape.points) point = origin + turned(point, degrees);
    };
    put_in_place(made.shape);
    for (Figure& figure : made.figures) put_in_place(figure.shape);
    Box bounds;
    for (const Vec2 point : made.shape.points) bounds.add(point);
    made.at = bounds.empty() ? origin : made.shape.filled ? bounds.centre() : made.shape.points.front();
    return made;
}

void TiledLibrary::place_tile(const Object& object, const Palette& palette, const Grid& grid, MapObject& made) {
    const auto gid = static_cast<std::uint32_t>(object["gid"].integer(0, 0xFFFF'FFFF));
    const MapCell cell = cell_of(gid, palette, object["gid"]);
    const Tile& tile = tiles_[cell.tile.index];
    const Vec2 size = object.size(tile.size) == Vec2{} ? tile.size : object.size(tile.size);
    Vec2 scale{size.x / tile.size.x, size.y / tile.size.y};
    if (tile.keeps_aspect) scale = Vec2{1, 1} * std::min(scale.x, scale.y);
    const Vec2 share =
        alignment_of(tileset_of(gid, palette, object["gid"])->second->node["objectalignment"].text(), grid);
    const Vec2 middle{(0.5 - share.x) * size.x + tile.offset.x * scale.x,
                      (0.5 - share.y) * size.y + tile.offset.y * scale.y};

    made.tags = tile.tags;
    made.shape = {corners_of(middle - size / 2, middle + size / 2), true};
    made.is_rectangle = true;
    made.figures = tile.figures;
    for (Figure& figure : made.figures) {
        for (Vec2& point : figure.shape.points) {
            point = middle + Vec2{point.x * (cell.flips.horizontal ? -scale.x : scale.x),
                                  point.y * (cell.flips.vertical ? -scale.y : scale.y)};
        }
    }
}

}  // namespace wend::source
