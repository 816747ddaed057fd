#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <wend/baked/side_data.hpp>
#include <wend/base/position.hpp>
#include <wend/core/canvas.hpp>
#include <wend/core/handle.hpp>
#include <wend/core/memory.hpp>

namespace wend {

enum class PathStatus : std::uint8_t {
    none,       ///< Nothing has been asked.
    searching,  ///< A sliced search has not ended yet.
    found,
    start_blocked,  ///< The agent cannot stand at the start, or walk from there to any node.
    goal_blocked,   ///< Likewise for the goal.
    unreachable,
    partial,  ///< The goal is blocked or unreachable, and, as asked, the path ends as near to it as the agent can get.
};

/// As they are spelt in code.
std::string_view to_string(PathStatus status);
std::string_view to_string(LegKind kind);

/// The way from one point of a path to the next.
struct Leg {
    LegKind kind = LegKind::walk;
    DoorId door;  ///< A door that must be open for it; of several, one that was closed. `Path::doors` has them all.
    LinkId link;
    AreaId area;  ///< The area that has most of the leg, if it crosses any.
};

/// A door that must be open for one leg of a path.
struct DoorOnPath {
    std::uint32_t leg = 0;
    DoorId door;
    double from = 0;       ///< How far along the leg the agent can go while it is closed.
    double until = 0;      ///< How far along the leg the agent is clear of it. Infinite if not before the end.
    bool was_open = true;  ///< If not, the path counts on the agent opening it.
};

/// An area that one leg of a path crosses, and whose cost the filter left to the scene.
struct AreaOnPath {
    std::uint32_t leg = 0;
    AreaId area;
    double cost = 1;          ///< When the path was found.
    double until = infinity;  ///< How far along the leg the agent is out of it, at the latest.
};

/// A door that a platformer stands on at one end of a leg, and that must stay closed.
struct TrapdoorOnPath {
    std::uint32_t leg = 0;
    DoorId door;
};

struct FlightOnPath {
    std::uint32_t leg = 0;
    Flight flight;
};

/// A place that a search for the nearest of several may end at.
struct Target {
    Position at{};
    std::uint64_t user = no_user;  ///< The game's own id.
    MarkerId marker{};             ///< Set when the targets are the markers of a kind.
};

/// Use one again, and it stops allocating.
struct Path {
    Path() = default;
    explicit Path(Memory memory)
        : points{memory}, legs{memory}, doors{memory}, areas{memory}, flights{memory}, trapdoors{memory} {}

    /// Whether it is `found`. One that is `partial` tests false.
    explicit operator bool() const { return status == PathStatus::found; }

    /// Empties it, and keeps its memory.
    void clear(PathStatus why = PathStatus::none);
    /// Null unless the leg is a jump, a fall or a drop.
    const Flight* flight(std::size_t leg) const;
    /// For a `Snapshot`.
    void fields(Archive& archive);

    PathStatus status = PathStatus::none;
    std::pmr::vector<Position> points;   ///< Both ends included. Empty unless the status is `found` or `partial`.
    std::pmr::vector<Leg> legs;          ///< `legs[i]` leads from `points[i]` to `points[i + 1]`.
    std::pmr::vector<DoorOnPath> doors;  ///< In the order of the legs.
    std::pmr::vector<AreaOnPath> areas;  ///< Likewise.
    std::pmr::vector<FlightOnPath> flights;
    std::pmr::vector<TrapdoorOnPath> trapdoors;
    double length = 0;               ///< Walked. Links add nothing to it.
    double cost = 0;                 ///< The length weighted by area costs, plus the costs of links.
    Target target;                   ///< What a search for the nearest target chose.
    AgentId agent;                   ///< Whom it is for.
    std::uint64_t revision = 0;      ///< The scene's, when it was handed over.
    bool is_for_platformer = false;  ///< If so, its cost is seconds, weighted likewise.

    static constexpr bool takes_memory = true;  ///< Tells an `Archive` how to make one.
};

void draw_path(const Path& path, FloorId floor, Canvas& canvas);

}  // namespace wend
