#pragma once

#include <wend/nav/internal/rules.hpp>

#include "foothold.hpp"

namespace wend::platformer {

/// All of an edge, or the part of a walk or a climb that is between two places on it, either way.
struct Passage {
    baked::SideEdgeId edge;
    Position from;
    Position to;
    double share = 1;
};

/// What each edge costs one platformer. Doors, links and areas are as they were captured, and blockers as they are.
class Tolls {
public:
    Tolls(const Scene& scene, Memory memory) : scene_{scene}, rules_{memory}, is_open_{memory} {}

    void capture(AgentId agent, const Filter& filter);
    bool is_stale() const { return rules_.is_stale(scene_); }

    const Scene& scene() const { return scene_; }
    const Rules& rules() const { return rules_; }
    AgentId agent() const { return agent_; }
    const baked::SideGraph& graph() const { return graph_; }
    Hitbox hitbox() const;

    Passage whole(const baked::SideEdge& edge) const {
        return {graph_.edges().id_of(edge), graph_.nodes[edge.from].at, graph_.nodes[edge.to].at};
    }
    /// From a foothold to one end of its edge.
    Passage leaving(const Foothold& hold, baked::SideNodeId end) const {
        const bool is_back = graph_.edges()[hold.edge].from == end;
        return {hold.edge, hold.at, graph_.nodes[end].at, is_back ? hold.share : 1 - hold.share};
    }

    /// Infinite if it is barred. This takes no notice of blockers.
    double cost(const baked::SideEdge& edge) const;
    double cost(const Passage& passage) const;

private:
    bool is_blocked(const Passage& passage) const;

    const Scene& scene_;
    Rules rules_;
    std::pmr::vector<std::uint8_t> is_open_;
    AgentId agent_;
    baked::SideGraph graph_;
};

}  // namespace wend::platformer
