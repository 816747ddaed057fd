#pragma once

#include "plain_floor.hpp"

namespace wend::test {

struct PlainBlocker {
    FloorId floor;
    std::vector<Vec2> corners;  ///< Convex and in order, in the level's coordinates.
    double radius = 0;
};

/// The promise of clearance has some play in it, so an oracle gives two answers, and the product's lies between.
enum class Fit : std::uint8_t {
    loose,   ///< No path may come nearer than this allows.
    strict,  ///< Whatever this allows must be open.
};

/// All that stops or slows one agent in one scene. Walls, doors and areas come straight from the source.
class PlainWorld {
public:
    /// A side of a wall, a closed door or a blocker, or the centre of a round blocker.
    struct Fence {
        Side side;
        double thickness = 0;  ///< A blocker's radius.
        bool is_blocker = false;
    };
    struct Ground {
        std::vector<Vec2> polygon;
        double rate = 1;
    };
    struct Storey {
        PlainFloor floor;
        std::vector<Fence> fences;
        std::vector<std::vector<Vec2>> blockers;
        std::vector<Ground> areas;
        std::vector<Side> borders;  ///< Of the areas. Empty if all cost 1.
    };
    /// One way along a link that is on.
    struct Jump {
        Position from;
        Position to;
        double cost = 0;
    };
    struct Range {
        double least = 0;
        double most = 0;
    };

    /// `scene` gives the state of the doors and links, and the areas' costs.
    PlainWorld(const source::Level& level, const Scene& scene, double radius,
               std::span<const PlainBlocker> blockers = {});

    /// How far the agent's centre keeps from a fence: 99.5% of its radius, or a tenth more than it.
    double clearance(const Fence& fence, Fit fit) const;
    /// Whether `at` is inside nothing. It may still be too near to something.
    bool is_open(const Position& at) const;
    /// The cost of a unit of length there.
    double rate(const Position& at) const;

    /// Whether the agent can stand there; or none, if either answer would keep the promise.
    std::optional<bool> has_room(const Position& at) const;
    /// Whether a leg of a path keeps its distance, to within the bake's rounding. A point may graze a fence.
    bool allows(const Position& from, Vec2 to) const;
    /// The cost of a straight walk, walls aside. Within `blur` of an area's border, it pays for the cheaper side. The
    /// range has width only where that is by a wall too, since two points do not say which side of it they are on.
    Range cost(const Position& from, Vec2 to, double blur) const;

    double radius;
    std::vector<Storey> storeys;
    std::vector<Jump> jumps;
};

}  // namespace wend::test
