#include "tiled.hpp"

#include <fmt/core.h>

#include <wend/base/box.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/text.hpp>

#include "../editor/words.hpp"
#include "../limits.hpp"
#include "layer_data.hpp"
#include "library.hpp"

namespace wend::source {
namespace {

Grid read_grid(const Node& map) {
    constexpr std::array<std::string_view, 5> layouts{"orthogonal", "oblique", "isometric", "staggered", "hexagonal"};
    const std::string name = map["orientation"] ? map["orientation"].text() : "orthogonal";
    const auto* const layout = std::ranges::find(layouts, name);
    if (layout == layouts.end())
        map["orientation"].fail(fmt::format("the orientation {} is not one that Wend knows", quote(name)));

    Grid grid{.layout = static_cast<Grid::Layout>(layout - layouts.begin()),
              .size = {map.size("tilewidth"), map.size("tileheight")},
              .rows = map["height"].number(),
              .staggers_columns = map["staggeraxis"].text() == "x",
              .staggers_even = map["staggerindex"].text() == "even"};
    if (grid.layout == Grid::Layout::oblique) grid.skew = {map["skewx"].number(), map["skewy"].number()};
    if (grid.layout == Grid::Layout::hexagonal) grid.side = map["hexsidelength"].number();
    if (grid.layout >= Grid::Layout::staggered) {  // Tiled lays these out by even sizes
        grid.size = {std::max(2 * std::floor(grid.size.x / 2), 2.0), std::max(2 * std::floor(grid.size.y / 2), 2.0)};
    }
    return grid;
}

class MapReader {
public:
    MapReader(const Node& root, Documents& documents)
        : root_{root}, grid_{read_grid(root)}, library_{documents, map_.tiles} {}

    EditorMap read() && {
        const bool is_square = grid_.layout == Grid::Layout::orthogonal;
        map_.spacing = is_square ? grid_.size : Vec2{1, 1} * (std::min(grid_.size.x, grid_.size.y) / 2);
        Tags tags;
        for (const Node& tileset : root_["tilesets"].items()) library_.add_tileset(tileset, palette_);
        read_tiled_tags(root_, tags);
        map_.properties = std::move(tags.properties);

        read_layers(root_, {.grid = grid_});
        if (map_.floors.empty()) map_.floors.emplace_back();
        const std::vector<Vec2> outline = find_outline();
        for (MapFloor& floor : map_.floors) floor.outline = outline;
        return std::move(map_);
    }

private:
    /// `inherited` has no contents.
    void read_layers(const Node& group, const MapLayer& inherited) {
        for (const Node& node : group["layers"].items()) {
            MapLayer layer = inherited;
            layer.names.push_back(node["name"].text());
            layer.line = node.line();
            layer.grid.offset = layer.grid.offset + Vec2{node["offsetx"].number(), node["offsety"].number()};
            read_tiled_tags(node, layer.tags);
            layer.tags.class_name = node["class"] ? node["class"].text() : inherited.tags.class_name;

            const std::string type = node["type"].text();
            if (type == "group") read_layers(node, layer);
            if (type != "tilelayer" && type != "objectgroup") continue;
            for (const Node& object : node["objects"].items())
                layer.objects.push_back(library_.read_object(object, palette_, layer.grid));
            for (const Node& chunk : node["chunks"].items()) read_cells(node, chunk, layer);
            // An infinite map's empty layer has a size, and no data.
            if (type == "tilelayer" && !node["chunks"] && !root_["infinite"].flag()) read_cells(node, node, layer);
            floor_of(layer).layers.push_back(std::move(layer));
        }
    }

    void read_cells(const Node& layer_node, const Node& chunk, MapLayer& layer) {
        constexpr std::int64_t far = 1 << 28;
        const auto width = static_cast<std::size_t>(chunk["width"].integer(0, far));
        const std::size_t count = width * static_cast<std::size_t>(chunk["height"].integer(0, far));
        if (cells_ += count; cells_ > limits::map_cells) {
            chunk.fail(fmt::format("the layers have over {} cells in all; split the map", limits::map_cells));
        }
        const CellAt first{static_cast<std::int32_t>(chunk["x"].integer(-far, far)),
                           static_cast<std::int32_t>(chunk["y"].integer(-far, far))};
        const std::vector<std::uint32_t> gids = decode_layer_data(layer_node, chunk["data"], count);
        for (std::size_t i = 0; i < gids.size(); ++i) {
            if (gids[i] << 4U == 0) continue;
            MapCell& cell = layer.cells.emplace_back(library_.cell_of(gids[i], palette_, chunk));
            cell.at = {first.x + static_cast<std::int32_t>(i % width), first.y + static_cast<std::int32_t>(i / width)};
        }
    }

    MapFloor& floor_of(const MapLayer& layer) {
        std::string name = text_property(layer.tags.properties, {"floor"});
        if (is_one_of(name, {"true", "false"})) name.clear();  // it says that the layer is flooring
        const auto floor = std::ranges::find(map_.floors, lower_case(name),
                                             [](const MapFloor& each) { return lower_case(each.name); });
        if (floor != map_.floors.end()) return *floor;
        // Layers that name no floor make up the first.
        return *map_.floors.insert(name.empty() ? map_.floors.begin() : map_.floors.end(), MapFloor{name});
    }

    /// An infinite map reaches as far as its tiles, or with none, a cell past its objects.
    std::vector<Vec2> find_outline() const {
        if (!root_["infinite"].flag()) {
            const auto last = [&](const char* key) {
                return static_cast<std::int32_t>(std::min(root_.size(key), 1e9)) - 1;
            };
            return grid_.outline_of({}, {last("width"), last("height")});
        }
        Box cells;
        Box drawn;
        Box objects;
        std::vector<Vec2> offsets;
        for (const MapFloor& floor : map_.floors) {
            for (const MapLayer& layer : floor.layers) {
                for (const MapObject& object : layer.objects) {
                    objects.add(object.at);
                    for (const Vec2 point : object.shape.points) objects.add(point);
                }
                if (layer.cells.empty()) continue;
                Box own;
                for (const MapCell& cell : layer.cells) own.add(Vec2{cell.at.x + 0.0, cell.at.y + 0.0});
                for (const Vec2 corner : outline_of(layer.grid, own)) drawn.add(corner);
                cells.add(own);
                offsets.push_back(layer.grid.offset);
            }
        }
        if (cells.empty()) {
            return objects.empty() ? grid_.outline_of({}, {})
                                   : corners_of(objects.min - grid_.size, objects.max + grid_.size);
        }
        if (std::ranges::count(offsets, offsets.front()) < std::ssize(offsets)) return corners_of(drawn.min, drawn.max);
        Grid moved = grid_;
        moved.offset = offsets.front();
        return outline_of(moved, cells);
    }

    static std::vector<Vec2> outline_of(const Grid& grid, const Box& cells) {
        const auto cell_at = [](Vec2 at) {
            return CellAt{static_cast<std::int32_t>(at.x), static_cast<std::int32_t>(at.y)};
        };
        return grid.outline_of(cell_at(cells.min), cell_at(cells.max));
    }

    Node root_;
    Grid grid_;
    EditorMap map_;
    TiledLibrary library_;
    TiledLibrary::Palette palette_;
    std::size_t cells_ = 0;
};

}  // namespace

bool is_tiled_map(const Node& root) {
    return root["type"].text() == "map" || (root["layers"] && root["tilewidth"]);
}

EditorMap read_tiled_map(const Node& root, Documents& documents) {
    return MapReader{root, documents}.read();
}

}  // namespace wend::source
