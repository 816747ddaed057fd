#pragma once

#include <string>

#include <wend/sandbox/game.hpp>

namespace wend::test {

/// Looks out for anyone in a sample game who is in a wall, or is stuck for good.
class Watchdog {
public:
    /// For so long one may have somewhere to go, and stay within a metre of where it was.
    static constexpr double patience = 60;

    explicit Watchdog(const sandbox::Game& game) : game_{game}, stays_(game.lives().size()) {}

    /// Call it after each tick. It says what is wrong, or nothing.
    std::string inspect() {
        const World& world = game_.world();
        for (const Inhabitant& one : world.inhabitants()) {
            const Actor& actor = *world.senses().actor(one.actor);
            const auto complaint = [&](const char* what) {
                return std::string{game_.spawn_of({one.user}).name} + what + std::to_string(actor.position.x) + ", " +
                       std::to_string(actor.position.y) + " in tick " + std::to_string(world.ticks());
            };
            // A door may shut on someone, who is then eased out of it.
            const std::optional<Hit> wall = nearest_wall(world.scene(), actor.position, 0.95 * actor.radius);
            if (!is_in_open_space(world.scene(), actor.position) || (wall && !wall->door))
                return complaint(" is in a wall at ");

            Stay& stay = stays_[one.user];
            const Activity activity = world.crowd().progress(one.body).activity;
            const bool may_rest =
                (activity == Activity::idle || activity == Activity::arrived) && !game_.spawn_of({one.user}).route;
            if (distance(stay.at, actor.position.point()) > 1) stay = {actor.position.point()};
            if (!may_rest) stay.seconds += sandbox::tick_seconds;
            if (stay.seconds > patience) return complaint(" is stuck at ");
        }
        return {};
    }

private:
    struct Stay {
        Vec2 at;
        double seconds = 0;
    };

    const sandbox::Game& game_;
    std::vector<Stay> stays_;
};

}  // namespace wend::test
