#include "fords.hpp"

#include <bit>

namespace wend::mesh {
namespace {

/// The spacing is at most this share of the distance to the nearer end of the path.
constexpr double spread = 1.0 / 6;
/// It gets no finer than this share of the distance between the two.
constexpr double finest_share = 1.0 / 48;

}  // namespace

void Fords::reset(const View& view, Vec2 start, std::optional<Vec2> goal, double finest) {
    start_ = start;
    goal_ = goal.value_or(start);
    finest_ = std::max(goal_ == start ? finest : finest_share * distance(start, goal_), 16.0);
    fords_.clear();
    run_on_.reset(view.edge_count());
}

std::span<Fords::Ford> Fords::on(const View& view, EdgeId edge) {
    Run& run = run_on_[edge.index];
    if (run.count == 0) {
        run.first = static_cast<std::uint32_t>(fords_.size());
        lay(view.segment(edge));
        run.count = static_cast<std::uint32_t>(fords_.size() - run.first);
    }
    return std::span{fords_}.subspan(run.first, run.count);
}

double Fords::spacing_at(Vec2 point) const {
    const double wanted = std::max(spread * std::min(distance(point, start_), distance(point, goal_)), finest_);
    return static_cast<double>(std::bit_floor(static_cast<std::uint64_t>(std::min(wanted, 0x1p40))));
}

void Fords::lay(const Segment& edge) {
    const Vec2 along = edge.to - edge.from;
    // A step short of each end, since a path that went through the vertex itself would be on no one edge.
    const double inset = std::min(1 / length(along), 0.25);
    fords_.push_back({edge.from + along * inset});

    const Vec2 axis =
        std::abs(along.x) >= std::abs(along.y) ? Vec2{along.x > 0 ? 1.0 : -1.0, 0} : Vec2{0, along.y > 0 ? 1.0 : -1.0};
    const double first = dot(edge.from, axis);
    for (double line = first;;) {
        const double spacing = spacing_at(fords_.back().at);
        line = (std::floor(line / spacing) + 1) * spacing;
        const double share = (line - first) / dot(along, axis);
        if (share >= 1 - inset) break;
        if (share > inset) fords_.push_back({edge.from + along * share});
    }
    fords_.push_back({edge.to - along * inset});
}

}  // namespace wend::mesh
