#include "plain_platformer.hpp"

namespace wend::test {
namespace {

/// The part of a line that is strictly inside a box, if any is.
std::optional<Segment> part_inside(Segment line, const Box& box) {
    double from = 0;
    double to = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double start = line.from.*axis;
        const double change = line.to.*axis - start;
        if (change == 0 && (start <= box.min.*axis || start >= box.max.*axis)) return std::nullopt;
        if (change == 0) continue;
        const auto [enter, leave] = std::minmax({(box.min.*axis - start) / change, (box.max.*axis - start) / change});
        from = std::max(from, enter);
        to = std::min(to, leave);
    }
    if (from >= to) return std::nullopt;
    return Segment{lerp(line.from, line.to, from), lerp(line.from, line.to, to)};
}

}  // namespace

PlainPlatformer::PlainPlatformer(const source::Level& level, std::size_t floor, const Physique& physique,
                                 std::span<const std::string_view> closed)
    : physique_{physique}, slack_{2e-4 * physique.width} {
    const source::Floor& own = level.floors[floor];
    add_shape(own.outline, true);
    for (const source::Wall& wall : own.walls) add_shape(wall.shape.points, wall.shape.filled);
    for (const source::Door& door : own.doors) {
        if (std::ranges::count(closed, door.name) > 0) add_shape(door.shape.points, door.shape.filled);
    }
    for (const source::Tiles& tiles : own.tiles) {
        for (std::size_t i = 0; i < tiles.solid.size(); ++i) {
            const std::size_t row = i / tiles.width;
            const Vec2 low = tiles.origin + Vec2{static_cast<double>(i % tiles.width) * tiles.size.x,
                                                 static_cast<double>(row) * tiles.size.y};
            const Vec2 high = low + tiles.size;
            if (tiles.solid[i]) add_shape(std::array{low, Vec2{high.x, low.y}, high, Vec2{low.x, high.y}}, true);
        }
    }
    for (const source::Platform& platform : own.platforms) {
        for (std::size_t i = 1; i < platform.points.size(); ++i) {
            const Segment line{platform.points[i - 1], platform.points[i]};
            if (is_gentle(line)) platforms_.push_back({line, platform.drop});
        }
    }
}

void PlainPlatformer::add_shape(std::span<const Vec2> points, bool is_closed) {
    for (std::size_t i = is_closed ? 0 : 1; i < points.size(); ++i)
        walls_.push_back({{points[(i + points.size() - 1) % points.size()], points[i]}});
}

bool PlainPlatformer::is_gentle(const Segment& line) const {
    return line.from.x != line.to.x &&
           std::abs((line.to.y - line.from.y) / (line.to.x - line.from.x)) <= physique_.steepest;
}

std::vector<PlainPlatformer::Edge> PlainPlatformer::near(std::span<const Edge> edges, const Box& feet) const {
    const Box range = feet.grown(physique_.width + physique_.height);
    std::vector<Edge> found;
    std::ranges::copy_if(edges, std::back_inserter(found),
                         [&](const Edge& edge) { return range.overlaps(Box::around(edge.line.from, edge.line.to)); });
    return found;
}

bool PlainPlatformer::overlaps(Vec2 feet, std::span<const Edge> walls) const {
    const Box box =
        Box{feet - Vec2{physique_.width / 2, physique_.height}, feet + Vec2{physique_.width / 2, 0}}.grown(-slack_);
    return std::ranges::any_of(walls, [&](const Edge& wall) {
        return box.overlaps(Box::around(wall.line.from, wall.line.to)) && part_inside(wall.line, box);
    });
}

std::optional<double> PlainPlatformer::rest_on(const Segment& line, double x) const {
    const double half = physique_.width / 2 - slack_;
    const std::optional<Segment> under = part_inside(line, {{x - half, -1e18}, {x + half, 1e18}});
    return under ? std::optional{std::min(under->from.y, under->to.y)} : std::nullopt;
}

