#include "aim.hpp"

#include <wend/space/internal/side_blockers.hpp>

namespace wend::bake {
namespace {

constexpr int most_widenings = 6;

/// Whether a platform is one that a drop from `feet`, going `way` along x, is through. One that slopes down that way
/// would get under the feet again.
bool is_dropped_through(const KeepOut& soles, const Platform& platform, Vec2 feet, double way) {
    const KeepOut::Top top = soles.top_at(feet.x);
    return platform.can_drop && (soles.spans(feet.x) || soles.up == Vec2{}) &&
           std::abs(top.y - feet.y) <= 2 * soles.touch && soles.up.x * way <= 0;
}

}  // namespace

/// The flights that are tried for one leap.
class Aim::Attempt {
public:
    Attempt(Aim& aim, const Leap& leap)
        : aim_{aim},
          gauge_{aim.gauge_},
          physique_{aim.physique_},
          leap_{leap},
          from_{aim.sketch_[leap.from].at},
          to_{aim.sketch_[leap.to].at},
          origin_{aim.sketch_.track_of(leap.from)},
          target_{aim.sketch_.track_of(leap.to)} {
        for (const SpotId end : {leap.from, leap.to}) {
            if (const KeepOut* const wall = aim.culprits_[end.index]) outcome.is_walled_off |= walls_off(*wall);
        }
    }

    Vec2 span() const { return to_ - from_; }
    bool is_over() const { return outcome.way || outcome.is_walled_off; }

    void fly(Flight flight) {
        if (is_over()) return;
        flight.gravity = physique_.gravity;
        flight.ends_on_ladder = target_.is_rail;
        const double step = physique_.longest_step;
        const bool is_uphill = !origin_.is_rail && leap_.kind == LegKind::jump &&
                               origin_.at(from_.x + flight.velocity.x * step).y < from_.y - gauge_.box().touch;
        Envelope envelope{from_, flight, step, is_uphill};
        Surveyor::Terrain terrain;
        const double end = target_.is_rail ? end_on_rail(envelope, flight) : end_on_ledge(envelope, terrain.doors);
        if (end == infinity || !is_clear(envelope, end, terrain.doors)) return;

        double chords = 0;
        platformer::for_each_chord(from_, flight, [&](const Segment&) { ++chords; });
        if (!gauge_.catalog().areas.empty()) {
            platformer::for_each_chord(from_, flight, [&](const Segment& chord) {
                gauge_.add_areas(target_.floor, chord, 1 / chords, terrain);
            });
        }
        outcome.way = {.from = leap_.from,
                       .to = leap_.to,
                       .kind = leap_.kind,
                       .terrain = gauge_.surveyor().number(std::move(terrain)),
                       .seconds = flight.time + (target_.is_rail ? 0 : physique_.landing_time),
                       .flight = flight};
    }

    Outcome outcome;

private:
    /// These two close the envelope, and give the time at which they do. Infinity means that some would miss.
    double end_on_ledge(Envelope& envelope, std::vector<DoorId>& doors) const {
        const double touch = gauge_.box().touch;
        Box ground{to_, to_};
        for (int widening = 0; widening < most_widenings; ++widening) {
            const double earliest = envelope.earliest_at(ground.min.y - 2 * touch);
            if (earliest == infinity || ground.size().y >= gauge_.box().height) break;
            Box rest = envelope.bounds(earliest, envelope.latest_at(ground.max.y));
            if (rest.min.x < target_.first() - touch || rest.max.x > target_.last() + touch) break;
            const Box under = target_.bounds(rest.min.x, rest.max.x);
            if (under.min.y < ground.min.y || under.max.y > ground.max.y) {
                ground.add(under.grown(under.size().y / 8));
                continue;
            }
            if (const Box band{{under.min.x, ground.min.y}, under.max}; band.size().y > 0) {
                if (is_overlaid(band)) break;
                gauge_.any_wall(target_.floor, band, [&](const KeepOut&, DoorId door) {
                    if (door && door != target_.rests_on && door != origin_.rests_on) doors.push_back(door);
                    return false;
                });
            }
            rest.max.y = ground.min.y - 2 * touch;
            envelope.end_in(rest, earliest);
            return earliest;
        }
        return infinity;
    }

    /// Whether another ledge runs over the target, which slopes, within `under`.
    bool is_overlaid(const Box& under) const {
        return any_in(aim_.sketch_.track_trees[target_.floor.index], overlapping(under), [&](std::uint32_t item) {
            const Track& other = aim_.sketch_.tracks[item];
            const auto is_over_at = [&](double x) {
                const Vec2 there = other.at(x);
                return under.grown(gauge_.box().hair()).contains(there) &&
                       there.y < target_.at(there.x).y - gauge_.box().touch;
            };
            return !other.is_rail &&
                   (is_over_at(under.min.x) || is_over_at(under.centre().x) || is_over_at(under.max.x));
        });
    }

