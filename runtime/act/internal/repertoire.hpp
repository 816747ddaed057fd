#pragma once

#include "self.hpp"

namespace wend::act {

void add_journeys(Registry& registry, Theatre* theatre);
void add_looks(Registry& registry, Theatre* theatre);
void add_pursuits(Registry& registry, Theatre* theatre);
void add_decisions(Registry& registry, Theatre* theatre);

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
        if (!self || !theatre.crowd.contains(self->part.body)) return Status::failure;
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

    Deed deed;
    bool has_used_legs = false;
    bool has_used_eyes = false;
};

/// True once so many seconds have passed since it was first asked.
class Timer {
public:
    bool has_run(const Call& call, double seconds) { return elapsed(call) + 1e-7 >= seconds; }
    double elapsed(const Call& call) {
        if (start_ < 0) start_ = call.time();
        return call.time() - start_;
    }

private:
    double start_ = -1;
};

/// A look to one side, to the other, and back.
class Sweep {
public:
    bool is_over(Self& self, double degrees, double seconds);

private:
    Timer timer_;
    Vec2 middle_;
};

}  // namespace wend::act
