#pragma once

#include "view.hpp"

namespace wend::mesh {

/// A corner of a polygon is named by the edge that starts there.
struct Corner {
    EdgeId edge;
    PolygonId polygon;

    explicit operator bool() const { return static_cast<bool>(edge); }
};

/// The edge by which a corner is left on turning round its vertex.
inline EdgeId side_of(const View& view, const Corner& corner, Turn turn) {
    return turn == Turn::left ? view.previous(corner.edge) : corner.edge;
}

/// The next corner round the vertex, across `side`.
inline Corner corner_beyond(const View& view, EdgeId side, Turn turn) {
    const Edge& edge = view[side];
    return {turn == Turn::left ? edge.twin : view[edge.twin].next, edge.beyond};
}

/// The last corner that is come to on turning round a vertex. None if nothing stops the turn.
WEND_INLINE Corner last_corner(const View& view, const Corner& first, Turn turn, auto can_cross) {
    Corner corner = first;
    do {
        const EdgeId side = side_of(view, corner, turn);
        if (!can_cross(view[side])) return corner;
        corner = corner_beyond(view, side, turn);
    } while (corner.edge != first.edge);
    return {};
}

/// The open ground round a vertex, from the wall on its right to the wall on its left.
struct Sector {
    Sector(const View& view, const Corner& right_end, const Corner& left_end)
        : right{right_end},
          left{left_end},
          right_wall{view.start_of(view[right.edge].next) - view.start_of(right.edge)},
          left_wall{view.start_of(view.previous(left.edge)) - view.start_of(left.edge)} {}

    const Corner& end(Turn turn) const { return turn == Turn::left ? left : right; }

    /// Whether a string that arrives heading `ahead` could turn that way: whether it would meet the wall within half a
    /// circle. A needless turn is harmless and a lost one is not, so whatever rounding could decide is let through.
    bool lets_turn(Vec2 ahead, Turn turn) const {
        const Vec2 wall = turn == Turn::left ? left_wall : right_wall;
        const double aside = turn == Turn::left ? cross(ahead, wall) : cross(wall, ahead);
        if (std::abs(aside) > 0x1p-20 * std::abs(dot(ahead, wall))) return aside > 0;
        // Back the way it came is a turn only round the tip of a thin wall.
        return dot(ahead, wall) > 0 || dot(left_wall, right_wall) > 0;
    }

    Corner right;
    Corner left;
    Vec2 right_wall;
    Vec2 left_wall;
};

/// With every door open.
inline Sector sector_of_bend(const View& view, const Corner& corner) {
    const auto is_way = [](const Edge& edge) { return static_cast<bool>(edge.twin); };
    return {view, last_corner(view, corner, Turn::right, is_way), last_corner(view, corner, Turn::left, is_way)};
}

}  // namespace wend::mesh
