#pragma once

#include <wend/nav/mesh_queries.hpp>
#include <wend/nav/pathfinder.hpp>

#include "approach.hpp"

namespace wend::bake {

/// Asks the finished level where one agent can get to, as a game would.
class Envoy {
public:
    Envoy(const Scene& scene, AgentId agent)
        : scene_{scene},
          agent_{agent},
          approach_{scene.level().baked(), agent},
          mesh_{scene, agent},
          finder_{scene, agent} {}

    /// Where it stands to reach `at`, with the doors as they are.
    std::optional<Position> footing(const Position& at);
    /// Between two such places.
    bool can_go(const Position& from, const Position& to);

    std::vector<KeyId> keys;

private:
    const Scene& scene_;
    AgentId agent_;
    Approach approach_;
    MeshQueries mesh_;
    Pathfinder finder_;
};

}  // namespace wend::bake
