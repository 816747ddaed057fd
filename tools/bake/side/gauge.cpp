#include "gauge.hpp"

#include <wend/space/internal/ground.hpp>

namespace wend::bake {
namespace {

double pitch_for(const Physique& physique, double spacing) {
    constexpr double most_in_a_jump = 10;
    const double longest = physique.run_speed * 2 * physique.jump_speed / physique.gravity;
    return spacing * std::ceil(std::max({longest / most_in_a_jump, physique.width / 2, spacing}) / spacing);
}

}  // namespace

Gauge::Gauge(const baked::Level& level, AgentId agent)
    : level_{level},
      physique_{level.catalog.agents[agent].physique},
      box_{physique_, level.space.grid},
      surveyor_{level, agent},
      pitch_{pitch_for(physique_, level.catalog.spacing.x)} {
    for (const baked::FloorSpace& floor : level.space.floors) {
        std::vector<KeepOut>& walls = walls_.emplace_back();
        walls.reserve(floor.walls.size());
        for (const baked::Wall& wall : floor.walls) walls.emplace_back(Segment{wall.from, wall.to}, box_);
    }
    for (const Platform& platform : level.catalog.platforms) {
        const Segment line{platform.left, platform.right};
        platforms_.push_back(platformer::can_stand_on(physique_, line) ? std::optional{KeepOut{line, box_.soles()}}
                                                                       : std::nullopt);
    }
}

bool Gauge::is_clear(FloorId floor, const Segment& move) const {
    return !any_wall(floor, Box::around(move.from, move.to),
                     [&](const KeepOut& wall, DoorId door) { return !door && wall.meets(move); });
}

// An area counts where the feet are: just above the ground, and not in it.
AreaId Gauge::area_at(FloorId floor, Vec2 feet) const {
    return area_under(level_.space, on_floor(feet - Vec2{0, box_.hair()}, floor));
}

void Gauge::add_areas(FloorId floor, const Segment& move, double share, Surveyor::Terrain& terrain) const {
    const Vec2 lift{0, box_.hair()};
    const double span = distance(move.from, move.to);
    for_each_stretch(level_.space, floor, {move.from - lift, move.to - lift}, [&](AreaId area, double part) {
        if (span == 0 || part * span > 2 * box_.touch) terrain.stretch_in(area).share += part * share;
    });
}

baked::TerrainId Gauge::terrain_of(FloorId floor, Segment move) {
    if (catalog().areas.empty() && catalog().doors.empty()) return baked::bare_ground;
    if (std::pair{move.to.x, move.to.y} < std::pair{move.from.x, move.from.y}) std::swap(move.from, move.to);
    Surveyor::Terrain terrain;
    add_areas(floor, move, 1, terrain);
    for (baked::Stretch& stretch : terrain.stretches) {
        if ((1 - stretch.share) * distance(move.from, move.to) <= 8 * box_.touch) stretch.share = 1;
    }
    any_wall(floor, Box::around(move.from, move.to), [&](const KeepOut& wall, DoorId door) {
        if (door && wall.meets(move)) terrain.doors.push_back(door);
        return false;
    });
    return surveyor_.number(std::move(terrain));
}

}  // namespace wend::bake
