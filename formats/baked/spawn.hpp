#pragma once

#include <wend/baked/properties.hpp>
#include <wend/baked/sense_data.hpp>

namespace wend {

enum class SpawnBody : std::uint8_t {
    direct,  ///< As `BodyKind`, or a platformer if its agent is one.
    vehicle,
    none,  ///< It stays where it is put, as a camera does.
};

/// Someone for a `World` to put in the level: a body, senses and a brain.
struct Spawn {
    std::string_view name{};
    KindId kind{};
    Position at{};
    Vec2 facing{1, 0};
    std::uint32_t count = 1;
    double spread = 0;  ///< Each is put at random within this of `at`.

    AgentId agent{0};
    SpawnBody body = SpawnBody::direct;
    double speed = 0;  ///< With 0, these two are as a crowd would have them.
    double turn_rate = 0;
    double acceleration = infinity;
    bool yields = true;

    ObserverId observer{};
    Tags tags{};
    std::uint32_t team = 0;  ///< Less than `most_teams`. Each has a board of its own.
    std::string_view brain{};
    Properties blackboard{};  ///< What some keys of its brain start as.
    RouteId route{};
    Properties properties{};

    static constexpr std::uint32_t most_teams = 65'536;
    static constexpr std::uint32_t most_in_a_level = 1'000'000;
};
using SpawnId = Id<Spawn>;

}  // namespace wend
