#include <wend/baked/internal/level_file.hpp>
#include <wend/motion/internal/body_parts.hpp>
#include <wend/nav/internal/clearance.hpp>
#include <wend/nav/staleness.hpp>
#include <wend/space/casts.hpp>
#include <wend/space/internal/blockers.hpp>
#include <wend/space/internal/ground.hpp>

#include "pilot.hpp"

namespace wend {
namespace {

constexpr float seconds_before_asking_again = 1;
constexpr int most_cuts_a_look = 16;

bool leads_through(const Path& path, DoorId door) {
    return door && std::ranges::find(path.doors, door, &DoorOnPath::door) != path.doors.end();
}

bool is_walk(const Path& path, std::size_t leg) {
    return leg < path.legs.size() && path.legs[leg].kind == LegKind::walk;
}

}  // namespace

void Pilot::take_path() {
    const Path& path = journey_.path;
    if (std::exchange(me_.stage, Stage::walking) == Stage::walking)
        me_.remaining = distance(here(), me_.corner) + me_.beyond;
    me_.cuts_corners = journey_.question.via == Via::graph;
    me_.leg = 0;
    me_.beyond = 0;
    for (std::size_t leg = 1; leg < path.legs.size(); ++leg) me_.beyond += travelled_length(path, leg);
    aim_at(0);
    // A longer or a shorter way is no progress, and no setback.
    const double remaining = distance(here(), me_.corner) + me_.beyond;
    me_.least_remaining += remaining - std::exchange(me_.remaining, remaining);
}

/// A point of its path. For one that is wider than the agent that the mesh is for, a corner is moved out to suit.
Vec2 Pilot::way_point(std::uint32_t number) const {
    const Path& path = journey_.path;
    const Vec2 point = path.points[number].point();
    const double excess = body().radius - scene_.level()[journey_.agent].radius;
    if (excess <= 0 || me_.cuts_corners || number == 0 || !is_walk(path, number - 1) || !is_walk(path, number))
        return point;
    const Vec2 in = normalized(point - path.points[number - 1].point());
    const Vec2 out = normalized(path.points[number + 1].point() - point);
    return point + normalized(in - out) * (excess / std::max(length(in + out) / 2, 0.7));
}

/// `leg` may be one past the last. Then, and for a link, the corner is its start.
void Pilot::aim_at(std::uint32_t leg) {
    const Path& path = journey_.path;
    for (; me_.leg < leg; ++me_.leg) me_.beyond -= travelled_length(path, me_.leg + 1);
    for (; me_.leg > leg; --me_.leg) me_.beyond += travelled_length(path, me_.leg);

    me_.seen_from = way_point(leg);
    me_.corner = way_point(is_walk(path, leg) ? leg + 1 : leg);
    me_.along = normalized(me_.corner - me_.seen_from);
    me_.is_last_leg = !is_walk(path, leg) || !is_walk(path, leg + 1);
    me_.is_link_next = me_.is_last_leg && leg + (is_walk(path, leg) ? 1U : 0U) < path.legs.size();
    if (me_.is_last_leg) return;
    const double turn = 1 - dot(me_.along, normalized(path.points[leg + 2].point() - me_.corner));
    const bool has_mass = body().handling.max_force != infinity;
    me_.run_out = std::min(me_.beyond, body().radius / (has_mass ? std::max(turn, 1e-3) : 1));
}

Vec2 Pilot::walk(double dt) {
    while (!me_.is_last_leg && has_rounded_corner()) aim_at(me_.leg + 1);
    if (is_time_to_look_) look_ahead();

    const Vec2 offset = me_.corner - here();
    note_progress(length(offset) + me_.beyond, dt);
    if (should_settle(dt) && !journey_.has_old_path && (me_.is_returning() || !has_link_ahead())) {
        come_to_rest();
        return {};
    }
    if (me_.dodge != 0)
        return perpendicular(normalized(offset)) * (me_.dodge * std::min(4 * body().radius, body().max_speed));
    if (!me_.is_last_leg) {
        const bool is_near_enough = !me_.is_returning() && me_.remaining <= me_.within && !has_link_ahead();
        return is_near_enough ? finish({}, dt) : approach(member_.mover, offset, me_.run_out, dt);
    }

    if (!me_.is_link_next) return finish(offset, dt);
    if (!is_at_link(offset)) return approach(member_.mover, offset, 0, dt);
    const Path& path = journey_.path;
    const std::uint32_t next = is_walk(path, me_.leg) ? me_.leg + 1 : me_.leg;
    if (scene_.is_on(path.legs[next].link) && !me_.is_asking) {
        aim_at(next);
        enter_link(path.legs[next].link, path.points[next + 1]);
    }
    return {};
}

bool Pilot::has_link_ahead() const {
    return std::ranges::count(std::span{journey_.path.legs}.subspan(me_.leg), LegKind::link, &Leg::kind) > 0;
}

bool Pilot::has_rounded_corner() const {
    const Vec2 offset = me_.corner - here();
    const double near = me_.since_progress > seconds_before_asking_again / 2 ? me_.near : body().radius / 2;
    const double reach = dot(offset, me_.along) <= 0 ? me_.near + 2.5 * body().radius : near;
    return length_squared(offset) <= reach * reach;
}

void Pilot::look_ahead() {
    me_.dodge = 0;
    if (std::exchange(me_.revision, scene_.revision()) != scene_.revision() && is_stale()) ask_for_path();
    const bool has_strayed = length(offset_to({me_.seen_from, me_.corner}, here())) > body().radius / 2;
    const bool is_held = me_.since_progress > seconds_before_asking_again / 2;
    if (!has_strayed && !is_held && !me_.cuts_corners) return;

    int corners_cut = 0;
    while (corners_cut < most_cuts_a_look && cut_corner()) ++corners_cut;
    if (corners_cut > 0) return;
    if (has_strayed && can_see(me_.corner) && is_over_ground_of(me_.leg, me_.corner)) {
        me_.seen_from = here();
    } else if (has_strayed) {
        ask_for_path();
    } else if (is_snagged()) {
        me_.dodge = side_to_dodge();
        if (me_.dodge == 0) ask_for_path();
    }
}

bool Pilot::is_stale() const {
    const Path& path = journey_.path;
    const double covered = std::max(travelled_length(path, me_.leg) - distance(here(), me_.corner), 0.0);
    if (staleness(scene_, path, me_.leg, covered)) return true;
    // A short cut is no part of the path.
    const bool is_on_short_cut = me_.seen_from != way_point(me_.leg);
    return is_on_short_cut && (cast_ray(scene_, member_.mover.motion.position, me_.corner) ||
                               scene_.blockers().any_near(floor(), {here(), me_.corner}, 0.9 * body().radius));
}

/// Whether it is a wall that is stopping it, and not other agents, or a door that it is waiting at.
bool Pilot::is_snagged() const {
    if (me_.since_progress <= seconds_before_asking_again / 2 || member_.temper.held > 0) return false;
    return journey_.at_doors.empty() && !can_walk_to(me_.corner);
}

/// A path for a narrower agent may run along a wall, and so straight at the end of it.
std::int8_t Pilot::side_to_dodge() const {
    const Vec2 ahead = normalized(me_.corner - here()) * (2 * body().radius);
    for (const int side : {1, -1}) {
        const Vec2 beside = here() + perpendicular(ahead) * (0.55 * side);
        if (can_walk_to(beside) && can_walk({beside, beside + ahead})) return static_cast<std::int8_t>(side);
    }
    return 0;
}

bool Pilot::cut_corner() {
    const bool is_far_off = distance(here(), me_.corner) > body().max_speed + 4 * body().radius;
    if (me_.is_last_leg || (is_far_off && !me_.cuts_corners)) return false;
    const Path& path = journey_.path;
    const Vec2 next = way_point(me_.leg + 2);
    if (path.legs[me_.leg].area != path.legs[me_.leg + 1].area || !can_walk_to(next) ||
        !is_over_ground_of(me_.leg, next))
        return false;
    aim_at(me_.leg + 1);
    me_.seen_from = here();
    return true;
}

/// Whether a straight walk keeps to the ground that a leg is on, but for a radius or two; with no leg, to bare ground.
bool Pilot::is_over_ground_of(std::uint32_t leg, Vec2 to) const {
    if (scene_.level().catalog().areas.empty()) return true;
    const AreaId own = leg < journey_.path.legs.size() ? journey_.path.legs[leg].area : AreaId{};
    double in_own = 0;
    double in_any = 0;
    for_each_stretch(scene_.level().baked().space, floor(), {here(), to}, [&](AreaId area, double share) {
        in_own += area == own ? share : 0;
        in_any += share;
    });
    return (own ? 1 - in_own : in_any) * distance(here(), to) <= body().radius / 4;
}

bool Pilot::can_see(Vec2 point) const {
    const std::optional<Hit> hit = cast_ray(scene_, member_.mover.motion.position, point);
    return !hit || leads_through(journey_.path, hit->door);
}

/// A door that is not on its path may be one that it must not use.
bool Pilot::can_walk(const Segment& line) const {
    const baked::Space& space = scene_.level().baked().space;
    const double clearance = clearance_for(0.99 * body().radius, space.grid);
    const auto stops = [&](const baked::Wall& wall) {
        return !scene_.is_open(wall.door) || !leads_through(journey_.path, wall.door);
    };
    return !any_wall_near(space.floors[floor().index], line, clearance, stops) &&
           !scene_.blockers().any_near(floor(), line, clearance);
}

}  // namespace wend
