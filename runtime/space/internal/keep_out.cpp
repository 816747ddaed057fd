#include "keep_out.hpp"

namespace wend::platformer {

KeepOut::KeepOut(const Segment& wall, const Hitbox& box, double radius)
    : bounds{Box::around(wall.from, wall.to).grown(radius)}, origin{wall.from}, touch{box.touch} {
    bounds.min.x -= box.half_width;
    bounds.max = bounds.max + Vec2{box.half_width, box.height};
    const Vec2 along = wall.to - wall.from;
    if (along.x == 0 || along.y == 0) return;
    up = normalized(perpendicular(along.x < 0 ? along : -along));
    over = std::abs(up.x) * box.half_width + radius;
    under = up.y * box.height - over;
}

Crossing KeepOut::crossing(const Segment& move, double inset) const {
    Crossing result;
    const auto clip = [&](Vec2 axis, double at, double low, double high) {
        const double rate = dot(axis, move.to - move.from);
        low += inset;
        high -= inset;
        if (rate == 0) {
            if (at <= low || at >= high) result.leave = -infinity;
            return;
        }
        if (const double enter = ((rate > 0 ? low : high) - at) / rate; enter > result.enter) {
            result.enter = enter;
            result.normal = rate > 0 ? -axis : axis;
        }
        result.leave = std::min(result.leave, ((rate > 0 ? high : low) - at) / rate);
    };
    clip({0, 1}, move.from.y, bounds.min.y, bounds.max.y);
    clip({1, 0}, move.from.x, bounds.min.x, bounds.max.x);
    if (up != Vec2{}) clip(up, dot(up, move.from - origin), under, over);
    return result;
}

KeepOut::Top KeepOut::top_at(double x) const {
    if (up == Vec2{}) return {bounds.min.y};
    const double y = origin.y + (over - up.x * (x - origin.x)) / up.y;
    return y > bounds.min.y ? Top{y, -up.x / up.y} : Top{bounds.min.y};
}

}  // namespace wend::platformer
