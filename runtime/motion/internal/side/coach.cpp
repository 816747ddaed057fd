#include "coach.hpp"

#include <wend/baked/internal/level_file.hpp>
#include <wend/base/maths.hpp>
#include <wend/nav/internal/side/legs.hpp>
#include <wend/space/internal/side_blockers.hpp>

namespace wend::platformer {
namespace {

/// A flight that has lasted this much too long has gone wrong.
constexpr double overdue = 0.5;

}  // namespace

void begin_path(Progress& progress, WalkState state) {
    progress.state = state;
    progress.leg = 0;
    progress.on_link = 0;
    progress.is_on_path = false;
}

double covered_of_leg(const Path& path, const Progress& progress, const PlatformBody& body) {
    if (progress.leg >= path.legs.size()) return 0;
    const Beeline line{{path.points[progress.leg].point(), path.points[progress.leg + 1].point()}};
    return std::clamp(dot(body.position.point() - line.from, line.heading), 0.0, line.length);
}

Coach::Coach(const Scene& scene, const Path& path, Progress& progress, PlatformBody& body, const Orders& orders)
    : scene_{scene},
      path_{path},
      progress_{progress},
      body_{body},
      orders_{orders},
      physique_{scene.level()[body.agent].physique},
      box_{physique_, scene.level().baked().space.grid} {
    orders_.pace = orders.pace > 0 ? std::min(orders.pace, 1.0) : 0;
}

PlatformControls Coach::steer(double dt) {
    if (progress_.is_flying) {
        if (const Choice controls = fly(dt)) return *controls;
        progress_.is_flying = false;
        if (std::exchange(progress_.is_on_path, false)) ++progress_.leg;
    }
    if (progress_.pause > dt / 2) {
        progress_.pause -= dt;
        return wait();
    }
    if (progress_.state != WalkState::walking && progress_.state != WalkState::blocked) return wait();
    progress_.state = WalkState::walking;
    for (; progress_.leg < path_.legs.size(); ++progress_.leg) {
        if (const Choice controls = take_leg(dt)) return *controls;
    }
    return halt(WalkState::arrived);
}

PlatformControls Coach::halt(WalkState why) {
    progress_.state = why;
    return wait();
}

Coach::Choice Coach::fly(double dt) {
    const Flight& flight = progress_.flight;
    const double before = progress_.flown;
    progress_.flown += dt;
    const Vec2 landing = progress_.landing.point();
    if (body_.stance == Stance::air && before < flight.time + overdue) {
        if (flight.ends_on_ladder && before >= flight.time) return climb_toward(landing, dt);
        return PlatformControls{.run = (flight.offset_at(progress_.flown).x - flight.offset_at(before).x) / dt};
    }
    if (body_.stance == Stance::ladder && before < flight.time + 8 * overdue) {
        if (distance(feet(), landing) > box_.hair()) return climb_toward(landing, dt);
        return std::nullopt;
    }
    progress_.pause = physique_.landing_time;
    // On a slope, landing long is landing high or low.
    const Vec2 miss = feet() - landing;
    const bool has_missed = flight.ends_on_ladder || std::abs(miss.y) > std::abs(miss.x) * physique_.steepest +
                                                                            physique_.step_height + box_.hair();
    if (has_missed && progress_.state != WalkState::idle) progress_.state = WalkState::strayed;
    return std::nullopt;
}

Coach::Choice Coach::take_leg(double dt) {
    const LegKind kind = path_.legs[progress_.leg].kind;
    if (kind == LegKind::reach) return std::nullopt;
    if (body_.position.floor != path_.points[progress_.leg].floor) return halt(WalkState::strayed);
    if (kind == LegKind::walk) return walk(dt);

    // A landing, or a path that was asked for a moment ago, may have left it to one side of where the leg starts.
    const Vec2 start = point(progress_.leg);
    const bool has_begun = kind == LegKind::ladder ? body_.stance == Stance::ladder : progress_.on_link > 0;
    if (!has_begun && body_.stance == Stance::ground && std::abs(start.x - feet().x) > box_.hair() / 2) {
        if (std::abs(start.y - feet().y) > std::abs(start.x - feet().x) * physique_.steepest + box_.height / 2)
            return halt(WalkState::strayed);
        return PlatformControls{.run = (start.x - feet().x) / dt};
    }
    if (kind == LegKind::ladder) return climb(dt);
    if (body_.stance == Stance::ladder && distance(start, feet()) > box_.hair()) return climb_toward(start, dt);
    // One that has been put on a ladder does not know it yet.
    if (body_.stance == Stance::air && !body_.inner.has_footing && !(kind == LegKind::fall && has_just_left(start, dt)))
        return PlatformControls{.hold = distance(start, feet()) <= box_.half_width &&
                                        std::abs(body_.velocity.y) < box_.hair()};
    if (!has_begun && std::abs(start.y - feet().y) >
                          physique_.step_height + box_.half_width * physique_.steepest / 2 + 16 * box_.hair())
        return halt(WalkState::strayed);
    return kind == LegKind::link ? cross_link(dt) : take_off(dt);
}

/// A game's own physics may carry it a whole step past a brink.
bool Coach::has_just_left(Vec2 brink, double dt) const {
    return body_.stance == Stance::air && std::abs(brink.x - feet().x) <= physique_.run_speed * dt + 4 * box_.hair() &&
           std::abs(brink.y - feet().y) <= physique_.step_height + physique_.gravity * dt * dt + box_.hair();
}

bool Coach::is_barred(std::uint32_t leg) const {
    const auto is_shut = [&](const DoorOnPath& on) { return !scene_.is_open(on.door); };
    const auto gapes = [&](const TrapdoorOnPath& on) { return scene_.is_open(on.door); };
    const LinkId link = path_.legs[leg].link;
    if (std::ranges::any_of(std::ranges::equal_range(path_.doors, leg, {}, &DoorOnPath::leg), is_shut) ||
        std::ranges::any_of(std::ranges::equal_range(path_.trapdoors, leg, {}, &TrapdoorOnPath::leg), gapes) ||
        (link && !scene_.is_on(link)))
        return true;
    const LegKind kind = path_.legs[leg].kind;
    return kind != LegKind::walk && kind != LegKind::ladder && path_.revision != scene_.revision() &&
           blocker_on_leg(scene_, path_, leg, 0) != BlockerHandle{};
}

bool Coach::is_blocked_toward(Vec2 to) const {
    return !scene_.blockers().empty() && blocker_on(scene_, body_.position.floor, {to, to}, box_) != BlockerHandle{} &&
           blocker_on(scene_, body_.position.floor, {feet(), feet()}, box_) == BlockerHandle{};
}

double Coach::direction_of_run() const {
    for (std::size_t leg = progress_.leg; leg < path_.legs.size() && path_.legs[leg].kind == LegKind::walk; ++leg) {
        if (const double dx = point(leg + 1).x - point(leg).x; dx != 0) return dx > 0 ? 1 : -1;
    }
    return 0;
}

std::uint32_t Coach::end_of_run(double direction) const {
    const double horizon = physique_.run_speed * physique_.longest_step;
    std::uint32_t last = progress_.leg;
    while (last + 1 < path_.legs.size() && (point(last + 1).x - feet().x) * direction <= horizon &&
           path_.legs[last + 1].kind == LegKind::walk && (point(last + 2).x - point(last + 1).x) * direction >= 0 &&
           !is_barred(last + 1))
        ++last;
    return last;
}

double Coach::height_at(double x, std::uint32_t last, double direction) const {
    std::uint32_t leg = progress_.leg;
    while (leg < last && (x - point(leg + 1).x) * direction >= -box_.touch) ++leg;
    const Vec2 along = point(leg + 1) - point(leg);
    return point(leg).y + along.y * (along.x == 0 ? 1 : std::clamp((x - point(leg).x) / along.x, 0.0, 1.0));
}

Coach::Choice Coach::walk(double dt) {
    const std::uint32_t leg = progress_.leg;
    const Vec2 from = point(leg);
    const Vec2 to = point(leg + 1);
    const double direction = direction_of_run();
    const std::uint32_t last = end_of_run(direction);
    const bool is_there = std::abs(to.x - feet().x) <= box_.hair() / 4;
    if (last > leg && (is_there || (feet().x - to.x) * direction > 0)) return std::nullopt;

    // The walk before a fall ends just past the brink.
    const LegKind next = last + 1 < path_.legs.size() ? path_.legs[last + 1].kind : LegKind::reach;
    const bool must_stop_short = next == LegKind::fall && is_barred(last + 1);
    const bool is_off_brink = has_just_left(point(last + 1), dt);
    const bool has_settled =
        body_.stance != Stance::air && (std::abs(to.y - feet().y) <= 4 * box_.hair() || body_.velocity.x == 0);
    if (next == LegKind::fall ? is_off_brink || (is_there && !must_stop_short) : is_there && has_settled)
        return std::nullopt;
    if (next == LegKind::ladder && is_off_brink) return std::nullopt;
    if (body_.stance == Stance::air) return wait();

    const double off_end = std::max({std::min(from.x, to.x) - feet().x, feet().x - std::max(from.x, to.x), 0.0});
    const double leeway = physique_.step_height + (off_end + box_.half_width) * physique_.steepest + box_.hair();
    if (std::abs(height_at(feet().x, leg, direction) - feet().y) > leeway) return halt(WalkState::strayed);
    if (is_barred(leg)) return halt(WalkState::blocked);

    const double end = point(last + 1).x - (must_stop_short ? 4 * box_.hair() * direction : 0);
    const double most = physique_.run_speed * orders_.pace * dt;
    const double x = feet().x + std::clamp(end - feet().x, -most, most);
    const Vec2 ahead{x, height_at(x, last, direction)};
    if (is_blocked_toward(ahead) || (must_stop_short && x == feet().x)) return halt(WalkState::blocked);
    return PlatformControls{.run = (x - feet().x) / dt, .climb = (ahead.y - feet().y) / dt};
}

PlatformControls Coach::climb_toward(Vec2 to, double dt) const {
    const Vec2 velocity = limited((to - feet()) / dt, physique_.climb_speed * orders_.pace);
    return {.run = velocity.x, .climb = velocity.y, .hold = true};
}

Coach::Choice Coach::climb(double dt) {
    const Segment way{point(progress_.leg), point(progress_.leg + 1)};
    if (distance(feet(), way.to) <= box_.hair() / 4) return std::nullopt;
    if (length(offset_to(way, feet())) > box_.height + box_.half_width) return halt(WalkState::strayed);
    const PlatformControls controls = climb_toward(way.to, dt);
    if (is_barred(progress_.leg) || is_blocked_toward(feet() + Vec2{controls.run, controls.climb} * dt))
        return halt(WalkState::blocked);
    return controls;
}

Coach::Choice Coach::take_off(double dt) {
    const std::uint32_t leg = progress_.leg;
    const Flight* const flight = path_.flight(leg);
    if (!flight) return halt(WalkState::strayed);
    if (body_.stance != Stance::air && is_barred(leg)) return halt(WalkState::blocked);
    progress_.is_flying = progress_.is_on_path = true;
    progress_.flight = *flight;
    progress_.flown = dt;
    progress_.landing = path_.points[leg + 1];
    return PlatformControls{.run = flight->offset_at(dt).x / dt,
                            .jump = -flight->velocity.y,
                            .drop = path_.legs[leg].kind == LegKind::drop};
}

Coach::Choice Coach::cross_link(double dt) {
    const LinkId link = path_.legs[progress_.leg].link;
    if (!scene_.level().catalog().links.has(link)) return halt(WalkState::strayed);
    if (progress_.on_link == 0 && is_barred(progress_.leg)) return halt(WalkState::blocked);

    const bool is_over = progress_.on_link == infinity ||
                         (orders_.takes_links && progress_.on_link + dt / 2 >= scene_.level()[link].cost);
    if (progress_.on_link == 0 || !is_over) {
        progress_.on_link += dt;
        return wait();
    }
    progress_.on_link = 0;
    body_.position = path_.points[++progress_.leg];
    body_.stance = Stance::ground;
    return wait();
}

}  // namespace wend::platformer
