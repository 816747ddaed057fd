#include "places.hpp"

#include <wend/space/internal/mesh_walk.hpp>

namespace wend::mesh {
namespace {

bool is_well_inside(const View& view, PolygonId polygon, Vec2 point) {
    bool is_inside = true;
    view.for_each_edge(polygon, [&](EdgeId, const Segment& edge) {
        const Vec2 along = edge.to - edge.from;
        is_inside &= cross(along, point - edge.from) > rounding_reach * (std::abs(along.x) + std::abs(along.y));
    });
    return is_inside;
}

/// Orders directions as they are met on turning from +x toward +y, from 0 up to 4.
double bearing_of(Vec2 way) {
    const double slope = way.x / (std::abs(way.x) + std::abs(way.y));
    return way.y >= 0 ? 1 - slope : 3 + slope;
}

/// Of the directions from `point`, which is on the polygon, into it, the bearing of the first.
double first_bearing(const View& view, PolygonId polygon, Vec2 point) {
    Vec2 opening{1, 0};
    bool holds_plus_x = true;
    view.for_each_edge(polygon, [&](EdgeId, const Segment& edge) {
        if (length(offset_to(edge, point)) > rounding_reach) return;
        const Vec2 along = edge.to - edge.from;
        if (along.y > 0 || (along.y == 0 && along.x < 0)) holds_plus_x = false;
        if (distance(edge.to, point) > rounding_reach) opening = along;
    });
    return holds_plus_x ? 0 : bearing_of(opening);
}

Vec2 middle_of(const View& view, PolygonId polygon) {
    Vec2 sum;
    double corners = 0;
    view.for_each_edge(polygon, [&](EdgeId, const Segment& edge) {
        sum = sum + edge.from;
        ++corners;
    });
    return sum / corners;
}

/// Until it is `margin` from each edge that `repels`, as far as there is room.
Vec2 moved_inward(const View& view, PolygonId polygon, Vec2 point, double margin, auto repels) {
    view.for_each_edge(polygon, [&](EdgeId id, const Segment& edge) {
        const Vec2 normal = normalized(perpendicular(edge.to - edge.from));
        if (repels(id)) point = point + normal * std::max(margin - dot(normal, point - edge.from), 0.0);
    });

    // In a sharp corner, each edge has pushed it toward the other, so it heads for the middle.
    const Vec2 inward = middle_of(view, polygon) - point;
    double share = 0;
    view.for_each_edge(polygon, [&](EdgeId id, const Segment& edge) {
        const Vec2 along = edge.to - edge.from;
        const double lacking = 0.99 * margin * length(along) - cross(along, point - edge.from);
        if (repels(id) && lacking > 0) share = std::max(share, lacking / std::max(cross(along, inward), lacking));
    });
    return point + inward * share;
}

void for_each_near(const View& view, FloorId floor, Vec2 point, double reach, auto visit) {
    view.for_each_origin_near(floor, Box{point, point}.grown(reach),
                              [&](PolygonId origin) { view.for_each_piece(origin, visit); });
}

}  // namespace

Vec2 nearest_in(const View& view, PolygonId polygon, Vec2 point) {
    bool is_inside = true;
    Vec2 nearest;
    double least = infinity;
    view.for_each_edge(polygon, [&](EdgeId, const Segment& edge) {
        const Vec2 along = edge.to - edge.from;
        is_inside &= cross(along, point - edge.from) >= 0;
        const Vec2 foot = edge.from + along * std::clamp(dot(point - edge.from, along) / dot(along, along), 0.0, 1.0);
        if (const double gap = length_squared(foot - point); gap < least) {
            least = gap;
            nearest = foot;
        }
    });
    return is_inside ? point : nearest;
}

Place place_in(const View& view, PolygonId polygon, Vec2 point, double margin) {
    return {moved_inward(view, polygon, nearest_in(view, polygon, point), margin, [](EdgeId) { return true; }),
            polygon};
}

Vec2 off_walls(const View& view, const Place& place) {
    constexpr double margin = 2 * rounding_reach;
    // At a corner, the wall may be another polygon's.
    bool is_at_corner = false;
    view.for_each_edge(place.polygon,
                       [&](EdgeId, const Segment& edge) { is_at_corner |= distance(edge.from, place.at) < margin; });
    const Vec2 inward = middle_of(view, place.polygon) - place.at;
    const Vec2 point = is_at_corner ? place.at + inward * std::min(8 * margin / length(inward), 1.0) : place.at;
    return moved_inward(view, place.polygon, point, margin, [&](EdgeId id) { return !view.is_open(view[id]); });
}

Place piece_near(const View& view, PolygonId origin, Vec2 point, double reach) {
    if (!view.is_cut()) return {point, origin};
    PolygonId best;
    view.for_each_piece(origin, [&](PolygonId piece) {
        if (view[piece].terrain == blocked_ground || (best && reach == 0)) return;
        const double gap = distance(nearest_in(view, piece, point), point);
        if (gap > reach) return;
        reach = gap;
        best = piece;
    });
    return best ? place_in(view, best, point) : Place{};
}

Place place_near(const View& view, FloorId floor, Vec2 point, double reach) {
    for (const std::uint32_t origin : view.baked().floors[floor.index].faces_near(baked::rounded(point))) {
        PolygonId holder;
        view.for_each_piece(PolygonId{origin}, [&](PolygonId piece) {
            if (is_well_inside(view, piece, point)) holder = piece;
        });
        if (holder && view.is_open(holder)) return {point, holder};
    }

    PolygonId best;
    double least = std::max<double>(reach, rounding_reach);
    double first = infinity;
    for_each_near(view, floor, point, least, [&, limit = least](PolygonId polygon) {
        if (!view.is_open(polygon)) return;
        const Vec2 way = nearest_in(view, polygon, point) - point;
        const double gap = length(way) <= rounding_reach ? 0 : length(way);
        // The two sides of a thin blocker are equally near, give or take rounding, which may also tilt +x either way.
        const double bearing =
            gap == 0 ? first_bearing(view, polygon, point) : bearing_of(way + perpendicular(way) / 1024);
        const bool is_tied = best && (gap == 0) == (least == 0) && std::abs(gap - least) <= rounding_reach;
        if (gap > limit || (is_tied ? bearing >= first : gap > least)) return;
        least = gap;
        first = bearing;
        best = polygon;
    });
    return best ? place_in(view, best, point) : Place{};
}

Place nearest_place(const View& view, FloorId floor, Vec2 point, double range, FunctionRef<bool(PolygonId)> will_do) {
    const baked::CellIndex& cells = view.baked().floors[floor.index];
    const double widest = length(point) + 2.0 * baked::grid_reach;
    PolygonId best;
    double least = range;
    // A square that widens until it holds the circle through the best yet.
    for (double reach = cells.cell_width() / 2;; reach *= 2) {
        for_each_near(view, floor, point, std::min(reach, least), [&](PolygonId polygon) {
            if (polygon == best || !will_do(polygon)) return;
            const double gap = distance(point, nearest_in(view, polygon, point));
            if (gap < least || (gap == least && !best)) {
                least = gap;
                best = polygon;
            }
        });
        if (reach >= std::min(least, widest)) break;
    }
    return best ? place_in(view, best, point) : Place{};
}

Vec2 within_reach(Vec2 start, Vec2 end) {
    const Vec2 way = end - start;
    const double share = 0x1p40 / std::max(std::abs(way.x), std::abs(way.y));
    return share < 1 ? start + way * share : end;
}

double area_of(const View& view, PolygonId polygon) {
    const Vec2 first = view.start_of(view[polygon].first);
    double twice = 0;
    view.for_each_edge(polygon,
                       [&](EdgeId, const Segment& edge) { twice += cross(edge.from - first, edge.to - first); });
    return twice / 2;
}

}  // namespace wend::mesh
