#include "seeds.hpp"

namespace wend::bake {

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

bool has_seed(const source::Level& level) {
    return std::ranges::any_of(level.floors,
                               [](const source::Floor& floor) { return std::ranges::any_of(floor.markers, is_seed); });
}

std::vector<Seed> list_seeds(const Job& job, const Surveyor& surveyor) {
    std::vector<Seed> seeds;
    const auto add = [&](const source::Marker& marker, const Subject& subject, FloorId floor) {
        if (!is_seed(marker)) return;
        seeds.push_back({off_walls(on_floor(marker.at, floor), surveyor, job.level.space.grid.tolerance), subject});
    };
    for_each_placed(job.source, "marker", &source::Floor::markers, add);
    return seeds;
}

}  // namespace wend::bake
