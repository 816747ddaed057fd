#pragma once

#include <wend/baked/internal/level_file.hpp>
#include <wend/core/internal/hot_loops.hpp>
#include <wend/space/casts.hpp>

/// Finding a point in the sound mesh, and moving about that point.
namespace wend {

/// Rounding to the grid moves a slanted wall, and a point on it, apart by up to this many steps.
inline constexpr std::int32_t rounding_reach = 2;

/// How far a point is to the left of a line, as an area.
struct Offset {
    std::int64_t area = 0;
    std::int64_t margin = 0;  ///< What rounding could account for.

    bool is_well_left() const { return area > margin; }
    bool is_well_right() const { return area < -margin; }
};

inline Offset offset_from(baked::GridPoint from, baked::GridPoint to, baked::GridPoint point) {
    const baked::GridPoint along = to - from;
    return {cross(along, point - from), rounding_reach * (std::int64_t{std::abs(along.x)} + std::abs(along.y))};
}

inline bool is_well_inside(baked::GridPoint a, baked::GridPoint b, baked::GridPoint c, baked::GridPoint point) {
    return all_of(offset_from(a, b, point).is_well_left(), offset_from(b, c, point).is_well_left(),
                  offset_from(c, a, point).is_well_left());
}

/// A point and its triangle. For a point on a wall, the triangle says which side of the wall it is on.
struct Spot {
    baked::GridPoint point;
    std::uint32_t triangle = no_index;
    bool is_well_inside = false;  ///< If so, it is near no edge.

    explicit operator bool() const { return triangle != no_index; }
};

/// Whether `point` is in `triangle`, and too far from any wall for rounding to matter. It may be on an edge that is
/// none.
bool is_plainly_in(const baked::SoundMesh& mesh, std::uint32_t triangle, baked::GridPoint point);

/// A point on a wall gets the first open sector met on turning from +x toward +y. One inside a solid wall, outside the
/// level or on no floor gets no triangle.
Spot locate(const Scene& scene, const Position& at);
/// The same for many, which wait on memory together. `spots` must be as long as `points`.
void locate_all(const Scene& scene, std::span<const Position> points, std::span<Spot> spots);

/// Whether `test(material, door)` holds for a wall or a closed door of `barrier`. For a wall, `door` is none.
bool any_obstacle(const Scene& scene, baked::BarrierId barrier, auto test) {
    if (barrier == baked::no_barrier) return false;
    const baked::Level& level = scene.level().baked();
    const baked::Barrier& parts = level.space.barriers[barrier];
    return std::ranges::any_of(parts.materials, [&](MaterialId material) { return test(material, DoorId{}); }) ||
           std::ranges::any_of(parts.doors, [&](DoorId door) {
               return !scene.is_open(door) && test(level.catalog.doors[door].material, door);
           });
}

inline bool stops_movement(const Scene& scene, baked::BarrierId barrier) {
    return any_obstacle(scene, barrier, [](MaterialId, DoorId) { return true; });
}

inline bool stops_ray(const Scene& scene, baked::BarrierId barrier, StoppedBy stopped_by) {
    return any_obstacle(scene, barrier, [&](MaterialId material, DoorId) {
        return stopped_by == StoppedBy::solid || scene.level()[material].blocks_sight;
    });
}

/// Calls `visit(triangle, cost)` for each triangle that holds the point of `spot` and can be reached without leaving
/// that point. `toll(edge)` is the cost of crossing an edge, and infinite if it cannot be crossed. A triangle that can
/// be reached both ways round a vertex is visited twice.
void around(const baked::SoundMesh& mesh, const Spot& spot, auto toll, auto visit) {
    visit(spot.triangle, 0.0);
    if (spot.is_well_inside) return;
    for (std::uint32_t edge = 3 * spot.triangle; edge < 3 * spot.triangle + 3; ++edge) {
        if (mesh.start_of(edge) == spot.point) {
            for (const baked::Turn turn : {baked::Turn::left, baked::Turn::right}) {
                double cost = 0;
                for (baked::Pivot step = mesh.pivot(edge, turn); step.corner != edge;
                     step = mesh.pivot(step.corner, turn)) {
                    cost += toll(step.crossed);
                    if (cost == infinity || step.corner == no_index) break;
                    visit(baked::triangle_of(step.corner), cost);
                }
            }
        } else if (mesh.end_of(edge) != spot.point && side(mesh.start_of(edge), mesh.end_of(edge), spot.point) == 0) {
            const double cost = toll(edge);
            const std::uint32_t twin = mesh.edges[edge].twin;
            if (cost != infinity && twin != no_index) visit(baked::triangle_of(twin), cost);
        }
    }
}

}  // namespace wend
