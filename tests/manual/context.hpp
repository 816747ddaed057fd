#pragma once

#include <map>

#include <wend/wend.hpp>

// The game that the manual's pieces of code are taken from. They are compiled, and never linked.

struct Game {
    void refill(wend::Entity who);
};
struct Guard {
    void face(wend::Vec2 direction);
};
struct Dog {
    double hunger = 0;
};

/// Whatever the game does with an answer.
struct Deed {
    void operator()(auto&&... /*things*/) const {}
};
extern const Deed call_out, give, look_toward, plan_again, react_to, report, save, send_to_peers, shoot, show, spawn,
    take, thud;

extern wend::Result<wend::Level> level;
extern wend::Scene scene;
extern wend::Pathfinder finder;
extern wend::Path path;
extern wend::Crowd crowd;
extern wend::Senses senses;
extern wend::Triggers triggers;
extern wend::Registry registry;
extern wend::Brains brains;
extern wend::Brain brain;
extern wend::World world;
extern wend::ParallelFor jobs, parallel_for;
extern Game game;

extern double dt;
extern bool has_stepped;
extern int bark, shout;
extern std::size_t count, number;
extern std::uint64_t entity, id;
extern wend::Position at, from, goal, here, noise, player, position, there, to;
extern wend::Vec2 facing, grenade, velocity;
extern wend::AgentId guard, thief;
extern wend::BrainId sentry;
extern wend::InterestId footstep;
extern wend::KindId health;
extern wend::LightId lamp;
extern wend::AgentHandle body, captain, soldier, visitor;
extern std::vector<std::byte> bytes;
extern std::vector<wend::Position> ears;
extern std::vector<wend::Visitor> visitors;
extern std::vector<wend::Walker> walkers;
extern std::vector<Guard> guards;
extern std::vector<Dog> dogs;
extern std::pmr::vector<wend::Heard> answers;

bool is_taken(wend::MarkerId marker);
double play(auto&&... /*things*/) {
    return 0;
}

namespace in_actions {
extern wend::ObserverId guard;
}
