#pragma once

#include "view.hpp"

/// Putting points on a mesh.
namespace wend::mesh {

/// Enough to put a point inside a polygon for all arithmetic, and too little to matter otherwise.
inline constexpr double hair = 1.0 / 4096;

/// `point` itself if it is in the polygon, and otherwise the nearest point of its border.
Vec2 nearest_in(const View& view, PolygonId polygon, Vec2 point);

/// That point, moved inward until it is `margin` from every edge, as far as there is room.
Place place_in(const View& view, PolygonId polygon, Vec2 point, double margin = hair);

/// A point close to `place` that rounding cannot put on the other side of a thin wall, or in forbidden ground.
Vec2 off_walls(const View& view, const Place& place);

/// The place nearest to `point`, and within `reach`, on what blockers have left of a baked polygon.
Place piece_near(const View& view, PolygonId origin, Vec2 point, double reach = 4);

/// The open place at `point`, or the nearest within `reach`. A point on a wall gets the first open sector met on
/// turning from +x toward +y.
Place place_near(const View& view, FloorId floor, Vec2 point, double reach);

/// The nearest place within `range` whose polygon passes `will_do`.
Place nearest_place(const View& view, FloorId floor, Vec2 point, double range, FunctionRef<bool(PolygonId)> will_do);

/// A point in the same direction, near enough for its arithmetic to be exact, and still outside any level.
Vec2 within_reach(Vec2 start, Vec2 end);

double area_of(const View& view, PolygonId polygon);

}  // namespace wend::mesh
