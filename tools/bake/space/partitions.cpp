#include "partitions.hpp"

#include <wend/bake/geometry/raster.hpp>
#include <wend/bake/support/collections.hpp>

namespace wend::bake {
namespace {

constexpr std::size_t items_a_leaf = 6;

/// Halves `items` across their longer side, and so on down. `first` is their place among all the items.
void add_branches(std::span<BoxedItem> items, std::size_t first, std::vector<baked::BoxTree::Branch>& branches) {
    Box bounds;
    Box centres;
    for (const BoxedItem& item : items) {
        bounds.add(item.box);
        centres.add(item.box.centre());
    }
    const std::size_t self = branches.size();
    branches.push_back({.box = bounds, .first = index32(first)});
    if (items.size() <= items_a_leaf) {
        std::ranges::sort(items, {}, &BoxedItem::item);
        branches[self].count = index32(items.size());
    } else {
        const double Vec2::* axis = centres.size().x >= centres.size().y ? &Vec2::x : &Vec2::y;
        const std::size_t half = items.size() / 2;
        std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
                                 [&](const BoxedItem& item) { return std::pair{item.box.centre().*axis, item.item}; });
        add_branches(items.first(half), first, branches);
        add_branches(items.subspan(half), first + half, branches);
    }
    branches[self].skip = index32(branches.size());
}

}  // namespace

baked::BoxTree make_box_tree(std::span<BoxedItem> items, baked::Store& store) {
    std::vector<baked::BoxTree::Branch> branches;
    if (!items.empty()) add_branches(items, 0, branches);
    const std::span<std::uint32_t> order = store.make<std::uint32_t>(items.size());
    std::ranges::transform(items, order.begin(), &BoxedItem::item);
    return {store.keep(branches), order};
}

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