    double end_on_rail(Envelope& envelope, const Flight& flight) const {
        const Box rest = envelope.bounds(flight.time, flight.time + physique_.longest_step);
        const double reach = gauge_.box().half_width;
        if (rest.min.y < target_.first() || rest.max.y > target_.last() || rest.min.x < to_.x - reach ||
            rest.max.x > to_.x + reach)
            return infinity;
        envelope.end_in(rest, flight.time);
        return flight.time;
    }

    bool is_clear(const Envelope& envelope, double end, std::vector<DoorId>& doors) {
        for (const SpotId spot : {leap_.from, leap_.to}) {
            const KeepOut* const wall = aim_.culprits_[spot.index];
            if (wall && envelope.contact(*wall) < infinity) return false;
        }
        const auto stops = [&](const KeepOut& wall, DoorId door) {
            if (envelope.contact(wall) == infinity) return false;
            if (door) doors.push_back(door);
            if (door) return door == origin_.rests_on || door == target_.rests_on;
            aim_.culprits_[leap_.from.index] = aim_.culprits_[leap_.to.index] = &wall;
            outcome.is_walled_off = walls_off(wall);
            return true;
        };
        const auto catches = [&](const KeepOut& soles, const Platform& platform) {
            if ((leap_.kind == LegKind::drop && is_dropped_through(soles, platform, from_, span().x)) ||
                envelope.contact_from_above(soles) == infinity)
                return false;
            outcome.is_walled_off = soles.bounds.min.y > from_.y && walls_off_below(soles);
            return true;
        };
        const Box bounds = envelope.bounds(0, end);
        return !gauge_.any_wall(target_.floor, bounds, stops) && !gauge_.any_platform(target_.floor, bounds, catches);
    }

    bool walls_off_below(const KeepOut& soles) const {
        return soles.spans(from_.x) && soles.spans(to_.x) && soles.bounds.max.y + soles.touch < to_.y;
    }

    /// No flight turns back, so each keeps between the two ends along x.
    bool walls_off(const KeepOut& wall) const {
        if (wall.up != Vec2{}) return false;
        const Box ends = Box::around(from_, to_);
        const Box inner = wall.bounds.grown(-wall.touch);
        const double highest = from_.y - (leap_.kind == LegKind::jump ? gauge_.jump_height() : 0);
        return (inner.min.x < ends.min.x && inner.max.x > ends.max.x && inner.max.y > ends.min.y &&
                inner.min.y < ends.max.y) ||
               (inner.min.y < highest && inner.max.y > ends.max.y && inner.max.x > ends.min.x &&
                inner.min.x < ends.max.x);
    }

