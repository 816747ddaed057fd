#include "derive.hpp"

#include <utility>

namespace wend::baked {
namespace {

/// In triangles. Whoever opens a pocket walks out of it, so a larger one would cost more than it saved.
constexpr std::uint8_t largest_pocket = 64;

std::span<const Onward> onward_table(const SoundMesh& mesh, Store& store) {
    const std::span<Onward> table = store.make<Onward>(mesh.edges.size());
    std::ranges::transform(mesh.edges, table.begin(), [&](const HalfEdge& edge) {
        if (edge.twin == no_index) return Onward{};
        const std::uint32_t apex = previous_edge(edge.twin);
        return Onward{mesh.start_of(apex), apex, next_edge(edge.twin) & 0x7FFF'FFFFU, edge.barrier != no_barrier};
    });
    return table;
}

/// Peels off each triangle that has only one neighbour left.
std::span<const std::uint32_t> ways_out_of_pockets(const SoundMesh& mesh, Store& store) {
    const std::span<std::uint32_t> ways_out = store.make<std::uint32_t>(mesh.edges.size() / 3);
    const std::span<std::uint8_t> behind = store.make<std::uint8_t>(ways_out.size());
    std::ranges::fill(ways_out, no_index);
    std::ranges::fill(behind, 0);
    const auto only_neighbour = [&](std::uint32_t triangle) {
        std::uint32_t only = no_index;
        for (const HalfEdge& edge : mesh.edges.subspan(std::size_t{3} * triangle, 3)) {
            if (edge.twin == no_index || ways_out[triangle_of(edge.twin)] != no_index) continue;
            if (std::exchange(only, triangle_of(edge.twin)) != no_index) return no_index;
        }
        return only;
    };
    for (std::uint32_t first = 0; first < ways_out.size(); ++first) {
        for (std::uint32_t leaf = first; ways_out[leaf] == no_index && behind[leaf] < largest_pocket;) {
            const std::uint32_t next = ways_out[leaf] = only_neighbour(leaf);
            if (next == no_index) break;
            behind[next] = static_cast<std::uint8_t>(behind[next] + behind[leaf] + 1);
            leaf = next;
        }
    }
    return ways_out;
}

std::span<const std::uint32_t> sectors_of(const SoundMesh& mesh, Store& store) {
    const std::span<std::uint32_t> sectors = store.make<std::uint32_t>(mesh.edges.size());
    std::ranges::fill(sectors, no_index);
    std::uint32_t count = 0;
    for (std::uint32_t first = 0; first < sectors.size(); ++first) {
        if (sectors[first] != no_index || mesh.bends[mesh.edges[first].vertex] == 0) continue;
        sectors[first] = count;
        for (const Turn turn : {Turn::left, Turn::right}) {
            for (Pivot step = mesh.pivot(first, turn); mesh.is_plain(step.crossed) && sectors[step.corner] == no_index;
                 step = mesh.pivot(step.corner, turn))
                sectors[step.corner] = count;
        }
        ++count;
    }
    return sectors;
}

}  // namespace

void derive_tables(Space& space, Store& store) {
    const std::span<FloorSpace> floors = store.make<FloorSpace>(space.floors.size());
    std::ranges::copy(space.floors, floors.begin());
    for (FloorSpace& floor : floors) {
        floor.mesh.onward = onward_table(floor.mesh, store);
        floor.mesh.ways_out = ways_out_of_pockets(floor.mesh, store);
        floor.mesh.sectors = sectors_of(floor.mesh, store);
    }
    space.floors = floors;
}

}  // namespace wend::baked
