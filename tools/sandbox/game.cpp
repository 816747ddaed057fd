#include "game.hpp"

#include <algorithm>

#include "rules.hpp"

namespace wend::sandbox {
namespace {

Result<void> check_properties(const Level& level, const Spawn& spawn) {
    const auto refusal = [&](const Property& property, const std::string& problem) {
        return Error{ErrorCode::wrong_type, "the property \"" + std::string{property.name} + "\" of spawn \"" +
                                                std::string{spawn.name} + "\" " + problem};
    };
    constexpr std::array<std::string_view, 4> amounts{"health", "respawn", "damage", "reach"};
    for (const Property& property : spawn.properties.all) {
        const bool is_respawn = property.name == "respawn";
        if (property.name == "partner") {
            if (const Result<SpawnId> partner = level.spawn(property.text); !partner)
                return refusal(property, "must name a spawn: " + partner.error().message);
        } else if (std::ranges::count(amounts, property.name) > 0 &&
                   !(property.type == PropertyType::number && property.number >= 0) &&
                   !(is_respawn && property.type == PropertyType::flag)) {
            return refusal(property,
                           is_respawn ? "must be a number of seconds, or false" : "must be a number, and not negative");
        }
    }
    return {};
}

}  // namespace

Result<std::unique_ptr<Game>> Game::start(const Level& level, const GameSettings& settings) {
    constexpr std::array<std::string_view, 4> names{"heist", "arena", "monsters", "tanks"};
    constexpr std::array makers{make_heist, make_arena, make_monsters, make_tanks};
    const Property* const rules = level.catalog().properties.find("game");
    const std::string_view name = rules ? rules->text : "";
    const auto place = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (rules && place == names.size())
        return Error{ErrorCode::unknown_name,
                     "the property \"game\" names no sample game; they are heist, arena, monsters and tanks"};
    for (const Spawn& spawn : rules ? level.catalog().spawns : Table<Spawn>{}) {
        if (const Result<void> checked = check_properties(level, spawn); !checked) return checked.error();
    }

    std::unique_ptr<Game> game =
        rules ? makers[place](level, settings.seed) : std::make_unique<Game>(level, settings.seed);
    const Result<void> populated = game->populate(settings);
    if (populated) return game;
    Error error = populated.error();
    if (!rules && error.code == ErrorCode::unknown_name)
        error.message += " (for a sample game's own calls, give the level the property \"game\")";
    return error;
}

Game::Game(const Level& level, std::uint64_t seed) : world_{level, {.seed = seed}} {
    world_.snapshot().include("game", *this);
}

Result<void> Game::populate(const GameSettings& settings) {
    if (settings.stand_in) {
        if (Result<void> bound = world_.bind(*settings.stand_in, settings.stands_in_for); !bound) return bound;
    }
    if (Result<void> populated = world_.populate(); !populated) return populated;
    for (const Inhabitant& one : world_.inhabitants()) {
        lives_.push_back({.spawn = one.spawn, .mark = world_.motion({one.user}).position.point()});
        if (player_ || !is_of_kind({one.user}, "player")) continue;
        player_ = {one.user};
        player_speed_ = world_.crowd().body(one.body).max_speed;
    }
    begin();
    for (const Inhabitant& one : world_.inhabitants()) on_spawn(one);
    return {};
}

void Game::step(const Input& input, StepOptions options) {
    events_.clear();
    if (is_alive(player_)) drive_player(input);
    const auto test = [this](std::uint64_t, const Target& target) { return accepts(target); };
    options.target_test = test;
    world_events_ = world_.step(tick_seconds, options);
    on_step(world_events_);
    if (is_alive(player_)) follow_route();
    live_and_die();
}

void Game::hurt(Entity who, double points, Entity by) {
    if (!is_alive(who)) return;
    Life& life = lives_[who.user];
    life.health =
        std::clamp(life.health - points / std::max(spawn_of(who).properties.number("health", 100), 1.0), 0.0, 1.0);
    world_.brains().set(world_.find(who)->thinker, "health", life.health);
    if (points <= 0) return;
    report({"hurt", who, by, points});
    if (!life.is_alive()) report({"died", who, by});
    if (by.user >= lives_.size() || by == who) return;
    ++lives_[by.user].hits;
    if (!life.is_alive()) ++lives_[by.user].kills;
}

void Game::live_and_die() {
    const bool is_whole_second = world_.ticks() % ticks_a_second == 0;
    for (Entity who{0}; who.user < lives_.size(); ++who.user) {
        Life& life = lives_[who.user];
        if (life.is_alive()) {
            if (!is_whole_second) continue;
            const Vec2 here = world_.motion(who).position.point();
            if (distance(std::exchange(life.mark, here), here) < 1) ++life.idle_seconds;
        } else if (world_.find(who)) {
            on_death(who);
            world_.remove(who);
            ++life.deaths;
            life.returns_in = seconds_dead(who);
        } else if (life.returns_in -= tick_seconds; life.returns_in <= 0 && world_.spawn(life.spawn, who)) {
            life.health = 1;
            if (who == player_) next_stop_ = 0;
            on_spawn(*world_.find(who));
            report({"returned", who});
        }
    }
}

void Game::fields(Archive& archive) {
    archive(next_stop_);
    for (Life& x : lives_)
        archive(x.health, x.returns_in, x.hits, x.kills, x.deaths, x.idle_seconds, x.mark, x.ready_at);
    // The rules trust the ids that the world and its brains give them.
    const auto is_known = [&](const Inhabitant& one) { return one.user < lives_.size(); };
    const auto thinks = [&](const Inhabitant& one) { return world_.brains().contains(world_.brains().find(one.user)); };
    const std::span<const Inhabitant> all = world_.inhabitants();
    if (archive.is_restoring())
        archive.require(std::ranges::all_of(all, is_known) &&
                            std::cmp_equal(std::ranges::count_if(all, thinks), world_.brains().size()),
                        "a stranger");
    rule_fields(archive);
    if (!archive.is_restoring()) return;
    events_.clear();
    world_events_ = {};
}

Entity Game::named(std::string_view spawn) const {
    const auto found = std::ranges::find(lives_, spawn, [&](const Life& life) { return level()[life.spawn].name; });
    return found == lives_.end() ? Entity{} : Entity{static_cast<std::uint64_t>(found - lives_.begin())};
}

bool Game::is_of_kind(Entity who, std::string_view kind) const {
    return spawn_of(who).kind && level()[spawn_of(who).kind].name == kind;
}

double Game::seconds_dead(Entity who) const {
    const Properties& own = spawn_of(who).properties;
    return own.flag("respawn", true) ? own.number("respawn", 5) : infinity;
}

Position Game::eye_of(Entity who) const {
    const Actor* const actor = world_.find(who) ? world_.senses().actor(world_.find(who)->actor) : nullptr;
    return actor ? actor->position : Position{};
}

Game::Shot Game::trace(Entity shooter, Vec2 direction, double range, double radius) const {
    const Position from = eye_of(shooter);
    direction = normalized(direction);
    const Vec2 end = from.point() + direction * range;
    const std::optional<Hit> wall =
        radius > 0 ? cast_disc(world_.scene(), from, end, radius) : cast_ray(world_.scene(), from, end);
    Shot shot{.length = wall ? wall->distance : range};
    for (const Inhabitant& other : world_.inhabitants()) {
        const Actor* const actor = world_.senses().actor(other.actor);
        if (!actor || other.team == spawn_of(shooter).team || actor->position.floor != from.floor) continue;
        const Vec2 offset = actor->position.point() - from.point();
        const double along = dot(direction, offset);
        if (along >= 0 && along < shot.length && std::abs(cross(direction, offset)) <= actor->radius + radius)
            shot = {{other.user}, along};
    }
    return shot;
}

bool Game::takes_turn(Entity who, double seconds) {
    if (!is_alive(who) || world_.ticks() < lives_[who.user].ready_at) return false;
    lives_[who.user].ready_at = world_.ticks() + static_cast<std::uint64_t>(seconds * ticks_a_second);
    return true;
}

bool Game::is_in_phase(double seconds, double period) const {
    return std::fmod(static_cast<double>(world_.ticks()), period * ticks_a_second) < seconds * ticks_a_second;
}

}  // namespace wend::sandbox
