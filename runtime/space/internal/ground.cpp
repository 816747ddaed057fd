#include "ground.hpp"

#include "box_search.hpp"

namespace wend {
namespace {

using baked::GridPoint;

/// Whether a patch that is left of this edge owns the edge itself.
bool owns_border(GridPoint along) {
    return along.y < 0 || (along.y == 0 && along.x > 0);
}

/// The share of the segment from `from` to `to` that lies in `patch`. If they are one point, 0 or 1.
double share_in(const baked::Patch& patch, GridPoint from, GridPoint to) {
    double enter = 0;
    double leave = 1;
    GridPoint previous = patch.corners.back();
    for (const GridPoint corner : patch.corners) {
        const auto start = static_cast<double>(side(previous, corner, from));
        const auto end = static_cast<double>(side(previous, corner, to));
        if (start <= 0 && end <= 0 && (start < 0 || end < 0 || !owns_border(corner - previous))) return 0;
        if (start < 0) enter = std::max(enter, start / (start - end));
        if (end < 0) leave = std::min(leave, start / (start - end));
        previous = corner;
    }
    return std::max(leave - enter, 0.0);
}

}  // namespace

AreaId area_under(const baked::Space& space, const Position& at) {
    AreaId found;
    if (space.grid.bounds().contains(at.point())) {
        for_each_stretch(space, at.floor, {at.point(), at.point()}, [&](AreaId area, double) { found = area; });
    }
    return found;
}

void for_each_stretch(const baked::Space& space, FloorId floor, const Segment& walk,
                      FunctionRef<void(AreaId, double)> visit) {
    const baked::FloorSpace& ground = space.floors[floor.index];
    if (ground.patches.empty()) return;

    const GridPoint from = space.grid.snap(space.grid.bounds().nearest(walk.from));
    const GridPoint to = space.grid.snap(space.grid.bounds().nearest(walk.to));
    const Sweep sweep{walk, space.grid.tolerance};
    for_each_in(
        ground.patch_tree, [&](const Box& box) { return sweep.may_touch(box); },
        [&](std::uint32_t item) {
            const baked::Patch& patch = ground.patches[Id<baked::Patch>{item}];
            if (const double share = share_in(patch, from, to); share > 0) visit(patch.area, share);
        });
}

}  // namespace wend
