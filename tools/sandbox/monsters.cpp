#include "rules.hpp"

namespace wend::sandbox {
namespace {

constexpr std::uint64_t ticks_a_lure = std::uint64_t{60} * ticks_a_second;
constexpr std::uint32_t on_the_ground = 1;
constexpr std::uint32_t in_the_air = 2;

class Monsters final : public Game {
public:
    Monsters(const Level& level, std::uint64_t seed)
        : Game{level, seed}, lures_{things_of_kind(level, "lure").markers} {}

    Input script() const override {
        Input input = Game::script();
        if (const Entity foe = player_foe(8)) input.aim = eye_of(foe).point() - eye_of(player()).point();
        input.press(Button::fire, input.aim != Vec2{});
        return input;
    }

private:
    void begin() override {
        for (Entity who{0}; who.user < lives().size() && field_ == FieldHandle{}; ++who.user) {
            if (is_of_kind(who, "horde")) field_ = world().crowd().add_field(spawn_of(who).agent);
        }
        move_lure();
    }

    void on_spawn(const Inhabitant& who) override {
        Crowd& crowd = world().crowd();
        if (is_of_kind({who.user}, "horde")) {
            crowd.set_manners(who.body, {.priority = -1, .groups = on_the_ground, .avoids = on_the_ground});
            crowd.follow(who.body, field_, 10);
        } else if (is_of_kind({who.user}, "flock")) {
            using enum Behaviour;
            crowd.set_manners(who.body, {.groups = in_the_air, .avoids = in_the_air});
            crowd.steer(who.body,
                        Steering{}.set(avoid_walls).set(separation).set(alignment).set(cohesion, 0.5).set(wander, 0.6));
        } else {
            crowd.set_manners(who.body, {.groups = on_the_ground, .avoids = on_the_ground});
        }
    }

    void on_input(const Input& input) override {
        if (input.is_down(Button::fire) && takes_turn(player(), 0.5))
            hurt(trace(player(), input.aim, 10).victim, 12, player());
    }

    void on_step(const WorldEvents& events) override {
        for (const TroupeEvent& event : events.troupe) {
            if (event.kind == TroupeEventKind::attacked) strike({event.user}, event.direction, 1);
        }
        for (const BrainEvent& event : events.brains) {
            if (event.kind != BrainEventKind::signal || event.name != Name{"heavy_blow"}) continue;
            strike({event.user}, eye_of(event.value.entity()).point() - eye_of({event.user}).point(), 3);
        }
        if (world().ticks() % ticks_a_lure == 0) move_lure();
        if (world().ticks() % ticks_a_second != 0) return;
        for (const Inhabitant& one : world().inhabitants()) {
            if (is_of_kind({one.user}, "monster")) hurt({one.user}, -2);
        }
    }

    void strike(Entity monster, Vec2 direction, double force) {
        if (!is_alive(monster)) return;
        const Properties& own = spawn_of(monster).properties;
        hurt(trace(monster, direction, own.number("reach", 2.5)).victim, force * own.number("damage", 10), monster);
    }

    void move_lure() {
        FlowField* const field = world().crowd().field(field_);
        if (field && !lures_.empty())
            field->set_goal(level()[lures_[world().ticks() / ticks_a_lure % lures_.size()]].at);
    }

    std::span<const MarkerId> lures_;
    FieldHandle field_;
};

}  // namespace

std::unique_ptr<Game> make_monsters(const Level& level, std::uint64_t seed) {
    return std::make_unique<Monsters>(level, seed);
}

}  // namespace wend::sandbox
