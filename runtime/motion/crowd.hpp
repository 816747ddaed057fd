#pragma once

#include <wend/core/parallel.hpp>
#include <wend/motion/crowd_types.hpp>
#include <wend/motion/platform_body.hpp>
#include <wend/motion/steering.hpp>

namespace wend {

/// Agents that find their own paths, keep out of one another's way, and never enter a wall, a closed door or a blocker.
/// Between steps they may come and go, and the scene may change. Each call that returns a `bool` gives false, and does
/// nothing, if a handle is stale, a number is not finite or out of range, or there is no such floor.
///
/// In a side view, an agent that does not fly has a `PlatformBody`. It takes the same orders, but follows no field, has
/// no steering, and passes through other agents.
class Crowd {
public:
    /// `scene` must outlive this.
    explicit Crowd(const Scene& scene, Memory memory = default_memory());
    Crowd(const Scene& scene, const CrowdSettings& settings, Memory memory = default_memory());
    Crowd(Crowd&&) noexcept;
    Crowd& operator=(Crowd&&) noexcept;
    ~Crowd();

    /// Gives a stale handle, and adds nothing, for input that is refused as above. An agent that overlaps a wall or
    /// another agent is eased out of it.
    AgentHandle add(const CrowdAgent& agent);
    /// No event will follow.
    bool remove(AgentHandle agent);
    bool contains(AgentHandle agent) const;
    std::size_t size() const;

    /// Each of these four replaces the agent's last order. One that stands makes way for others, and then goes back.
    /// `go_to` may be called in every frame, with the same goal or one that moves. A goal that is too near to a wall is
    /// moved out from it.
    bool go_to(AgentHandle agent, const Position& goal, const Trip& trip = {});
    /// It stops when the cost that is left is `within`, and sets off again if the field's goals move.
    bool follow(AgentHandle agent, FieldHandle field, double within = 0);
    /// For a player's stick, or a brain's own steering. It lasts until the next order.
    bool drive(AgentHandle agent, Vec2 velocity);
    /// Likewise, with all of a platformer's buttons. False for any other agent.
    bool press(AgentHandle agent, const PlatformControls& controls);
    bool stop(AgentHandle agent);

    /// The way to face, until the next call. Zero, as at first, is the way that it moves.
    bool look(AgentHandle agent, Vec2 direction);

    /// Copies `steering`, state and all, whose pull the agent then obeys, with its order as the errand. Its neighbours
    /// are the nearest 24 agents in range, and its obstacles the nearest 24 blockers, each taken as a disc.
    bool steer(AgentHandle agent, const Steering& steering, const SteeringRoles& roles = {});
    /// As `Steering::set`. An agent that has not been given a steering gets a default one.
    bool set_behaviour(AgentHandle agent, Behaviour behaviour, double weight);
    /// Likewise, these change one figure of its steering, and keep the rest and its state.
    bool set_figure(AgentHandle agent, SteeringRole role, const Figure& figure);
    bool set_figure(AgentHandle agent, SteeringRole role, AgentHandle other);
    /// Null if it has none. It lasts until the next call that changes the crowd.
    const Steering* steering(AgentHandle agent) const;

    /// Puts it anywhere, with its order unchanged. A game with its own physics does this before each step, and reads
    /// `desired_velocity` after it.
    bool place(AgentHandle agent, const Position& position, Vec2 velocity = {});
    /// As `place`, and it turns too.
    bool set_motion(AgentHandle agent, const Motion& motion);
    /// One that outgrows its navmesh moves to a wider one, unless it was added with an `agent`.
    bool set_body(AgentHandle agent, const Body& body);
    bool set_manners(AgentHandle agent, const Manners& manners);
    /// Ends its time on a link. It comes out at the far end when there is room. False if it is on none.
    bool finish_link(AgentHandle agent);

    /// A field that the crowd keeps up to date. The handle is stale if there is no such agent.
    FieldHandle add_field(AgentId agent = AgentId{0});
    /// Those who follow it stop.
    bool remove_field(FieldHandle field);
    /// For setting its goals, and for reading it. Null if the handle is stale. It lasts until the next `add_field`.
    FlowField* field(FieldHandle field);
    const FlowField* field(FieldHandle field) const;

    /// Moves every agent on by `dt` seconds, and gives what happened, in order. The events last until the next step.
    std::span<const CrowdEvent> step(double dt, ParallelFor parallel_for = {});

    /// For a stale handle each of these gives a default value, and the position is `nowhere`.
    Motion motion(AgentHandle agent) const;
    Body body(AgentHandle agent) const;
    Manners manners(AgentHandle agent) const;
    /// The level's agent whose navmesh it uses.
    AgentId mesh_agent(AgentHandle agent) const;
    Progress progress(AgentHandle agent) const;
    /// The mean over the last step, links aside.
    Vec2 desired_velocity(AgentHandle agent) const;
    /// Null if it is on no path. It lasts until the next call that changes the crowd.
    const Path* path(AgentHandle agent) const;
    /// Null unless it is a platformer. It lasts as long.
    const PlatformBody* platform_body(AgentHandle agent) const;
    /// Those of the last step.
    PlatformEvents platform_events(AgentHandle agent) const;

    /// From the next step on, `pulls` says what moved this agent in the last. It is for one at a time, and is not
    /// saved.
    void watch(AgentHandle agent);
    const Pulls& pulls() const;

    /// The one in use, which is never `widest`.
    VectorCode vector_code() const;

    /// Each agent's disc and facing, and the rest of its path.
    void draw(FloorId floor, Canvas& canvas) const;

    /// For a `Snapshot`.
    void fields(Archive& archive);

private:
    struct State;
    Owned<State> state_;
};

}  // namespace wend
