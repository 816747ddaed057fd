#include "draft.hpp"

#include <wend/bake/geometry/box_tree.hpp>
#include <wend/bake/support/collections.hpp>

namespace wend::bake {
namespace {

constexpr std::int32_t page_side = baked::Page::side;

/// Crops one floor's nodes by whole pages, which keeps their order. The first of them is numbered `first_node`.
baked::Lattice make_pages(std::span<baked::Node> nodes, std::size_t first_node, Vec2 first,
                          std::vector<baked::Page>& pages, baked::Store& store) {
    if (nodes.empty()) return {first};
    baked::Cell low = nodes.front().cell();
    baked::Cell high = low;
    for (const baked::Node node : nodes) {
        low = {std::min(low.x, node.cell().x), std::min(low.y, node.cell().y)};
        high = {std::max(high.x, node.cell().x), std::max(high.y, node.cell().y)};
    }
    low = {low.x - low.x % page_side, low.y - low.y % page_side};

    baked::Lattice lattice{.first = first + Vec2{static_cast<double>(low.x), static_cast<double>(low.y)},
                           .columns = static_cast<std::uint32_t>((high.x - low.x) / page_side + 1),
                           .rows = static_cast<std::uint32_t>((high.y - low.y) / page_side + 1)};
    std::vector directory(std::size_t{lattice.columns} * lattice.rows, Id<baked::Page>{0});
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        nodes[i].place -= baked::Node::make(low, 0, {}).place;
        const auto x = static_cast<std::uint32_t>(nodes[i].cell().x);
        const auto y = static_cast<std::uint32_t>(nodes[i].cell().y);
        Id<baked::Page>& page = directory[y / page_side * lattice.columns + x / page_side];
        if (page.index == 0) {
            page = Id<baked::Page>{pages.size()};
            pages.push_back({.first = baked::NodeId{first_node + i}});
        }
        pages.back().present |= std::uint64_t{1} << (y % page_side * page_side + x % page_side);
    }
    lattice.directory = store.keep(directory);
    return lattice;
}

}  // namespace

GraphView partition(const Draft& draft, const Catalog& catalog, baked::Store& store) {
    const std::span<baked::Node> nodes = store.make<baked::Node>(draft.nodes.size());
    std::ranges::copy(draft.nodes, nodes.begin());
    for (const baked::Edge& edge : draft.edges) nodes[edge.from.index].set_has_edges();

    const std::size_t on_lattices = nodes.size() - draft.free_points.size();
    const auto floor_of = [&](std::size_t node) { return draft.settings.values()[nodes[node].setting().index].floor; };
    std::vector<baked::Page> pages(1);
    std::vector<baked::Lattice> lattices;
    for (std::size_t end = 0; lattices.size() < draft.firsts.size();) {
        const FloorId floor{lattices.size()};
        const std::size_t start = end;
        while (end < on_lattices && floor_of(end) == floor) ++end;
        lattices.push_back(
            make_pages(nodes.subspan(start, end - start), start, draft.firsts[floor.index], pages, store));

        std::vector<BoxedItem> free_nodes;
        for (std::uint32_t i = 0; i < draft.free_points.size(); ++i) {
            if (floor_of(on_lattices + i) == floor)
                free_nodes.push_back({{draft.free_points[i], draft.free_points[i]}, i});
        }
        lattices.back().free_nodes = make_box_tree(free_nodes, store);
    }

    return {{.lattices = store.keep(lattices),
             .pages = store.keep(pages),
             .nodes = std::span<const baked::Node>{nodes},
             .free_points = store.keep(draft.free_points),
             .edges = store.keep(draft.edges),
             .settings = store.keep(draft.settings.values())},
            catalog};
}

}  // namespace wend::bake
