#include "cell_index.hpp"

#include <wend/bake/support/collections.hpp>

#include "raster.hpp"

namespace wend::bake {

baked::CellIndex make_cell_index(const ConvexShapes& shapes, baked::Store& store) {
    if (shapes.size() == 0) return {};
    Box bounds;
    double perimeters = 0;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        baked::GridPoint before = shapes.corners(i).back();
        for (const baked::GridPoint corner : shapes.corners(i)) {
            bounds.add(in_steps(corner));
            perimeters += length(in_steps(corner - std::exchange(before, corner)));
        }
    }
    bounds = bounds.grown(baked::CellIndex::margin);

    // As fine as it can be with at most two cells for each shape, and with long thin ones not listed too often.
    const double allowance = 2.0 * static_cast<double>(shapes.size()) + 64;
    std::uint32_t shift = 4;
    double width = 16;
    for (; shift < 30; ++shift, width *= 2) {
        const double cells = (bounds.size().x / width + 1) * (bounds.size().y / width + 1);
        if (cells <= allowance && perimeters / width <= 16 * allowance) break;
    }

    const Raster raster{static_cast<std::int32_t>(bounds.size().x / width) + 1,
                        static_cast<std::int32_t>(bounds.size().y / width) + 1};
    const Vec2 margin = Vec2{1, 1} * (baked::CellIndex::margin / width);
    std::vector<Vec2> in_cells;
    const auto cells = make_lists<std::uint32_t>(store, raster.size(), [&](auto add) {
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            in_cells.clear();
            for (const baked::GridPoint corner : shapes.corners(i)) {
                in_cells.push_back((in_steps(corner) - bounds.min) / width);
            }
            raster.for_each_near(in_cells, margin,
                                 [&](std::int32_t x, std::int32_t y) { add(raster.index(x, y), shapes.item(i)); });
        }
    });
    return {baked::rounded(bounds.min), shift, static_cast<std::uint32_t>(raster.columns),
            static_cast<std::uint32_t>(raster.rows), cells};
}

}  // namespace wend::bake
