#pragma once

#include <wend/base/box.hpp>
#include <wend/editor/json/json.hpp>

namespace wend::editor {

/// A grid of tiles, as a level's JSON has it.
class TileGrid {
public:
    TileGrid(Json json, Vec2 spacing);

    Box bounds() const;
    bool is_solid_at(Vec2 point) const;
    /// The tile that is there, or would be if the grid were larger.
    Box tile_at(Vec2 point) const;
    /// Calls `visit` for each run of solid tiles in a row.
    void for_each_run(FunctionRef<void(const Box&)> visit) const;

    /// With every tile from one point to the other made solid, or open. The grid grows to take new solid ones.
    Json painted(Vec2 from, Vec2 to, bool solid) const;

private:
    Vec2 cell_at(Vec2 point) const;
    Vec2 corner_of(Vec2 cell) const { return origin_ + Vec2{cell.x * size_.x, cell.y * size_.y}; }

    Json json_;
    Vec2 origin_;
    Vec2 size_;
    Vec2 cells_;
};

}  // namespace wend::editor
