#pragma once

#include <wend/nav/pathfinder.hpp>

#include "plain_world.hpp"
#include "random_levels.hpp"

namespace wend::test {

/// A random level, baked with and without its index, in a state that changes from round to round; and the same as an
/// oracle sees it. The scenes and pathfinders last through the rounds, so whatever they keep must keep up.
class MeshTrial {
public:
    enum class Costs : std::uint8_t {
        equal,  ///< Each area costs 1, by design or in the scene, unless it is forbidden.
        unequal,
    };

    /// The first round is the level as designed, for the agent of no size.
    MeshTrial(std::uint64_t seed, Costs costs);
    MeshTrial(const MeshTrial&) = delete;

    /// Draws new doors, links, area costs, agent and filter, and adds, moves or removes some blockers.
    void next_round();

    const source::Level& source() const { return source_; }
    const PlainWorld& world() const { return *world_; }
    AgentId agent() const { return agent_; }
    PathOptions options() const { return {.filter = {costs_, forbidden_, can_open_}}; }

    const Scene& scene() const { return scenes_[0]; }
    /// With the filter's changes made to it, and no blockers.
    const Scene& scene_as_filtered() const { return *filtered_; }
    Pathfinder& finder() { return finders_[2 * agent_.index]; }
    Pathfinder& finder_with_no_index() { return finders_[2 * agent_.index + 1]; }

    Random& random() { return make_.random(); }
    /// More often than not, a place where the agent can stand.
    Position position();

private:
    struct Placed {
        std::array<BlockerHandle, 2> handles;
        std::vector<Vec2> shape;
        PlainBlocker plain;
    };

    source::Level make_level();
    void change_costs();
    void change_blockers();
    void add_blocker();
    void move(Placed& blocker);
    void change_filter();
    void update_world();

    RandomLevels make_;
    Costs kind_of_costs_;
    source::Level source_;
    std::array<Scene, 2> scenes_;
    std::vector<Pathfinder> finders_;
    std::vector<Placed> blockers_;
    AgentId agent_{0};
    std::vector<KindCost> costs_;
    std::vector<KindId> forbidden_;
    std::vector<DoorId> can_open_;
    std::optional<Scene> filtered_;
    std::optional<PlainWorld> world_;
};

}  // namespace wend::test
