#pragma once

#include <algorithm>

#include <wend/nav/mesh_queries.hpp>
#include <wend/nav/pathfinder.hpp>

#include "porter.hpp"

namespace wend::act {

/// A performer, and what it keeps from one action to the next.
struct Part : Performer {
    Vec2 home_facing;
    Position last_position;
    Vec2 velocity;
    double pace = 1;
    double full_speed = 0;  ///< Its body's own, while the pace is not 1.
    double next_attack = 0;
    double target_for = 0;  ///< How long it has had one.
    double interest_for = 0;
    RouteId patrolled;
    std::uint32_t next_point = 0;  ///< On that route, counting the way back if it is no loop.
};

struct Navigator {
    Pathfinder finder;
    MeshQueries queries;
};

/// Everything in a `Troupe`.
struct Theatre {
    Theatre(const TroupeParts& given, Memory from);

    const Level& level() const { return scene.level(); }
    Part* find(Entity who);
    /// Of its body, or else of its actor.
    std::optional<Motion> motion_of(const Part& part) const;
    double radius_of(const Part& part) const;
    /// A platformer's is above its position.
    Position middle_of(AgentHandle body) const;
    void set_pace(Part& part, double pace);
    /// For no agent, the first one's.
    Navigator& prepare_for(AgentId agent);

    /// The first that has the name, or none.
    template <class T>
    static Id<T> named(const Table<T>& things, Name name) {
        const auto found = std::ranges::find(things, name, [](const T& thing) { return Name{thing.name}; });
        return name && found != things.end() ? things.id_of(*found) : Id<T>{};
    }

    Scene& scene;
    Crowd& crowd;
    Senses* senses;
    const Triggers* triggers;
    Memory memory;
    double unit;  ///< The level's spacing, of which every default length is a multiple.
    Porter porter;
    std::pmr::vector<Part> parts{memory};  ///< By id.
    std::pmr::vector<TroupeEvent> events{memory};
    std::pmr::vector<TroupeEvent> reported{memory};

    std::pmr::vector<std::optional<Navigator>> navigators{memory};
    std::pmr::vector<Target> targets{memory};
    Path path{memory};
};

}  // namespace wend::act
