#include "graph_oracle.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

namespace wend::test {

GraphOracle::GraphOracle(const source::Level& level, const Scene& scene, double radius, Costs costs)
    : level_{level}, clearance_{std::max(radius - 1.6e-6, 1.6e-6)}, costs_{std::move(costs)} {
    const auto place = [&](const source::Place& at) {
        const auto named = std::ranges::find(level.floors, at.floor, &source::Floor::name);
        return on_floor(at.at, FloorId{static_cast<std::size_t>(named - level.floors.begin())});
    };
    for (std::size_t floor = 0; floor < level.floors.size(); ++floor) {
        floors_.emplace_back(level, scene, FloorId{floor});
        const Vec2 end = level.floors[floor].outline[2];
        for (int j = 0; j * level.spacing.y < end.y; ++j) {
            for (int i = 0; i * level.spacing.x < end.x; ++i) {
                const Position at{(i + 0.5) * level.spacing.x, (j + 0.5) * level.spacing.y, FloorId{floor}};
                if (can_stand(at)) nodes_.push_back(at);
            }
        }
    }
    const std::size_t on_lattice = nodes_.size();
    for (std::size_t floor = 0; floor < level.floors.size(); ++floor) {
        for (const source::Waypoint& waypoint : level.floors[floor].waypoints)
            add_node(on_floor(waypoint.at, FloorId{floor}));
    }

    // A link's ends are nodes if the agent could stand at both with every door open.
    Scene all_open = scene;
    for (std::size_t i = 0; i < scene.level().catalog().doors.size(); ++i) all_open.set_open(DoorId{i}, true);
    const auto has_room = [&](const Position& at) {
        const PlainFloor floor{level, all_open, at.floor};
        return floor.is_open(at.point()) && floor.gap({at.point(), at.point()}) >= clearance_;
    };
    for (std::size_t i = 0; i < level.links.size(); ++i) {
        const source::Link& link = level.links[i];
        if (!has_room(place(link.from)) || !has_room(place(link.to))) continue;
        const auto from = add_node(place(link.from));
        const auto to = add_node(place(link.to));
        if (!from || !to || !scene.is_on(LinkId{i}) || (costs_.contains(link.kind) && costs_[link.kind] == infinity))
            continue;
        arcs_.push_back({*from, *to, *link.cost});
        if (!link.one_way) arcs_.push_back({*to, *from, *link.cost});
    }

    for (std::size_t a = 0; a < nodes_.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (length(in_spacings(nodes_[a], nodes_[b])) > (a < on_lattice ? 1.5 : 2 + 1e-9)) continue;
            const double cost = walk(nodes_[a], nodes_[b].point());
            if (cost < infinity) arcs_.insert(arcs_.end(), {{a, b, cost}, {b, a, cost}});
        }
    }
}

Vec2 GraphOracle::in_spacings(const Position& a, const Position& b) const {
    if (a.floor != b.floor) return {infinity, infinity};
    return {(a.x - b.x) / level_.spacing.x, (a.y - b.y) / level_.spacing.y};
}

double GraphOracle::rate(const Position& at) const {
    double found = 1;
    for (const source::Area& area : level_.floors[at.floor.index].areas) {
        if (!is_inside(at.point() + Vec2{1e-9, 1e-12}, area.polygon)) continue;
        found = costs_.contains(area.kind) ? costs_.at(area.kind) : area.cost;
    }
    return found;
}

bool GraphOracle::can_stand(const Position& at) const {
    const PlainFloor& floor = floors_[at.floor.index];
    return floor.is_open(at.point()) && floor.gap({at.point(), at.point()}) >= clearance_ && rate(at) < infinity;
}

bool GraphOracle::is_on_wall(const Position& at) const {
    return clearance_ < 1e-5 && floors_[at.floor.index].gap({at.point(), at.point()}) < clearance_;
}

double GraphOracle::walk(const Position& from, Vec2 to) const {
    const Side line{from.point(), to};
    if (floors_[from.floor.index].gap(line) < clearance_) return infinity;
    std::vector<double> cuts{0, 1};
    for (const source::Area& area : level_.floors[from.floor.index].areas) {
        for (const Side& side : sides_of({area.polygon, true})) cuts.push_back(meeting(line, side).value_or(0));
    }
    std::ranges::sort(cuts);
    double cost = 0;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        if (cuts[i] - cuts[i - 1] < 1e-9) continue;
        const Vec2 middle = lerp(line.from, to, (cuts[i - 1] + cuts[i]) / 2);
        cost += (cuts[i] - cuts[i - 1]) * distance(line.from, to) * rate(on_floor(middle, from.floor));
    }
    return cost;
}

std::optional<std::size_t> GraphOracle::node_at(const Position& at) const {
    const auto found = std::ranges::find(nodes_, at);
    if (found == nodes_.end()) return std::nullopt;
    return static_cast<std::size_t>(found - nodes_.begin());
}

std::optional<std::size_t> GraphOracle::add_node(const Position& at) {
    if (can_stand(at) && !node_at(at)) nodes_.push_back(at);
    return node_at(at);
}

std::vector<GraphOracle::Arc> GraphOracle::joins(const Position& at) const {
    if (const auto node = node_at(at)) return {{.to = *node}};
    std::vector<Arc> found;
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        if (length(in_spacings(at, nodes_[node])) > 2 + 1e-9 || !can_stand(at)) continue;
        const double cost = walk(at, nodes_[node].point());
        if (cost < infinity) found.push_back({.to = node, .cost = cost});
    }
    return found;
}

GraphOracle::Answer GraphOracle::ask(const Position& from, const Position& to) const {
    const std::vector<Arc> starts = joins(from);
    const std::vector<Arc> goals = joins(to);
    if (starts.empty()) return {PathStatus::start_blocked};
    if (goals.empty()) return {PathStatus::goal_blocked};
    if (from == to) return {};

    const std::size_t start = nodes_.size();
    const std::size_t goal = start + 1;
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                          boost::property<boost::edge_weight_t, double>>
        graph{goal + 1};
    for (const Arc& arc : arcs_) add_edge(arc.from, arc.to, arc.cost, graph);
    for (const Arc& arc : starts) add_edge(start, arc.to, arc.cost, graph);
    for (const Arc& arc : goals) add_edge(arc.to, goal, arc.cost, graph);

    std::vector<double> costs(goal + 1);
    dijkstra_shortest_paths_no_color_map(graph, start, boost::distance_map(costs.data()).distance_inf(infinity));
    return costs[goal] == infinity ? Answer{PathStatus::unreachable} : Answer{PathStatus::found, costs[goal]};
}

}  // namespace wend::test
