#include "envelope.hpp"

#include <span>

namespace wend::bake {

/// The times at which some curves are all positive: one span, less a hole for each that bends upward.
class Envelope::Window {
public:
    Window(double from, double until) : from_{from}, until_{until} {}

    /// Returns whether any time may be left.
    bool require(const Curve& curve) {
        const auto [c, b, a] = curve;
        if (a == 0) {
            if (b > 0) from_ = std::max(from_, -c / b);
            if (b < 0) until_ = std::min(until_, -c / b);
            return from_ < until_ && (b != 0 || c > 0);
        }
        const double discriminant = b * b - 4 * a * c;
        if (discriminant <= 0) return a > 0;
        const double middle = -b / (2 * a);
        const double half = std::sqrt(discriminant) / (2 * std::abs(a));
        if (a > 0) {
            holes_[hole_count_++] = {middle - half, middle + half};
        } else {
            from_ = std::max(from_, middle - half);
            until_ = std::min(until_, middle + half);
        }
        return from_ < until_;
    }

    double first() const {
        double time = from_;
        for (std::size_t pass = 0; pass < hole_count_; ++pass) {
            for (const auto& [from, until] : std::span{holes_}.first(hole_count_)) {
                if (time >= from && time < until) time = until;
            }
        }
        return time < until_ ? time : infinity;
    }

private:
    double from_;
    double until_;
    std::array<std::pair<double, double>, 2> holes_;
    std::size_t hole_count_ = 0;
};

Envelope::Envelope(Vec2 take_off, const Flight& flight, double step, bool is_uphill)
    : start_{take_off}, gravity_{flight.gravity}, speed_{flight.velocity.y}, spread_{flight.gravity * step / 2} {
    const bool goes_left = flight.velocity.x < 0 || flight.steer_to < 0;
    Curve top{0, speed_, 0};
    Curve bottom{0, speed_ + 2 * spread_, 0};
    const auto add = [&](double until, const Curve& behind, const Curve& ahead) {
        phases_[count_] = {count_ == 0 ? 0 : phases_[count_ - 1].until,
                           until,
                           goes_left ? ahead * -1 : behind,
                           goes_left ? behind * -1 : ahead,
                           top,
                           bottom};
        ++count_;
    };
    const double first = std::abs(flight.velocity.x);
    add(step, {}, is_uphill ? Curve{0, 2 * first} : Curve{first * step, first});
    top = {0, speed_ - spread_, gravity_ / 2};
    bottom = {0, speed_ + spread_, gravity_ / 2};
    add(flight.steer_at - step, {-first * step, first}, {first * step, first});
    if (flight.steer_at == infinity) return;

    const double second = std::abs(flight.steer_to);
    const double offset = (first - second) * flight.steer_at;
    const double late = (first - second) * step;
    const Curve ahead{offset + second * step + std::max(late, 0.0), second};
    add(flight.steer_at + 2 * step, {first * (flight.steer_at - 2 * step)}, ahead);
    add(infinity, {offset - second * step + std::min(late, 0.0), second}, ahead);
}

double Envelope::time_down_to(double y, double speed) const {
    const double square = speed * speed + 2 * gravity_ * (y - start_.y);
    const double time = square < 0 ? 0 : (std::sqrt(square) - speed) / gravity_;
    return time > 0 ? time : infinity;
}

Box Envelope::bounds(double from, double until) const {
    Box box;
    for (const Phase& phase : std::span{phases_}.first(count_)) {
        const double first = std::max(from, phase.from);
        const double last = std::min(until, phase.until);
        if (first > last) continue;
        for (const double t : {first, last, std::clamp((spread_ - speed_) / gravity_, first, last)})
            box.add({start_ + Vec2{phase.left(t), phase.top(t)}, start_ + Vec2{phase.right(t), phase.bottom(t)}});
    }
    return box;
}

void Envelope::end_in(const Box& rest, double time) {
    while (count_ > 1 && phases_[count_ - 1].from >= time) --count_;
    phases_[count_ - 1].until = time;
    const Vec2 low = rest.min - start_;
    const Vec2 high = rest.max - start_;
    phases_[count_++] = {time, 2 * time, {low.x}, {high.x}, {low.y}, {high.y}};
}

double Envelope::contact_from_above(const platformer::KeepOut& soles) const {
    return first_within(soles, -soles.touch, std::max(-(speed_ + 2 * spread_) / gravity_, 0.0));
}

/// `inset` does not apply along x, where a touch never counts.
double Envelope::first_within(const platformer::KeepOut& wall, double inset, double from) const {
    const Vec2 low = wall.bounds.min - start_ + Vec2{wall.touch, inset};
    const Vec2 high = wall.bounds.max - start_ - Vec2{wall.touch, inset};
    for (const Phase& phase : std::span{phases_}.first(count_)) {
        Window window{std::max(phase.from, from), phase.until};
        if (!window.require(phase.right - low.x) || !window.require((phase.left - high.x) * -1) ||
            !window.require((phase.top - high.y) * -1) || !window.require(phase.bottom - low.y))
            continue;
        if (const Vec2 up = wall.up; up != Vec2{}) {
            const double offset = dot(up, wall.origin - start_);
            const Curve most = (up.x > 0 ? phase.right : phase.left) * up.x + phase.top * up.y;
            const Curve least = (up.x > 0 ? phase.left : phase.right) * up.x + phase.bottom * up.y;
            if (!window.require(most - (offset + wall.under + inset)) ||
                !window.require((least - (offset + wall.over - inset)) * -1))
                continue;
        }
        if (const double time = window.first(); time < infinity) return time;
    }
    return infinity;
}

}  // namespace wend::bake
