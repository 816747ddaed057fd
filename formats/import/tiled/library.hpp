#pragma once

#include <map>

#include "tags.hpp"

namespace wend::source {

/// The tilesets and templates of one Tiled map, and the objects that are made from them.
class TiledLibrary {
public:
    struct Tileset {
        Node node;
        std::map<std::uint32_t, Node> described;  ///< The tiles that it says something of.
        std::map<std::uint32_t, TileId> made;
    };
    /// The tilesets of a map or a template, by their first global ids.
    using Palette = std::map<std::uint32_t, Tileset*>;

    TiledLibrary(Documents& documents, std::vector<Tile>& tiles) : documents_{documents}, tiles_{tiles} {}

    void add_tileset(const Node& reference, Palette& palette);
    /// `user` is whatever holds the id, to be blamed if no tileset has it.
    MapCell cell_of(std::uint32_t gid, const Palette& palette, const Node& user);
    MapObject read_object(const Node& node, const Palette& palette, const Grid& grid);

private:
    class Object;

    Palette::const_iterator tileset_of(std::uint32_t gid, const Palette& palette, const Node& user) const;
    Tile make_tile(const Tileset& tileset, std::uint32_t id);
    void place_tile(const Object& object, const Palette& palette, const Grid& grid, MapObject& made);

    Documents& documents_;
    std::vector<Tile>& tiles_;
    std::map<const JsonValue*, Tileset> tilesets_;
    std::vector<const Document*> open_templates_;
};

}  // namespace wend::source