    Aim& aim_;
    Gauge& gauge_;
    const Physique& physique_;
    Leap leap_;
    Vec2 from_;
    Vec2 to_;
    const Track& origin_;
    const Track& target_;
};

Aim::Aim(Gauge& gauge, const Sketch& sketch)
    : gauge_{gauge},
      sketch_{sketch},
      physique_{gauge.physique()},
      culprits_(sketch.spots.size()),
      ceilings_(sketch.spots.size()) {}

double Aim::ceiling_over(SpotId id) {
    std::optional<double>& ceiling = ceilings_[id.index];
    if (ceiling) return *ceiling;
    const Position at = sketch_.position_of(id);
    const Segment rise{at.point(), at.point() - Vec2{0, gauge_.jump_height()}};
    ceiling = -infinity;
    gauge_.any_wall(at.floor, Box::around(rise.from, rise.to), [&](const KeepOut& wall, DoorId door) {
        if (!door && wall.meets(rise))
            ceiling = std::max(*ceiling, lerp(rise.from, rise.to, wall.crossing(rise, 0).enter).y);
        return false;
    });
    return *ceiling;
}

double Aim::snug_speed(const Leap& leap) {
    const double room = sketch_[leap.from].at.y - std::max(ceiling_over(leap.from), ceiling_over(leap.to));
    return std::sqrt(2 * physique_.gravity * std::max(room - gauge_.box().hair(), 0.0)) -
           physique_.gravity * physique_.longest_step / 2;
}

double Aim::time_to(double drop, double speed) const {
    return (speed + std::sqrt(std::max(speed * speed + 2 * physique_.gravity * drop, 0.0))) / physique_.gravity;
}

std::pair<double, double> Aim::speeds_for(const Leap& leap) const {
    const Vec2 span = sketch_[leap.to].at - sketch_[leap.from].at;
    const double gravity = physique_.gravity;
    const double across = std::abs(span.x) / physique_.run_speed;
    const double fall_left = physique_.safe_fall + gauge_.box().touch - span.y;
    if (leap.kind != LegKind::jump) return {span.y > 0 && fall_left >= 0 && across <= time_to(span.y, 0) ? 0 : 1, 0};

    const double tick = gravity * physique_.longest_step;
    const double most = fall_left < 0 ? -1 : std::min(physique_.jump_speed, std::sqrt(2 * gravity * fall_left));
    const double to_rise = std::sqrt(2 * gravity * std::max(-span.y, 0.0));
    // Just enough would land at the very top of the arc, where a small error in height is a large one along x.
    double least = std::max({physique_.least_jump_speed, 2 * tick, to_rise + tick / 2, std::min(to_rise + tick, most)});
    if (time_to(span.y, least) < across) least = gravity * across / 2 - span.y / across;
    return {least, most};
}

double Aim::least_time(const Leap& leap) const {
    const auto [least, most] = speeds_for(leap);
    return least > most ? infinity : time_to(sketch_[leap.to].at.y - sketch_[leap.from].at.y, least);
}

Aim::Outcome Aim::find_plain(const Leap& leap) {
    Attempt attempt{*this, leap};
    const auto [least, most] = speeds_for(leap);
    const double snug = snug_speed(leap);
    const double range = most - least;
    for (const double speed : {least, least + 0.15 * range, least + 0.4 * range, least + 0.7 * range, most, snug}) {
        if (speed < least || speed > most) continue;
        const double time = time_to(attempt.span().y, speed);
        const double along = std::clamp(attempt.span().x / time, -physique_.run_speed, physique_.run_speed);
        attempt.fly({.velocity = {along, 0 - speed}, .time = time});
        if (least == most || attempt.is_over()) break;
    }
    return attempt.outcome;
}

/// Either straight up and then across, as through a hole overhead; or across and then straight down, as into a shaft.
Aim::Outcome Aim::find_steered(const Leap& leap) {
    Attempt attempt{*this, leap};
    const Vec2 span = attempt.span();
    const double fastest = physique_.air_control * physique_.run_speed;
    if (span.x == 0 || fastest == 0) return {};
    const double soonest = 2 * physique_.longest_step;
    const auto [least, most] = speeds_for(leap);
    for (const double speed : {least + (most - least) / 2, most, snug_speed(leap)}) {
        if (speed < least || speed > most) continue;
        const double time = time_to(span.y, speed);
        const double apex = speed / physique_.gravity;
        const double quickest = std::abs(span.x) / fastest;
        for (const double taken : {time - apex, 1.5 * (time - apex), quickest, 2 * quickest}) {
            if (taken < quickest || time - taken < soonest) continue;
            attempt.fly(
                {.velocity = {0, 0 - speed}, .time = time, .steer_at = time - taken, .steer_to = span.x / taken});
        }
        for (const double taken : {std::max(quickest, soonest), std::max(2 * quickest, time / 2)}) {
            if (taken < soonest || time - taken < soonest) continue;
            attempt.fly({.velocity = {span.x / taken, 0 - speed}, .time = time, .steer_at = taken});
        }
        if (least == most || attempt.is_over()) break;
    }
    return attempt.outcome;
}

std::optional<Vec2> Aim::probe(SpotId from, LegKind kind, Vec2 velocity) const {
    const Position start = sketch_.position_of(from);
    const Flight flight{velocity, physique_.gravity};
    const Envelope envelope{start.point(), flight, 0};
    const double deepest = std::min(gauge_.catalog().floors[start.floor].bounds.max.y - start.y, physique_.safe_fall);
    const double last = time_to(deepest + gauge_.box().hair(), -velocity.y);
    double contact = infinity;
    const auto note = [&](double time) {
        contact = std::min(contact, time);
        return false;
    };
    double searched = 0;
    for (double depth = gauge_.pitch(); searched < std::min(contact, last); depth *= 2) {
        const double until = time_to(depth, -velocity.y);
        const Box bounds = envelope.bounds(std::exchange(searched, until), until);
        gauge_.any_wall(start.floor, bounds,
                        [&](const KeepOut& wall, DoorId door) { return !door && note(envelope.contact(wall)); });
        gauge_.any_platform(start.floor, bounds, [&](const KeepOut& soles, const Platform& platform) {
            return !(kind == LegKind::drop && is_dropped_through(soles, platform, start.point(), velocity.x)) &&
                   note(envelope.contact_from_above(soles));
        });
    }
    return contact <= last ? std::optional{start.point() + flight.offset_at(contact)} : std::nullopt;
}

}  // namespace wend::bake
