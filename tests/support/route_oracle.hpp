#pragma once

#include <map>

#include "plain_floor.hpp"

namespace wend::test {

/// Shortest routes with losses, by a visibility graph whose points stand a hair off every corner and crossing, in each
/// gap between the sides that meet there. No route then touches a corner, so there are no special cases.
class RouteOracle {
public:
    explicit RouteOracle(PlainFloor floor);

    /// To within about 1e-5. Each end must be off every wall.
    double distance(Vec2 from, Vec2 to) const;

    const PlainFloor& floor() const { return floor_; }

private:
    using Losses = std::map<std::string, double>;

    Losses groups_over(Vec2 point) const;
    double cost(Vec2 from, Vec2 to) const;

    PlainFloor floor_;
    std::vector<Vec2> points_;
    std::vector<std::vector<double>> costs_;
};

}  // namespace wend::test
