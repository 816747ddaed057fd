#include "flood.hpp"

#include <wend/space/casts.hpp>

namespace wend {
namespace {

using baked::Direction;
using baked::NodeId;

constexpr std::size_t arrows_cleared_a_step = 32;

bool has(baked::Moves moves, Direction direction) {
    return (moves >> direction & 1) != 0;
}

}  // namespace

void Flood::begin(const Question& question, Chart& chart) {
    traveller_.become(question.agent, question.filter());
    traveller_.find_cuts();
    revision_ = traveller_.scene().revision();
    const GraphView& graph = traveller_.graph();
    if (edges_by_end_.size() != graph.edges.size()) {
        edges_by_end_.reserve(graph.edges.size());
        for (std::size_t i = 0; i < graph.edges.size(); ++i) edges_by_end_.emplace_back(i);
        std::ranges::sort(edges_by_end_, {},
                          [&](Id<baked::Edge> edge) { return std::pair{graph.edges[edge].to, edge}; });
    }

    chart.status = PathStatus::goal_blocked;
    chart.graph = graph;
    chart.clearance = traveller_.clearance();
    chart.rules = traveller_.rules();
    chart.goals.clear();
    const Catalog& catalog = traveller_.level().catalog;
    for (std::size_t i = 0; i < question.target_count(catalog); ++i) chart.goals.push_back(question.target(catalog, i));
    chart.arrows.clear();
    chart.arrows.reserve(graph.nodes.size());
    chart.long_walks.clear();
    open_.clear();
    goals_joined_ = 0;
    is_under_way_ = true;
}

bool Flood::advance(Budget& budget, Chart& chart) {
    is_under_way_ = !work(budget, chart);
    if (is_under_way_) traveller_.keep_blockers();
    return !is_under_way_;
}

bool Flood::catch_up(const Filter& filter) {
    rules_now_.capture(traveller_.scene(), filter);
    if (traveller_.blockers().is_stale() || !rules_now_.costs_as(traveller_.rules())) return false;
    revision_ = traveller_.scene().revision();
    return true;
}

bool Flood::work(Budget& budget, Chart& chart) {
    for (const std::size_t nodes = chart.graph.nodes.size(); chart.arrows.size() < nodes;) {
        if (!budget.spend(1)) return false;
        chart.arrows.resize(std::min(chart.arrows.size() + arrows_cleared_a_step, nodes));
    }
    for (; goals_joined_ < chart.goals.size(); ++goals_joined_) {
        if (!budget.spend(1)) return false;
        join_goal(goals_joined_, chart);
    }
    while (!open_.empty()) {
        if (chart.arrows[open_.top().node.index].is_settled) {
            open_.pop();
        } else if (budget.spend(1)) {
            settle(open_.pop().node, chart);
        } else {
            return false;
        }
    }
    return true;
}

void Flood::join_goal(std::uint32_t goal, Chart& chart) {
    Position& at = chart.goals[goal].at;
    // It is moved out from one wall, and then from another if it is in a corner.

    for (int tries = 0; tries < 4; ++tries) {
        const std::optional<Hit> wall = nearest_wall(traveller_.scene(), at, chart.clearance);
        if (!wall || wall->door || !is_in_open_space(traveller_.scene(), at)) break;
        at = on_floor(wall->point + wall->normal * (1.01 * chart.clearance), at.floor);
    }
    joins_.clear();
    traveller_.join(at, joins_);
    for (const Join& join : joins_) {
        chart.status = PathStatus::found;
        const Vec2 direction = normalized(at.point() - chart.graph.position_of(join.node).point());
        offer(join.node, join.cost, join.is_empty ? Vec2{} : direction, goal, Arrow::to_goal, chart);
    }
}

void Flood::settle(NodeId id, Chart& chart) {
    Arrow& arrow = chart.arrows[id.index];
    arrow.is_settled = 1;
    if (arrow.takes_edge()) {
        const baked::Edge& edge = chart.graph.edges[Id<baked::Edge>{arrow.way}];
        if (chart.graph.length_of(edge) > chart.graph.walk_length({1, 1})) chart.long_walks.push_back(id);
    }
    if (id.index < chart.graph.lattice_nodes()) spread_over_lattice(id, chart);
    if (!edges_by_end_.empty()) spread_along_edges(id, chart);
}

void Flood::spread_over_lattice(NodeId id, Chart& chart) {
    const GraphView& graph = chart.graph;
    const baked::Node node = graph.nodes[id];
    const baked::Setting& setting = graph.setting_of(node);
    const baked::Lattice& lattice = graph.lattices[setting.floor.index];
    const Vec2 spacing = traveller_.level().catalog.spacing;

    std::array<NodeId, 8> around;
    std::array<double, 8> rates{};
    bool is_in_the_open = true;
    const baked::Moves uncut = uncut_moves(node);
    for (Direction out = 0; out < 8; ++out) {
        rates[out] = has(uncut, out) ? traveller_.rate(setting.toward[out]) : infinity;
        if (rates[out] != infinity) around[out] = graph.node_at(lattice, node.cell() + baked::moves[out]);
        is_in_the_open = is_in_the_open && around[out] && graph.terrains[setting.toward[out]].doors.empty();
    }
    Arrow& arrow = chart.arrows[id.index];
    arrow.is_in_the_open = is_in_the_open && arrow.way == Arrow::over_lattice;

    const auto step = [&](baked::Cell move) { return Vec2{move.x * spacing.x, move.y * spacing.y}; };
    for (Direction out = 0; out < 8; ++out) {
        if (!around[out] || chart.arrows[around[out].index].is_settled) continue;
        const Vec2 back = -step(baked::moves[out]);
        double cost = arrow.cost + rates[out] * length(back);
        Vec2 direction = normalized(back);

        // The way may instead cross between this node and a settled one beside it. This node is the later of the two
        // to settle, so it is the straight neighbour, and the other is the diagonal one.
        for (const int quarter : {-2, 2}) {
            const Direction aside = baked::turned(out, quarter);
            if (out % 2 != 0 || !around[aside]) continue;
            const Arrow& other = chart.arrows[around[aside].index];
            const baked::Node from = graph.nodes[around[out]];
            const Direction diagonal = baked::turned(out, 4 - quarter / 2);
            if (!other.is_settled || other.goal != arrow.goal || !has(uncut_moves(from), diagonal)) continue;
            const double rate = std::max(rates[out], traveller_.rate(graph.setting_of(from).toward[diagonal]));
            if (rate == infinity) continue;

            const Vec2 across = step(baked::moves[aside]);
            const double sine =
                std::min((arrow.cost - other.cost) / (rate * length(across)), length(across) / length(back + across));
            const double cosine = std::sqrt(1 - sine * sine);
            const double share = length(back) * sine / (cosine * length(across));
            const double crossing = arrow.cost + (other.cost - arrow.cost) * share + rate * length(back) / cosine;
            if (crossing >= cost) continue;
            cost = crossing;
            direction = normalized(back + across * share);
        }
        offer(around[out], cost, direction, arrow.goal, Arrow::over_lattice, chart);
    }
}

void Flood::spread_along_edges(NodeId id, Chart& chart) {
    const GraphView& graph = chart.graph;
    const GraphCuts* const cuts = traveller_.blockers().cuts();
    const Arrow& arrow = chart.arrows[id.index];
    const auto end_of = [&](Id<baked::Edge> edge) { return graph.edges[edge].to; };
    for (const Id<baked::Edge> way : std::ranges::equal_range(edges_by_end_, id, {}, end_of)) {
        if (cuts && cuts->is_cut(way)) continue;
        const baked::Edge& edge = graph.edges[way];
        const Vec2 along = graph.position_of(id).point() - graph.position_of(edge.from).point();
        offer(edge.from, arrow.cost + traveller_.cost(edge), edge.link ? Vec2{} : normalized(along), arrow.goal,
              way.index, chart);
    }
}

void Flood::offer(NodeId id, double cost, Vec2 direction, std::uint32_t goal, std::uint32_t way, Chart& chart) {
    Arrow& arrow = chart.arrows[id.index];
    if (arrow.is_settled || !(cost < arrow.cost)) return;
    arrow = {cost, static_cast<float>(direction.x), static_cast<float>(direction.y), goal, way & Arrow::over_lattice};
    open_.push({cost, id});
}

baked::Moves Flood::uncut_moves(baked::Node node) const {
    const GraphCuts* const cuts = traveller_.blockers().cuts();
    const baked::Moves cut = cuts ? cuts->moves_cut(traveller_.graph().lattice_of(node), node.cell()) : 0;
    return static_cast<baked::Moves>(node.bits & ~std::uint32_t{cut});
}

}  // namespace wend
