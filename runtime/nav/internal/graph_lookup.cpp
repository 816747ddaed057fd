// The part of GraphSearch that needs no search: joining nodes to the index, and reading the labels.

#include "corner_scan.hpp"
#include "graph_search.hpp"

namespace wend {

void GraphSearch::set_ends(std::span<const Join> starts, std::span<const Join> goals, bool use_index) {
    starts_ = starts;
    goals_ = goals;
    over_ = use_index && !index_.empty() ? Vertices::subgoals : Vertices::nodes;
    has_labels_ = over_ == Vertices::subgoals && !index_.labels.empty();
    list_ports(starts, entrances_);
    list_ports(goals, exits_);
    if (over_ == Vertices::subgoals) drop_dead_ends();
    if (!has_labels_) return;
    labels_.reset(index_.labels);
    for (const Port& exit : exits_) labels_.expect_goal(exit.vertex);
    for (const Port& entrance : entrances_) labels_.expect_start(entrance.vertex);
    for (const Port& exit : exits_) labels_.add_goal({exit.vertex, exit.cost});
}

std::uint32_t GraphSearch::vertex_at(baked::NodeId id) const {
    if (over_ == Vertices::subgoals) return index_.subgoal_at(id).index;
    if (over_ == Vertices::nodes || index_.subgoal_at(id)) return id.index;
    const baked::Node node = graph_.nodes[id];
    return traveller_.blockers().cuts()->is_corner(graph_.lattice_of(node), node.cell()) ? id.index : no_index;
}

void GraphSearch::list_ports(std::span<const Join> joins, std::pmr::vector<Port>& ports) {
    // Neighbouring nodes see mostly the same subgoals, and only the cheapest way to each is kept.
    const bool may_repeat = over_ != Vertices::nodes && joins.size() > 1;
    if (may_repeat) port_at_.reset(vertex_count());
    const auto add = [&](const Port& port) {
        if (may_repeat) {
            Id<Port>& known = port_at_[port.vertex];
            if (known) {
                if (port.cost < ports[known.index].cost) ports[known.index] = port;
                return;
            }
            known = Id<Port>{ports.size()};
        }
        ports.push_back(port);
    };

    ports.clear();
    for (std::uint32_t i = 0; i < joins.size(); ++i) {
        const Join& join = joins[i];
        if (const std::uint32_t itself = vertex_at(join.node); itself != no_index) {
            add({.vertex = itself, .join = i, .cost = join.cost, .cell = graph_.nodes[join.node].cell()});
            continue;
        }
        const baked::Node node = graph_.nodes[join.node];
        const baked::TerrainId terrain = graph_.setting_of(node).here;
        const double rate = traveller_.rate(terrain);
        const auto add_walk = [&](std::uint32_t vertex, baked::Cell offset) {
            add({vertex,
                 i,
                 baked::Way::over(terrain),
                 {},
                 join.cost + rate * graph_.walk_length(offset),
                 node.cell() + offset,
                 moves_of(offset)});
        };
        const baked::Moves skipped = moves_to_better_joins(join, joins);
        if (over_ == Vertices::subgoals) {
            SubgoalScan{graph_, index_, join.node}.for_each(
                skipped,
                [&](baked::SubgoalId to, baked::Cell offset, baked::Direction) { add_walk(to.index, offset); });
        } else {
            CornerScan{graph_, index_, *traveller_.blockers().cuts(), join.node}.for_each(
                skipped, [&](baked::Cell offset, baked::Direction) {
                    add_walk(graph_.node_at(graph_.lattice_of(node), node.cell() + offset).index, offset);
                });
        }
    }
}

/// A port that leads to no arc can serve only as both the entrance and the exit.
void GraphSearch::drop_dead_ends() {
    const auto bounds_of = [](std::span<const Port> ports) {
        Box bounds;
        for (const Port& port : ports) bounds.add(in_cells(port.cell));
        return bounds;
    };
    const auto drop = [this](std::pmr::vector<Port>& ports, const Box& others) {
        std::size_t kept = 0;
        for (const Port& port : ports) {
            const bool is_dead =
                all_of(!index_.approaches[port.vertex].has(port.made_of), !others.contains(in_cells(port.cell)));
            ports[kept] = port;
            kept += is_dead ? 0 : 1;
        }
        ports.resize(kept);
    };
    const Box entrances = bounds_of(entrances_);
    drop(entrances_, bounds_of(exits_));
    drop(exits_, entrances);
}

/// A walk that has one of these moves could make it first, and so could as well have begun at that other join.
baked::Moves GraphSearch::moves_to_better_joins(const Join& join, std::span<const Join> joins) const {
    const baked::Node node = graph_.nodes[join.node];
    const double rate = traveller_.rate(graph_.setting_of(node).here);
    unsigned better = 0;
    for (const Join& other : joins) {
        if (other.node == join.node || other.node.index >= graph_.lattice_nodes()) continue;
        const baked::Cell offset = graph_.nodes[other.node].cell() - node.cell();
        if (offset == signs_of(offset) && other.cost <= join.cost + rate * graph_.walk_length(offset)) {
            better |= 1U << direction_of(offset);
        }
    }
    return static_cast<baked::Moves>(better);
}

/// Of the walk between two joins that meets no subgoal, blockers aside. The start must not be one. It is infinite if
/// there is no such walk for less than `to_beat`.
inline double GraphSearch::direct_cost(const Join& start, const Join& goal, double to_beat) const {
    const baked::Node from = graph_.nodes[start.node];
    const baked::Node to = graph_.nodes[goal.node];
    const baked::Setting& setting = graph_.setting_of(from);
    const double cost =
        start.cost + traveller_.rate(setting.here) * graph_.walk_length(to.cell() - from.cell()) + goal.cost;
    if (cost >= to_beat || index_.subgoal_at(goal.node) || graph_.setting_of(to).region != setting.region)
        return infinity;
    return SubgoalScan{graph_, index_, start.node}.reaches(to.cell()) ? cost : infinity;
}

GraphSearch::Direct GraphSearch::best_direct(double to_beat) const {
    Direct best;
    if (over_ == Vertices::nodes) return best;
    const auto is_blocked = [this](baked::NodeId from, baked::NodeId to) {
        return over_ == Vertices::corners && !traveller_.is_clear(graph_.nodes[from], graph_.nodes[to], {});
    };
    for (std::size_t start = 0; start < starts_.size(); ++start) {
        if (index_.subgoal_at(starts_[start].node)) continue;
        for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
            const double cost = direct_cost(starts_[start], goals_[goal], to_beat);
            if (cost == infinity || is_blocked(starts_[start].node, goals_[goal].node)) continue;
            best = {cost, start, goal};
            to_beat = cost;
        }
    }
    return best;
}

