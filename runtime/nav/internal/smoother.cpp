#include "smoother.hpp"

#include <wend/base/internal/geometry.hpp>

namespace wend {
namespace {

constexpr std::size_t steps_a_stride = 4;

/// Legs in one straight line cost what the line does, but their sum rounds differently.
constexpr double rounding = 1e-12;

}  // namespace

void Smoother::begin(const Trail& trail, const Traveller& traveller, const Position& from, const Position& to,
                     Smoothing smoothing) {
    unfold(trail, traveller, from, to, rough_);
    list_costs(trail, traveller, costs_);
    smoothing_ = smoothing;
    smooth_.points.assign(1, from);
    smooth_.legs.clear();
    smooth_.length = smooth_.cost = 0;
    limit_ = 0;
    start_from(0);
}

void Smoother::start_from(std::size_t anchor) {
    anchor_ = anchor;
    last_wall_ = {};
    if (anchor == rough_.legs.size()) return;

    limit_ = std::max(limit_, anchor);
    while (limit_ < rough_.legs.size() && rough_.legs[limit_].kind == LegKind::walk && !rough_.legs[limit_].door) {
        ++limit_;
    }
    best_ = {anchor + 1, costs_[anchor + 1] - costs_[anchor], rough_.legs[anchor]};
    probe_ = smoothing_ == Smoothing::quick ? anchor + 2 : limit_;
}

bool Smoother::advance(const Traveller& traveller, Budget& budget) {
    while (anchor_ < rough_.legs.size()) {
        while (probe_ > best_.to && probe_ <= limit_) {
            const bool is_hidden = is_behind_last_wall(traveller);
            if (!is_hidden && !budget.spend(steps_a_stride)) return false;
            const bool is_shortcut = !is_hidden && try_probe(traveller);
            if (smoothing_ == Smoothing::quick && !is_shortcut) break;
            probe_ = smoothing_ == Smoothing::quick ? probe_ + 1 : probe_ - 1;
        }

        const Position& to = rough_.points[best_.to];
        if (best_.leg.kind == LegKind::walk) smooth_.length += distance(smooth_.points.back().point(), to.point());
        smooth_.cost += best_.cost;
        smooth_.points.push_back(to);
        smooth_.legs.push_back(best_.leg);
        start_from(best_.to);
    }
    return true;
}

/// The wall that hid one point usually hides the next, and testing it alone is far cheaper than a stride.
bool Smoother::is_behind_last_wall(const Traveller& traveller) const {
    if (!last_wall_) return false;
    const Position& from = rough_.points[anchor_];
    const baked::Wall& wall = traveller.level().space.floors[from.floor.index].walls[last_wall_];
    return are_nearer_than({from.point(), rough_.points[probe_].point()}, {wall.from, wall.to}, traveller.clearance());
}

bool Smoother::try_probe(const Traveller& traveller) {
    const Stride stride = traveller.stride(rough_.points[anchor_], rough_.points[probe_].point());
    if (stride.wall) last_wall_ = stride.wall;
    const double replaced = costs_[probe_] - costs_[anchor_];
    if (stride.leg.door || stride.cost > replaced + costs_[probe_] * rounding) return false;
    best_ = {probe_, std::min(stride.cost, replaced), stride.leg};
    return true;
}

bool Smoother::is_still_open(const Traveller& traveller) const {
    for (std::size_t i = 0; i < smooth_.legs.size(); ++i) {
        const Leg& leg = smooth_.legs[i];
        const Position& from = smooth_.points[i];
        const Position& to = smooth_.points[i + 1];
        if (!traveller.is_clear(from, to, leg.kind)) return false;
        if (!leg.link && leg.area && traveller.over_ground(from, to.point()).cost == infinity) return false;
    }
    return true;
}

void Smoother::write(Path& path) const {
    path = smooth_;
    path.cost = std::min(smooth_.cost, rough_.cost);
}

}  // namespace wend
