#pragma once

#include "envelope.hpp"
#include "sketch.hpp"

namespace wend::bake {

/// A flight that there might be.
struct Leap {
    SpotId from;
    SpotId to;
    LegKind kind = LegKind::jump;
};

/// Finds the flight for a leap: one whose whole envelope touches nothing, and comes down on the ledge that it is for.
class Aim {
public:
    Aim(Gauge& gauge, const Sketch& sketch);

    /// What no flight for it can beat, walls aside. Infinity if it is out of range.
    double least_time(const Leap& leap) const;

    struct Outcome {
        std::optional<Way> way;
        bool is_walled_off = false;  ///< No other flight would do better.
    };
    Outcome find_plain(const Leap& leap);
    Outcome find_steered(const Leap& leap);

    /// Where a flight from a spot first meets anything.
    std::optional<Vec2> probe(SpotId from, LegKind kind, Vec2 velocity) const;

private:
    class Attempt;

    /// The time to come down `drop` below the take-off, after leaving it upward at `speed`.
    double time_to(double drop, double speed) const;
    /// The least and the most upward speed that could serve. The first is more than the second if none could.
    std::pair<double, double> speeds_for(const Leap& leap) const;

    /// The upward speed that just keeps under the lower of the ceilings over its two ends. Infinity if it cannot reach
    /// one.
    double snug_speed(const Leap& leap);
    /// The least y of feet that go straight up from a spot.
    double ceiling_over(SpotId id);

    Gauge& gauge_;
    const Sketch& sketch_;
    const Physique& physique_;
    /// For each spot, the wall that last stopped a flight from it or to it, and that is likely to stop the next.
    std::vector<const KeepOut*> culprits_;
    std::vector<std::optional<double>> ceilings_;
};

}  // namespace wend::bake
