#pragma once

#include <memory>
#include <span>

#include <DetourNavMesh.h>

#include <wend/base/ids.hpp>
#include <wend/source/level.hpp>

namespace wend::test {

using DetourMesh = std::unique_ptr<dtNavMesh, void (*)(dtNavMesh*)>;

struct RecastSettings {
    float radius = 0;              ///< Recast erodes by whole voxels, so this is rounded up to a multiple of 0.5.
    std::uint32_t tile_cells = 0;  ///< The side of a tile, in the map's cells. 0 makes the whole map one tile.
    /// Lines along the borders of cells, no two crossing. Each becomes a strip one voxel thick, of `area_of` it.
    std::span<const source::Door> doors;
};

/// Recast's id for the area under a door. There are enough for 62.
inline unsigned char area_of(DoorId door) {
    return static_cast<unsigned char>(door.index + 1);
}

/// Recast's bake of a grid map, from floor quads to a mesh that Detour can query, with the settings that
/// docs/benchmarks.md gives. The map's y is Detour's z. Null if the map is too much for Recast.
DetourMesh bake_with_recast(const source::Tiles& tiles, const RecastSettings& settings = {});

}  // namespace wend::test
