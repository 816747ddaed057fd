#pragma once

#include <map>

#include <wend/nav/path.hpp>

#include "plain_floor.hpp"

namespace wend::test {

/// The navgraph as docs/levels.md defines it, built by testing everything against everything, with closed doors as
/// walls, and searched by Boost.Graph's Dijkstra.
class GraphOracle {
public:
    /// Kinds by name. A cost of infinity forbids areas and links of that kind.
    using Costs = std::map<std::string, double>;

    struct Answer {
        PathStatus status = PathStatus::found;
        double cost = 0;
    };

    GraphOracle(const source::Level& level, const Scene& scene, double radius, Costs costs = {});

    Answer ask(const Position& from, const Position& to) const;
    /// The cost of a straight walk. Infinite if it comes too near a wall, or crosses forbidden ground.
    double walk(const Position& from, Vec2 to) const;
    /// Whether a point agent is standing on a wall, where `walk` is stricter than the product.
    bool is_on_wall(const Position& at) const;
    const std::vector<Position>& nodes() const { return nodes_; }

private:
    struct Arc {
        std::size_t from = 0;
        std::size_t to = 0;
        double cost = 0;
    };

    double rate(const Position& at) const;
    bool can_stand(const Position& at) const;
    std::optional<std::size_t> node_at(const Position& at) const;
    std::optional<std::size_t> add_node(const Position& at);
    Vec2 in_spacings(const Position& a, const Position& b) const;
    std::vector<Arc> joins(const Position& at) const;

    const source::Level& level_;
    double clearance_;
    Costs costs_;
    std::vector<PlainFloor> floors_;
    std::vector<Position> nodes_;
    std::vector<Arc> arcs_;
};

}  // namespace wend::test
