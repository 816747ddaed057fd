#include "seeds.hpp"

#include <wend/source/describe.hpp>

namespace wend::bake {
namespace {

Position off_walls(const Position& at, const Surveyor& surveyor, double tolerance) {
    const auto is_off = [&](Vec2 point) { return surveyor.is_clear(at.floor, {point, point}, tolerance); };
    if (is_off(at.point())) return at;
    Vec2 step{64 * tolerance, 0};
    for (int turns = 0; turns < 64; ++turns, step = step + perpendicular(step) * 0.1) {
        const Position moved = on_floor(at.point() + step, at.floor);
        if (is_off(moved.point()) && surveyor.is_in_open_space(moved)) return moved;
    }
    return at;
}

}  // namespace

std::vector<Seed> list_seeds(const Job& job, const Surveyor& surveyor) {
    std::vector<Seed> seeds;
    for (std::size_t f = 0; f < job.source.floors.size(); ++f) {
        const source::Floor& floor = job.source.floors[f];
        const std::string owner = source::describe("floor", floor.name, f, source::the_level);
        for (std::size_t i = 0; i < floor.markers.size(); ++i) {
            const source::Marker& marker = floor.markers[i];
            if (marker.kind != "seed") continue;
            seeds.push_back({off_walls(on_floor(marker.at, FloorId{f}), surveyor, job.level.space.grid.tolerance),
                             source::describe("marker", marker.name, i, owner), marker.line});
        }
    }
    return seeds;
}

}  // namespace wend::bake
