#pragma once

#include <wend/bake/graph/surveyor.hpp>

namespace wend::bake {

/// How near an agent of some radius must get to a thing to have reached it. An item in a corner is within this.
constexpr double arms_length(double radius) {
    return 2 * radius;
}

/// Finds where one agent would stand to reach things, on its finished mesh and with every door open.
class Approach {
public:
    Approach(const baked::Level& level, AgentId agent)
        : grid_{level.space.grid},
          mesh_{level.meshes[agent.index]},
          surveyor_{level, agent},
          range_{arms_length(level.catalog.agents[agent].radius)} {}

    /// A surface counts as open.
    bool is_in_wall(const Position& at) const;
    /// The nearest place on the mesh that is within arm's length of `at`, with no wall between.
    std::optional<Position> stand_by(const Position& at) const;

private:
    const baked::Grid& grid_;
    const baked::Navmesh& mesh_;
    Surveyor surveyor_;
    double range_;
};

}  // namespace wend::bake
