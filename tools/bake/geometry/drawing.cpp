#include "drawing.hpp"

#include <wend/bake/support/collections.hpp>

namespace wend::bake {

void Drawing::add_stroke(Vec2 from, Vec2 to) {
    const Box bounds = grid_.bounds();
    const auto snap = [&](Vec2 point) { return grid_.snap(bounds.nearest(point)); };
    GridPoint start = snap(from);
    const auto draw_to = [&](Vec2 point) {
        const GridPoint end = snap(point);
        if (end != start) strokes_.push_back({std::exchange(start, end), end, index32(figures_.size() - 1)});
    };

    // Cut at the lines of the grid's four sides, each piece is either inside or pressed straight onto one side. Every
    // point inside keeps its winding number.
    std::vector<double> cuts;
    const auto cut_at = [&](double line, double a, double b) {
        if ((a < line) != (b < line)) cuts.push_back((line - a) / (b - a));
    };
    for (const Vec2 corner : {bounds.min, bounds.max}) {
        cut_at(corner.x, from.x, to.x);
        cut_at(corner.y, from.y, to.y);
    }
    std::ranges::sort(cuts);
    for (const double cut : cuts) draw_to(lerp(from, to, cut));
    draw_to(to);
}

void Drawing::add_line(std::span<const Vec2> points) {
    for (std::size_t i = 1; i < points.size(); ++i) add_stroke(points[i - 1], points[i]);
}

void Drawing::add_ring(std::span<const Vec2> points) {
    add_line(points);
    add_stroke(points.back(), points.front());
}

}  // namespace wend::bake
