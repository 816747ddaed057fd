#pragma once

#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace wend::test {

/// A hall 40 by 20. A wall at x = 20 runs down to y = 16, with the closed door "hatch" from y = 0.5 to 1.5, of loss 6.
/// `top` and `floor` are more keys for the level and for its floor, each followed by a comma.
inline std::string stealth_hall(std::string_view top = "", std::string_view floor = "") {
    return std::string{"{"}.append(top).append(R"("floors": [{)").append(floor).append(R"(
        "outline": [[0, 0], [40, 0], [40, 20], [0, 20]],
        "walls": [{"line": [[20, 0], [20, 0.5]]}, {"line": [[20, 1.5], [20, 16]]}],
        "doors": [{"name": "hatch", "line": [[20, 0.5], [20, 1.5]], "open": false, "sound_loss": 6}]}]})");
}

/// Senses, and words for what goes on in them.
struct Stage {
    explicit Stage(std::string_view json = stealth_hall(), const SenseSettings& settings = {})
        : scene{baked(json, {.quick = true})}, senses{scene, settings} {}

    InterestId kind(std::string_view name) const { return *scene.level().interest(name); }
    ActorHandle guard(const Position& at, Vec2 facing = {1, 0}, std::string_view observer = "default") {
        return senses.add({at, facing, *scene.level().observer(observer)});
    }
    ActorHandle thief(const Position& at) { return senses.add({.position = at, .team = 1}); }
    SourceHandle put(std::string_view name, const Position& at, ActorHandle origin = {}) {
        return senses.add_source({.kind = kind(name), .at = at, .origin = origin});
    }

    void run(double seconds = 0.125) {
        for (int step = 0; step < seconds * 8; ++step)
            std::ranges::copy(senses.update(0.125), std::back_inserter(events));
    }

    /// The name of its interest's kind, or nothing.
    std::string_view mind_of(ActorHandle actor) const {
        return senses.interest(actor) ? scene.level()[senses.interest(actor)->kind].name : "";
    }
    std::string_view role_of(ActorHandle actor) const {
        return senses.interest(actor) ? to_string(senses.interest(actor)->role) : "";
    }
    std::string_view why(ActorHandle actor, auto thing) { return to_string(senses.why(actor, thing).reason); }
    /// Its events, but for roles and refreshes.
    std::vector<std::string> story_of(ActorHandle actor) const {
        std::vector<std::string> story;
        for (const SenseEvent& event : events) {
            if (event.actor != actor || event.kind == SenseEventKind::role_given ||
                event.kind == SenseEventKind::refreshed)
                continue;
            story.emplace_back(to_string(event.kind));
            if (event.kind != SenseEventKind::target_changed)
                story.back().append(" ").append(scene.level()[event.interest.kind].name);
        }
        return story;
    }

    Scene scene;
    Senses senses;
    std::vector<SenseEvent> events;
};

}  // namespace wend::test
