#include "walls.hpp"

#include <wend/baked/internal/level_file.hpp>
#include <wend/space/internal/blockers.hpp>
#include <wend/space/internal/box_search.hpp>

#include "one_lane.hpp"

namespace wend {
namespace {

void for_each_wall_near(const Scene& scene, const Position& at, const double& range, auto visit) {
    const baked::FloorSpace& space = scene.level().baked().space.floors[at.floor.index];
    const Vec2 centre = at.point();
    const auto may_hold = [&](const Box& box) { return length_squared(box.nearest(centre) - centre) < range * range; };
    for_each_in(space.wall_tree, may_hold, [&](std::uint32_t item) {
        const baked::Wall& wall = space.walls[Id<baked::Wall>{item}];
        const Vec2 offset = offset_to({wall.from, wall.to}, centre);
        if (length_squared(offset) < range * range) visit(wall, offset);
    });
}

void learn_walls(const Scene& scene, const Position& at, const Pace& pace, KnownWalls& known) {
    struct Found {
        double range = 0;
        const baked::Wall* wall = nullptr;
    };
    std::array<Found, widest_lanes + 1> nearest;
    std::uint32_t count = 0;
    double clear = 4 * pace.radius + pace.max_speed * std::max(0.75, 2.0 / pace.per_step);
    for_each_wall_near(scene, at, clear, [&](const baked::Wall& wall, Vec2 offset) {
        const double range = length(offset);
        // The kernel knows nothing of doors, and could not say which way is out of a wall that the agent is right on.
        if (wall.door || range < pace.radius / 2) {
            clear = wall.door ? range : 0;
            return;
        }
        std::uint32_t place = count++;
        for (; place > 0 && nearest[place - 1].range > range; --place) nearest[place] = nearest[place - 1];
        nearest[place] = {range, &wall};
        if (count > widest_lanes) clear = std::min(clear, nearest[--count].range);
    });

    known.anchor = at;
    known.clear = static_cast<float>(clear);
    known.count = count;
    for (std::uint32_t i = 0; i < count; ++i) {
        // Only the part that is in range, so that floats lose nothing on a long wall.
        const Beeline line{{nearest[i].wall->from - at.point(), nearest[i].wall->to - at.point()}};
        const double foot = std::clamp(-dot(line.from, line.heading), 0.0, line.length);
        const double start = std::max(foot - clear, 0.0);
        const Vec2 along = line.heading * (std::min(foot + clear, line.length) - start);
        known.lanes.x[i] = static_cast<float>(line.at(start).x);
        known.lanes.y[i] = static_cast<float>(line.at(start).y);
        known.lanes.along_x[i] = static_cast<float>(along.x);
        known.lanes.along_y[i] = static_cast<float>(along.y);
    }
}

/// Once the list is full, the loosest limit is kept by going too slowly to break it.
void add_limit(Vec2 toward, double range, const Pace& pace, Fence& fence, Limits& limits) {
    const float most = ScalarKernels::most_toward_wall(static_cast<float>(range), pace);
    auto line = static_cast<std::uint32_t>(std::countr_one(fence.limits));
    if (line == Limits::most_walls) {
        line = static_cast<std::uint32_t>(std::max_element(limits.most.begin(), limits.most.begin() + line) -
                                          limits.most.begin());
        fence.max_speed =
            std::clamp<double>(std::max(most, limits.most[line]), pace.radius * 0.002 * pace.per_step, fence.max_speed);
        if (most >= limits.most[line]) return;
    }
    limits.set(line, toward, most);
    fence.limits |= Bits{1} << line;
}

}  // namespace

Fence fence_in(const Scene& scene, const Position& at, const Pace& pace, KnownWalls& known, const Kernels& kernels,
               Limits& limits) {
    const double reach = 1.001 * (pace.radius + pace.max_speed / pace.per_step);
    const auto is_enough = [&] {
        const double spare = known.clear - reach;
        return at.floor == known.anchor.floor && spare > 0 &&
               length_squared(at.point() - known.anchor.point()) <= spare * spare;
    };
    if (!is_enough() && at != known.anchor) learn_walls(scene, at, pace, known);

    Fence fence{.max_speed = pace.max_speed};
    if (is_enough()) {
        const Vec2 offset = at.point() - known.anchor.point();
        if (known.count > 0)
            fence.limits = kernels.fence(known.lanes, known.count, static_cast<float>(offset.x),
                                         static_cast<float>(offset.y), pace, limits);
    } else {
        for_each_wall_near(scene, at, reach, [&](const baked::Wall& wall, Vec2 offset) {
            if (scene.is_open(wall.door)) return;
            const Vec2 toward = offset != Vec2{} ? offset : perpendicular(wall.from - wall.to);
            add_limit(normalized(toward), length(offset), pace, fence, limits);
        });
    }
    if (scene.blockers().empty()) return fence;

    scene.blockers().for_each_in(
        at.floor, overlapping(Box{at.point(), at.point()}.grown(reach)), [&](const PlacedBlocker& blocker) {
            const Surface surface = nearest_surface(blocker.hull(), at.point());
            if (surface.gap < reach)
                add_limit(surface.normal != Vec2{} ? -surface.normal : Vec2{-1, 0}, surface.gap, pace, fence, limits);
        });
    return fence;
}

}  // namespace wend
