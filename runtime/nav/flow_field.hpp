#pragma once

#include <limits>
#include <optional>

#include <wend/nav/path_options.hpp>
#include <wend/space/scene.hpp>

namespace wend {

/// The way on from one place in a flow field. It tests true if there is one.
struct Flow {
    /// As for a path, but never `partial`. It is `searching` until the first flood ends, and `goal_blocked` if no goal
    /// is on the graph.
    PathStatus status = PathStatus::none;
    Vec2 direction;          ///< Of unit length, or zero at `stop`.
    double cost = infinity;  ///< Of the rest of the way.
    Target goal;             ///< The one that the way leads to.
    DoorId door;             ///< One that must be open for the next spacing or two.
    /// Set once the way is a straight walk to the goal, or to the near end of a link.
    std::optional<Position> stop;
    LinkId link;    ///< That link,
    Position exit;  ///< and its far end.

    explicit operator bool() const { return status == PathStatus::found; }
};

/// The way to the cheapest of some goals from everywhere on one agent's navgraph, for any number of agents to share.
/// Directions are at any angle, and change smoothly over open ground. It takes 48 bytes for each node.
/// `at` and `draw` may be called side by side.
class FlowField {
public:
    /// `scene` must outlive this. An agent that the level does not have is blocked everywhere.
    explicit FlowField(const Scene& scene, AgentId agent = AgentId{0}, Memory memory = default_memory());
    FlowField(FlowField&&) noexcept;
    FlowField& operator=(FlowField&&) noexcept;
    ~FlowField();

    /// Copies both. The old field stands until `update` has made the new one.
    void set_goals(const Targets& goals, const Filter& filter = {});
    void set_goal(const Position& goal, const Filter& filter = {});

    /// Floods for `steps` steps, each about one node, if the goals or the scene have changed, and returns
    /// `is_current()`. A flood that is under way is finished first, so a goal or a door that never rests starves no
    /// one. Any slicing gives the same field.
    bool update(std::size_t steps = std::numeric_limits<std::size_t>::max());
    /// Whether the field is that of the goals and the scene as they are now.
    bool is_current() const;
    /// Differs after each flood.
    std::uint64_t revision() const;

    Flow at(const Position& position) const;
    AgentId agent() const;

    /// An arrow at each node.
    void draw(FloorId floor, Canvas& canvas) const;

    /// For a `Snapshot`. Restoring it takes as long as a flood or two.
    void fields(Archive& archive);

private:
    struct State;
    Owned<State> state_;
};

}  // namespace wend
