#pragma once

#include <memory>

#include <DetourNavMesh.h>

#include <wend/source/level.hpp>

namespace wend::test {

using DetourMesh = std::unique_ptr<dtNavMesh, void (*)(dtNavMesh*)>;

struct RecastSettings {
    float radius = 0;
    std::uint32_t tile_cells = 0;  ///< The side of a tile, in the map's cells. 0 makes the whole map one tile.
};

/// Recast's bake of a grid map, from floor quads to a mesh that Detour can query, with the settings that
/// docs/benchmarks.md gives. The map's y is Detour's z.
DetourMesh bake_with_recast(const source::Tiles& tiles, const RecastSettings& settings = {});

}  // namespace wend::test
