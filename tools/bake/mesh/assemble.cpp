#include <wend/bake/geometry/cell_index.hpp>
#include <wend/bake/support/collections.hpp>

#include "stages.hpp"

namespace wend::bake {
namespace {

using baked::MeshEdge;
using baked::MeshEdgeId;
using baked::PolygonId;

void copy_in_order(const MeshDraft& draft, std::span<const PolygonId> order, std::vector<MeshEdge>& edges,
                   std::vector<baked::Polygon>& polygons) {
    std::vector<MeshEdgeId> numbers(draft.edges.size());
    std::vector<PolygonId> owners;
    for (const PolygonId id : order) {
        baked::Polygon& polygon = polygons.emplace_back(draft.polygons[id.index]);
        for (MeshEdgeId edge = polygon.first; !numbers[edge.index]; edge = draft.edges[edge.index].next) {
            numbers[edge.index] = MeshEdgeId{edges.size()};
            edges.push_back(draft.edges[edge.index]);
            owners.emplace_back(polygons.size() - 1);
        }
        polygon.first = numbers[polygon.first.index];
    }
    for (MeshEdge& edge : edges) {
        edge.next = numbers[edge.next.index];
        if (!edge.twin) continue;
        edge.twin = numbers[edge.twin.index];
        edge.beyond = owners[edge.twin.index];
        edge.pocket = MeshEdge::no_pocket;
    }
}

/// Gives each fan of corners a vertex, the bends first.
void number_vertices(std::span<MeshEdge> edges, baked::Navmesh& mesh, baked::Store& store) {
    std::vector<MeshEdgeId> previous(edges.size());
    for (std::size_t i = 0; i < edges.size(); ++i) previous[edges[i].next.index] = MeshEdgeId{i};
    const auto for_each_in_fan = [&](std::size_t first, auto visit) {
        MeshEdgeId corner{first};
        do {
            visit(corner.index);
            corner = edges[previous[corner.index].index].twin;
        } while (corner && corner.index != first);
    };
    const auto is_bend = [&](std::size_t wall) {
        const GridPoint at = edges[wall].from;
        bool is_at_half = false;
        bool is_past_half = false;
        for_each_in_fan(wall, [&](std::size_t corner) {
            const std::int64_t turned =
                side(at, edges[edges[wall].next.index].from, edges[previous[corner].index].from);
            is_past_half = is_past_half || is_at_half || turned < 0;
            is_at_half = turned == 0;
        });
        return is_past_half;
    };

    std::vector<GridPoint> vertices;
    const auto number_fans = [&](auto starts_one) {
        for (std::size_t i = 0; i < edges.size(); ++i) {
            if (edges[i].vertex || !starts_one(i)) continue;
            for_each_in_fan(i, [&](std::size_t corner) { edges[corner].vertex = baked::VertexId{vertices.size()}; });
            vertices.push_back(edges[i].from);
        }
    };
    number_fans([&](std::size_t i) { return !edges[i].twin && is_bend(i); });
    mesh.bends = index32(vertices.size());
    number_fans([&](std::size_t i) { return !edges[i].twin; });
    number_fans([](std::size_t) { return true; });
    mesh.vertices = store.keep(vertices);
}

Table<baked::Terrain> keep_terrains(const MeshDraft& draft, baked::Store& store) {
    std::vector<baked::Terrain> terrains;
    for (const auto& [area, doors] : draft.terrains.values()) {
        terrains.push_back({store.keep(std::vector<baked::Stretch>(area ? 1 : 0, {area, 1})), store.keep(doors)});
    }
    return store.keep(terrains);
}

std::span<const baked::CellIndex> partition_floors(const baked::Navmesh& mesh, std::size_t floors,
                                                   baked::Store& store) {
    std::vector<ConvexShapes> shapes(floors);
    for (const baked::Polygon& polygon : mesh.polygons) {
        ConvexShapes& floor = shapes[polygon.floor.index];
        MeshEdgeId edge = polygon.first;
        do {
            floor.add_corner(mesh.edges[edge].from);
            edge = mesh.edges[edge].next;
        } while (edge != polygon.first);
        floor.end_shape(mesh.polygons.id_of(polygon).index);
    }
    const std::span<baked::CellIndex> partitions = store.make<baked::CellIndex>(floors);
    std::ranges::transform(shapes, partitions.begin(),
                           [&](const ConvexShapes& floor) { return make_cell_index(floor, store); });
    return partitions;
}

}  // namespace

baked::Navmesh assemble(const MeshDraft& draft, std::span<const PolygonId> order, const Catalog& catalog,
                        baked::Store& store) {
    std::vector<MeshEdge> edges;
    std::vector<baked::Polygon> polygons;
    copy_in_order(draft, order, edges, polygons);

    baked::Navmesh mesh;
    number_vertices(edges, mesh, store);
    mesh.edges = store.keep(edges);
    mesh.polygons = store.keep(polygons);
    mesh.terrains = keep_terrains(draft, store);
    mesh.floors = partition_floors(mesh, catalog.floors.size(), store);
    return mesh;
}

}  // namespace wend::bake
