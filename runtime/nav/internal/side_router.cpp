#include "side_router.hpp"

#include <wend/space/internal/side_blockers.hpp>

#include "side/legs.hpp"

namespace wend {
namespace {

using baked::SideEdge;
using platformer::Foothold;
using platformer::Passage;

constexpr std::size_t steps_to_find_foothold = 8;

double unit_of(const Scene& scene) {
    return std::min(scene.level().catalog().spacing.x, scene.level().catalog().spacing.y);
}

}  // namespace

SideRouter::SideRouter(const Scene& scene, const Question& question, Memory memory)
    : question_{question},
      tolls_{scene, memory},
      visits_{memory},
      touched_{memory},
      exits_{memory},
      open_{memory},
      is_reached_{memory},
      reached_{memory},
      passages_{memory} {}

void SideRouter::set_out() {
    tolls_.capture(question_.agent, question_.filter());
    for (const NodeId node : touched_) visits_[node.index] = {};
    visits_.resize(std::max(visits_.size(), tolls_.graph().nodes.size()));
    touched_.clear();
    exits_.clear();
    open_.clear();
    passages_.clear();
    goal_ = {question_.to};
    targets_joined_ = 0;
    pace_ = 0;
    status_ = PathStatus::unreachable;

    start_ = join(question_.from);
    if (!start_) return end(PathStatus::start_blocked);
    flood_regions();
    stage_ = Stage::joining_targets;
    if (question_.wants_nearest) return;

    const Foothold goal = join(question_.to);
    if (goal) add_goal(goal, 0);
    if (!goal) status_ = PathStatus::goal_blocked;
    if (goal && question_.method != Method::dijkstra) {
        const Level& level = tolls_.scene().level();
        aim_ = goal.at.x;
        pace_ = tolls_.rules().least_rate() / level[question_.agent].physique.run_speed;
        by_link_ = infinity;
        for (const Link& link : level.catalog().links) {
            // The ground that stands for an end may be to one side of it.
            const double rest = std::min(std::abs(link.from.x - aim_), std::abs(link.to.x - aim_)) -
                                level[question_.agent].physique.width;
            by_link_ = std::min(by_link_,
                                tolls_.rules().cost(level.catalog().links.id_of(link)) + std::max(rest, 0.0) * pace_);
        }
    }
    begin_search();
}

Foothold SideRouter::join(const Position& at) const {
    return platformer::find_foothold(tolls_.scene(), question_.agent, at,
                                     platformer::usual_depth * unit_of(tolls_.scene()),
                                     [&](const SideEdge& edge) { return tolls_.cost(edge) < infinity; });
}

SideRouter::Visit& SideRouter::visit(NodeId node) {
    Visit& state = visits_[node.index];
    if (state.cost == infinity && state.exit == no_index) touched_.push_back(node);
    touched_count_ = touched_.size();
    return state;
}

void SideRouter::flood_regions() {
    const baked::SideGraph& graph = tolls_.graph();
    for (const baked::SideRegionId region : reached_) is_reached_[region.index] = 0;
    is_reached_.resize(std::max(is_reached_.size(), graph.gates.size()));
    reached_.clear();
    const auto reach = [&](NodeId node) {
        const baked::SideRegionId region = graph.nodes[node].region;
        if (std::exchange(is_reached_[region.index], 1) == 0) reached_.push_back(region);
    };
    reach(graph.edges()[start_.edge].from);
    reach(graph.edges()[start_.edge].to);
    for (std::size_t next = 0; next < reached_.size();) {
        for (const baked::SideEdgeId gate : graph.gates[reached_[next++].index]) {
            if (tolls_.cost(graph.edges()[gate]) < infinity) reach(graph.edges()[gate].to);
        }
    }
}

void SideRouter::add_goal(const Foothold& goal, std::uint32_t target) {
    const baked::SideGraph& graph = tolls_.graph();
    const SideEdge& edge = graph.edges()[goal.edge];
    if (goal.edge == start_.edge) {
        const Passage direct{goal.edge, start_.at, goal.at, std::abs(goal.share - start_.share)};
        if (const double cost = tolls_.cost(direct); cost < infinity) {
            open_.push({cost, static_cast<std::uint32_t>(graph.nodes.size() + exits_.size())});
            exits_.push_back({{}, direct, target});
        }
    }
    for (const NodeId node : {edge.from, edge.to}) {
        if (is_reached_[graph.nodes[node].region.index] == 0) continue;
        Passage last = tolls_.leaving(goal, node);
        std::swap(last.from, last.to);
        const auto number = static_cast<std::uint32_t>(exits_.size());
        exits_.push_back({node, last, target, std::exchange(visit(node).exit, number)});
    }
}

void SideRouter::begin_search() {
    if (exits_.empty() && (!question_.allow_partial || question_.wants_nearest)) return end(status_);
    const SideEdge& edge = tolls_.graph().edges()[start_.edge];
    for (const NodeId node : {edge.from, edge.to}) improve(node, tolls_.cost(tolls_.leaving(start_, node)), {});
    stage_ = Stage::searching;
}

double SideRouter::estimate(NodeId node) const {
    return pace_ == 0 ? 0 : std::min(std::abs(tolls_.graph().nodes[node].at.x - aim_) * pace_, by_link_);
}

void SideRouter::improve(NodeId node, double cost, baked::SideEdgeId by) {
    if (cost >= visits_[node.index].cost) return;
    Visit& state = visit(node);
    state.cost = cost;
    state.by = by;
    open_.push({cost + estimate(node), node.index});
}

bool SideRouter::advance(Budget& budget, TargetTest test) {
    const Catalog& catalog = tolls_.scene().level().catalog();
    while (stage_ == Stage::joining_targets) {
        if (!budget.spend(steps_to_find_foothold)) return false;
        if (targets_joined_ == question_.target_count(catalog)) {
            begin_search();
        } else {
            if (const Foothold goal = join(question_.target(catalog, targets_joined_).at))
                add_goal(goal, targets_joined_);
            ++targets_joined_;
        }
    }
    while (stage_ == Stage::searching) {
        if (!budget.spend(1)) return false;
        search_a_step(test);
    }
    return true;
}

void SideRouter::search_a_step(TargetTest test) {
    const baked::SideGraph& graph = tolls_.graph();
    if (open_.empty()) return question_.allow_partial && !question_.wants_nearest ? settle_for_less() : end(status_);
    const std::uint32_t number = open_.pop().number;
    if (number >= graph.nodes.size()) {
        const Exit exit = exits_[number - graph.nodes.size()];
        if (question_.wants_nearest) goal_ = question_.target(tolls_.scene().level().catalog(), exit.target);
        if (question_.wants_nearest && test && !test(goal_)) return;
        trace(exit.node, exit.passage);
        return end(PathStatus::found);
    }

    if (std::exchange(visits_[number].is_expanded, true)) return;
    ++expanded_;
    const double cost = visits_[number].cost;
    for (std::uint32_t exit = visits_[number].exit; exit != no_index; exit = exits_[exit].next) {
        if (const double whole = cost + tolls_.cost(exits_[exit].passage); whole < infinity)
            open_.push({whole, static_cast<std::uint32_t>(graph.nodes.size() + exit)});
    }
    for (const SideEdge& edge : graph.ways[number]) {
        if (visits_[edge.to.index].is_expanded) continue;
        improve(edge.to, cost + tolls_.cost(tolls_.whole(edge)), graph.edges().id_of(edge));
    }
}

/// The search has been everywhere. This takes the place on the ground that is nearest to the goal.
void SideRouter::settle_for_less() {
    const baked::SideGraph& graph = tolls_.graph();
    NodeId last;
    Passage exit{start_.edge, start_.at, start_.at, 0};
    const auto rank = [&](const Position& at, double cost) {
        return std::tuple{at.floor != question_.to.floor, distance(at.point(), question_.to.point()), cost};
    };
    auto best = rank(start_.at, 0);
    const auto offer = [&](NodeId from, double cost, Passage passage) {
        const Segment walk{passage.from.point(), passage.to.point()};
        const Vec2 nearest = question_.to.point() + offset_to(walk, question_.to.point());
        if (walk.from != walk.to) passage.share *= distance(walk.from, nearest) / distance(walk.from, walk.to);
        passage.to = on_floor(nearest, passage.to.floor);
        if (tolls_.cost(passage) == infinity) passage = {passage.edge, passage.from, passage.from, 0};
        const auto merit = rank(passage.to, cost + tolls_.cost(passage));
        if (!(merit < best) || std::get<2>(merit) == infinity) return;
        best = merit;
        last = from;
        exit = passage;
    };
    const SideEdge& first = graph.edges()[start_.edge];
    for (const NodeId node : {first.from, first.to}) offer({}, 0, tolls_.leaving(start_, node));
    for (const NodeId node : touched_) {
        for (const SideEdge& edge : graph.ways[node.index]) {
            const bool leads_back = std::ranges::count(graph.ways[edge.to.index], node, &SideEdge::to) > 0;
            if (edge.kind == LegKind::walk && leads_back) offer(node, visits_[node.index].cost, tolls_.whole(edge));
        }
    }
    trace(last, exit);
    goal_ = {exit.to};
    end(PathStatus::partial);
}

void SideRouter::trace(NodeId last, const Passage& exit) {
    passages_.assign(1, exit);
    for (NodeId node = last; node;) {
        const baked::SideEdgeId by = visits_[node.index].by;
        passages_.push_back(by ? tolls_.whole(tolls_.graph().edges()[by]) : tolls_.leaving(start_, node));
        node = by ? tolls_.graph().edges()[by].from : NodeId{};
    }
    std::ranges::reverse(passages_);
}

void SideRouter::end(PathStatus status) {
    status_ = status;
    stage_ = Stage::ended;
}

bool SideRouter::still_holds(bool is_patient) {
    if (!tolls_.is_stale()) return true;
    if (is_patient && status_ != PathStatus::found) return false;
    tolls_.capture(question_.agent, question_.filter());
    return std::ranges::all_of(passages_, [&](const Passage& passage) { return tolls_.cost(passage) < infinity; });
}

void SideRouter::write(Path& path) {
    path.clear(status_);
    if (passages_.empty()) return;
    platformer::write_legs(tolls_, question_, question_.from, passages_, goal_.at, path);
    path.target = goal_;
}

void SideRouter::draw_explored(FloorId floor, Canvas& canvas) const {
    const baked::SideGraph& graph = tolls_.graph();
    const auto draw = [&](const Segment& line) { canvas.line(line.from, line.to, Ink::explored); };
    for (const NodeId node : std::span{touched_}.first(touched_count_)) {
        const Visit& state = visits_[node.index];
        if (!state.is_expanded || !state.by || graph.nodes[node].at.floor != floor) continue;
        const SideEdge& edge = graph.edges()[state.by];
        const Vec2 from = graph.nodes[edge.from].at.point();
        if (edge.flight) platformer::for_each_chord(from, graph.flights[edge.flight], draw);
        if (!edge.flight && !edge.link) draw({from, graph.nodes[node].at.point()});
    }
}

}  // namespace wend
