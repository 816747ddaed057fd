#pragma once

#include "traveller.hpp"

namespace wend {

/// A lower bound on the cost to a goal from geometry alone, for graphs with no labels. It ignores floors, and allows
/// for cheap ground and for links that cost less than walking their span.
class Estimate {
public:
    Estimate() = default;
    Estimate(const Traveller& traveller, Vec2 goal, std::span<const Join> goal_joins);

    double from(Vec2 point) const {
        const double by_shortcut =
            after_shortcut_ == infinity ? infinity : between(point, shortcut_starts_.nearest(point)) + after_shortcut_;
        return std::max(std::min(between(point, goal_), by_shortcut) - slack_, 0.0);
    }

private:
    double between(Vec2 a, Vec2 b) const {
        const Vec2 offset = b - a;
        if (!keeps_to_lattice_) return rate_ * length(offset);
        const double across = std::abs(offset.x) * cells_per_unit_.x;
        const double down = std::abs(offset.y) * cells_per_unit_.y;
        return rate_ * (std::abs(offset.x) + std::abs(offset.y) - std::min(across, down) * diagonal_saving_);
    }

    Vec2 goal_;
    double rate_ = 1;
    bool keeps_to_lattice_ = true;
    Vec2 cells_per_unit_;
    double diagonal_saving_ = 0;
    double slack_ = 0;  ///< What a last leg that is off the lattice may save.
    Box shortcut_starts_;
    double after_shortcut_ = infinity;
};

}  // namespace wend
