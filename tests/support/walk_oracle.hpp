#pragma once

#include "plain_world.hpp"

namespace wend::test {

/// Least costs at any angle, by a visibility graph. Its nodes are a ring round the end of every fence, the ends of the
/// links and, where the ground's costs differ, points close together along the areas' borders. A ring is a polygon just
/// inside the loose clearance or just outside the strict one, so over even ground the two oracles bound the true cost.
/// A point agent's rings are tiny, and both are then exact to about 1e-5.
class WalkOracle {
public:
    /// `world` must outlive this.
    WalkOracle(const PlainWorld& world, Fit fit);

    /// The least costs from one start.
    class Field {
    public:
        /// Infinite if there is no way, or no room at either end.
        double to(const Position& goal) const;

    private:
        friend WalkOracle;
        Field(const WalkOracle& oracle, std::optional<Position> start) : oracle_{oracle}, start_{start} {}

        const WalkOracle& oracle_;
        std::optional<Position> start_;
        std::vector<double> costs_;
    };
    Field from(const Position& start) const;

private:
    struct Arc {
        std::size_t to = 0;
        double cost = 0;
    };
    struct Node {
        Position at;
        Vec2 outward;  ///< From the centre of its ring, or zero if a path may turn there in any direction.
        std::vector<Arc> arcs;
    };

    double inner_radius(const PlainWorld::Fence& fence) const;
    bool is_clear(const Position& from, Vec2 to) const;
    bool can_stand(const Position& at) const;
    std::optional<Position> footing(const Position& at) const;
    double walk(const Node& from, const Node& to) const;

    void add_ring(const Position& centre, double inner);
    void add_areas(FloorId floor);

    const PlainWorld& world_;
    Fit fit_;
    std::vector<Node> nodes_;
    std::vector<Position> forbidden_corners_;  ///< Two may touch, and nothing need squeeze between them.
};

}  // namespace wend::test
