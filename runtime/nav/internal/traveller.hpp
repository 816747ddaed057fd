#pragma once

#include <wend/baked/internal/level_file.hpp>

#include "graph_blockers.hpp"
#include "rules.hpp"

namespace wend {

/// A straight walk that is not an edge of the graph.
struct Stride {
    double cost = infinity;
    Leg leg;
    Id<baked::Wall> wall;  ///< What was in the way, if a wall or a door was.
};

/// The leg between an end of a path and a node. For an end that is on the node, it is empty.
struct Join {
    baked::NodeId node;
    bool is_empty = true;
    double cost = 0;
    Leg leg;
};

/// One agent in one scene under one filter: what each way of moving costs it.
class Traveller {
public:
    Traveller(const Scene& scene, Memory memory)
        : scene_{scene}, level_{scene.level().baked()}, rules_{memory}, blockers_{scene, memory} {}

    /// `agent` must exist.
    void become(AgentId agent, const Filter& filter);
    /// Whether the scene has changed since.
    bool is_stale() const { return rules_.is_stale(scene_); }
    /// Makes `blockers()` know the cuts and splits, which only a search or a flood needs. See `GraphBlockers`.
    void find_cuts() { blockers_.find_cuts(agent_, graph_, clearance_); }
    void keep_blockers() { blockers_.keep(); }

    const Scene& scene() const { return scene_; }
    const baked::Level& level() const { return level_; }
    const GraphView& graph() const { return graph_; }
    const baked::GraphIndex& index() const { return index_; }
    const Rules& rules() const { return rules_; }
    const GraphBlockers& blockers() const { return blockers_; }
    double clearance() const { return clearance_; }

    double rate(baked::TerrainId terrain) const {
        return terrain == baked::bare_ground ? 1 : rules_.rate(graph_.terrains[terrain]);
    }
    double cost(const baked::Edge& edge) const {
        const double over = rate(edge.terrain);
        if (over == infinity) return infinity;
        return edge.link ? rules_.cost(edge.link) : over * graph_.length_of(edge);
    }
    double cost(baked::Node from, baked::Node to, baked::Way way) const {
        return way.is_edge() ? cost(graph_.edges[way.edge()])
                             : rate(way.terrain()) * graph_.walk_length(to.cell() - from.cell());
    }
    /// Whether `way` is open, and no dearer than when the index was baked.
    bool is_as_baked(baked::Way way) const;
    /// Whether no blocker is in the way of a straight walk, of a leg, or of a hop from one node to another.
    bool is_clear(const Position& from, Vec2 to) const {
        return !blockers_.any_near(from.floor, {from.point(), to}, clearance_);
    }
    bool is_clear(const Position& from, const Position& to, LegKind kind) const {
        return kind == LegKind::link ? is_clear(from, from.point()) && is_clear(to, to.point())
                                     : is_clear(from, to.point());
    }
    bool is_clear(baked::Node from, baked::Node to, baked::Way way) const;
    Leg leg(baked::Way way) const;
    /// Fills in `path.doors` from its points and legs.
    void list_doors(Path& path) const;

    /// `to` must be in open space.
    Stride stride(const Position& from, Vec2 to) const;
    /// The same, as if there were no walls, doors or blockers.
    Stride over_ground(const Position& from, Vec2 to) const;

    /// Appends the ways between `at` and the graph. There are none if it is blocked.
    void join(const Position& at, std::pmr::vector<Join>& joins) const;

private:
    bool is_open(baked::NodeId node) const { return rate(graph_.setting_of(node).here) != infinity; }
    Vec2 step_off_wall(const Position& at, Vec2 toward) const;

    const Scene& scene_;
    const baked::Level& level_;
    Rules rules_;
    GraphBlockers blockers_;
    AgentId agent_;
    GraphView graph_;
    baked::GraphIndex index_;
    double clearance_ = 0;
};

}  // namespace wend
