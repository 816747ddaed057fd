#pragma once

#include "self.hpp"

namespace wend::act {

void add_journeys(Registry& registry, Theatre* theatre);
void add_looks(Registry& registry, Theatre* theatre);
void add_pursuits(Registry& registry, Theatre* theatre);
void add_decisions(Registry& registry, Theatre* theatre);

inline constexpr std::string_view whereabouts_unknown = "it does not know where that is";
inline constexpr Parameter pace_parameter{"pace", ValueType::number, 1};
inline constexpr Parameter who_parameter{"who", ValueType::entity, unset};

constexpr Parameter length_parameter(std::string_view name) {
    return {name, ValueType::number, unset};
}

constexpr double radians(double degrees) {
    return degrees * (pi / 180);
}

/// Makes an action of a `Deed`, which has only `Status tick(Self&)`. When it stops, the legs and the eyes are let go
/// of, but only those that it used, so that one action may walk while another looks.
template <class Deed>
struct Performed {
    Status tick(Theatre& theatre, Call& call) {
        std::optional<Self> self = Self::of(theatre, call);
        if (!self || !theatre.crowd.contains(self->part.body)) return call.fail("it is no performer with a body");
        const Status status = deed.tick(*self);
        has_used_legs = has_used_legs || self->has_used_legs;
        has_used_eyes = has_used_eyes || self->has_used_eyes;
        return status;
    }

    void stop(Theatre& theatre, Call& call) const {
        Part* const part = theatre.find(call.self());
        if (!part) return;
        if (has_used_eyes) theatre.crowd.look(part->body, {});
        if (!has_used_legs) return;
        theatre.crowd.stop(part->body);
        theatre.set_pace(*part, 1);
    }

    void fields(Archive& archive) {
        archive(has_used_legs, has_used_eyes);
        if constexpr (!std::is_empty_v<Deed>) archive(deed);
    }

    Deed deed;
    bool has_used_legs = false;
    bool has_used_eyes = false;
};

/// It starts, and takes its length, when it is first asked.
class Timer {
public:
    bool has_run(const Call& call, double seconds) {
        if (start_ < 0) *this = Timer{call.time(), seconds};
        return call.time() - start_ + 1e-7 >= seconds_;
    }
    /// From 0 to 1, while it runs.
    double share(const Call& call) const { return (call.time() - start_) / seconds_; }
    void fields(Archive& archive) { archive(start_, seconds_); }

    Timer() = default;

private:
    Timer(double start, double seconds) : start_{start}, seconds_{seconds} {}

    double start_ = -1;
    double seconds_ = 0;
};

/// A look to one side, to the other, and back.
class Sweep {
public:
    bool is_over(Self& self, double degrees, double seconds);
    void fields(Archive& archive) { archive(timer_, middle_, half_angle_); }

private:
    Timer timer_;
    Vec2 middle_;
    double half_angle_ = 0;
};

}  // namespace wend::act
