#include "graph_cuts.hpp"

namespace wend {
namespace {

using baked::Cell;
using baked::Direction;
using baked::moves;

/// Adds what one blocker does to one node.
void cut_node(const GraphView& graph, const baked::Lattice& lattice, Cell cell, const Hull& hull, double clearance,
              GraphCuts::OnPage& cuts) {
    const Vec2 point = graph.point_of(lattice, cell);
    const Surface surface = nearest_surface(hull, point);
    const bool is_covered = surface.gap < clearance;
    const baked::Node node = graph.nodes[graph.node_at(lattice, cell)];
    for (Direction direction = 0; direction < 8; ++direction) {
        if (!node.can_move(direction)) continue;
        if (!is_covered) {
            // The blocker is all behind its tangent, so most moves are plainly clear. The rest are always tested
            // forward, so that both ends agree.
            const Vec2 next = graph.point_of(lattice, cell + moves[direction]);
            if (dot(next - surface.point, surface.normal) > 1.01 * clearance) continue;
            const Segment walk = direction < forward_moves ? Segment{point, next} : Segment{next, point};
            if (!comes_within(hull, walk, clearance)) continue;
        }
        cuts.moves[place_in_page(cell)] |= static_cast<baked::Moves>(1U << direction);
        if (direction < forward_moves) cuts.forward[direction] |= bit_of(cell);
        cuts.touched |= bit_of(cell);
    }
    if (is_covered) cuts.covered |= bit_of(cell);
    cuts.touched |= cuts.covered;
}

GraphCuts::OnPage cut_page(const GraphView& graph, const PlacedPage& page, const Blockers& blockers, double clearance) {
    const baked::Lattice& lattice = graph.lattices[page.floor.index];
    const double reach = clearance + std::max(graph.walk_length({1, 0}), graph.walk_length({0, 1}));
    GraphCuts::OnPage cuts{.page = page};
    blockers.for_each_in(page.floor, overlapping(page.bounds(graph).grown(reach)), [&](const PlacedBlocker& blocker) {
        const Box in_reach = blocker.bounds.grown(reach);
        page.for_each_cell(graph.pages[page.id].present & ~cuts.covered, [&](Cell cell) {
            if (in_reach.contains(graph.point_of(lattice, cell)))
                cut_node(graph, lattice, cell, blocker.hull(), clearance, cuts);
        });
    });
    return cuts;
}

}  // namespace

GraphCuts::GraphCuts(Memory memory)
    : record_of_page_{memory},
      records_{memory},
      spare_records_{memory},
      edge_is_cut_{memory},
      cut_edges_{memory},
      free_node_is_covered_{memory},
      seen_{memory},
      changed_pages_{memory} {}

void GraphCuts::update(const GraphView& graph, const Blockers& blockers, double clearance) {
    if (records_.empty()) records_.emplace_back();
    record_of_page_.resize(graph.pages.size());
    edge_is_cut_.resize(graph.edges.size());
    free_node_is_covered_.resize(graph.free_points.size());

    note_changes(graph, blockers, clearance);
    std::ranges::sort(changed_pages_, {}, &PlacedPage::id);
    changed_pages_.erase(std::ranges::unique(changed_pages_, {}, &PlacedPage::id).begin(), changed_pages_.end());
    for (const PlacedPage& page : changed_pages_) store(cut_page(graph, page, blockers, clearance));
    for (const PlacedPage& page : changed_pages_) {
        OnPage cuts = on(page.id);
        cuts.page = page;
        cuts.corners = find_corners(graph, page);
        store(cuts);
    }
    cut_explicit_edges(graph, blockers, clearance);
    changed_pages_.clear();
    changed_ = {};
}

void GraphCuts::note_changes(const GraphView& graph, const Blockers& blockers, double clearance) {
    const auto note = [&](const Seen& blocker) {
        if (blocker.reach.empty()) return;
        // A move that is cut may start a cell away, and it may be the way past a node that is one farther.
        for_each_page(graph, blocker.floor, blocker.reach, 2,
                      [&](const PlacedPage& page) { changed_pages_.push_back(page); });
        changed_.add(blocker.reach);
    };

    for (Seen& seen : seen_) seen.is_present = false;
    blockers.for_each([&](const PlacedBlocker& blocker) {
        if (seen_.size() <= blocker.handle.slot) seen_.resize(blocker.handle.slot + 1);
        Seen& seen = seen_[blocker.handle.slot];
        if (seen.reach.empty() || seen.stamp != blocker.stamp) {
            const Seen now{blocker.bounds.grown(clearance), blocker.floor, blocker.stamp};
            note(seen);
            note(now);
            seen = now;
        }
        seen.is_present = true;
    });
    for (Seen& seen : seen_) {
        if (seen.is_present) continue;
        note(seen);
        seen = {};
    }
}

void GraphCuts::store(const OnPage& cuts) {
    std::uint32_t& record = record_of_page_[cuts.page.id.index];
    if ((cuts.touched | cuts.corners) == 0) {
        if (record == 0) return;
        spare_records_.push_back(record);
        records_[std::exchange(record, 0)] = {};
        return;
    }
    if (record == 0 && spare_records_.empty()) {
        records_.emplace_back();
        spare_records_.reserve(records_.capacity());
        record = static_cast<std::uint32_t>(records_.size() - 1);
    } else if (record == 0) {
        record = spare_records_.back();
        spare_records_.pop_back();
    }
    records_[record] = cuts;
}

void GraphCuts::cut_explicit_edges(const GraphView& graph, const Blockers& blockers, double clearance) {
    const auto is_covered = [&](const Position& at) {
        return blockers.any_near(at.floor, {at.point(), at.point()}, clearance);
    };
    for (std::size_t i = 0; i < graph.free_points.size(); ++i) {
        if (!changed_.contains(graph.free_points[i])) continue;
        free_node_is_covered_[i] = is_covered(graph.position_of(baked::NodeId{graph.lattice_nodes() + i})) ? 1 : 0;
    }

    cut_edges_.clear();
    for (Id<baked::Edge> id{0}; graph.edges.has(id); ++id.index) {
        const baked::Edge& edge = graph.edges[id];
        const Position a = graph.position_of(std::min(edge.from, edge.to));
        const Position b = graph.position_of(std::max(edge.from, edge.to));
        if (changed_.overlaps(Box::around(a.point(), b.point()))) {
            const bool is_cut = edge.link ? is_covered(a) || is_covered(b)
                                          : blockers.any_near(a.floor, {a.point(), b.point()}, clearance);
            edge_is_cut_[id.index] = is_cut ? 1 : 0;
        }
        if (is_cut(id)) cut_edges_.push_back(id);
    }
}

bool GraphCuts::covers(const GraphView& graph, baked::NodeId id) const {
    if (id.index >= graph.lattice_nodes()) return free_node_is_covered_[id.index - graph.lattice_nodes()] != 0;
    const baked::Node node = graph.nodes[id];
    return (on(page_at(graph.lattice_of(node), node.cell())).covered & bit_of(node.cell())) != 0;
}

}  // namespace wend
