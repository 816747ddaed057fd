#include "surveyor.hpp"

#include <wend/bake/support/collections.hpp>
#include <wend/nav/internal/clearance.hpp>
#include <wend/space/internal/ground.hpp>

namespace wend::bake {

baked::Stretch& Surveyor::Terrain::stretch_in(AreaId area) {
    const auto found = std::ranges::find(stretches, area, &baked::Stretch::area);
    return found != stretches.end() ? *found : stretches.emplace_back(baked::Stretch{area});
}

Surveyor::Surveyor(const baked::Level& level, AgentId agent)
    : space_{level.space}, clearance_{clearance_for(level.catalog.agents[agent].radius, level.space.grid)} {
    terrains_({});
}

/// What `at` is inside of, or null if that is solid.
const baked::Barrier* Surveyor::fill_at(const Position& at) const {
    if (!space_.grid.bounds().contains(at.point())) return nullptr;
    const baked::SoundMesh& mesh = space_.floors[at.floor.index].mesh;
    const baked::GridPoint point = space_.grid.snap(at.point());
    for (const std::uint32_t triangle : mesh.index.faces_near(point)) {
        if (mesh.contains(triangle, point)) return &space_.barriers[mesh.fills[triangle]];
    }
    return nullptr;
}

bool Surveyor::is_in_open_space(const Position& at) const {
    const baked::Barrier* fill = fill_at(at);
    return fill && fill->materials.empty();
}

bool Surveyor::is_clear(FloorId floor, const Segment& walk, double gap) const {
    return !any_wall_near(space_.floors[floor.index], walk, gap, [](const baked::Wall& wall) { return !wall.door; });
}

bool Surveyor::can_stand(const Position& at) const {
    return is_in_open_space(at) && is_clear(at.floor, {at.point(), at.point()}, clearance_);
}

void Surveyor::add_doors(FloorId floor, const Segment& walk, Terrain& terrain) const {
    any_wall_near(space_.floors[floor.index], walk, clearance_, [&](const baked::Wall& wall) {
        if (wall.door) terrain.doors.push_back(wall.door);
        return false;
    });
}

/// With its ends' areas and doors in it, an edge is barred whenever one of its nodes is.
void Surveyor::add_end(const Position& at, Terrain& terrain) const {
    if (const AreaId area = area_under(space_, at)) terrain.stretch_in(area);
    if (const baked::Barrier* fill = fill_at(at)) {
        terrain.doors.insert(terrain.doors.end(), fill->doors.begin(), fill->doors.end());
    }
}

baked::TerrainId Surveyor::terrain_of(FloorId floor, Segment walk) {
    if (std::pair{walk.to.x, walk.to.y} < std::pair{walk.from.x, walk.from.y}) std::swap(walk.from, walk.to);
    Terrain terrain;
    for_each_stretch(space_, floor, walk, [&](AreaId area, double share) { terrain.stretch_in(area).share += share; });

    // What rounding leaves where an edge grazes a corner, or crosses from one patch of an area to the next.
    const double span = distance(walk.from, walk.to);
    const double sliver = std::min(span > 0 ? space_.grid.tolerance / span : 0, 1e-3);
    std::erase_if(terrain.stretches, [&](const baked::Stretch& stretch) { return stretch.share <= sliver; });
    for (baked::Stretch& stretch : terrain.stretches) {
        stretch.share = stretch.share >= 1 - sliver ? 1 : std::round(stretch.share * 0x1p32) / 0x1p32;
    }

    add_doors(floor, walk, terrain);
    add_end(on_floor(walk.from, floor), terrain);
    add_end(on_floor(walk.to, floor), terrain);
    return number(std::move(terrain));
}

baked::TerrainId Surveyor::terrain_of_link(const Position& from, const Position& to) {
    Terrain terrain;
    for (const Position& end : {from, to}) {
        add_doors(end.floor, {end.point(), end.point()}, terrain);
        add_end(end, terrain);
    }
    return number(std::move(terrain));
}

baked::TerrainId Surveyor::number(Terrain terrain) {
    std::ranges::sort(terrain.stretches, {}, &baked::Stretch::area);
    sort_unique(terrain.doors);
    return baked::TerrainId{terrains_(terrain)};
}

Table<baked::Terrain> Surveyor::terrains(baked::Store& store) const {
    std::vector<baked::Terrain> terrains;
    for (const Terrain& terrain : terrains_.values()) {
        terrains.push_back({store.keep(terrain.stretches), store.keep(terrain.doors)});
    }
    return store.keep(terrains);
}

}  // namespace wend::bake
