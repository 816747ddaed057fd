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

/// Triangles that are near in this order are near on the ground, so a ray finds the next one in the cache.
std::uint64_t z_order_of(const Triangulation& mesh, std::uint32_t triangle) {
    const Vec2 sum = in_steps(mesh.start_of(3 * triangle)) + in_steps(mesh.start_of(3 * triangle + 1)) +
                     in_steps(mesh.start_of(3 * triangle + 2));
    const auto x = static_cast<std::uint64_t>(sum.x + 0x1p32) >> 8U;
    const auto y = static_cast<std::uint64_t>(sum.y + 0x1p32) >> 8U;
    std::uint64_t order = 0;
    for (unsigned bit = 0; bit < 25; ++bit) order |= (x >> bit & 1U) << 2 * bit | (y >> bit & 1U) << (2 * bit + 1);
    return order;
}

/// For each piece, the triangle at its middle; or if that is solid, one that is toward a corner.
baked::Hints make_hints(const baked::SoundMesh& mesh, baked::Store& store) {
    const baked::CellIndex& index = mesh.index;
    const std::uint32_t fineness = std::min(index.shift, index.cells.size() <= 1U << 16U ? 2U : 1U);
    const std::span<std::uint32_t> faces = store.make<std::uint32_t>(index.cells.size() << 2 * fineness);
    const std::size_t columns = std::size_t{index.columns} << fineness;
    const double width = index.cell_width() / (1U << fineness);
    const auto face_in = [&](std::size_t column, std::size_t row) {
        for (const Vec2 within : {Vec2{0.5, 0.5}, {0.1, 0.1}, {0.9, 0.1}, {0.1, 0.9}, {0.9, 0.9}}) {
            const Vec2 offset = (Vec2{static_cast<double>(column), static_cast<double>(row)} + within) * width;
            const Vec2 steps = in_steps(index.corner) + offset;
            if (std::max(std::abs(steps.x), std::abs(steps.y)) > baked::grid_reach) continue;
            for (const std::uint32_t face : index.faces_near(baked::rounded(steps))) {
                if (mesh.contains(face, baked::rounded(steps))) return face;
            }
        }
        return no_index;
    };
    for (std::size_t i = 0; i < faces.size(); ++i) faces[i] = face_in(i % columns, i / columns);
    return {fineness, faces};
}

}  // namespace

SoundMesher::SoundMesher(const Catalog& catalog, baked::Store& store) : labels_{catalog}, store_{store} {
    barriers_({});
}

baked::SoundMesh SoundMesher::make(const Subdivision& obstacles) {
    const Triangulation& whole = obstacles.mesh;
    std::vector<std::pair<std::uint64_t, std::uint32_t>> kept;
    std::vector<std::uint32_t> first_edges(obstacles.triangle_sets.size(), no_index);
    for (std::uint32_t triangle = 0; triangle < first_edges.size(); ++triangle) {
        if (!labels_.has_solid(obstacles.inside(triangle))) kept.emplace_back(z_order_of(whole, triangle), triangle);
    }
    std::ranges::sort(kept);
    for (std::size_t i = 0; i < kept.size(); ++i) first_edges[kept[i].second] = index32(3 * i);

    std::vector<GridPoint> vertices;
    std::vector<std::uint32_t> vertex_numbers(whole.vertices.size(), no_index);
    std::vector<baked::HalfEdge> edges;
    std::vector<baked::BarrierId> fills;
    LabelSet entered;
    for (const auto& [order, triangle] : kept) {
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
    mesh.hints = make_hints(mesh, store_);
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
