#include "sound_mesh.hpp"

#include <wend/bake/geometry/cell_index.hpp>
#include <wend/bake/support/collections.hpp>

namespace wend::bake {
namespace {

/// A route can only turn round a vertex at which the triangles span more than half a circle.
std::vector<std::uint8_t> find_bends(const baked::SoundMesh& mesh) {
    std::vector<std::uint8_t> is_on_border(mesh.vertices.size());
    std::vector<std::uint8_t> bends(mesh.vertices.size());
    for (std::uint32_t edge = 0; edge < mesh.edges.size(); ++edge) {
        if (mesh.edges[edge].twin != no_index) continue;
        const std::uint32_t vertex = mesh.edges[edge].vertex;
        is_on_border[vertex] = 1;
        const GridPoint first = mesh.end_of(edge) - mesh.vertices[vertex];
        for (std::uint32_t corner = edge; corner != no_index; corner = mesh.pivot(corner, baked::Turn::left).corner) {
            const GridPoint last = mesh.start_of(baked::previous_edge(corner)) - mesh.vertices[vertex];
            if (cross(first, last) < 0) bends[vertex] = 1;
        }
    }
    for (std::size_t vertex = 0; vertex < bends.size(); ++vertex) {
        if (is_on_border[vertex] == 0) bends[vertex] = 1;
    }
    return bends;
}

ConvexShapes triangles_of(const baked::SoundMesh& mesh) {
    ConvexShapes triangles;
    for (std::uint32_t edge = 0; edge < mesh.edges.size(); ++edge) {
        triangles.add_corner(mesh.start_of(edge));
        if (edge % 3 == 2) triangles.end_shape(baked::triangle_of(edge));
    }
    return triangles;
}

}  // namespace

SoundMesher::SoundMesher(const Catalog& catalog, baked::Store& store) : labels_{catalog}, store_{store} {
    barriers_({});
}

baked::SoundMesh SoundMesher::make(const Subdivision& obstacles) {
    const Triangulation& whole = obstacles.mesh;
    std::vector<std::uint32_t> kept;
    std::vector<std::uint32_t> first_edges(obstacles.triangle_sets.size(), no_index);
    for (std::uint32_t triangle = 0; triangle < first_edges.size(); ++triangle) {
        if (labels_.has_solid(obstacles.inside(triangle))) continue;
        first_edges[triangle] = index32(3 * kept.size());
        kept.push_back(triangle);
    }

    std::vector<GridPoint> vertices;
    std::vector<std::uint32_t> vertex_numbers(whole.vertices.size(), no_index);
    std::vector<baked::HalfEdge> edges;
    std::vector<baked::BarrierId> fills;
    LabelSet entered;
    for (const std::uint32_t triangle : kept) {
        const LabelSet& inside = obstacles.inside(triangle);
        fills.emplace_back(barriers_(inside));
        for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
            std::uint32_t& vertex = vertex_numbers[whole.edges[edge].vertex];
            if (vertex == no_index) {
                vertex = index32(vertices.size());
                vertices.push_back(whole.start_of(edge));
            }
            // A thin solid wall parts its two sides for good, just as a thick one does.
            const std::uint32_t twin = whole.edges[edge].twin;
            const bool is_sealed = labels_.has_solid(obstacles.along(edge));
            entered.clear();
            std::ranges::set_difference(obstacles.along(edge), inside, std::back_inserter(entered));
            edges.push_back({vertex, is_sealed ? no_index : first_edges[baked::triangle_of(twin)] + twin % 3,
                             baked::BarrierId{barriers_(entered)}});
        }
    }

    baked::SoundMesh mesh{.vertices = store_.keep(vertices), .edges = store_.keep(edges), .fills = store_.keep(fills)};
    mesh.bends = store_.keep(find_bends(mesh));
    mesh.index = make_cell_index(triangles_of(mesh), store_);
    return mesh;
}

Table<baked::Barrier> SoundMesher::barriers() const {
    std::vector<baked::Barrier> barriers;
    for (const LabelSet& set : barriers_.values()) {
        std::vector<MaterialId> materials;
        std::vector<DoorId> doors;
        for (const Label label : set) {
            if (labels_.material(label)) materials.push_back(labels_.material(label));
            if (labels_.door(label)) doors.push_back(labels_.door(label));
        }
        barriers.push_back({store_.keep(materials), store_.keep(doors)});
    }
    return store_.keep(barriers);
}

}  // namespace wend::bake
