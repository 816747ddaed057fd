#include "plain_world.hpp"

namespace wend::test {
namespace {

/// More than the bake's grid moves anything in a level of a few dozen units.
constexpr double rounding = 1e-5;

/// Whether the ends of `other` lie well to either side of the line through `side`.
bool is_straddled(const Side& side, const Side& other) {
    const Vec2 way = normalized(side.to - side.from);
    const auto [least, most] = std::minmax({cross(way, other.from - side.from), cross(way, other.to - side.from)});
    return least < -rounding && most > rounding;
}

/// Calls `visit(middle, length)` for each piece that `sides` cut `walk` into.
void for_each_piece(const Side& walk, std::span<const Side> sides, auto visit) {
    std::vector<double> cuts{0, 1};
    for (const Side& side : sides) {
        if (const std::optional<double> share = meeting(walk, side)) cuts.push_back(*share);
        // A walk along a side may miss both its ends by rounding.
        const Vec2 along = walk.to - walk.from;
        if (gap_between(side.from, walk) < 1e-5 && along != Vec2{})
            cuts.push_back(std::clamp(dot(side.from - walk.from, along) / dot(along, along), 0.0, 1.0));
    }
    std::ranges::sort(cuts);
    for (std::size_t i = 1; i < cuts.size(); ++i)
        visit(lerp(walk.from, walk.to, (cuts[i - 1] + cuts[i]) / 2),
              (cuts[i] - cuts[i - 1]) * distance(walk.from, walk.to));
}

bool is_near_any(Vec2 point, std::span<const PlainWorld::Fence> fences, double reach) {
    return std::ranges::any_of(fences, [&](const PlainWorld::Fence& fence) {
        return gap_between(point, fence.side) < fence.thickness + reach;
    });
}

}  // namespace

PlainWorld::PlainWorld(const source::Level& level, const Scene& scene, double agent_radius,
                       std::span<const PlainBlocker> blockers)
    : radius{agent_radius} {
    std::size_t areas = 0;
    for (const source::Floor& floor : level.floors) {
        Storey& storey = storeys.emplace_back(Storey{{level, scene, FloorId{storeys.size()}}});
        for (const PlainFloor::Obstacle& obstacle : storey.floor.obstacles) {
            for (const Side& side : obstacle.sides) storey.fences.push_back({side});
        }
        for (const source::Area& area : floor.areas) {
            storey.areas.push_back({area.polygon, scene.cost(AreaId{areas++})});
            std::ranges::copy(sides_of({area.polygon, true}), std::back_inserter(storey.borders));
        }
        if (std::ranges::all_of(storey.areas, [](const Ground& area) { return area.rate == 1; }))
            storey.borders.clear();
    }
    for (const auto& [floor, corners, thickness] : blockers) {
        Storey& storey = storeys[floor.index];
        for (std::size_t i = 0; i < corners.size(); ++i)
            storey.fences.push_back({{corners[i], corners[(i + 1) % corners.size()]}, thickness, true});
        if (corners.size() > 2) storey.blockers.push_back(corners);
    }
    const Table<Link>& links = scene.level().catalog().links;
    for (const Link& link : links) {
        if (!scene.is_on(links.id_of(link))) continue;
        jumps.push_back({link.from, link.to, link.cost});
        if (!link.one_way) jumps.push_back({link.to, link.from, link.cost});
    }
}

double PlainWorld::clearance(const Fence& fence, Fit fit) const {
    return fit == Fit::loose ? fence.thickness + 0.995 * radius : 1.005 * fence.thickness + 1.1 * radius;
}

bool PlainWorld::is_open(const Position& at) const {
    const Storey& storey = storeys[at.floor.index];
    return storey.floor.is_open(at.point()) &&
           std::ranges::none_of(storey.blockers, [&](const auto& corners) { return is_inside(at.point(), corners); });
}

double PlainWorld::rate(const Position& at) const {
    double found = 1;
    for (const Ground& area : storeys[at.floor.index].areas) {
        if (is_inside(at.point(), area.polygon)) found = area.rate;
    }
    return found;
}

std::optional<bool> PlainWorld::has_room(const Position& at) const {
    const Storey& storey = storeys[at.floor.index];
    const Vec2 point = at.point();
    const std::optional<Vec2> moved = storey.floor.in_first_open_sector(point);
    if (!moved) return false;

    bool is_sure = true;
    const auto is_on = [&](const Side& side) { return gap_between(point, side) < rounding; };
    for (const Fence& fence : storey.fences) {
        const double gap = gap_between(point, fence.side);
        if (gap < clearance(fence, Fit::loose) - rounding) return false;
        if (clearance(fence, Fit::strict) == 0) continue;
        // Only at a corner may the agent need more than its radius.
        const bool is_at_corner = std::min(distance(point, fence.side.from), distance(point, fence.side.to)) <
                                  clearance(fence, Fit::strict) + rounding;
        if (is_at_corner || gap < (fence.thickness == 0 ? radius : clearance(fence, Fit::strict) + rounding))
            is_sure = false;
    }
    if (std::ranges::any_of(storey.fences, [&](const Fence& fence) { return fence.is_blocker && is_on(fence.side); }))
        return std::nullopt;
    if (!is_open(on_floor(*moved, at.floor))) return false;

    const bool has_forbidden = std::ranges::count(storey.areas, infinity, &Ground::rate) > 0;
    if (has_forbidden && std::ranges::any_of(storey.borders, is_on)) return std::nullopt;
    if (rate(at) == infinity) return false;
    return is_sure ? std::optional{true} : std::nullopt;
}

bool PlainWorld::allows(const Position& from, Vec2 to) const {
    const Storey& storey = storeys[from.floor.index];
    const Side walk{from.point(), to};
    std::vector<Side> sides;
    for (const Fence& fence : storey.fences) {
        if (gap_between(walk, fence.side) < clearance(fence, Fit::loose) - rounding) return false;
        if (is_straddled(walk, fence.side) && is_straddled(fence.side, walk)) return false;
        sides.push_back(fence.side);
    }
    bool is_outside_all = true;
    for_each_piece(walk, sides, [&](Vec2 middle, double /*length*/) {
        is_outside_all &= is_open(on_floor(middle, from.floor)) || is_near_any(middle, storey.fences, rounding);
    });
    return is_outside_all;
}

PlainWorld::Range PlainWorld::cost(const Position& from, Vec2 to, double blur) const {
    const Storey& storey = storeys[from.floor.index];
    if (storey.borders.empty()) return {distance(from.point(), to), distance(from.point(), to)};

    const Vec2 aside = perpendicular(normalized(to - from.point())) * blur;
    Range sum;
    for_each_piece({from.point(), to}, storey.borders, [&](Vec2 middle, double length) {
        if (length <= blur) return;
        const auto [cheaper, dearer] =
            std::minmax({rate(on_floor(middle + aside, from.floor)), rate(on_floor(middle - aside, from.floor))});
        sum.least += length * cheaper;
        sum.most +=
            length *
            (dearer > cheaper && is_near_any(middle, storey.fences, radius + blur + length / 2) ? dearer : cheaper);
    });
    return sum;
}

}  // namespace wend::test
