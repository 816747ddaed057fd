#include "box_tree.hpp"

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

}  // namespace wend::bake
