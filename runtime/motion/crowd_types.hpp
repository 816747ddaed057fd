#pragma once

#include <optional>

#include <wend/core/handle.hpp>
#include <wend/motion/body.hpp>
#include <wend/nav/flow_field.hpp>
#include <wend/nav/search_queue.hpp>

/// What a `Crowd` takes and gives.
namespace wend {

enum class Avoidance : std::uint8_t {
    orca,  ///< Each of two agents takes half of the least change that avoids the other (van den Berg and others, 2011).
    rvo,   ///< The best of 65 velocities, if the other does its half. Slower.
    vo,    ///< Likewise, if the other keeps its course. Two that use it tend to weave.
    none,  ///< It does not look ahead, and slides round those that it bumps into.
};

/// How an agent gets on with others.
struct Manners {
    Avoidance avoidance = Avoidance::orca;
    /// Of two, the one whose priority is lower does all the avoiding, and the other never makes way for it.
    std::int8_t priority = 0;
    /// If not, as for a player, it goes as though it were alone, and the others keep out of its way.
    bool yields = true;
    /// If not, it waits at each link for `Crowd::finish_link`. Otherwise a link takes as long as walking its cost
    /// would; for a platformer, its cost in seconds.
    bool takes_links = true;
    std::uint32_t groups = 1;            ///< A bit for each that it is in.
    std::uint32_t avoids = 0xFFFF'FFFF;  ///< It walks through agents that are in none of these.
};

struct CrowdAgent {
    Position position{};
    std::optional<double>
        radius{};  ///< By default that of `agent`, or of the level's first; if that is 0, 0.4 spacings.
    std::optional<double> max_speed{};  ///< By default 3.5 spacings a second.
    /// Whose navmesh, navgraph and keys it uses. By default the first; or, given a radius, the best fit.
    AgentId agent{};
    Vec2 facing{1, 0};
    Handling handling{};
    Manners manners{};
    std::uint64_t user = no_user;  ///< The game's own id, which events give back.
};

using AgentHandle = Handle<CrowdAgent>;
using FieldHandle = Handle<FlowField>;

struct Trip {
    PathOptions path{};
    double within = 0;  ///< It stops when the way that is left is this long.
    Priority priority = Priority::normal;
};

enum class SteeringRole : std::uint8_t { target, threat, leader };

/// Agents of the crowd that stand for the figures of a `Steering`, which then follow them. If one is removed, its
/// figure stays where it last was.
struct SteeringRoles {
    AgentHandle target{};
    AgentHandle threat{};
    AgentHandle leader{};
};

enum class Activity : std::uint8_t {
    idle,
    driven,
    waiting,  ///< For its first path, or its field's first flood.
    walking,
    stuck,  ///< It has got no nearer for a while, and is still trying.
    on_link,
    arrived,
    no_path,  ///< It tries again whenever the scene changes.
};

/// The activity as it is spelt in code.
std::string_view to_string(Activity activity);

struct Progress {
    Activity activity = Activity::idle;
    PathStatus status = PathStatus::none;  ///< Of its last search, or of its place in its field.
    double remaining = 0;   ///< The length of path that is left, or was on arriving; in a field, the cost.
    std::uint32_t leg = 0;  ///< Of `Crowd::path`.
    LinkId link;            ///< The one that it is on.
};

enum class CrowdEventKind : std::uint8_t {
    arrived,  ///< At its goal; or as near as it can get, against others that have the same one.
    stuck,
    no_path,
    door_reached,  ///< If the door is closed, the agent is counting on the game to open it.
    door_left,  ///< It is clear of the door, or has turned away. One follows each `door_reached`, unless it is removed.
    link_reached,
    link_left,  ///< It is at the far end, unless it was placed or given another kind of order on the way.
};

/// The kind as it is spelt in code.
std::string_view to_string(CrowdEventKind kind);

struct CrowdEvent {
    CrowdEventKind kind = CrowdEventKind::arrived;
    PathStatus status = PathStatus::none;  ///< Why there is no path; or `partial` on arriving at the end of such a one.
    AgentHandle agent;
    std::uint64_t user = no_user;
    DoorId door;
    LinkId link;
    double remaining =
        0;  ///< On arriving, as in `Progress`. It is more than the trip's `within` if it had to stop short.
};

enum class VectorCode : std::uint8_t {
    widest,  ///< The best that the processor has.
    scalar,
    sse2,
    avx2,
    neon,
};

/// Times are in seconds. One that is not a positive number takes its default.
struct CrowdSettings {
    double horizon = 0.5;           ///< How far ahead agents look for collisions with one another.
    double patience = 5;            ///< How long an agent gets no nearer before it is `stuck`.
    double longest_step = 1. / 30;  ///< A longer `dt` is taken in up to eight equal parts.
    /// For paths, in each second, and each thousand agents past the first. See `SearchQueue`.
    double search_steps = 100'000;
    double flood_steps = 300'000;  ///< For flow fields, in each second.
    /// All give the same bits. One that the processor lacks gives way to the widest that it has.
    VectorCode vector_code = VectorCode::widest;
};

}  // namespace wend