bool GraphSearch::look_up(Trail& trail) {
    if (!has_labels_ || traveller_.rules().least_ratio() < 1) return false;

    double least = infinity;
    const Port* entrance = nullptr;
    for (const Port& port : entrances_) {
        if (const double cost = port.cost + labels_.distance_from(port.vertex); cost < least) {
            least = cost;
            entrance = &port;
        }
    }
    if (const Direct direct = best_direct(least); direct.cost < least) {
        write_direct(direct, trail);
        return true;
    }
    if (!entrance) return false;

    const std::size_t exit = labels_.route_from(entrance->vertex, vertices_);
    if (exit == exits_.size()) return false;
    open_trail(*entrance, trail);
    for (std::size_t i = 1; i < vertices_.size(); ++i) {
        const std::optional<baked::Way> way = baked_way(vertices_[i - 1], vertices_[i]);
        if (!way || !traveller_.is_as_baked(*way)) return false;
        trail.go_to(hop_to(vertices_[i], *way));
    }
    close_trail(exits_[exit], trail);
    return true;
}

/// The cost from a node to the goal if there were no blockers, or less. Only subgoals have labels, so any other node
/// goes by those that it can see, as the start of a path does.
double GraphSearch::estimate_by_labels(baked::NodeId node) {
    const auto from_subgoal = [&](baked::SubgoalId subgoal) {
        double& known = label_estimates_[subgoal.index].cost;
        if (known < 0) known = labels_.distance_from(subgoal.index) * traveller_.rules().least_ratio();
        return known;
    };
    if (const baked::SubgoalId itself = index_.subgoal_at(node)) return from_subgoal(itself);

    const double rate = traveller_.rate(graph_.setting_of(node).here);
    double least = infinity;
    SubgoalScan{graph_, index_, node}.for_each(0, [&](baked::SubgoalId subgoal, baked::Cell offset, baked::Direction) {
        least = std::min(least, rate * graph_.walk_length(offset) + from_subgoal(subgoal));
    });
    for (const Join& goal : goals_) least = std::min(least, direct_cost({node}, goal, least));
    return least;
}

/// The arc that the labels counted on between two subgoals. The bake lists the cheapest first.
std::optional<baked::Way> GraphSearch::baked_way(std::uint32_t from, std::uint32_t to) const {
    if (const baked::Node node = index_.subgoals[baked::SubgoalId{from}].node; !node.has_edges()) {
        const baked::Cell offset = index_.subgoals[baked::SubgoalId{to}].node.cell() - node.cell();
        return baked::Way::over(graph_.setting_of(node).toward[direction_of(offset)]);
    }
    for (const baked::Arc& arc : index_.arcs[from]) {
        if (arc.to().index == to) return arc.way;
    }
    return std::nullopt;
}

Trail::Hop GraphSearch::hop_to(std::uint32_t vertex, baked::Way way) const {
    if (over_ != Vertices::subgoals) return {baked::NodeId{vertex}, graph_.nodes[baked::NodeId{vertex}], way};
    const baked::Subgoal& subgoal = index_.subgoals[baked::SubgoalId{vertex}];
    return {subgoal.id, subgoal.node, way};
}

void GraphSearch::open_trail(const Port& entrance, Trail& trail) const {
    trail.first = starts_[entrance.join];
    trail.hops.assign(1, {trail.first.node, graph_.nodes[trail.first.node]});
    trail.go_to(hop_to(entrance.vertex, entrance.way));
}

void GraphSearch::close_trail(const Port& exit, Trail& trail) const {
    trail.last = goals_[exit.join];
    trail.go_to({trail.last.node, graph_.nodes[trail.last.node], exit.way});
}

void GraphSearch::write_direct(const Direct& direct, Trail& trail) const {
    trail.first = starts_[direct.start];
    trail.hops.assign(1, {trail.first.node, graph_.nodes[trail.first.node]});
    const baked::Way way = baked::Way::over(graph_.setting_of(trail.first.node).here);
    close_trail({.join = static_cast<std::uint32_t>(direct.goal), .way = way}, trail);
}

}  // namespace wend
