#include "validate.hpp"

namespace wend::baked {
namespace {

void validate_edges(const Navmesh& mesh) {
    for (const MeshEdge& edge : mesh.edges) {
        require(mesh.vertices.has(edge.vertex) && mesh.vertices[edge.vertex] == edge.from, "a bad vertex");
        require(mesh.edges.has(edge.next) && has_or_none(mesh.edges, edge.twin) && mesh.terrains.has(edge.terrain),
                "a bad edge");
        require(edge.twin ? mesh.polygons.has(edge.beyond) : edge.pocket == 0, "a bad edge");
    }
}

/// Each polygon's edges are the next so many, in a ring. Walks through the mesh end because every polygon is convex and
/// has an area, and twins really are one edge.
void validate_polygons(const Navmesh& mesh, const Catalog& catalog) {
    MeshEdgeId id{0};
    for (const Polygon& polygon : mesh.polygons) {
        require(polygon.first == id && mesh.edges.has(id) && mesh.terrains.has(polygon.terrain) &&
                    catalog.floors.has(polygon.floor),
                "a bad polygon");
        const GridPoint first = mesh.edges[id].from;
        bool has_area = false;
        for (bool is_last = false; !is_last;) {
            const MeshEdge& edge = mesh.edges[id];
            const MeshEdge& next = mesh.edges[edge.next];
            if (edge.twin) {
                const MeshEdge& twin = mesh.edges[edge.twin];
                require(twin.twin == id && twin.vertex == next.vertex && twin.beyond == mesh.polygons.id_of(polygon) &&
                            mesh.polygons[edge.beyond].floor == polygon.floor,
                        "two polygons do not meet");
            }
            ++id.index;
            is_last = edge.next == polygon.first;
            require(is_last || (edge.next == id && next.from != first), "a bad polygon");

            const GridPoint along = next.from - edge.from;
            const GridPoint onward = mesh.edges[next.next].from - next.from;
            require(cross(along, onward) > 0 || (cross(along, onward) == 0 && dot(along, onward) > 0),
                    "a polygon is not convex");
            require(side(first, edge.from, next.from) >= 0, "a polygon is not convex");
            has_area = has_area || side(first, edge.from, next.from) > 0;
        }
        require(has_area, "a polygon has no area");
    }
    require(id.index == mesh.edges.size(), "an edge has no polygon");
}

}  // namespace

void validate(const Navmesh& mesh, const Catalog& catalog) {
    validate(mesh.terrains, catalog);
    require(mesh.bends <= mesh.vertices.size(), "a bad navmesh");
    for (const GridPoint vertex : mesh.vertices) require(is_within(vertex, grid_reach), "a vertex is off the grid");
    validate_edges(mesh);
    validate_polygons(mesh, catalog);

    require(mesh.floors.size() == catalog.floors.size(), "a floor has no navmesh");
    for (const CellIndex& floor : mesh.floors) validate(floor, mesh.polygons.size());

    require(mesh.landings.size() == 2 * catalog.links.size(), "a link has no ends");
    for (const Landing& landing : mesh.landings) {
        const Landing& other = mesh.landings[other_end(mesh.landings.id_of(landing))];
        require(landing.polygon ? mesh.polygons.has(landing.polygon) : !other.polygon, "a bad end of a link");
    }

    const auto& [of_polygon, gates] = mesh.regions;
    validate(gates, gates.size());
    require(of_polygon.size() == mesh.polygons.size(), "a polygon has no region");
    for (const RegionId region : of_polygon) require(region.index < gates.size(), "an unknown region");
    for (const Gate& gate : gates.items) {
        require(
            gate.to.index < gates.size() && mesh.terrains.has(gate.terrain) && has_or_none(catalog.links, gate.link),
            "a bad gate");
    }
}

void validate(const MeshIndex& index, const Navmesh& mesh) {
    validate(index.labels, mesh.bends + mesh.landings.size());
    require(index.soundings.empty() || index.soundings.size() == mesh.vertices.size(),
            "the index is for another navmesh");
    require(is_sane(index.sounding_unit) && index.sounding_unit > 1e-60, "a bad unit of distance");
}

}  // namespace wend::baked
