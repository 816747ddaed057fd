#include "berth.hpp"

#include <wend/baked/internal/level_file.hpp>
#include <wend/space/internal/blocker_rays.hpp>
#include <wend/space/internal/box_search.hpp>

namespace wend {
namespace {

/// How near, in tolerances, is part of the turn between two legs.
constexpr double turning_room = 256;

}  // namespace

Berth::Berth(const Scene& scene, const Path& path) : scene_{scene}, path_{path} {
    const baked::Level& level = scene.level().baked();
    const double radius = level.catalog.agents.has(path.agent) ? level.catalog.agents[path.agent].radius : 0;
    tolerance_ = level.space.grid.tolerance;
    least_gap_ = std::max(std::min(0.995 * radius, radius - 1.5 * tolerance_), tolerance_ / 2);
    stopping_gap_ = std::max(radius, 2 * tolerance_);
}

Berth::Stop Berth::first_stop(std::size_t leg, double covered, auto matters) const {
    const Beeline line{walk_of(leg)};
    const Segment rest{line.at(covered > 0 ? std::min(covered, line.length) : 0), walk_of(leg).to};
    const Sweep sweep{rest, stopping_gap_};
    Stop first;
    scene_.blockers().for_each_in(
        path_.points[leg].floor, [&](const Box& box) { return sweep.may_touch(box); },
        [&](const PlacedBlocker& blocker) {
            if (!matters(blocker, rest)) return;
            const double at = std::clamp(chord_of(blocker.hull().grown(stopping_gap_), line).enter, 0.0, line.length);
            if (at < first.at) first = {blocker.handle, at};
        });
    if (first || !is_link(leg)) return first;

    const Position& exit = path_.points[leg + 1];
    const Box around = Box{exit.point(), exit.point()}.grown(stopping_gap_);
    scene_.blockers().any_in(exit.floor, overlapping(around), [&](const PlacedBlocker& blocker) {
        if (is_in_the_way(blocker, leg, {exit.point(), exit.point()})) first = {blocker.handle, 0};
        return static_cast<bool>(first);
    });
    return first;
}

Berth::Stop Berth::blocker_on(std::size_t leg, double covered) const {
    return first_stop(leg, covered, [&](const PlacedBlocker& blocker, const Segment& rest) {
        return is_in_the_way(blocker, leg, rest);
    });
}

Berth::Stop Berth::stop_on(std::size_t leg, double covered) const {
    return first_stop(leg, covered, [&](const PlacedBlocker& blocker, Segment walk) {
        for (std::size_t ahead = leg; !is_in_the_way(blocker, ahead, walk); walk = walk_of(++ahead)) {
            if (is_link(ahead) || ahead + 1 >= path_.legs.size()) return false;
            if (!comes_within(blocker.hull(), {walk.to, walk.to}, stopping_gap_)) return false;
        }
        return true;
    });
}

bool Berth::is_plainly_clear(std::size_t first, std::size_t end) const {
    const FloorId floor = path_.points[first].floor;
    Box bounds;
    for (std::size_t i = first; i <= std::min(end, path_.legs.size()); ++i) {
        if (path_.points[i].floor != floor) return false;
        bounds.add(path_.points[i].point());
    }
    return !scene_.blockers().any_in(floor, overlapping(bounds.grown(least_gap_)),
                                     [](const PlacedBlocker&) { return true; });
}

Segment Berth::walk_of(std::size_t leg) const {
    return {path_.points[leg].point(), path_.points[is_walk(leg) ? leg + 1 : leg].point()};
}

bool Berth::is_in_the_way(const PlacedBlocker& blocker, std::size_t leg, const Segment& walk) const {
    if (!comes_within(blocker.hull(), walk, least_gap_)) return false;
    const Beeline line{walk};
    if (least_gap_ > tolerance_ || passes_through(blocker.hull(), line, tolerance_)) return true;
    if (!is_walk(leg)) return false;

    const bool turns_on_it = is_walk(leg + 1) && comes_within(blocker.hull(), {walk.to, walk.to}, tolerance_);
    return is_pinched(blocker, line) ||
           (turns_on_it && !can_turn(blocker.floor, Beeline{walk_of(leg)}, Beeline{walk_of(leg + 1)}));
}

/// Whether a walk that grazes `blocker` is caught, short of its ends, between that and something else.
bool Berth::is_pinched(const PlacedBlocker& blocker, const Beeline& walk) const {
    const double trim = std::min(turning_room * tolerance_, walk.length / 2);
    const Segment middle{walk.at(trim), walk.at(walk.length - trim)};
    const std::optional<Hit> hit = cast_at_blockers(scene_, blocker.floor, middle, StoppedBy::solid);
    return hit && hit->blocker == blocker.handle;
}

/// Whether there is a way from one leg to the next on either side of the point at which they meet.
bool Berth::can_turn(FloorId floor, const Beeline& in, const Beeline& out) const {
    const double room = std::min({turning_room * tolerance_, in.length, out.length});
    const Vec2 before = in.at(in.length - room);
    const Vec2 after = out.at(room);
    const Vec2 onward = normalized(in.heading + out.heading);
    const Vec2 aside = (onward == Vec2{} ? in.heading : perpendicular(onward)) * room;
    const auto passes_by = [&](Vec2 point) {
        return !cast_ray(scene_, on_floor(before, floor), point) && !cast_ray(scene_, on_floor(point, floor), after);
    };
    return passes_by(out.from + aside) || passes_by(out.from - aside);
}

}  // namespace wend
