#include "walk_oracle.hpp"

#include <numbers>
#include <set>

#include <wend/base/box.hpp>

namespace wend::test {
namespace {

constexpr int ring_corners = 32;
constexpr double half_side = std::numbers::pi / ring_corners;  ///< As an angle at the centre.
constexpr double least_ring = 1e-9;
constexpr double area_ring = 1e-7;
constexpr double border_step = 0.2;

bool is_tangent(Vec2 outward, Vec2 way) {
    return std::abs(dot(outward, way)) <= 1.01 * half_side * length(way);
}

}  // namespace

WalkOracle::WalkOracle(const PlainWorld& world, Fit fit) : world_{world}, fit_{fit} {
    for (FloorId floor{0}; floor.index < world.storeys.size(); ++floor.index) {
        std::set<std::array<double, 3>> rings;
        for (const PlainWorld::Fence& fence : world.storeys[floor.index].fences) {
            for (const Vec2 end : {fence.side.from, fence.side.to}) rings.insert({end.x, end.y, inner_radius(fence)});
        }
        for (const auto& [x, y, inner] : rings) add_ring({x, y, floor}, inner);
        add_areas(floor);
    }
    for (const auto& [from, to, cost] : world.jumps) {
        const std::optional<Position> entry = footing(from);
        const std::optional<Position> exit = footing(to);
        if (!entry || !exit) continue;
        nodes_.push_back({.at = *entry, .arcs = {{nodes_.size() + 1, cost}}});
        nodes_.push_back({.at = *exit});
    }
    for (std::size_t a = 0; a < nodes_.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const double cost = walk(nodes_[a], nodes_[b]);
            if (cost == infinity) continue;
            nodes_[a].arcs.push_back({b, cost});
            nodes_[b].arcs.push_back({a, cost});
        }
    }
}

/// How near the sides of a ring come to its centre, and so how near any walk may come to the fence.
double WalkOracle::inner_radius(const PlainWorld::Fence& fence) const {
    return std::max(world_.clearance(fence, fit_) * (fit_ == Fit::loose ? std::cos(half_side) : 1), least_ring);
}

bool WalkOracle::is_clear(const Position& from, Vec2 to) const {
    const Box bounds = Box::around(from.point(), to);
    return std::ranges::none_of(world_.storeys[from.floor.index].fences, [&](const PlainWorld::Fence& fence) {
        const double inner = inner_radius(fence);
        return bounds.grown(inner).overlaps(Box::around(fence.side.from, fence.side.to)) &&
               gap_between({from.point(), to}, fence.side) < inner - least_ring / 100;
    });
}

bool WalkOracle::can_stand(const Position& at) const {
    return is_clear(at, at.point()) && world_.is_open(at) && world_.rate(at) < infinity;
}

/// A hair from `at`, and so off any wall that it is on, and out of line with everything.
std::optional<Position> WalkOracle::footing(const Position& at) const {
    const std::optional<Vec2> moved = world_.storeys[at.floor.index].floor.in_first_open_sector(at.point());
    if (!moved || !can_stand(on_floor(*moved, at.floor))) return std::nullopt;
    return on_floor(*moved, at.floor);
}

double WalkOracle::walk(const Node& from, const Node& to) const {
    const Vec2 way = to.at.point() - from.at.point();
    if (from.at.floor != to.at.floor || !is_tangent(from.outward, way) || !is_tangent(to.outward, way)) return infinity;
    const auto is_grazed = [&](const Position& corner) {
        return corner.floor == from.at.floor &&
               gap_between(corner.point(), {from.at.point(), to.at.point()}) < area_ring / 2;
    };
    if (fit_ == Fit::strict && std::ranges::any_of(forbidden_corners_, is_grazed)) return infinity;
    return is_clear(from.at, to.at.point()) ? world_.cost(from.at, to.at.point(), least_ring / 100).least : infinity;
}

void WalkOracle::add_ring(const Position& centre, double inner) {
    for (int i = 0; i < ring_corners; ++i) {
        const double angle = 0.0123 + 2 * half_side * i;
        const Vec2 outward{std::cos(angle), std::sin(angle)};
        const Position at = on_floor(centre.point() + outward * (inner / std::cos(half_side)), centre.floor);
        if (can_stand(at)) nodes_.push_back({at, outward});
    }
}

void WalkOracle::add_areas(FloorId floor) {
    const PlainWorld::Storey& storey = world_.storeys[floor.index];
    const bool is_priced = std::ranges::any_of(
        storey.areas, [](const PlainWorld::Ground& area) { return area.rate != 1 && area.rate != infinity; });
    const auto rates_around = [&](Vec2 point) {
        std::set<double> rates;
        for (const Vec2 way :
             {Vec2{1, 0.13}, {0.13, 1}, {-1, 0.17}, {0.17, -1}, {1, 1.1}, {-1, 1.1}, {1, -1.1}, {-1, -1.1}})
            rates.insert(world_.rate(on_floor(point + way * area_ring, floor)));
        return rates;
    };

    std::set<std::pair<double, double>> corners;
    for (const Side& border : storey.borders) {
        corners.emplace(border.from.x, border.from.y);
        for (const Side& other : std::span{storey.borders.data(), &border}) {
            const Vec2 crossing = lerp(border.from, border.to, meeting(border, other).value_or(0));
            corners.emplace(crossing.x, crossing.y);
        }
        const double steps = is_priced ? std::ceil(distance(border.from, border.to) / border_step) : 0;
        for (int i = 0; i < steps; ++i) {
            const Position at = on_floor(lerp(border.from, border.to, (i + 0.47) / steps), floor);
            if (can_stand(at) && rates_around(at.point()).size() > 1) nodes_.push_back({at});
        }
    }
    // A forbidden corner is a wall's, to be passed at a hair's distance. Any other is a place to turn.
    for (const auto& [x, y] : corners) {
        if (std::ranges::count(storey.areas, infinity, &PlainWorld::Ground::rate) > 0)
            add_ring({x, y, floor}, area_ring);
        if (rates_around({x, y}).contains(infinity)) forbidden_corners_.push_back({x, y, floor});
        if (is_priced && !rates_around({x, y}).contains(infinity) && can_stand({x, y, floor}))
            nodes_.push_back({{x, y, floor}});
    }
}

WalkOracle::Field WalkOracle::from(const Position& start) const {
    Field field{*this, footing(start)};
    if (!field.start_) return field;

    std::vector<double>& costs = field.costs_;
    std::set<std::pair<double, std::size_t>> open;
    for (const Node& node : nodes_) {
        costs.push_back(walk({*field.start_}, node));
        if (costs.back() < infinity) open.emplace(costs.back(), costs.size() - 1);
    }
    while (!open.empty()) {
        const auto [reached, node] = open.extract(open.begin()).value();
        for (const auto& [to, cost] : nodes_[node].arcs) {
            if (reached + cost >= costs[to]) continue;
            open.erase({costs[to], to});
            costs[to] = reached + cost;
            open.emplace(costs[to], to);
        }
    }
    return field;
}

double WalkOracle::Field::to(const Position& goal) const {
    const std::optional<Position> end = oracle_.footing(goal);
    if (!start_ || !end) return infinity;
    double best = oracle_.walk({*start_}, {*end});
    for (std::size_t i = 0; i < costs_.size(); ++i) {
        if (costs_[i] < best) best = std::min(best, costs_[i] + oracle_.walk(oracle_.nodes_[i], {*end}));
    }
    return best;
}

}  // namespace wend::test
