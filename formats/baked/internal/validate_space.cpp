#include "validate.hpp"

namespace wend::baked {
namespace {

// Walks through the mesh end because every triangle has a positive area, and twins really are one edge.
void validate(const SoundMesh& mesh, const Table<Barrier>& barriers) {
    require(mesh.edges.size() == 3 * mesh.fills.size() && has_all(barriers, mesh.fills), "a bad triangle");
    require(mesh.bends.size() == mesh.vertices.size(), "a bad vertex");
    for (const GridPoint vertex : mesh.vertices) require(is_within(vertex, grid_reach), "a vertex is off the grid");
    for (const HalfEdge& edge : mesh.edges) {
        require(edge.vertex < mesh.vertices.size() && barriers.has(edge.barrier), "a bad edge");
        require(edge.twin == no_index || edge.twin < mesh.edges.size(), "an unknown edge");
    }
    for (std::uint32_t edge = 0; edge < mesh.edges.size(); ++edge) {
        const std::uint32_t twin = mesh.edges[edge].twin;
        require(twin == no_index ||
                    (mesh.edges[twin].twin == edge && mesh.edges[twin].vertex == mesh.edges[next_edge(edge)].vertex),
                "two triangles do not meet");
    }
    for (std::uint32_t edge = 0; edge < mesh.edges.size(); edge += 3) {
        require(side(mesh.start_of(edge), mesh.start_of(edge + 1), mesh.start_of(edge + 2)) > 0, "a flipped triangle");
    }
    validate(mesh.index, mesh.fills.size());
    const auto& [fineness, hints] = mesh.hints;
    require(fineness <= std::min(mesh.index.shift, 2U) && hints.size() == mesh.index.cells.size() << 2 * fineness,
            "bad hints");
    for (const std::uint32_t hint : hints)
        require(hint == no_index || hint < mesh.fills.size(), "a hint of an unknown face");
}

}  // namespace

void validate(const CellIndex& index, std::size_t faces) {
    require(is_within(index.corner, 2 * grid_reach) && index.shift <= 30, "a bad partition of a mesh");
    require(std::uint64_t{index.columns} * index.rows == index.cells.size(), "a bad partition of a mesh");
    validate(index.cells, index.cells.size());
    for (const std::uint32_t face : index.cells.items) require(face < faces, "a partition holds an unknown face");
}

void validate(const BoxTree& tree, std::size_t items) {
    for (const std::uint32_t item : tree.items) require(item < items, "a partition holds an unknown item");
    for (std::size_t i = 0; i < tree.branches.size(); ++i) {
        const BoxTree::Branch& branch = tree.branches[i];
        require(branch.skip > i && std::uint64_t{branch.first} + branch.count <= tree.items.size(), "a bad partition");
    }
}

void validate(const Space& space, const Catalog& catalog) {
    const Grid& grid = space.grid;
    require(is_sane(grid.centre) && is_sane(grid.step) && grid.step > 1e-30, "a bad grid");
    require(is_sane(grid.tolerance) && grid.tolerance > 0, "a bad grid");
    require(std::max(std::abs(grid.centre.x), std::abs(grid.centre.y)) < grid.step * 0x1p70, "a bad grid");

    require(!space.barriers.empty(), "it has no barriers");
    for (const Barrier& barrier : space.barriers) {
        require(has_all(catalog.materials, barrier.materials) && has_all(catalog.doors, barrier.doors),
                "a bad barrier");
    }

    require(space.floors.size() == catalog.floors.size(), "a floor has no geometry");
    for (const FloorSpace& floor : space.floors) {
        validate(floor.mesh, space.barriers);
        for (const Wall& wall : floor.walls) {
            require(is_sane(wall.from) && is_sane(wall.to) && catalog.materials.has(wall.material) &&
                        has_or_none(catalog.doors, wall.door),
                    "a bad wall");
        }
        for (const Patch& patch : floor.patches) {
            require(catalog.areas.has(patch.area), "an unknown area");
            for (const GridPoint corner : patch.corners)
                require(is_within(corner, grid_reach), "an area is off the grid");
        }
        validate(floor.wall_tree, floor.walls.size());
        validate(floor.patch_tree, floor.patches.size());
        validate(floor.marker_tree, catalog.markers.size());
        validate(floor.light_tree, catalog.lights.size());
        validate(floor.platform_tree, catalog.platforms.size());
        validate(floor.ladder_tree, catalog.ladders.size());
    }
}

}  // namespace wend::baked
