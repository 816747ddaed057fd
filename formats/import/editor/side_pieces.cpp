#include "side_pieces.hpp"

#include <wend/base/box.hpp>

namespace wend::source {
namespace {

bool is_level(const Platform& platform) {
    return platform.points.size() == 2 && platform.points.front().y == platform.points.back().y;
}

/// Sorts them, and lets `absorb(last, next)` take each into the one before.
template <class T>
void join_pieces(std::vector<T>& pieces, auto order, auto absorb) {
    std::ranges::sort(pieces, {}, order);
    std::vector<T> joined;
    for (T& piece : pieces) {
        if (joined.empty() || !absorb(joined.back(), piece)) joined.push_back(std::move(piece));
    }
    pieces = std::move(joined);
}

}  // namespace

void add_platform(const Shape& shape, int line, Floor& floor) {
    std::vector<Vec2> points = shape.points;
    if (!shape.filled) {
        if (points.back().x < points.front().x) std::ranges::reverse(points);
        if (points.front().x < points.back().x) floor.platforms.push_back({.points = std::move(points), .line = line});
        return;
    }
    // From the leftmost corner, clockwise on the screen, for as long as that goes right.
    double twice_area = 0;
    for (std::size_t i = 0; i < points.size(); ++i)
        twice_area += cross(points[i] - points[0], points[(i + 1) % points.size()] - points[0]);
    if (twice_area < 0) std::ranges::reverse(points);
    std::ranges::rotate(points,
                        std::ranges::min_element(points, {}, [](Vec2 point) { return std::pair{point.x, point.y}; }));
    const auto rightmost =
        std::ranges::max_element(points, {}, [](Vec2 point) { return std::pair{point.x, -point.y}; });
    points.erase(rightmost + 1, points.end());
    if (points.size() > 1) floor.platforms.push_back({.points = std::move(points), .line = line});
}

bool add_ladder(const Shape& shape, int line, Floor& floor) {
    Box bounds;
    for (const Vec2 point : shape.points) bounds.add(point);
    if (bounds.size().y <= 0) return false;
    floor.ladders.push_back(
        {.points = {{bounds.centre().x, bounds.min.y}, {bounds.centre().x, bounds.max.y}}, .line = line});
    return true;
}

void finish_side_pieces(double unit, Floor& floor) {
    const double slack = unit / 64;
    const auto from_the_top = [](const Ladder& ladder) {
        return std::tuple{ladder.points[0].x, ladder.points[0].y, ladder.points[1].y, ladder.line};
    };
    join_pieces(floor.ladders, from_the_top, [&](Ladder& last, const Ladder& next) {
        if (next.points[0].x != last.points[0].x || next.points[0].y > last.points[1].y + slack) return false;
        last.points[1].y = std::max(last.points[1].y, next.points[1].y);
        return true;
    });
    for (const Ladder& ladder : floor.ladders) {
        const Vec2 top = ladder.points[0];
        floor.platforms.push_back(
            {.points = {top - Vec2{unit / 2, 0}, top + Vec2{unit / 2, 0}}, .drop = false, .line = ladder.line});
    }
    const auto from_the_left = [](const Platform& platform) {
        return std::tuple{platform.drop,
                          is_level(platform),
                          platform.points.front().y,
                          platform.points.front().x,
                          platform.points.back().x,
                          platform.points.back().y,
                          platform.line};
    };
    join_pieces(floor.platforms, from_the_left, [&](Platform& last, const Platform& next) {
        if (!is_level(last) || !is_level(next) || last.drop != next.drop || last.points[0].y != next.points[0].y ||
            next.points[0].x > last.points[1].x + slack)
            return false;
        last.points[1].x = std::max(last.points[1].x, next.points[1].x);
        return true;
    });
}

}  // namespace wend::source
