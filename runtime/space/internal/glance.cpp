#include "glance.hpp"

namespace wend {

Glance glance_along(const Scene& scene, FloorId floor, const Spot& from, Vec2 to, StoppedBy stopped_by) {
    using baked::GridPoint;
    const baked::Space& space = scene.level().baked().space;
    const baked::SoundMesh& mesh = space.floors[floor.index].mesh;
    const GridPoint end = space.grid.snap(to);
    const auto stops = [&](baked::BarrierId barrier) { return stops_ray(scene, barrier, stopped_by); };
    if (stops(mesh.fills[from.triangle])) return Glance::stopped;

    const GridPoint along = end - from.point;
    const std::int64_t margin = offset_from(from.point, end, end).margin;
    const auto side_of = [&](GridPoint vertex) { return cross(along, vertex - from.point); };
    const std::uint32_t first = 3 * from.triangle;
    const std::array corners{mesh.start_of(first), mesh.start_of(first + 1), mesh.start_of(first + 2)};
    const std::array sides{side_of(corners[0]), side_of(corners[1]), side_of(corners[2])};
    const auto is_way_out = [&](std::uint32_t i, std::uint32_t next) {
        return all_of(sides[i]<-margin, sides[next]> margin);
    };
    const unsigned ways_out =
        (is_way_out(0, 1) ? 1U : 0U) | (is_way_out(1, 2) ? 2U : 0U) | (is_way_out(2, 0) ? 4U : 0U);
    if (ways_out == 0) return Glance::too_close_to_call;

    const std::uint32_t out = ways_out / 2;
    std::uint32_t exit = first + out;
    GridPoint right = corners[out];
    GridPoint left = corners[(out + 1) % 3];
    while (cross(left - right, end - right) < 0) {
        const baked::Onward& next = mesh.onward[exit];
        if (next.by_left == no_index || (next.has_barrier != 0 && stops(mesh.edges[exit].barrier)))
            return offset_from(right, left, end).is_well_right() ? Glance::stopped : Glance::too_close_to_call;
        const std::int64_t side = side_of(next.apex);
        if (std::abs(side) <= margin) return Glance::too_close_to_call;
        exit = either(side > 0, std::uint32_t{next.by_right}, next.by_left);
        left = either(side > 0, next.apex, left);
        right = either(side > 0, right, next.apex);
    }
    const bool is_inside = is_well_inside(right, left, mesh.start_of(baked::previous_edge(exit)), end);
    return is_inside || is_plainly_in(mesh, baked::triangle_of(exit), end) ? Glance::clear : Glance::too_close_to_call;
}

}  // namespace wend
