#include "route_oracle.hpp"

namespace wend::test {
namespace {

double total(const std::map<std::string, double>& losses) {
    double sum = 0;
    for (const auto& [group, loss] : losses) sum += loss;
    return sum;
}

}  // namespace

RouteOracle::RouteOracle(PlainFloor floor) : floor_{std::move(floor)} {
    std::vector<Side> sides;
    for (const PlainFloor::Obstacle& obstacle : floor_.obstacles) {
        sides.insert(sides.end(), obstacle.sides.begin(), obstacle.sides.end());
    }
    std::vector<Vec2> corners;
    const auto add_corner = [&](Vec2 corner) {
        if (std::ranges::any_of(corners, [&](Vec2 other) { return wend::distance(corner, other) < 1e-10; })) return;
        corners.push_back(corner);
        for (const Vec2 point : floor_.points_around(corner)) {
            if (total(groups_over(point)) < infinity) points_.push_back(point);
        }
    };
    for (const Side& side : sides) {
        add_corner(side.from);
        add_corner(side.to);
        for (const Side& other : sides) {
            if (const auto share = meeting(side, other)) add_corner(lerp(side.from, side.to, *share));
        }
    }
    for (const Vec2 from : points_) {
        std::vector<double>& row = costs_.emplace_back();
        for (const Vec2 to : points_) row.push_back(cost(from, to));
    }
}

RouteOracle::Losses RouteOracle::groups_over(Vec2 point) const {
    Losses groups;
    if (!is_inside(point, floor_.outline)) groups[""] = infinity;
    for (const PlainFloor::Obstacle& obstacle : floor_.obstacles) {
        if (obstacle.shape.filled && is_inside(point, obstacle.shape.points)) groups[obstacle.group] = obstacle.loss;
    }
    return groups;
}

/// The length, plus a group's loss each time that the line goes into it.
double RouteOracle::cost(Vec2 from, Vec2 to) const {
    struct Crossing {
        double share;
        Vec2 wall;
        const PlainFloor::Obstacle* obstacle;
    };
    std::vector<Crossing> crossings;
    for (const PlainFloor::Obstacle& obstacle : floor_.obstacles) {
        for (const Side& side : obstacle.sides) {
            const std::optional<double> share = meeting({from, to}, side);
            if (share && obstacle.loss == infinity) return infinity;
            if (share) crossings.push_back({*share, side.to - side.from, &obstacle});
        }
    }
    std::ranges::sort(crossings, {}, &Crossing::share);

    const double span = wend::distance(from, to);
    double sum = span;
    double previous = 0;
    for (auto crossing = crossings.begin(); crossing != crossings.end();) {
        const double share = crossing->share;
        const auto is_same_line = [&, wall = crossing->wall](const Crossing& other) {
            return (other.share - share) * span < 1e-7 && std::abs(cross(wall, other.wall)) < 1e-9;
        };
        Losses entered;
        for (; crossing != crossings.end() && is_same_line(*crossing); ++crossing) {
            entered[crossing->obstacle->group] = crossing->obstacle->loss;
        }
        for (const auto& [group, loss] : groups_over(lerp(from, to, (previous + share) / 2))) entered.erase(group);
        sum += total(entered);
        previous = share;
    }
    return sum;
}

double RouteOracle::distance(Vec2 from, Vec2 to) const {
    double best = cost(from, to);
    std::vector<double> reached(points_.size());
    std::ranges::transform(points_, reached.begin(), [&](Vec2 point) { return cost(from, point); });
    for (std::vector<bool> is_done(points_.size());;) {
        std::size_t next = points_.size();
        for (std::size_t i = 0; i < points_.size(); ++i) {
            if (!is_done[i] && reached[i] < (next == points_.size() ? best : reached[next])) next = i;
        }
        if (next == points_.size()) return best + total(groups_over(from));
        is_done[next] = true;
        best = std::min(best, reached[next] + cost(points_[next], to));
        for (std::size_t i = 0; i < points_.size(); ++i)
            reached[i] = std::min(reached[i], reached[next] + costs_[next][i]);
    }
}

}  // namespace wend::test
