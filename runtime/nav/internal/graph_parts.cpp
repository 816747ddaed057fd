#include "graph_parts.hpp"

namespace wend {
namespace {

using baked::Cell;

/// Where the cells of `from` get to in one move, on the page that is `toward` pages away.
template <Cell toward>
PageCells moved_on(PageCells from, const ForwardMoves& open) {
    constexpr Cell origin = toward * baked::Page::side;
    return slid(from & open[0], baked::moves[0] - origin) | slid(from & open[1], baked::moves[1] - origin) |
           slid(from & open[2], baked::moves[2] - origin) | slid(from & open[3], baked::moves[3] - origin);
}

PageCells moved_back(PageCells from, const ForwardMoves& open) {
    return (slid(from, baked::moves[4]) & open[0]) | (slid(from, baked::moves[5]) & open[1]) |
           (slid(from, baked::moves[6]) & open[2]) | (slid(from, baked::moves[7]) & open[3]);
}

/// The first of `nodes`, and all that are joined to it within the page.
PageCells first_part(PageCells nodes, const ForwardMoves& open) {
    PageCells part = nodes & ~(nodes - 1);
    for (PageCells before = 0; part != before && part != nodes;) {
        before = part;
        part |= moved_on<Cell{}>(part, open);
        part = (part | moved_back(part, open)) & nodes;
    }
    return part;
}

}  // namespace

bool are_barred_alike(const GraphView& graph, baked::TerrainId a, baked::TerrainId b) {
    return a == b || (std::ranges::equal(graph.terrains[a].doors, graph.terrains[b].doors) &&
                      std::ranges::equal(graph.terrains[a].stretches, graph.terrains[b].stretches, {},
                                         &baked::Stretch::area, &baked::Stretch::area));
}

bool is_inner(const GraphView& graph, const baked::Edge& edge) {
    const baked::Setting& setting = graph.setting_of(edge.from);
    return !edge.link && setting.region == graph.setting_of(edge.to).region &&
           are_barred_alike(graph, edge.terrain, setting.here);
}

const PageMoves::OnPage& PageMoves::on(const GraphView& graph, const PlacedPage& page) {
    if (pages_.empty()) pages_.resize(graph.pages.size());
    OnPage& its_moves = pages_[page.id.index];
    if (std::exchange(its_moves.is_read, true)) return its_moves;

    const baked::Lattice& lattice = graph.lattices[page.floor.index];
    const PageCells present = graph.pages[page.id].present;
    page.for_each_cell(present, [&](Cell cell) {
        const baked::NodeId id = graph.node_at(lattice, cell);
        for (baked::Direction direction = 0; direction < forward_moves; ++direction) {
            if (!graph.nodes[id].can_move(direction)) continue;
            const baked::Edge move{id, graph.node_at(lattice, cell + baked::moves[direction]),
                                   graph.setting_of(id).toward[direction]};
            (is_inner(graph, move) ? its_moves.inner[direction] : its_moves.gates) |= bit_of(cell);
        }
    });
    its_moves.is_one_part = first_part(present, its_moves.inner) == present;
    return its_moves;
}

void GraphParts::clear(const GraphView& graph) {
    for (const PlacedPage& page : pages_) span_of_page_[page.id.index] = {};
    pages_.clear();
    span_of_page_.resize(graph.pages.size());
}

void GraphParts::add(const PlacedPage& page) {
    if (span_of_page_[page.id.index].first != no_index) return;
    pages_.push_back(page);
    span_of_page_[page.id.index].first = 0;
}

void GraphParts::divide(const GraphView& graph, PageMoves& page_moves, const GraphCuts* cuts) {
    const auto open_moves = [&](const PlacedPage& page) {
        ForwardMoves open = page_moves.on(graph, page).inner;
        for (std::size_t i = 0; cuts && i < open.size(); ++i) open[i] &= ~cuts->on(page.id).forward[i];
        return open;
    };

    cells_.clear();
    leaders_.clear();
    for (baked::NodeId id{graph.lattice_nodes()}; graph.nodes.has(id); ++id.index) {
        add_part(cuts && cuts->covers(graph, id) ? 0 : 1);
    }
    for (const PlacedPage& page : pages_) {
        const auto first = static_cast<std::uint32_t>(cells_.size());
        PageCells rest = graph.pages[page.id].present & ~(cuts ? cuts->on(page.id).covered : 0);
        const bool is_one_part = page_moves.on(graph, page).is_one_part && (!cuts || cuts->on(page.id).touched == 0);
        for (; rest != 0; rest &= ~cells_.back()) add_part(is_one_part ? rest : first_part(rest, open_moves(page)));
        span_of_page_[page.id.index] = {first, static_cast<std::uint32_t>(cells_.size())};
    }

    for (const PlacedPage& page : pages_) {
        const baked::Lattice& lattice = graph.lattices[page.floor.index];
        const ForwardMoves open = open_moves(page);
        join_to_next<Cell{1, 0}>(lattice, page, open);
        join_to_next<Cell{1, 1}>(lattice, page, open);
        join_to_next<Cell{0, 1}>(lattice, page, open);
        join_to_next<Cell{-1, 1}>(lattice, page, open);
        join_to_next<Cell{-1, 0}>(lattice, page, open);
    }
    for (const baked::Edge& edge : graph.edges) {
        if (edge.to < edge.from || (cuts && cuts->is_cut(graph.edges.id_of(edge))) || !is_inner(graph, edge)) continue;
        const std::uint32_t from = component_of(graph, edge.from);
        const std::uint32_t to = component_of(graph, edge.to);
        if (from != no_index && to != no_index) join(from, to);
    }
    for (std::uint32_t& leader : leaders_) leader = leaders_[leader];
}

std::uint32_t GraphParts::component_of(const GraphView& graph, baked::NodeId id) const {
    if (id.index >= graph.lattice_nodes()) {
        const std::size_t part = id.index - graph.lattice_nodes();
        return cells_[part] != 0 ? leaders_[part] : no_index;
    }
    const baked::Node node = graph.nodes[id];
    const Span span = span_of_page_[page_at(graph.lattice_of(node), node.cell()).index];
    for (std::uint32_t part = span.first; part < span.end; ++part) {
        if ((cells_[part] & bit_of(node.cell())) != 0) return leaders_[part];
    }
    return no_index;
}

void GraphParts::add_part(PageCells cells) {
    leaders_.push_back(static_cast<std::uint32_t>(cells_.size()));
    cells_.push_back(cells);
}

template <Cell toward>
void GraphParts::join_to_next(const baked::Lattice& lattice, const PlacedPage& page, const ForwardMoves& open) {
    const Id<baked::Page> next = page_at(lattice, page.corner + toward * baked::Page::side);
    if (!next) return;
    const Span own = span_of_page_[page.id.index];
    const Span others = span_of_page_[next.index];
    for (std::uint32_t part = own.first; part < own.end; ++part) {
        const PageCells reached = moved_on<toward>(cells_[part], open);
        for (std::uint32_t other = others.first; other < others.end; ++other) {
            if ((cells_[other] & reached) != 0) join(part, other);
        }
    }
}

std::uint32_t GraphParts::leader_of(std::uint32_t part) {
    while (leaders_[part] != part) {
        leaders_[part] = leaders_[leaders_[part]];
        part = leaders_[part];
    }
    return part;
}

void GraphParts::join(std::uint32_t a, std::uint32_t b) {
    a = leader_of(a);
    b = leader_of(b);
    leaders_[std::max(a, b)] = std::min(a, b);
}

}  // namespace wend
