#include "repertoire.hpp"
#include "scout.hpp"

/// The actions that are about someone else. They act on what the performer knows, not on the truth.
namespace wend::act {
namespace {

constexpr double longest_lead = 3;  ///< Seconds.
constexpr double cosine_of_fifteen_degrees = 0.966;

/// The gap between the two bodies is `within`.
template <bool leads>
struct Chase {
    Status tick(Self& self) {
        const std::optional<Whereabouts> prey = self.locate(self.entity_or_target("who"));
        if (!prey) return self.call.fail(whereabouts_unknown);
        const double reach = self.radius() + prey->radius + self.length_or("within", 0.5);
        const double range = apart(self.here(), prey->at);
        if (prey->is_current && range <= reach && !cast_ray(self.theatre.scene, self.here(), prey->at.point()))
            return Status::success;

        Position goal = prey->at;
        if (leads && range < infinity) {
            goal = Scout{self}.ahead_of(goal, prey->velocity * time_to_meet(self, *prey, 0.9 * reach));
        }
        // It looks where it is going unless it can see its prey, which it then keeps in view.
        prey->is_current&& can_see(self.theatre.scene, self.here(), prey->at) ? void(self.face(prey->at))
                                                                              : self.look_ahead();
        const Status status = walk.to(self, goal, {.within = self.radius() / 2});
        return status == Status::running || (status == Status::success && prey->is_current) ? Status::running
                                                                                            : Status::failure;
    }

    /// The least t at which it could reach the prey: |offset + velocity t| = speed t + reach.
    static double time_to_meet(const Self& self, const Whereabouts& prey, double reach) {
        const Vec2 offset = prey.at.point() - self.here().point();
        const double speed = self.theatre.crowd.body(self.part.body).max_speed;
        const double gap = std::max(length_squared(offset) - reach * reach, 0.0);
        const double closing = speed * reach - dot(offset, prey.velocity);
        const double square = closing * closing + (speed * speed - length_squared(prey.velocity)) * gap;
        const double divisor = square >= 0 ? closing + std::sqrt(square) : 0;
        return divisor > 0 ? std::min(gap / divisor, longest_lead) : longest_lead;
    }
    void fields(Archive& archive) { archive(walk); }

    Walk walk;
};

/// Makes for the best place to be away from a threat, and chooses again twice a second.
class Retreat {
public:
    /// It fails when it is cornered.
    Status from(Self& self, const Position& threat, double range) {
        if (!has_goal_ || timer_.has_run(self.call, 0.5)) {
            const std::optional<Position> refuge = Scout{self}.refuge(threat, range);
            if (!refuge || apart(*refuge, self.here()) <= self.radius() / 2) {
                give_up(self);
                return self.call.fail("it is cornered");
            }
            goal_ = *refuge;
            timer_ = {};
        }
        const Status status = walk_.to(self, goal_);
        has_goal_ = status == Status::running;
        return status == Status::failure ? status : Status::running;
    }
    void give_up(Self& self) {
        walk_.give_up(self);
        has_goal_ = false;
    }
    void fields(Archive& archive) { archive(walk_, timer_, goal_, has_goal_); }

private:
    Walk walk_;
    Timer timer_;
    Position goal_;
    bool has_goal_ = false;
};

struct Flee {
    Status tick(Self& self) {
        const std::optional<Position> threat = self.place_of(self.call["from"]);
        const double safe = self.length_or("distance", 12);
        return !threat || apart(self.here(), *threat) >= safe ? Status::success
                                                              : retreat.from(self, *threat, 1.5 * safe);
    }
    void fields(Archive& archive) { archive(retreat); }

