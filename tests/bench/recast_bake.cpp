#include "recast_bake.hpp"

#include <bit>

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <wend/base/box.hpp>

#include "bench.hpp"

namespace wend::test {
namespace {

constexpr float voxel = 0.5F;
constexpr int voxels_a_cell = 2;
constexpr int agent_height = 4;
constexpr int agent_climb = 1;
constexpr int corners_a_polygon = 6;

template <class T>
std::unique_ptr<T, void (*)(T*)> owned(T* object, void (*release)(T*)) {
    return {object, release};
}

/// A square of the map, in cells, and the rim of voxels that Recast needs round it.
struct Tile {
    int column = 0;
    int row = 0;
    int side = 0;
    int rim = 0;
};

void rasterize(rcContext& context, const source::Tiles& tiles, const Tile& tile, rcHeightfield& field) {
    const auto width = static_cast<int>(tiles.width);
    const auto height = static_cast<int>(tiles.height);
    const int left = tile.column * tile.side;
    const int top = tile.row * tile.side;
    const auto coordinate = [](int cells, int voxels) {
        return static_cast<float>(cells) + static_cast<float>(voxels) * voxel;
    };
    const int right = tile.rim == 0 ? width : left + tile.side;
    const int bottom = tile.rim == 0 ? height : top + tile.side;
    const std::array low{coordinate(left, -tile.rim), -1.0F, coordinate(top, -tile.rim)};
    const std::array high{coordinate(right, tile.rim), 4.0F, coordinate(bottom, tile.rim)};
    insist(rcCreateHeightfield(&context, field, (right - left) * voxels_a_cell + 2 * tile.rim,
                               (bottom - top) * voxels_a_cell + 2 * tile.rim, low.data(), high.data(), voxel, voxel),
           "Recast has no memory");

    for (int y = std::max(top - tile.rim, 0); y < std::min(bottom + tile.rim, height); ++y) {
        for (int x = std::max(left - tile.rim, 0); x < std::min(right + tile.rim, width); ++x) {
            if (tiles.solid[static_cast<std::size_t>(y) * tiles.width + static_cast<std::size_t>(x)]) continue;
            // A hair inside the cell, or Recast also fills the voxels that the quad only touches.
            const auto corner = [&](float across, float down) {
                return std::array{static_cast<float>(x) + across, 0.0F, static_cast<float>(y) + down};
            };
            const std::array quad{corner(0.01F, 0.01F), corner(0.01F, 0.99F), corner(0.99F, 0.99F),
                                  corner(0.99F, 0.01F)};
            rcRasterizeTriangle(&context, quad[0].data(), quad[1].data(), quad[2].data(), RC_WALKABLE_AREA, field,
                                agent_climb);
            rcRasterizeTriangle(&context, quad[0].data(), quad[2].data(), quad[3].data(), RC_WALKABLE_AREA, field,
                                agent_climb);
        }
    }
}

void mark_doors(rcContext& context, std::span<const source::Door> doors, rcCompactHeightfield& field) {
    constexpr double hair = 0.01;
    for (std::size_t i = 0; i < doors.size(); ++i) {
        const Box line = Box::around(doors[i].shape.points.front(), doors[i].shape.points.back());
        const Vec2 min = line.min + Vec2{hair, hair};
        const Vec2 max{std::max(line.max.x - hair, min.x), std::max(line.max.y - hair, min.y)};
        const std::array low{static_cast<float>(min.x), -1.0F, static_cast<float>(min.y)};
        const std::array high{static_cast<float>(max.x), 4.0F, static_cast<float>(max.y)};
        rcMarkBoxArea(&context, low.data(), high.data(), area_of(DoorId{i}), field);
    }
}

bool add_tile(const source::Tiles& tiles, const Tile& tile, int erosion, std::span<const source::Door> doors,
              dtNavMesh& mesh) {
    rcContext context{false};
    const auto field = owned(rcAllocHeightfield(), rcFreeHeightField);
    const auto compact = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
    const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
    rasterize(context, tiles, tile, *field);
    if (!rcBuildCompactHeightfield(&context, agent_height, agent_climb, *field, *compact)) return false;
    if (erosion > 0 && !rcErodeWalkableArea(&context, erosion, *compact)) return false;
    mark_doors(context, doors, *compact);
    if (!rcBuildDistanceField(&context, *compact) || !rcBuildRegions(&context, *compact, tile.rim, 0, 400) ||
        !rcBuildContours(&context, *compact, 0.1F, 0, *contours) ||
        !rcBuildPolyMesh(&context, *contours, corners_a_polygon, *polygons)) {
        return false;
    }
    if (polygons->npolys == 0) return true;
    if (polygons->npolys > mesh.getParams()->maxPolys) return false;
    std::fill_n(polygons->flags, polygons->npolys, 1);

    // The floor is flat, so Recast is spared its detail mesh.
    dtNavMeshCreateParams params{.verts = polygons->verts,
                                 .vertCount = polygons->nverts,
                                 .polys = polygons->polys,
                                 .polyFlags = polygons->flags,
                                 .polyAreas = polygons->areas,
                                 .polyCount = polygons->npolys,
                                 .nvp = polygons->nvp,
                                 .tileX = tile.column,
                                 .tileY = tile.row,
                                 .walkableHeight = agent_height * voxel,
                                 .walkableClimb = agent_climb * voxel,
                                 .cs = voxel,
                                 .ch = voxel,
                                 .buildBvTree = true};
    std::copy_n(polygons->bmin, 3, params.bmin);
    std::copy_n(polygons->bmax, 3, params.bmax);
    unsigned char* data = nullptr;
    int size = 0;
    return dtCreateNavMeshData(&params, &data, &size) &&
           dtStatusSucceed(mesh.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr));
}

}  // namespace

DetourMesh bake_with_recast(const source::Tiles& tiles, const RecastSettings& settings) {
    const std::uint32_t side = settings.tile_cells != 0 ? settings.tile_cells : std::max(tiles.width, tiles.height);
    const std::uint32_t columns = (tiles.width + side - 1) / side;
    const std::uint32_t rows = (tiles.height + side - 1) / side;
    const auto most_tiles = static_cast<int>(std::bit_ceil(columns * rows));
    const dtNavMeshParams params{.orig = {0, -1, 0},
                                 .tileWidth = static_cast<float>(side),
                                 .tileHeight = static_cast<float>(side),
                                 .maxTiles = most_tiles,
                                 .maxPolys = std::min((1 << 22) / most_tiles, 1 << 16)};
    DetourMesh mesh = owned(dtAllocNavMesh(), dtFreeNavMesh);
    insist(dtStatusSucceed(mesh->init(&params)), "Detour refused the mesh");

    const auto erosion = static_cast<int>(std::ceil(settings.radius / voxel));
    Tile tile{.side = static_cast<int>(side), .rim = settings.tile_cells != 0 ? erosion + 3 : 0};
    for (; tile.row < static_cast<int>(rows); ++tile.row) {
        for (tile.column = 0; tile.column < static_cast<int>(columns); ++tile.column) {
            if (!add_tile(tiles, tile, erosion, settings.doors, *mesh)) return {nullptr, dtFreeNavMesh};
        }
    }
    return mesh;
}

}  // namespace wend::test
