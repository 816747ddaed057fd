#pragma once

#include <cstdint>
#include <vector>

#include <wend/base/vec2.hpp>

namespace wend::source {

/// A cell's column and row.
struct CellAt {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr auto operator<=>(CellAt, CellAt) = default;
};

/// Where an editor draws its cells, in its own pixels.
struct Grid {
    enum class Layout : std::uint8_t { orthogonal, oblique, isometric, staggered, hexagonal };

    Layout layout = Layout::orthogonal;
    Vec2 size{1, 1};
    Vec2 offset;
    Vec2 skew;                      ///< Oblique: how far each row moves right, and each column down.
    double rows = 0;                ///< Isometric: the map's height, which fixes where its top corner is.
    double side = 0;                ///< Hexagonal: the length of the two sides that lie along an axis.
    bool staggers_columns = false;  ///< Staggered and hexagonal: or else rows.
    bool staggers_even = false;

    std::vector<Vec2> outline_of(CellAt cell) const;
    /// The bottom left corner of a tile's picture.
    Vec2 anchor_of(CellAt cell) const;
    /// Where a point that is given in an object's coordinates is drawn.
    Vec2 project(Vec2 point) const;
    /// Round the cells from `first` to `last`, both included.
    std::vector<Vec2> outline_of(CellAt first, CellAt last) const;
};

std::vector<Vec2> corners_of(Vec2 low, Vec2 high);

}  // namespace wend::source
