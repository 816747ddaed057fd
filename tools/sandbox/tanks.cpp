#include "tanks.hpp"

#include "rules.hpp"

namespace wend::sandbox {
namespace {

constexpr double gravity = 20;
constexpr double gun_range = 18;
constexpr double shell_speed = 16;  ///< Over the ground.
constexpr double turret_rate = 2 * pi / 3;

}  // namespace

Tanks::Tanks(const Level& level, std::uint64_t seed) : Game{level, seed}, ground_{world().scene()} {
    using enum ValueType;
    Registry& registry = world().registry();
    registry.decision("in_sights", {{"range", number}, {"radius", number}}, [this](Call& call) {
        const double range = call[0].number();
        const double radius = call[1].number();
        return trace(call.self(), world().motion(call.self()).facing, range, radius).victim;
    });
    registry.decision("is_alive", {{"who", entity}}, [this](Call& call) { return is_alive(call[0].entity()); });
    registry.action("fire", {{"at", entity}}, [this](Call& call) {
        const Entity prey = call[0].entity();
        const double range = distance(eye_of(prey).point(), eye_of(call.self()).point());
        return is_alive(prey) && fire(call.self(), world().motion(call.self()).facing * range);
    });
}

Input Tanks::script() const {
    Input input = Game::script();
    if (const Entity foe = player_foe(gun_range)) input.aim = eye_of(foe).point() - eye_of(player()).point();
    input.press(Button::fire, length(input.aim) > blast_radius && is_in_phase(1, 3));
    return input;
}

void Tanks::draw(FloorId floor, Canvas& canvas) {
    Game::draw(floor, canvas);
    for (const Shell& shell : shells_) {
        if (shell.at.floor != floor) continue;
        canvas.dot(shell.at.point(), Ink::blocker);
        canvas.dot(shell.at.point() - Vec2{0, shell.height}, Ink::sound_source);
    }
}

void Tanks::on_spawn(const Inhabitant& who) {
    Body body = world().crowd().body(who.body);
    body.handling.facing_rate = turret_rate;
    world().crowd().set_body(who.body, body);
    shoves_[who.user] = {};
}

void Tanks::on_input(const Input& input) {
    if (input.is_down(Button::fire)) fire(player(), world().motion(player()).facing * length(input.aim));
}

bool Tanks::fire(Entity gunner, Vec2 offset) {
    if (!takes_turn(gunner, 1.5)) return false;
    offset = limited(offset, gun_range);
    const double seconds = std::max(length(offset) / shell_speed, 0.3);
    shells_.push_back({eye_of(gunner), offset / seconds, 0, gravity * seconds / 2, gunner});
    report({"fired", gunner, {}, length(offset)});
    return true;
}

void Tanks::on_step(const WorldEvents& /*events*/) {
    std::erase_if(shells_, [&](Shell& shell) {
        const double to_land =
            std::max((shell.climb + std::sqrt(shell.climb * shell.climb + 2 * gravity * shell.height)) / gravity, 0.0);
        const double dt = std::min(tick_seconds, to_land);
        shell.at = on_floor(shell.at.point() + shell.velocity * dt, shell.at.floor);
        shell.height += (shell.climb - gravity * dt / 2) * dt;
        shell.climb -= gravity * dt;
        if (to_land > tick_seconds) return false;
        burst(shell);
        return true;
    });
    for (const Inhabitant& tank : world().inhabitants()) slide(tank);
}

void Tanks::burst(const Shell& shell) {
    report({.what = "burst", .who = shell.gunner, .at = shell.at});
    for (const Inhabitant& tank : world().inhabitants()) {
        const Position at = eye_of({tank.user});
        const Vec2 away = at.point() - shell.at.point();
        if (at.floor != shell.at.floor || !(length(away) < blast_radius)) continue;
        const double share = 1 - power(length(away) / blast_radius, 0.6);
        hurt({tank.user}, blast_damage * share, shell.gunner);
        shoves_[tank.user] = shoves_[tank.user] + normalized(away) * (blast_push * share);
    }
}

void Tanks::slide(const Inhabitant& tank) {
    Vec2& shove = shoves_[tank.user];
    if (shove == Vec2{}) return;
    const Motion motion = world().motion({tank.user});
    if (const MeshPoint end = ground_.move_along(motion.position, motion.position.point() + shove * tick_seconds))
        world().crowd().place(tank.body, end.at, motion.velocity);
    shove = length(shove) > 0.05 ? shove * 0.85 : Vec2{};
}

void Tanks::rule_fields(Archive& archive) {
    archive.list(shells_, [&](Shell& x) { archive(x.at, x.velocity, x.height, x.climb, x.gunner); });
    for (Vec2& shove : shoves_) archive(shove);
}

std::unique_ptr<Game> make_tanks(const Level& level, std::uint64_t seed) {
    return std::make_unique<Tanks>(level, seed);
}

}  // namespace wend::sandbox
