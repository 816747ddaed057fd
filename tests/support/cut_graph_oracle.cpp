#include "cut_graph_oracle.hpp"

#include <set>

namespace wend::test {

CutGraphOracle::CutGraphOracle(const source::Level& level, const Scene& scene, AgentId agent,
                               const RandomBlockers& blockers)
    : whole_{level, scene, scene.level()[agent].radius},
      blockers_{blockers},
      baked_{scene.level()},
      spacing_{level.spacing},
      clearance_{std::max(scene.level()[agent].radius - 1.6e-6, 1.6e-6)},
      arcs_(nodes().size()) {
    const auto is_on_lattice = [&](const Position& at) {
        return std::fmod(at.x, spacing_.x) == spacing_.x / 2 && std::fmod(at.y, spacing_.y) == spacing_.y / 2;
    };
    for (std::size_t a = 0; a < nodes().size(); ++a) {
        const double reach = is_on_lattice(nodes()[a]) ? 1.5 : 2 + 1e-9;  // the free nodes come last
        for (std::size_t b = 0; b < a; ++b) {
            if (spacings_between(nodes()[a], nodes()[b]) > reach) continue;
            const double cost = whole_.walk(nodes()[a], nodes()[b].point());
            arcs_[a].push_back({b, cost});
            arcs_[b].push_back({a, cost});
        }
    }
    for (const Link& link : baked_.catalog().links) {
        const std::size_t from = number_of(link.from);
        const std::size_t to = number_of(link.to);
        if (std::max(from, to) == nodes().size() || !scene.is_on(baked_.catalog().links.id_of(link))) continue;
        arcs_[from].push_back({to, link.cost, true});
        if (!link.one_way) arcs_[to].push_back({from, link.cost, true});
    }
    cut();
}

void CutGraphOracle::cut() {
    for (std::size_t from = 0; from < arcs_.size(); ++from) {
        for (Arc& arc : arcs_[from]) arc.is_cut = !is_clear(nodes()[from], nodes()[arc.to], arc.is_link);
    }
}

bool CutGraphOracle::is_clear(const Position& from, const Position& to, bool is_link) const {
    return is_link ? is_clear(from, from.point()) && is_clear(to, to.point()) : is_clear(from, to.point());
}

bool CutGraphOracle::is_on_surface(const Position& at) const {
    const auto is_beside = [&](Vec2 step) {
        return is_clear(on_floor(at.point() + step, at.floor), at.point() + step);
    };
    const std::array<Vec2, 4> steps{{{1e-4, 1e-5}, {-1e-5, 1e-4}, {-1e-4, -1e-5}, {1e-5, -1e-4}}};
    return whole_.is_on_wall(at) ||
           (clearance_ < 1e-5 && !is_clear(at, at.point()) && std::ranges::any_of(steps, is_beside));
}

double CutGraphOracle::spacings_between(const Position& a, const Position& b) const {
    if (a.floor != b.floor || std::abs(a.y - b.y) > 3 * spacing_.y) return infinity;
    return length({(a.x - b.x) / spacing_.x, (a.y - b.y) / spacing_.y});
}

std::size_t CutGraphOracle::number_of(const Position& node) const {
    return static_cast<std::size_t>(std::ranges::find(nodes(), node) - nodes().begin());
}

std::vector<CutGraphOracle::Arc> CutGraphOracle::joins(const Position& at) const {
    if (!is_clear(at, at.point()) || whole_.ask(at, at).status != PathStatus::found) return {};
    if (number_of(at) < nodes().size()) return {{number_of(at)}};
    std::vector<Arc> found;
    for (std::size_t node = 0; node < nodes().size(); ++node) {
        if (spacings_between(at, nodes()[node]) > 2 + 1e-9 || !is_clear(at, nodes()[node].point())) continue;
        const double cost = whole_.walk(at, nodes()[node].point());
        if (cost < infinity) found.push_back({node, cost});
    }
    return found;
}

std::vector<double> CutGraphOracle::costs_from(const Position& from) const {
    std::vector<double> costs(nodes().size(), infinity);
    std::set<std::pair<double, std::size_t>> open;
    const auto follow = [&](const std::vector<Arc>& arcs, double cost) {
        for (const Arc& arc : arcs) {
            if (arc.is_cut || cost + arc.cost >= costs[arc.to]) continue;
            open.erase({costs[arc.to], arc.to});
            costs[arc.to] = cost + arc.cost;
            open.emplace(costs[arc.to], arc.to);
        }
    };
    for (follow(joins(from), 0); !open.empty();) {
        const auto [cost, node] = *open.begin();
        open.erase(open.begin());
        follow(arcs_[node], cost);
    }
    return costs;
}

GraphOracle::Answer CutGraphOracle::ask(const Position& from, const Position& to) const {
    const std::vector<Arc> goals = joins(to);
    if (joins(from).empty()) return {PathStatus::start_blocked};
    if (goals.empty()) return {PathStatus::goal_blocked};
    if (from == to) return {};

    const std::vector<double> costs = costs_from(from);
    double least = infinity;
    for (const Arc& goal : goals) least = std::min(least, costs[goal.to] + goal.cost);
    return least < infinity ? GraphOracle::Answer{PathStatus::found, least}
                            : GraphOracle::Answer{PathStatus::unreachable};
}

std::vector<Position> CutGraphOracle::reached_from(const Position& from) const {
    const std::vector<double> costs = costs_from(from);
    std::vector<Position> reached;
    for (std::size_t node = 0; node < costs.size(); ++node) {
        if (costs[node] < infinity) reached.push_back(nodes()[node]);
    }
    return reached;
}

double CutGraphOracle::cost_of(const Path& path) const {
    double cost = 0;
    for (std::size_t i = 0; i < path.legs.size(); ++i) {
        const LinkId link = path.legs[i].link;
        if (!is_clear(path.points[i], path.points[i + 1], static_cast<bool>(link))) return infinity;
        cost += link ? baked_[link].cost : whole_.walk(path.points[i], path.points[i + 1].point());
    }
    return cost;
}

}  // namespace wend::test
