#include "graph_search.hpp"

#include <wend/core/internal/hot_loops.hpp>

namespace wend {
namespace {

/// What it costs to expand a vertex whose arcs are not baked, in the time of expanding a node.
constexpr std::size_t steps_a_scan = 16;

}  // namespace

GraphSearch::GraphSearch(const Traveller& traveller, Memory memory)
    : traveller_{traveller},
      graph_{traveller.graph()},
      index_{traveller.index()},
      entrances_{memory},
      exits_{memory},
      port_at_{memory},
      labels_{memory},
      vertices_{memory},
      label_estimates_{memory},
      visits_{memory},
      open_{memory} {}

void GraphSearch::clear() {
    visits_.reset(0);
    open_.clear();
    expanded_ = 0;
}

void GraphSearch::begin(std::optional<Vec2> goal) {
    if (over_ == Vertices::subgoals && traveller_.blockers().cuts()) {
        // A blocker may cut the way past what was a dead end.
        list_ports(goals_, exits_);
        for (const Port& exit : std::span{exits_}.first(has_labels_ ? exits_.size() : 0))
            labels_.add_goal({exit.vertex, exit.cost});
        over_ = Vertices::corners;
        list_ports(starts_, entrances_);
        list_ports(goals_, exits_);
        label_estimates_.reset(index_.subgoals.size());
    }
    visits_.reset(vertex_count());
    open_.clear();
    estimate_.reset();
    if (goal && !has_labels_) estimate_.emplace(traveller_, *goal, goals_);
    direct_ = best_direct(infinity);

    for (std::size_t i = exits_.size(); i-- > 0;) {
        exits_[i].next = std::exchange(visits_[exits_[i].vertex].first_exit, Id<Port>{i});
    }
    for (const Port& entrance : entrances_)
        reach(entrance.vertex, entrance.cost, no_index, {}, over_ == Vertices::subgoals ? entrance.made_of : 0);
}

GraphSearch::Outcome GraphSearch::advance(Budget& budget, FunctionRef<bool(std::size_t)> accept, Trail& trail) {
    while (!open_.empty() && open_.top().total < direct_.cost) {
        if (!budget.spend(over_ == Vertices::corners ? steps_a_scan : 1)) return Outcome::searching;
        const std::uint32_t item = open_.pop().item;
        if ((item & exit_bit) != 0) {
            const Port& exit = exits_[item & ~exit_bit];
            if (!accept(exit.join)) continue;
            trace_back(exit, trail);
            return Outcome::found;
        }

        Visit& visit = visits_[item];
        if (std::exchange(visit.is_settled, true)) continue;
        ++expanded_;
        for (Id<Port> exit = visit.first_exit; exit; exit = exits_[exit.index].next) {
            open_.push({visit.cost + exits_[exit.index].cost, 0, exit_bit | exit.index});
        }
        switch (over_) {
            case Vertices::nodes: expand_node(item, visit.cost); break;
            case Vertices::subgoals: expand_subgoal(item, visit.cost, visit.made_of); break;
            case Vertices::corners: expand_corner(item, visit.cost, visit.made_of); break;
        }
    }
    if (direct_.cost == infinity) return Outcome::exhausted;
    write_direct(direct_, trail);
    return Outcome::found;
}

void GraphSearch::expand_subgoal(std::uint32_t vertex, double cost, baked::Moves arrived_by) {
    const baked::Node here = index_.subgoals[baked::SubgoalId{vertex}].node;
    const baked::Moves needless = index_.turns[vertex].after_any(arrived_by);
    for_each_if(
        index_.arcs[vertex], [needless](const baked::Arc& arc) { return (arc.made_of() & needless) == 0; },
        [&](const baked::Arc& arc) {
            const double onward = traveller_.cost(here, index_.subgoals[arc.to()].node, arc.way);
            reach(arc.to().index, cost + onward, vertex, arc.way, arc.made_of());
        });
}

void GraphSearch::expand_node(std::uint32_t vertex, double cost) {
    const Trail::Hop here = hop_to(vertex);
    const baked::Setting& setting = graph_.setting_of(here.node);
    const baked::Lattice& lattice = graph_.lattices[setting.floor.index];
    const GraphCuts* cuts = traveller_.blockers().cuts();
    const baked::Moves cut = cuts ? cuts->moves_cut(lattice, here.node.cell()) : 0;
    for (baked::Direction direction = 0; direction < 8; ++direction) {
        if (!here.node.can_move(direction) || (cut >> direction & 1) != 0) continue;
        const baked::Cell move = baked::moves[direction];
        const baked::TerrainId terrain = setting.toward[direction];
        reach(graph_.node_at(lattice, here.node.cell() + move).index,
              cost + traveller_.rate(terrain) * graph_.walk_length(move), vertex, baked::Way::over(terrain));
    }
    if (here.node.has_edges()) follow_edges(here.id, cost);
}

void GraphSearch::follow_edges(baked::NodeId from, double cost) {
    const GraphCuts* cuts = traveller_.blockers().cuts();
    for (const baked::Edge& edge : graph_.edges_from(from)) {
        const Id<baked::Edge> id = graph_.edges.id_of(edge);
        if (!cuts || !cuts->is_cut(id))
            reach(edge.to.index, cost + traveller_.cost(edge), from.index, baked::Way::along(id));
    }
}

void GraphSearch::reach(std::uint32_t vertex, double cost, std::uint32_t parent, baked::Way way, baked::Moves made_of) {
    Visit& visit = visits_[vertex];
    if (visit.is_settled || !(cost < visit.cost)) return;
    visit.cost = cost;
    visit.parent = parent;
    visit.way = way;
    visit.made_of = made_of;
    if (over_ == Vertices::subgoals && !visit.first_exit && !index_.approaches[vertex].has(made_of)) return;
    if (visit.estimate < 0) visit.estimate = estimate_from(vertex);
    open_.push({cost + visit.estimate, static_cast<float>(std::min(visit.estimate, 1e38)), vertex});
}

double GraphSearch::estimate_from(std::uint32_t vertex) {
    if (has_labels_ && over_ == Vertices::corners) return estimate_by_labels(baked::NodeId{vertex});
    if (has_labels_) return labels_.distance_from(vertex) * traveller_.rules().least_ratio();
    if (!estimate_) return 0;
    const Trail::Hop at = hop_to(vertex);
    return estimate_->from(graph_.position_of(at.id, at.node).point());
}

void GraphSearch::trace_back(const Port& exit, Trail& trail) {
    vertices_.clear();
    for (std::uint32_t vertex = exit.vertex; vertex != no_index; vertex = visits_[vertex].parent) {
        vertices_.push_back(vertex);
    }
    open_trail(*std::ranges::find(entrances_, vertices_.back(), &Port::vertex), trail);
    for (std::size_t i = vertices_.size() - 1; i-- > 0;) trail.go_to(hop_to(vertices_[i], visits_[vertices_[i]].way));
    close_trail(exit, trail);
}

void GraphSearch::draw_explored(FloorId floor, Canvas& canvas) const {
    visits_.for_each([&](std::uint32_t vertex, const Visit& visit) {
        if (!visit.is_settled || visit.parent == no_index) return;
        if (visit.way.is_edge() && graph_.edges[visit.way.edge()].link) return;
        const Position to = graph_.position_of(hop_to(vertex).id);
        if (to.floor == floor)
            canvas.line(graph_.position_of(hop_to(visit.parent).id).point(), to.point(), Ink::explored);
    });
}

}  // namespace wend
