#include "repertoire.hpp"
#include "scout.hpp"

/// The actions that go to a place.
namespace wend::act {
namespace {

struct Stand {
    Status tick(Self& self) {
        self.stand();
        const Value seconds = self.call["seconds"];
        return seconds.is_set() && timer.has_run(self.call, seconds.number()) ? Status::success : Status::running;
    }
    void fields(Archive& archive) { archive(timer); }

    Timer timer;
};

struct MoveTo {
    Status tick(Self& self) {
        if (self.call.is_first() || self.call["follows"].flag()) place = self.call["place"].vector();
        if (self.call.is_first()) within = self.length_or("within", 0);
        return walk.to(self, place, {.within = within});
    }
    void fields(Archive& archive) { archive(walk, place, within); }

    Walk walk;
    Position place;
    double within = 0;
};

struct Drive {
    static Status tick(Self& self) {
        const double speed = self.theatre.crowd.body(self.part.body).max_speed;
        self.drive(limited(self.call["way"].vector().point(), 1) * speed);
        return Status::running;
    }
};

struct ReturnHome {
    Status tick(Self& self) {
        if (!is_there) {
            const Status status = walk.to(self, *self.part.home);
            if (status != Status::success) return status;
            is_there = true;
        }
        return self.face(self.part.home_facing) ? Status::success : Status::running;
    }
    void fields(Archive& archive) { archive(walk, is_there); }

    Walk walk;
    bool is_there = false;
};

class Patrol {
public:
    Status tick(Self& self) {
        if (self.call.is_first() ? !begin(self) : !self.theatre.level().catalog().routes.has(route_))
            return self.call.fail("there is no such route");
        const Route& route = self.theatre.level()[route_];
        const std::size_t points = route.points.size();
        const std::size_t stops = route.loop || points < 2 ? points : 2 * points - 2;
        const double pause = self.call["pause"].number();
        std::uint32_t& next = self.part.next_point;

        // It goes on to the next point in the same think, so as not to falter at each.
        for (int turn = 0; turn < 2; ++turn) {
            next = static_cast<std::uint32_t>(next % stops);
            if (!is_pausing_) {
                const Position& point = route.points[next < points ? next : stops - next];
                const Status status = walk_.to(self, point, {.within = pause > 0 ? 0 : 2 * self.radius()});
                if (status == Status::running) break;
                misses_ = status == Status::failure ? misses_ + 1 : 0;
                if (misses_ == stops) return Status::failure;
                is_pausing_ = status == Status::success;
            }
            if (is_pausing_ && !timer_.has_run(self.call, pause)) break;
            is_pausing_ = false;
            timer_ = {};
            ++next;
        }
        return Status::running;
    }
    void fields(Archive& archive) { archive(walk_, timer_, route_, misses_, is_pausing_); }

private:
    /// On a route that is new to it, it starts at the nearest point. Otherwise it goes on from where it left off.
    bool begin(Self& self) {
        const Value name = self.call["route"];
        route_ = name.is_set() ? Theatre::named(self.theatre.level().catalog().routes, name.name()) : self.part.route;
        if (!route_ || self.theatre.level()[route_].points.empty()) return false;
        if (std::exchange(self.part.patrolled, route_) != route_) {
            const std::span<const Position> points = self.theatre.level()[route_].points;
            const auto nearest =
                std::ranges::min_element(points, {}, [&](const Position& point) { return apart(self.here(), point); });
            self.part.next_point = static_cast<std::uint32_t>(nearest - points.begin());
        }
        return true;
    }

    Walk walk_;
    Timer timer_;
    RouteId route_;
    std::uint32_t misses_ = 0;
    bool is_pausing_ = false;
};

struct Explore {
    Status tick(Self& self) {
        if (self.call.is_first()) {
            const Value range = self.call["range"];
            const std::optional<Position> found = Scout{self}.random_place(range.is_set() ? range.number() : infinity);
            if (!found) return Status::failure;
            goal = *found;
        }
        return walk.to(self, goal);
    }
    void fields(Archive& archive) { archive(walk, goal); }

    Walk walk;
    Position goal;
};

class GetItem {
public:
    Status tick(Self& self) {
        const Triggers* const triggers = self.theatre.triggers;
        const bool has_gone = self.theatre.level().catalog().triggers.has(trigger_) && triggers &&
                              triggers->absent_for(triggers->handle_of(trigger_)) > 0;
        if (has_gone) {
            const Trigger& item = self.theatre.level()[trigger_];
            const double stride = self.theatre.crowd.body(self.part.body).max_speed * self.call.dt();
            if (apart(self.here(), item.at) <= item.radius + self.radius() + stride) return Status::success;
            walk_.give_up(self);
        }
        if (self.call.is_first() || has_gone) {
            if (!self.find_item(self.call["kind"].name())) return self.call.fail("there is none that it can get to");
            goal_ = self.theatre.path.target.at;
            trigger_ = TriggerId{self.theatre.path.target.user};
        }
        return walk_.to(self, goal_);
    }
    void fields(Archive& archive) { archive(walk_, goal_, trigger_); }

private:
    Walk walk_;
    Position goal_;
    TriggerId trigger_;
};

}  // namespace

void add_journeys(Registry& registry, Theatre* theatre) {
    using enum ValueType;
    registry.action<Performed<Stand>>("stand", {{"seconds", number, unset}}, theatre,
                                      "Stands still, for a time or until it is interrupted.");
    registry.action<Performed<MoveTo>>(
        "move_to", {{"place", vector}, length_parameter("within"), pace_parameter, {"follows", flag, false}}, theatre,
        "Walks there, through doors and by switches. Fails if there is no way.");
    registry.action<Performed<Drive>>("drive", {{"way", vector}}, theatre,
                                      "Moves as a stick that is tilted that way would move it.");
    registry.action<Performed<ReturnHome>>("return_home", {pace_parameter}, theatre,
                                           "Walks home, and faces as it first did.");
    registry.action<Performed<Patrol>>("patrol", {{"route", name, unset}, pace_parameter, {"pause", number, 0}},
                                       theatre, "Walks a route for ever. Fails if it can reach no point of it.");
    registry.action<Performed<Explore>>("explore", {length_parameter("range"), pace_parameter}, theatre,
                                        "Walks to a random place.");
    registry.action<Performed<GetItem>>("get_item", {{"kind", name}, pace_parameter}, theatre,
                                        "Walks to the nearest pickup or marker of a kind. Fails if there is none.");
}

}  // namespace wend::act
