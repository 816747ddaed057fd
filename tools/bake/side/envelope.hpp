#pragma once

#include <array>

#include <wend/space/internal/keep_out.hpp>

namespace wend::bake {

/// Everywhere that the feet may be during a flight, in any fixed-step physics whose step is at most `step`. Euler's
/// method flies as if the take-off were faster or slower by half a step's gravity; a physics that moves one axis at a
/// time has x a step ahead of y or behind it; and steering may come a step late. At each moment that makes a rectangle.
class Envelope {
public:
    /// If `is_uphill`, the physics is trusted to lift the body before it moves it along, in the first step.
    Envelope(Vec2 take_off, const Flight& flight, double step, bool is_uphill = false);

    /// When the first and the last of them come down to a height. Infinity if one never gets above it.
    double earliest_at(double y) const { return time_down_to(y, speed_ + spread_); }
    double latest_at(double y) const { return time_down_to(y, speed_ - spread_); }
    Box bounds(double from, double until) const;

    /// Ends it at `time`, after which the feet are somewhere in `rest`.
    void end_in(const Box& rest, double time);

    /// When it first meets a wall, or infinity.
    double contact(const platformer::KeepOut& wall) const { return first_within(wall, wall.touch, 0); }
    /// Likewise a one-way platform, on the way down.
    double contact_from_above(const platformer::KeepOut& soles) const;

private:
    /// A function of time.
    struct Curve {
        double constant = 0;
        double linear = 0;
        double square = 0;

        double operator()(double t) const { return constant + (linear + square * t) * t; }
        Curve operator*(double by) const { return {constant * by, linear * by, square * by}; }
        Curve operator+(const Curve& other) const {
            return {constant + other.constant, linear + other.linear, square + other.square};
        }
        Curve operator-(double by) const { return {constant - by, linear, square}; }
    };
    /// The sides of the rectangle, from the take-off point, over some of the flight.
    struct Phase {
        double from = 0;
        double until = 0;
        Curve left;
        Curve right;
        Curve top;
        Curve bottom;
    };
    class Window;

    double time_down_to(double y, double speed) const;
    double first_within(const platformer::KeepOut& wall, double inset, double from) const;

    Vec2 start_;
    double gravity_;
    double speed_;  ///< Along y.
    double spread_;
    std::array<Phase, 5> phases_;
    std::size_t count_ = 0;
};

}  // namespace wend::bake
