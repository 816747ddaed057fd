#include "cell_index.hpp"

#include <wend/bake/support/collections.hpp>

#include "raster.hpp"

namespace wend::bake {

baked::CellIndex make_cell_index(const baked::SoundMesh& mesh, baked::Store& store) {
    if (mesh.fills.empty()) return {};
    Box bounds;
    for (const baked::GridPoint vertex : mesh.vertices) bounds.add(in_steps(vertex));
    bounds = bounds.grown(baked::CellIndex::margin);

    // As fine as it can be with at most two cells for each triangle, and with long thin triangles not listed too often.
    double perimeters = 0;
    for (std::uint32_t edge = 0; edge < mesh.edges.size(); ++edge) {
        perimeters += length(in_steps(mesh.end_of(edge) - mesh.start_of(edge)));
    }
    const double allowance = 2.0 * static_cast<double>(mesh.fills.size()) + 64;
    std::uint32_t shift = 4;
    double width = 16;
    for (; shift < 30; ++shift, width *= 2) {
        const double cells = (bounds.size().x / width + 1) * (bounds.size().y / width + 1);
        if (cells <= allowance && perimeters / width <= 16 * allowance) break;
    }

    const Raster raster{static_cast<std::int32_t>(bounds.size().x / width) + 1,
                        static_cast<std::int32_t>(bounds.size().y / width) + 1};
    const auto in_cells = [&](std::uint32_t edge) { return (in_steps(mesh.start_of(edge)) - bounds.min) / width; };
    const Vec2 margin = Vec2{1, 1} * (baked::CellIndex::margin / width);
    const auto cells = make_lists<std::uint32_t>(store, raster.size(), [&](auto add) {
        for (std::uint32_t edge = 0; edge < mesh.edges.size(); edge += 3) {
            raster.for_each_near(std::array{in_cells(edge), in_cells(edge + 1), in_cells(edge + 2)}, margin,
                                 [&](std::int32_t x, std::int32_t y) { add(raster.index(x, y), edge / 3); });
        }
    });
    return {baked::rounded(bounds.min), shift, static_cast<std::uint32_t>(raster.columns),
            static_cast<std::uint32_t>(raster.rows), cells};
}

}  // namespace wend::bake
