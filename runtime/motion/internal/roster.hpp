#pragma once

#include <wend/core/internal/slots.hpp>
#include <wend/motion/platform_follower.hpp>
#include <wend/motion/steering.hpp>

#include "avoid/walls.hpp"
#include "follow/follower.hpp"
#include "member.hpp"

namespace wend {

struct Steered {
    explicit Steered(Memory memory) : path{memory} {}

    Figure& figure(SteeringRole role) {
        return role == SteeringRole::target   ? steering.target
               : role == SteeringRole::threat ? steering.threat
                                              : steering.leader;
    }
    AgentHandle& player(SteeringRole role) {
        return role == SteeringRole::target ? roles.target : role == SteeringRole::threat ? roles.threat : roles.leader;
    }

    Steering steering;
    SteeringRoles roles;
    std::pmr::vector<Position> path;  ///< What `steering.path` spans.

    Vec2 place;  ///< Where its steering last meant it to stop, and how it has got on since.
    double least_gap = infinity;
    double since_progress = 0;
    double since_company = 0;
};

/// What a platformer has besides.
struct Legs {
    PlatformBody body;
    platformer::Progress progress;
    PlatformControls controls;  ///< While it is driven.
    PlatformEvents events;
};

/// A crowd's agents and fields, as arrays indexed by slot. They are split by how often a step needs them.
struct Roster {
    explicit Roster(Memory memory)
        : slots{memory},
          members{memory},
          followers{memory},
          walls{memory},
          news{memory},
          journeys{memory},
          steered{memory},
          legs{memory},
          field_slots{memory},
          fields{memory} {}

    /// If the host's memory throws, the crowd is as it was.
    void make_room_for(std::uint32_t slot, Memory memory) {
        const auto lengthen = [slot](auto& column, auto... arguments) {
            if (slot == column.size()) column.emplace_back(arguments...);
        };
        lengthen(journeys, memory);
        lengthen(walls);
        lengthen(news);
        lengthen(followers);
        lengthen(members);
    }
    const FlowField* field(FieldHandle handle) const {
        return field_slots.holds(handle) ? &fields[handle.slot] : nullptr;
    }

    Slots<CrowdAgent> slots;
    std::pmr::vector<Member> members;
    std::pmr::vector<Follower> followers;
    std::pmr::vector<KnownWalls> walls;
    std::pmr::vector<News> news;
    std::pmr::vector<Journey> journeys;
    std::pmr::vector<Steered> steered;  ///< Only as long as it has had to be.
    std::pmr::vector<Legs> legs;        ///< Likewise.

    Slots<FlowField> field_slots;
    std::pmr::vector<FlowField> fields;
};

}  // namespace wend
