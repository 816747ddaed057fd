#pragma once

#include <string>
#include <vector>

#include <wend/baked/catalog.hpp>
#include <wend/baked/internal/graph_index.hpp>
#include <wend/baked/internal/navmesh.hpp>
#include <wend/baked/internal/side_graph.hpp>
#include <wend/baked/internal/store.hpp>
#include <wend/base/result.hpp>

namespace wend::baked {

/// A whole brain's file, inside a level's.
struct EnclosedBrain {
    std::string_view name;
    std::span<const std::byte> bytes;
};

/// Everything in a level's .wend file.
struct Level {
    Catalog catalog;
    Space space;
    std::span<const Navgraph> graphs;     ///< One for each agent.
    std::span<const GraphIndex> indexes;  ///< One for each agent, or none at all.
    std::span<const Navmesh> meshes;      ///< Likewise.
    std::span<const MeshIndex> mesh_indexes;
    Table<EnclosedBrain> brains;
    std::span<const SideGraph> side_graphs;  ///< In a side view, one for each agent. A platformer's `graphs` is empty.

    std::uint64_t fingerprint = 0;  ///< Of all the above, once it has been read.
};

/// Decodes and validates a file. The result points into `store`, not into `bytes`.
Result<Level> read_level(std::span<const std::byte> bytes, Store& store) noexcept;

std::vector<std::byte> write_level(const Level& level);

/// How many bytes of the file each takes.
std::size_t stored_size(const Navgraph& graph);
std::size_t stored_size(const GraphIndex& index);
std::size_t stored_size(const Navmesh& mesh);
std::size_t stored_size(const MeshIndex& index);
std::size_t stored_size(const SideGraph& graph);

}  // namespace wend::baked
