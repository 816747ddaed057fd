#pragma once

#include <wend/base/ids.hpp>
#include <wend/source/level.hpp>

#include "doubts.hpp"
#include "grid.hpp"

/// A map as its editor holds it, before anything is known to be a wall or a door. Tiled and LDtk are both read into
/// this.
namespace wend::source {

/// What a designer can say of a layer, a tile or an object.
struct Tags {
    std::string class_name;
    Properties properties;
};

struct Figure {
    Shape shape;
    Tags tags;
};

/// A tile of a tileset, or a value of an IntGrid.
struct Tile {
    Tags tags;
    std::vector<Figure> figures;  ///< Its collision shapes, about the middle of its picture.
    Vec2 size;                    ///< Of its picture.
    Vec2 offset;
    bool fits_cell = false;  ///< Whether it is drawn at the size of a cell, and not its own.
    bool keeps_aspect = false;
    std::optional<int> value;  ///< Of an IntGrid. Its name is the class.
};
using TileId = Id<Tile>;

/// The diagonal flip swaps x and y, and comes first. On a hexagonal map it is a turn of 60 degrees.
struct Flips {
    bool horizontal = false;
    bool vertical = false;
    bool diagonal = false;
    bool third_of_turn = false;
};

struct MapCell {
    CellAt at;
    TileId tile;
    Flips flips;
};

struct MapObject {
    std::string id;  ///< Unique in the map, and kept through edits.
    std::string name;
    Tags tags;    ///< With those of its tile.
    Shape shape;  ///< It has no points if the object is a point or a text.
    bool is_rectangle = false;
    Vec2 at;                              ///< Its middle, or the start of a polyline.
    std::vector<Figure> figures;          ///< Its tile's collision shapes, in place.
    std::vector<std::string> references;  ///< The ids of the objects that its properties name.
    std::vector<Vec2> patrol;
    std::optional<Vec2> destination;
    std::optional<double> radius;  ///< Of the circle that its editor draws round it.
    int line = 0;
};

struct MapLayer {
    std::vector<std::string> names;  ///< Those of its groups, and last its own.
    Tags tags;                       ///< With the properties of its groups.
    Grid grid;
    std::vector<MapCell> cells;
    std::vector<MapObject> objects;
    bool is_int_grid = false;
    int line = 0;

    const std::string& name() const { return names.back(); }
};

struct MapFloor {
    std::string name;
    std::vector<Vec2> outline;
    std::vector<Shape> voids;  ///< What is inside the outline, but in none of the rooms that make up the floor.
    std::vector<MapLayer> layers;
    Properties properties;
};

struct EditorMap {
    std::string name;                  ///< Empty if it stands for the whole file.
    std::vector<std::string> aliases;  ///< What `--level` and the settings may call it.
    Vec2 spacing{1, 1};
    Properties properties;
    std::vector<Tile> tiles;
    std::vector<MapFloor> floors;
    bool may_refer_outside = false;  ///< Whether its objects may name those of other maps.

    const Tile& operator[](TileId id) const { return tiles[id.index]; }
};

struct EditorFile {
    std::vector<EditorMap> maps;
    std::vector<std::string> names;  ///< The aliases of all its levels and worlds, even of those that were not read.
    std::vector<Doubt> doubts;
    bool is_partial = false;  ///< Whether only some of it was asked for.
};

/// A point, turned the way that is clockwise on a screen. Right angles are exact.
Vec2 turned(Vec2 point, double degrees);

/// A collision shape of the tile in `cell`, in place.
Shape place_in_cell(const Grid& grid, const Tile& tile, const MapCell& cell, const Shape& shape);

}  // namespace wend::source
