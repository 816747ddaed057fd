#pragma once

#include <wend/bake/graph/surveyor.hpp>
#include <wend/space/internal/box_search.hpp>
#include <wend/space/internal/keep_out.hpp>

namespace wend::bake {

using platformer::KeepOut;

/// Says where one platformer's box fits with every door open, and over what.
class Gauge {
public:
    Gauge(const baked::Level& level, AgentId agent);

    const Catalog& catalog() const { return level_.catalog; }
    const baked::Space& space() const { return level_.space; }
    const Physique& physique() const { return physique_; }
    const platformer::Hitbox& box() const { return box_; }
    Surveyor& surveyor() { return surveyor_; }
    const Surveyor& surveyor() const { return surveyor_; }
    double unit() const { return std::min(catalog().spacing.x, catalog().spacing.y); }
    /// How far its feet rise in its highest jump.
    double jump_height() const { return physique_.jump_speed * physique_.jump_speed / (2 * physique_.gravity); }
    /// The distance between the places that jumps are tried from: the level's spacing, or a multiple for a long jumper.
    double pitch() const { return pitch_; }

    /// Whether `test(keep_out, door)` holds for a wall or a door that may be in the way of feet within `feet`.
    bool any_wall(FloorId floor, const Box& feet, auto test) const {
        const baked::FloorSpace& space = level_.space.floors[floor.index];
        return any_in(space.wall_tree, overlapping(box_.around(feet)), [&](std::uint32_t item) {
            const KeepOut& wall = walls_[floor.index][item];
            return wall.bounds.overlaps(feet) && test(wall, space.walls[Id<baked::Wall>{item}].door);
        });
    }
    /// Likewise `test(keep_out, platform)`, for those that it can stand on.
    bool any_platform(FloorId floor, const Box& feet, auto test) const {
        const auto test_item = [&](std::uint32_t item) {
            const Platform& platform = catalog().platforms[Id<Platform>{item}];
            const std::optional<KeepOut>& soles = platforms_[item];
            return soles && test(*soles, platform);
        };
        return any_in(level_.space.floors[floor.index].platform_tree, overlapping(box_.soles().around(feet)),
                      test_item);
    }

    /// Of a move that starts in open space.
    bool is_clear(FloorId floor, const Segment& move) const;
    AreaId area_at(FloorId floor, Vec2 feet) const;
    /// Adds the areas along `move`, which counts for `share` of its edge.
    void add_areas(FloorId floor, const Segment& move, double share, Surveyor::Terrain& terrain) const;
    baked::TerrainId terrain_of(FloorId floor, Segment move);

private:
    const baked::Level& level_;
    const Physique& physique_;
    platformer::Hitbox box_;
    Surveyor surveyor_;
    double pitch_;
    std::vector<std::vector<KeepOut>> walls_;
    std::vector<std::optional<KeepOut>> platforms_;
};

}  // namespace wend::bake