PlainPlatformer::Ending PlainPlatformer::fly(Vec2 feet, const Flight& flight, bool drops, const Method& method,
                                             double most) const {
    Box range{feet, feet};
    for (int i = 1; i <= 32; ++i) range.add(feet + flight.offset_at(most * i / 32));
    range = range.grown(flight.gravity * most / method.rate);
    const std::vector<Edge> walls = near(walls_, range);
    std::vector<Edge> platforms = near(platforms_, range);
    std::erase_if(platforms, [&](const Edge& edge) {
        const double y =
            edge.line.from.y == edge.line.to.y ? edge.line.from.y : rest_on(edge.line, feet.x).value_or(infinity);
        return drops && edge.can_drop && std::abs(y - feet.y) <= 4 * slack_;
    });

    Vec2 velocity = flight.velocity;
    const auto lands_on_platform = [&](Vec2 from, Vec2 to) {
        return velocity.y > 0 && std::ranges::any_of(platforms, [&](const Edge& edge) {
                   const std::optional<double> after = rest_on(edge.line, to.x);
                   return after && to.y > *after && from.y <= rest_on(edge.line, from.x).value_or(*after);
               });
    };
    // It creeps up to what it touches, and says whether it got all the way.
    const auto move = [&](Vec2 way) {
        const auto parts = static_cast<int>(std::ceil(length(way) / (physique_.width / 8)));
        for (int i = 0; i < parts; ++i) {
            const auto is_stopped = [&](Vec2 by) {
                return overlaps(feet + by, walls) || lands_on_platform(feet, feet + by);
            };
            Vec2 part = way / parts;
            if (!is_stopped(part)) {
                feet = feet + part;
                continue;
            }
            for (int halving = 0; halving < 16; ++halving) {
                part = part / 2;
                if (!is_stopped(part)) feet = feet + part;
            }
            return false;
        }
        return true;
    };
    const double dt = 1 / method.rate;
    for (int step = 0;; ++step) {
        const double time = step * dt;
        if (time >= most) return {feet, time, false};
        if (time >= flight.steer_at) velocity.x = flight.steer_to;
        if (method.pulls_first) velocity.y += flight.gravity * dt;
        const Vec2 across{velocity.x * dt, 0};
        const Vec2 down{0, velocity.y * dt};
        const bool is_x_first = method.is_x_first && !(step == 0 && overlaps(feet + across, walls));  // off a slope
        if (!(is_x_first ? move(across) && move(down) : move(down) && move(across))) return {feet, time + dt, true};
        if (!method.pulls_first) velocity.y += flight.gravity * dt;
    }
}

std::optional<double> PlainPlatformer::ground_near(Vec2 feet, double range) const {
    const std::vector<Edge> walls = near(walls_, Box{feet, feet}.grown(range));
    const std::vector<Edge> platforms = near(platforms_, Box{feet, feet}.grown(range));
    std::optional<double> best;
    for (const std::vector<Edge>* edges : {&walls, &platforms}) {
        for (const Edge& edge : *edges) {
            const std::optional<double> y = rest_on(edge.line, feet.x);
            if (!y || std::abs(*y - feet.y) > (best ? std::abs(*best - feet.y) : range)) continue;
            const bool is_on_its_peak = *y <= std::min(edge.line.from.y, edge.line.to.y) + 8 * slack_;
            if ((is_on_its_peak || is_gentle(edge.line)) && !overlaps({feet.x, *y}, walls)) best = y;
        }
    }
    return best;
}

bool PlainPlatformer::can_walk(Vec2 from, Vec2 to) const {
    const int steps = 1 + static_cast<int>(std::abs(to.x - from.x) / (physique_.width / 8));
    const double range = std::abs(to.x - from.x) / steps * physique_.steepest + 20 * slack_;
    if (!ground_near(from, 20 * slack_)) return false;
    // Where platforms fork, it may keep to its height or make for the goal's.
    return std::ranges::any_of(std::array{0.0, -0.5, 0.5}, [&](double lean) {
        std::optional<double> y = from.y;
        for (int step = 1; y && step <= steps; ++step)
            y = ground_near({from.x + (to.x - from.x) * step / steps, *y + lean * range}, range * (1 + std::abs(lean)));
        return y && std::abs(*y - to.y) <= 20 * slack_;
    });
}

}  // namespace wend::test
