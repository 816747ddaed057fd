#pragma once

#include "graph_oracle.hpp"
#include "random_blockers.hpp"

namespace wend::test {

/// A `GraphOracle`'s navgraph, less every node and edge that is too near a blocker.
class CutGraphOracle {
public:
    /// The doors, links and costs are fixed from here on. `level` and `blockers` must outlive this.
    CutGraphOracle(const source::Level& level, const Scene& scene, AgentId agent, const RandomBlockers& blockers);

    /// Tests every edge against every blocker. Call it after they change.
    void cut();

    GraphOracle::Answer ask(const Position& from, const Position& to) const;
    /// The nodes that can be got to.
    std::vector<Position> reached_from(const Position& from) const;
    /// The cost of a path, added up again from its points. Infinite if a leg is not open.
    double cost_of(const Path& path) const;

    /// Whether a point agent is standing on a wall or a blocker, where this is stricter than the product.
    bool is_on_surface(const Position& at) const;
    /// Those that blockers cover too.
    const std::vector<Position>& nodes() const { return whole_.nodes(); }

private:
    struct Arc {
        std::size_t to = 0;
        double cost = 0;
        bool is_link = false;
        bool is_cut = false;
    };

    bool is_clear(const Position& from, Vec2 to) const { return blockers_.gap(from, to) >= clearance_; }
    bool is_clear(const Position& from, const Position& to, bool is_link) const;
    double spacings_between(const Position& a, const Position& b) const;
    std::size_t number_of(const Position& node) const;
    std::vector<Arc> joins(const Position& at) const;
    std::vector<double> costs_from(const Position& from) const;

    GraphOracle whole_;
    const RandomBlockers& blockers_;
    Level baked_;
    Vec2 spacing_;
    double clearance_;
    std::vector<std::vector<Arc>> arcs_;
};

}  // namespace wend::test
