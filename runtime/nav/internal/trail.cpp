#include "trail.hpp"

namespace wend {
namespace {

/// Most walks are short, and the end of a loop is hard to predict. So it overruns, and the next walk writes over that.
constexpr std::size_t points_at_once = 4;

std::size_t moves_in(baked::Cell offset) {
    return static_cast<std::size_t>(std::max(std::abs(offset.x), std::abs(offset.y)));
}

std::size_t count_legs(const Trail& trail) {
    std::size_t legs = (trail.first.is_empty ? 0U : 1U) + (trail.last.is_empty ? 0U : 1U);
    for (std::size_t i = 1; i < trail.hops.size(); ++i) legs += trail.legs_to(i);
    return legs;
}

/// Fills in a path whose size is known.
class Unfolding {
public:
    Unfolding(const Traveller& traveller, const Position& from, Path& path)
        : traveller_{traveller}, graph_{traveller.graph()}, path_{path} {
        path.points.front() = from;
        path.length = path.cost = 0;
    }

    void add_leg(const Position& to, const Leg& leg, double cost) {
        if (leg.kind == LegKind::walk) path_.length += distance(path_.points[done_].point(), to.point());
        path_.cost += cost;
        path_.legs[done_] = leg;
        path_.points[++done_] = to;
    }

    void add_walk(baked::Node from, const Trail::Hop& to) {
        const baked::Cell end = to.node.cell();
        const double length = graph_.walk_length(end - from.cell());
        path_.length += length;
        path_.cost += length * traveller_.rate(to.way.terrain());

        const std::size_t count = moves_in(end - from.cell());
        if (to.way.terrain() != baked::bare_ground)
            std::ranges::fill(std::span{path_.legs}.subspan(done_, count), traveller_.leg(to.way));
        const baked::Cell diagonal = diagonal_part(end - from.cell());
        const FloorId floor = graph_.setting_of(from).floor;
        add_points(floor, from.cell(), diagonal);
        add_points(floor, from.cell() + diagonal, end - from.cell() - diagonal);
    }

private:
    /// `offset` is straight or diagonal.
    WEND_INLINE void add_points(FloorId floor, baked::Cell from, baked::Cell offset) {
        // Copies, which the compiler can see are not overwritten by the points.
        const LatticeFrame frame = graph_.frame_of(graph_.lattices[floor.index]);
        const Vec2 move = in_cells(signs_of(offset));
        Vec2 cell = in_cells(from);
        Position* point = &path_.points[done_ + 1];
        const Position* const end = point + moves_in(offset);
        done_ += moves_in(offset);
        do {
            for (std::size_t i = 0; i < points_at_once; ++i) {
                cell = cell + move;
                *point++ = on_floor(frame.point_of(cell), floor);
            }
        } while (point < end);
    }

    const Traveller& traveller_;
    const GraphView& graph_;
    Path& path_;
    std::size_t done_ = 0;
};

}  // namespace

std::uint32_t Trail::legs_to(std::size_t hop) const {
    if (hops[hop].way.is_edge()) return 1;
    return static_cast<std::uint32_t>(moves_in(hops[hop].node.cell() - hops[hop - 1].node.cell()));
}

bool is_clear(const Trail& trail, const Traveller& traveller) {
    const auto is_blocked = [&](const Trail::Hop& from, const Trail::Hop& to) {
        return !traveller.is_clear(from.node, to.node, to.way);
    };
    return traveller.blockers().empty() || std::ranges::adjacent_find(trail.hops, is_blocked) == trail.hops.end();
}

void unfold(const Trail& trail, const Traveller& traveller, const Position& from, const Position& to, Path& path) {
    const GraphView& graph = traveller.graph();
    path.legs.resize(count_legs(trail));
    std::ranges::fill(path.legs, Leg{});
    path.points.resize(path.legs.size() + 1 + points_at_once);

    Unfolding unfolding{traveller, from, path};
    if (!trail.first.is_empty)
        unfolding.add_leg(graph.position_of(trail.first.node), trail.first.leg, trail.first.cost);
    for (std::size_t i = 1; i < trail.hops.size(); ++i) {
        const Trail::Hop& hop = trail.hops[i];
        if (hop.way.is_edge()) {
            unfolding.add_leg(graph.position_of(hop.id), traveller.leg(hop.way),
                              traveller.cost(graph.edges[hop.way.edge()]));
        } else {
            unfolding.add_walk(trail.hops[i - 1].node, hop);
        }
    }
    if (!trail.last.is_empty) unfolding.add_leg(to, trail.last.leg, trail.last.cost);
    path.points.resize(path.legs.size() + 1);
    path.points.back() = to;
}

void list_costs(const Trail& trail, const Traveller& traveller, std::pmr::vector<double>& costs) {
    const auto add = [&](double cost) { costs.push_back(costs.back() + cost); };
    costs.assign(1, 0);
    if (!trail.first.is_empty) add(trail.first.cost);
    for (std::size_t i = 1; i < trail.hops.size(); ++i) {
        const Trail::Hop& hop = trail.hops[i];
        if (hop.way.is_edge()) {
            add(traveller.cost(traveller.graph().edges[hop.way.edge()]));
            continue;
        }
        for (baked::Cell rest = hop.node.cell() - trail.hops[i - 1].node.cell(); rest != baked::Cell{};) {
            add(traveller.rate(hop.way.terrain()) * traveller.graph().walk_length(baked::signs_of(rest)));
            rest = rest - baked::signs_of(rest);
        }
    }
    if (!trail.last.is_empty) add(trail.last.cost);
}

}  // namespace wend
