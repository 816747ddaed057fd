#include "scout.hpp"

#include <wend/nav/footing.hpp>
#include <wend/space/casts.hpp>

namespace wend::act {
namespace {

constexpr int most_draws = 32;

std::optional<Position> if_found(const MeshPoint& point) {
    return point ? std::optional{point.at} : std::nullopt;
}

}  // namespace

std::optional<Position> Scout::footing(const Position& at, double depth) const {
    return find_footing(self_.theatre.scene, agent_, at, depth);
}

double Scout::seconds_between(const Position& from, const Position& to) const {
    Path& path = self_.theatre.path;
    return self_.navigator().finder.find(from, to, path, {.filter = self_.filter()}) == PathStatus::found ? path.cost
                                                                                                          : infinity;
}

std::optional<Position> Scout::stand_by(const Position& thing) const {
    return is_platformer()
               ? footing(thing, physique().height + self_.theatre.unit)
               : if_found(self_.navigator().queries.nearest_point(thing, 2 * self_.radius(), self_.filter()));
}

std::optional<Position> Scout::random_place(double range) const {
    const Position& here = self_.here();
    Rng& rng = self_.call.rng();
    if (!is_platformer()) return if_found(self_.navigator().queries.random_point(here, rng, range, self_.filter()));

    const Position start = footing(here).value_or(here);
    const Box& all = self_.theatre.level()[here.floor].bounds;
    const auto draw = [&](double middle, double least, double most) {
        const double from = std::max(middle - range, least);
        return from + (std::min(middle + range, most) - from) * rng.unit();
    };
    for (int i = 0; i < most_draws; ++i) {
        const Vec2 point{draw(here.x, all.min.x, all.max.x), draw(here.y, all.min.y, all.max.y)};
        const std::optional<Position> place = footing(on_floor(point, here.floor));
        // It does not wander where it could not get back from.
        if (place && seconds_between(*place, start) < infinity && seconds_between(start, *place) < infinity &&
            self_.theatre.path.length <= range)
            return place;
    }
    return std::nullopt;
}

std::optional<Position> Scout::refuge(const Position& threat, double range) const {
    const Position& here = self_.here();
    if (!is_platformer()) return if_found(self_.navigator().queries.flee_point(here, threat, range, self_.filter()));

    const Position start = footing(here).value_or(here);
    const Position theirs = footing(threat).value_or(threat);
    // One that cannot get here at all is kept at a distance.
    const auto their_time = [&](const Position& to) {
        const double seconds = seconds_between(theirs, to);
        return seconds < infinity ? seconds : 1e3 + std::min(apart(threat, to), 1e9) / physique().run_speed;
    };
    Position best = start;
    double longest = their_time(start);
    const auto offer = [&](Vec2 point) {
        const std::optional<Position> place = footing(on_floor(point, here.floor));
        const double time = place ? their_time(*place) : 0;
        if (time <= longest || seconds_between(start, *place) >= time || self_.theatre.path.length > 1.5 * range)
            return;
        best = *place;
        longest = time;
    };
    const Vec2 middle = start.point() - Vec2{0, physique().height / 2};
    for (const double way : {-1.0, 1.0}) {
        offer(ahead_of(on_floor(middle, here.floor), {way * range, 0}).point());
        for (int across = 1; across <= 4; ++across) {
            for (int down = -2; down <= 2; ++down)
                offer(middle + Vec2{way * across, static_cast<double>(down)} * (range / 4));
        }
    }
    return best;
}

Position Scout::ahead_of(const Position& from, Vec2 move) const {
    if (!is_platformer())
        return if_found(self_.navigator().queries.move_along(from, from.point() + move)).value_or(from);
    const Vec2 end = from.point() + Vec2{move.x, 0};
    const auto wall = cast_ray(self_.theatre.scene, from, end);
    const double room = wall ? std::max(std::abs(wall->point.x - from.x) - physique().width / 2, 0.0) : infinity;
    return on_floor(from.point() + Vec2{std::clamp(move.x, -room, room), 0}, from.floor);
}

bool Scout::can_step_to(Vec2 place) const {
    if (!is_platformer()) return self_.navigator().queries.walk_straight(self_.here(), place).arrives;
    const std::optional<Position> ground = footing(on_floor(place, self_.here().floor), physique().step_height);
    return ground && std::abs(ground->x - place.x) < physique().width / 16;
}

}  // namespace wend::act