    Retreat retreat;
};

class KeepDistance {
public:
    Status tick(Self& self) {
        const std::optional<Whereabouts> other = self.locate(self.entity_or_target("who"));
        if (!other) return self.call.fail(whereabouts_unknown);
        const double least = self.length_or("least", 4);
        const double most = std::max(self.length_or("most", 8), least);
        const double middle = (least + most) / 2;
        const double range = apart(self.here(), other->at);

        // Once it has set off it goes to the middle of the band, so that it does not dither at an edge.
        const int was = way_;
        way_ = range < least || (was < 0 && range < middle) ? -1 : range > most || (was > 0 && range > middle) ? 1 : 0;
        if (way_ != was || self.call.is_first()) {
            walk_ = {};
            retreat_.give_up(self);
        }
        self.face(other->at);
        if (way_ < 0) retreat_.from(self, other->at, middle);
        return way_ > 0 && walk_.to(self, other->at, {.within = middle}) == Status::failure ? Status::failure
                                                                                            : Status::running;
    }
    void fields(Archive& archive) { archive(walk_, retreat_, way_); }

private:
    Walk walk_;
    Retreat retreat_;
    int way_ = 0;
};

class Hunt {
public:
    Status tick(Self& self) {
        const std::optional<Whereabouts> prey = self.locate(self.entity_or_target("who"));
        if (!prey) return self.call.fail(whereabouts_unknown);
        if (prey->is_current) return Status::success;
        if (self.call.is_first() || prey->at != last_known_) {
            goal_ = last_known_ = prey->at;
            walk_ = {};
        }
        if (walk_.to(self, goal_, {.within = self.radius(), .as_near_as_it_can = true}) == Status::running)
            return Status::running;
        const std::optional<Position> next = Scout{self}.random_place(self.length_or("range", 8));
        goal_ = next.value_or(goal_);
        return next ? Status::running : Status::failure;
    }
    void fields(Archive& archive) { archive(walk_, last_known_, goal_); }

private:
    Walk walk_;
    Position last_known_;
    Position goal_;
};

class Attack {
public:
    Status tick(Self& self) {
        if (self.call.is_first()) victim_ = self.entity_or_target("who");
        if (was_performer_ && !self.theatre.find(victim_)) return Status::success;
        was_performer_ = self.theatre.find(victim_) != nullptr;
        const std::optional<Whereabouts> prey = self.locate(victim_);
        if (!prey || !prey->is_current) return self.call.fail("they are out of view");

        const bool is_in_sight = can_see(self.theatre.scene, self.here(), prey->at);
        const bool is_in_range = is_in_sight && apart(self.here(), prey->at) <= self.length_or("range", 8);
        is_in_sight ? void(self.face(prey->at)) : self.look_ahead();
        if (self.call["closes_in"].flag()) {
            if (is_in_range) {
                if (walk_.is_under_way()) walk_.give_up(self);
            } else if (walk_.to(self, prey->at) == Status::failure) {
                return Status::failure;
            }
        }
        if (is_in_range) strike(self, normalized(prey->at.point() - self.here().point()));
        return Status::running;
    }
    void fields(Archive& archive) { archive(walk_, victim_, was_performer_); }

private:
    void strike(Self& self, Vec2 toward) const {
        Call& call = self.call;
        if (toward == Vec2{}) toward = self.motion.facing;
        if (dot(toward, self.motion.facing) < cosine_of_fifteen_degrees || call.time() + 1e-7 < self.part.next_attack)
            return;
        // One that came due since the last think counts from then, so that thinking slowly does not slow its attacks.
        double& next = self.part.next_attack;
        next = (!call.is_first() && call.time() - next <= call.dt() ? next : call.time()) + call["interval"].number();
        const double error = radians(call.temperament().aim_error) * (2 * call.rng().unit() - 1);
        self.theatre.events.push_back(
            {TroupeEventKind::attacked, self.part.user, victim_, rotated(toward, direction_at(error))});
    }

    Walk walk_;
    Entity victim_;
    bool was_performer_ = false;
};

class Strafe {
public:
    Status tick(Self& self) {
        const std::optional<Whereabouts> foe = self.locate(self.entity_or_target("who"));
        if (!foe || !foe->is_current || foe->at.floor != self.here().floor) return Status::failure;
        if (self.call.is_first()) hand_ = self.call.rng().unit() < 0.5 ? 1 : -1;
        self.face(foe->at);

        const double speed =
            self.theatre.crowd.body(self.part.body).max_speed * std::clamp(self.call["pace"].number(), 0.01, 1.0);
        const Scout scout{self};
        const Vec2 aside = scout.sideways(foe->at.point() - self.here().point());
        const auto is_clear = [&] {
            const Vec2 step = self.here().point() + aside * (hand_ * (self.radius() + speed * self.call.dt()));
            return scout.can_step_to(step) && can_see(self.theatre.scene, on_floor(step, self.here().floor), foe->at);
        };
        if (timer_.has_run(self.call, self.length_or("width", 4) / speed) || !is_clear()) {
            hand_ = -hand_;
            timer_ = {};
        }
        self.drive(is_clear() ? aside * (hand_ * speed) : Vec2{});
        return Status::running;
    }
    void fields(Archive& archive) { archive(timer_, hand_); }

private:
    Timer timer_;
    double hand_ = 1;
};

}  // namespace

void add_pursuits(Registry& registry, Theatre* theatre) {
    using enum ValueType;
    registry.action<Performed<Chase<false>>>("chase", {who_parameter, length_parameter("within"), pace_parameter},
                                             theatre,
                                             "Runs someone down. Fails if they are not where it last knew them to be.");
    registry.action<Performed<Chase<true>>>("intercept", {who_parameter, length_parameter("within"), pace_parameter},
                                            theatre, "As chase, but it heads for where they are going.");
    registry.action<Performed<Flee>>("flee", {{"from", any, unset}, length_parameter("distance"), pace_parameter},
                                     theatre, "Gets that far from a place or an entity. Fails when it is cornered.");
    registry.action<Performed<KeepDistance>>(
        "keep_distance", {who_parameter, length_parameter("least"), length_parameter("most"), pace_parameter}, theatre,
        "Stays within a band round someone, and faces them.");
    registry.action<Performed<Hunt>>(
        "hunt", {who_parameter, length_parameter("range"), pace_parameter}, theatre,
        "Searches where someone was last known to be, until it sees them or forgets them.");
    registry.action<Performed<Attack>>(
        "attack",
        {who_parameter, length_parameter("range"), {"interval", number, 1}, {"closes_in", flag, true}, pace_parameter},
        theatre, "Attacks someone until they are removed. Fails when they are out of view.");
    registry.action<Performed<Strafe>>("strafe", {who_parameter, length_parameter("width"), pace_parameter}, theatre,
                                       "Steps from side to side, facing someone. Fails when they are out of view.");
}

}  // namespace wend::act
