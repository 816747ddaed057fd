#include "repertoire.hpp"

/// The actions of the eyes.
namespace wend::act {
namespace {

/// It turns by steps of under a half circle, since a body takes the shorter way.
struct Turn {
    Status tick(Self& self) {
        if (self.call.is_first()) {
            aim = self.motion.facing;
            left = radians(std::clamp(self.call["degrees"].number(), -36'000.0, 36'000.0));
        }
        if (left != 0 && dot(aim, self.motion.facing) > 0.5) {
            const double step = std::clamp(left, -pi / 2, pi / 2);
            aim = rotated(aim, direction_at(step));
            left -= step;
        }
        return self.face(aim) && left == 0 ? Status::success : Status::running;
    }
    void fields(Archive& archive) { archive(aim, left); }

    Vec2 aim;
    double left = 0;
};

struct Look {
    Status tick(Self& self) {
        const std::optional<Position> place = self.place_of(self.call["at"]);
        if (!place) return self.call.fail(whereabouts_unknown);
        has_faced = self.face(*place) || has_faced;
        return has_faced && timer.has_run(self.call, self.call["seconds"].number()) ? Status::success : Status::running;
    }
    void fields(Archive& archive) { archive(timer, has_faced); }

    Timer timer;
    bool has_faced = false;
};

struct Scan {
    Status tick(Self& self) {
        const double degrees = self.call["degrees"].number();
        return sweep.is_over(self, degrees, self.call["seconds"].number()) ? Status::success : Status::running;
    }
    void fields(Archive& archive) { archive(sweep); }

    Sweep sweep;
};

class Investigate {
public:
    Status tick(Self& self) {
        const Interest* const interest = self.interest();
        if (!interest) return self.call.is_first() ? self.call.fail("it has no interest") : Status::success;
        const double near = self.length_or("within", 1.5);
        const bool is_new = std::exchange(cause_, interest->cause) != interest->cause;
        if (is_new || (is_there_ && apart(interest->at, goal_) > near)) {
            walk_ = {};
            sweep_ = {};
            is_there_ = false;
        }
        if (interest->role == Role::leader || interest->role == Role::bystander) {
            walk_.give_up(self);
            self.face(interest->seems_from);
            return Status::running;
        }

        if (!is_there_) {
            goal_ = interest->at;
            self.look_ahead();
            if (walk_.to(self, goal_, {.within = near, .as_near_as_it_can = true}) == Status::running)
                return Status::running;
            self.stand();
            is_there_ = true;
        }
        if (!sweep_.is_over(self, 180, self.call["seconds"].number())) return Status::running;

        // What can be found again, such as a scent, must go on for the others.
        Senses& senses = *self.theatre.senses;
        const bool goes_on = self.theatre.level()[interest->kind].rediscoverable && senses.contains(interest->source);
        goes_on ? senses.drop_interest(self.part.actor) : senses.mark_investigated(self.part.actor);
        return Status::success;
    }
    void fields(Archive& archive) { archive(walk_, sweep_, goal_, cause_, is_there_); }

private:
    Walk walk_;
    Sweep sweep_;
    Position goal_;
    std::uint64_t cause_ = 0;
    bool is_there_ = false;
};

}  // namespace

bool Sweep::is_over(Self& self, double degrees, double seconds) {
    if (middle_ == Vec2{}) {
        middle_ = self.motion.facing;
        half_angle_ = radians(std::clamp(degrees, -360.0, 360.0)) / 2;
    }
    if (timer_.has_run(self.call, seconds)) return self.face(middle_);
    const double swing = direction_at(2 * pi * timer_.share(self.call)).y;
    self.face(rotated(middle_, direction_at(swing * half_angle_)));
    return false;
}

void add_looks(Registry& registry, Theatre* theatre) {
    using enum ValueType;
    registry.action<Performed<Turn>>("turn", {{"degrees", number}}, theatre, "Turns on the spot, from +x toward +y.");
    registry.action<Performed<Look>>("look", {{"at", any, unset}, {"seconds", number, 0}}, theatre,
                                     "Faces a place or an entity, and keeps facing it for a time.");
    registry.action<Performed<Scan>>("scan", {{"degrees", number, 120}, {"seconds", number, 3}}, theatre,
                                     "Looks from side to side.");
    registry.action<Performed<Investigate>>(
        "investigate", {{"seconds", number, 3}, length_parameter("within"), pace_parameter}, theatre,
        "Plays its role in its interest, until that ends. Fails if it has none.");
}

}  // namespace wend::act
