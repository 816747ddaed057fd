#pragma once

#include <gmock/gmock.h>

#include <wend/sandbox/game.hpp>

#include "support/domains.hpp"
#include "support/levels.hpp"
#include "support/side_levels.hpp"

namespace wend::test {

/// A sample game, and a record of what has happened in it.
class Match {
public:
    explicit Match(const Level& level, std::uint64_t seed = 0) : game_{*sandbox::Game::start(level, {.seed = seed})} {}
    /// With only the spawns that are named; or if none is, all.
    explicit Match(std::string_view name, std::initializer_list<std::string_view> cast = {}, std::uint64_t seed = 0)
        : Match{level_of(name, cast), seed} {}

    static Level level_of(std::string_view name, std::initializer_list<std::string_view> cast = {}) {
        source::Level level = sample_level(name);
        std::erase_if(level.spawns, [&](const source::Spawn& spawn) {
            return cast.size() > 0 && std::ranges::count(cast, spawn.name) == 0;
        });
        return baked(level, {.quick = true, .threads = 1});
    }

    static Brain brain_of(const std::string& name) {
        return brain_from_file(WEND_ROOT "/levels/brains/" + name + ".brain.json");
    }

    sandbox::Game& game() const { return *game_; }
    World& world() const { return game_->world(); }
    Inhabitant operator[](std::string_view name) const {
        const Inhabitant* const one = world().find(game_->named(name));
        if (!one) throw std::runtime_error{std::string{name} + " is not there"};
        return *one;
    }
    const sandbox::Life& life(std::string_view name) const { return game_->lives()[game_->named(name).user]; }
    Vec2 at(std::string_view name) const { return world().motion(game_->named(name)).position.point(); }
    double gap(std::string_view a, std::string_view b) const { return distance(at(a), at(b)); }
    Doing doing(std::string_view name) const { return world().brains().doing((*this)[name].thinker); }
    Value key(std::string_view name, Name key) const { return world().brains().get((*this)[name].thinker, key); }
    /// The name of its interest's kind, or nothing.
    std::string_view minding(std::string_view name) const {
        const Interest* const interest = world().senses().interest((*this)[name].actor);
        return interest ? world().level()[interest->kind].name : "";
    }

    void put(std::string_view name, const Position& at, Vec2 facing = {1, 0}) const {
        world().crowd().set_motion((*this)[name].body, {at, {}, facing, facing});
        world().senses().move((*this)[name].actor, at, facing);
    }

    void tick(const sandbox::Input& input) {
        game_->step(input);
        for (const sandbox::Event& event : game_->events()) log_.emplace_back(event.what, event.who);
        for (const BrainEvent& event : game_->world_events().brains)
            log_.emplace_back(world().brains().spelling(event.name), Entity{event.user});
    }
    void run(double seconds, const sandbox::Input& input = {}) {
        until(seconds, [] { return false; }, input);
    }
    /// Whether `is_over` came true in time. It is asked after each tick.
    bool until(double seconds, FunctionRef<bool()> is_over,
               const std::optional<sandbox::Input>& input = sandbox::Input{}) {
        for (int i = 0; i < seconds * sandbox::ticks_a_second; ++i) {
            tick(input ? *input : game_->script());
            if (is_over()) return true;
        }
        return false;
    }
    /// With the player's own script.
    void play(double seconds) {
        until(seconds, [] { return false; }, std::nullopt);
    }

    /// Of the rules' events and the brains' signals.
    std::ptrdiff_t count(std::string_view what, std::string_view who = {}) const {
        return std::ranges::count_if(log_, [&](const auto& entry) {
            return entry.first == what && (who.empty() || entry.second == game_->named(who));
        });
    }

private:
    std::unique_ptr<sandbox::Game> game_;
    std::vector<std::pair<std::string_view, Entity>> log_;
};

inline sandbox::Input pressing(sandbox::Button button, Vec2 aim = {}, Vec2 move = {}) {
    sandbox::Input input{.move = move, .aim = aim};
    input.press(button);
    return input;
}

}  // namespace wend::test
