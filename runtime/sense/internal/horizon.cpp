#include "horizon.hpp"

#include <wend/base/maths.hpp>
#include <wend/space/internal/mesh_walk.hpp>

namespace wend {
namespace {

/// Where the ray from the origin through `direction` meets the line of `screen`.
Vec2 cast_on(const Segment& screen, Vec2 direction) {
    const double before = cross(screen.from, direction);
    const double after = cross(screen.to, direction);
    return before == after ? screen.from
                           : lerp(screen.from, screen.to, std::clamp(before / (before - after), 0.0, 1.0));
}

Vec2 spoke(int number, int count) {
    return direction_at(2 * pi * (number % count) / count);
}

}  // namespace

void Horizon::find_walls(const Scene& scene, const Position& eye, double range, StoppedBy stopped_by) {
    pieces_.clear();
    const Spot spot = locate(scene, eye);
    if (!spot) return;
    const baked::Space& space = scene.level().baked().space;
    const baked::SoundMesh& mesh = space.floors[eye.floor.index].mesh;
    const auto stops = [&](baked::BarrierId barrier) { return stops_ray(scene, barrier, stopped_by); };
    if (stops(mesh.fills[spot.triangle])) return;

    // The eye is moved a hair into its triangle, so that it is on no edge.
    const std::uint32_t first = 3 * spot.triangle;
    const auto from_spot = [&](std::uint32_t edge) { return in_steps(mesh.start_of(edge) - spot.point); };
    const Vec2 hair = limited((from_spot(first) + from_spot(first + 1) + from_spot(first + 2)) / 3, 1);
    const auto start_of = [&](std::uint32_t edge) { return (from_spot(edge) - hair) * space.grid.step; };

    for (const std::uint32_t edge : {first + 2, first + 1, first})
        windows_.push_back({edge, start_of(edge), start_of(baked::next_edge(edge))});
    while (!windows_.empty()) {
        const auto [edge, right, left] = windows_.back();
        windows_.pop_back();
        const Segment sill{start_of(edge), start_of(baked::next_edge(edge))};
        const std::uint32_t entry = mesh.edges[edge].twin;
        if (entry == no_index || stops(mesh.edges[edge].barrier) || length(offset_to(sill, {})) >= range) {
            pieces_.push_back({cast_on(sill, right), cast_on(sill, left)});
            continue;
        }
        const Vec2 apex = start_of(baked::previous_edge(entry));
        const bool is_past_right = cross(right, apex) > 0;
        const bool is_short_of_left = cross(apex, left) > 0;
        if (is_short_of_left) windows_.push_back({baked::previous_edge(entry), is_past_right ? apex : right, left});
        if (is_past_right) windows_.push_back({baked::next_edge(entry), right, is_short_of_left ? apex : left});
    }
}

void Horizon::cut_at(const Segment& screen) {
    if (!(cross(screen.from, screen.to) > 0)) return;
    scratch_.clear();
    for (const Segment& piece : pieces_) {
        double enter = 0;
        double leave = 1;
        const auto keep_where_positive = [&](auto height_of) {
            const double before = height_of(piece.from);
            const double after = height_of(piece.to);
            if (before <= 0 && after <= 0) leave = -1;
            if (before < 0 && after > 0) enter = std::max(enter, before / (before - after));
            if (before > 0 && after < 0) leave = std::min(leave, before / (before - after));
        };
        keep_where_positive([&](Vec2 point) { return cross(screen.from, point); });
        keep_where_positive([&](Vec2 point) { return cross(point, screen.to); });
        keep_where_positive([&](Vec2 point) { return cross(point - screen.from, screen.to - screen.from); });
        if (enter >= leave) {
            scratch_.push_back(piece);
            continue;
        }
        const Segment hidden{lerp(piece.from, piece.to, enter), lerp(piece.from, piece.to, leave)};
        if (enter > 0) scratch_.push_back({piece.from, hidden.from});
        scratch_.push_back({cast_on(screen, hidden.from), cast_on(screen, hidden.to)});
        if (leave < 1) scratch_.push_back({hidden.to, piece.to});
    }
    pieces_.swap(scratch_);
}

void Horizon::cut_at(const Hull& hull, Vec2 eye) {
    if (nearest_surface(hull, eye).gap < 0) return pieces_.clear();
    constexpr int sides = 32;
    Vec2 from = hull.corners.back() - eye;
    for (const Vec2 corner : hull.corners) {
        const Vec2 to = corner - eye;
        const Vec2 out = normalized(perpendicular(from - to)) * hull.radius;
        cut_at({to + out, from + out});
        for (int i = 0; i < sides && hull.radius > 0; ++i)
            cut_at({to + spoke(i + 1, sides) * hull.radius, to + spoke(i, sides) * hull.radius});
        from = to;
    }
}

void Horizon::cut_at_range(double range) {
    constexpr int sides = 96;
    const auto reaches_past = [&](const Segment& piece) {
        return std::max(length(piece.from), length(piece.to)) > range;
    };
    if (std::ranges::none_of(pieces_, reaches_past)) return;
    for (int i = 0; i < sides; ++i) cut_at({spoke(i, sides) * range, spoke(i + 1, sides) * range});
}

}  // namespace wend
