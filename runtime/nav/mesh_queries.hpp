#pragma once

#include <wend/core/random.hpp>
#include <wend/nav/path_options.hpp>
#include <wend/space/scene.hpp>

namespace wend {

enum class MeshStatus : std::uint8_t {
    found,
    start_blocked,  ///< The agent cannot stand where the question starts. `nearest_point` finds where it can.
    not_found,      ///< Nothing within the range or cost will do, or a number that was given is not one.
};

/// As it is spelt in code.
std::string_view to_string(MeshStatus status);

struct MeshPoint {
    MeshStatus status = MeshStatus::not_found;
    Position at;

    explicit operator bool() const { return status == MeshStatus::found; }
};

/// Where an agent's centre can go no further: at a wall, a closed door, a blocker or a forbidden area.
struct MeshBorder {
    MeshStatus status = MeshStatus::not_found;
    Position at;
    Vec2 normal;                 ///< Of unit length, back toward open ground.
    double distance = infinity;  ///< From where the agent stands. 0 if it cannot stand there.

    explicit operator bool() const { return status == MeshStatus::found; }
};

struct StraightWalk {
    bool arrives = false;
    MeshBorder stop;  ///< If it does not arrive.
};

struct Distances {
    MeshStatus status = MeshStatus::found;
    std::span<const double> costs;  ///< One for each goal, whatever the status. They last until the next call.
};

/// What games ask of one agent's navmesh, besides paths. Every answer heeds the scene as it is now, and the filter.
/// It owns its scratch memory, and
/// stops allocating once warm; use one on each thread.
class MeshQueries {
public:
    /// `scene` must outlive this. An agent that the level does not have can stand nowhere.
    explicit MeshQueries(const Scene& scene, AgentId agent = AgentId{0}, Memory memory = default_memory());
    MeshQueries(MeshQueries&&) noexcept;
    MeshQueries& operator=(MeshQueries&&) noexcept;
    ~MeshQueries();

    /// `at` itself if the agent can stand there, and otherwise the nearest such place on its floor, within `range`.
    MeshPoint nearest_point(const Position& at, double range = infinity, const Filter& filter = {});

    /// The status that a path would have. It runs no search.
    PathStatus reachability(const Position& from, const Position& to, const Filter& filter = {});

    StraightWalk walk_straight(const Position& from, Vec2 to, const Filter& filter = {});

    /// Heads for `to`, and slides along whatever is in the way for as long as that brings it nearer. On the mesh it
    /// travels no further than the straight distance, and it takes no link.
    MeshPoint move_along(const Position& from, Vec2 to, const Filter& filter = {});

    /// The nearest border within `range`. Its distance is the room to spare: 0 for an agent that touches a wall.
    MeshBorder distance_to_wall(const Position& from, double range = infinity, const Filter& filter = {});

    /// The cost of the path to each of `goals`, by one search. It is infinite where there is none within `most_cost`.
    /// Over unequal costs it is rougher than a single path, and may be a tenth too high.
    Distances distances(const Position& from, std::span<const Position> goals, double most_cost = infinity,
                        const Filter& filter = {});

    /// A place that a path of at most `most_cost` leads to. Equal areas are equally likely.
    MeshPoint random_point(const Position& from, Rng& rng, double most_cost = infinity, const Filter& filter = {});

    /// Of the places within `most_cost` that the agent would get to before the threat could, the one that the threat
    /// would take longest to get to. It is `from` for an agent that is cornered. The threat is taken to move as the
    /// agent does. The places tried are the mesh's corners, and a lattice whose step is a sixteenth of its reach.
    MeshPoint flee_point(const Position& from, const Position& threat, double most_cost, const Filter& filter = {});

    /// The cheapest place to get to, if any is within `most_cost`, at which the threat sees neither the agent's centre
    /// nor its flanks. The places tried are as above, for a reach that doubles until one will do.
    MeshPoint hiding_point(const Position& from, const Position& threat, double most_cost, const Filter& filter = {});

    /// Of all the ground on which the agent's centre may be, on every floor.
    double walkable_area(const Filter& filter = {});

private:
    struct State;

    Owned<State> state_;
};

}  // namespace wend
