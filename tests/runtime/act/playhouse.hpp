#pragma once

#include <gmock/gmock.h>

#include "support/brains.hpp"
#include "support/levels.hpp"

namespace wend::test {

/// A hall 40 by 20, with a wall at x = 20 that has a gap from y = 16 down. `floor` is more keys for its floor, each
/// followed by a comma.
inline std::string drill_hall(std::string_view floor = "") {
    return std::string{R"({"floors": [{)"}.append(floor).append(R"("outline": [[0, 0], [40, 0], [40, 20], [0, 20]],
        "walls": [{"line": [[20, 0], [20, 16]]}],
        "routes": [{"name": "beat", "loop": true, "points": [[3, 3], [12, 3], [12, 8], [3, 8]]}, {"name": "line", "points": [[2, 12], [8, 12], [14, 12]]}]}]})");
}

/// A whole game's worth of modules, with one thinker, whose id is 1, and perhaps a thief, whose id is 2.
struct Playhouse {
    static constexpr double dt = 1. / 30;

    Playhouse(const std::string& level, const Brain& brain, const Position& start)
        : scene{baked(level, {.quick = true})} {
        body = crowd.add({.position = start, .user = 1});
        actor = senses.add({.position = start, .observer = ObserverId{0}, .user = 1});
        troupe.add({.user = 1, .body = body, .actor = actor, .route = scene.level().route("beat").value_or({})});
        self = brains.add({.brain = *brains.bind(brain), .user = 1});
    }

    /// Its root does this once, and signals how that went.
    Playhouse(const std::string& level, std::string_view node, const Position& start)
        : Playhouse{
              level,
              baked_brain(brain_with(
                  std::string{
                      R"js([{"force": "success", "on_success": "signal('success')", "on_failure": "signal('failure')", "do": )js"}
                      .append(node) +
                  R"(}, "idle"])")),
              start} {}

    void add_thief(const Position& at) {
        thief = crowd.add({.position = at, .max_speed = 2.5, .user = 2});
        thief_actor = senses.add({.position = at, .team = 1, .user = 2});
        troupe.add({.user = 2, .body = thief, .actor = thief_actor});
    }
    void remove_thief() {
        troupe.remove(2);
        crowd.remove(thief);
        senses.remove(thief_actor);
    }

    void step() {
        senses.update(dt);
        for (const BrainEvent& event : brains.update(dt)) outcome = brains.spelling(event.name);
        std::ranges::copy(troupe.update(dt, crowd.step(dt)), std::back_inserter(events));
        const Visitor visitor{where(), 0.4, {}, 1};
        triggers.update(dt, {&visitor, 1});
    }
    /// False if the time runs out first.
    bool run_until(double seconds, auto is_so) {
        for (double spent = 0; spent < seconds && !is_so(); spent += dt) step();
        return is_so();
    }
    void run(double seconds) {
        run_until(seconds, [] { return false; });
    }
    std::string_view finish(double seconds = 40) {
        return run_until(seconds, [&] { return !outcome.empty(); }) ? outcome : "running";
    }

    Position where() const { return crowd.motion(body).position; }
    Vec2 facing() const { return crowd.motion(body).facing; }
    double gap_to(Vec2 place) const { return distance(where().point(), place); }
    double gap_to_thief() const { return gap_to(crowd.motion(thief).position.point()); }
    std::string_view action() const { return brains.doing(self).action; }
    std::ptrdiff_t count(TroupeEventKind kind) const { return std::ranges::count(events, kind, &TroupeEvent::kind); }

    Scene scene;
    Crowd crowd{scene};
    Senses senses{scene};
    Triggers triggers{scene};
    Registry registry;
    Troupe troupe{registry, {scene, crowd, &senses, &triggers}};
    Brains brains{registry};
    AgentHandle body;
    ActorHandle actor;
    ThinkerHandle self;
    AgentHandle thief;
    ActorHandle thief_actor;
    std::string_view outcome;
    std::vector<TroupeEvent> events;
};

}  // namespace wend::test
