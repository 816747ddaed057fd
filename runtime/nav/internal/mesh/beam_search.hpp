#pragma once

#include <wend/core/internal/min_heap.hpp>
#include <wend/nav/internal/budget.hpp>

#include "estimate.hpp"
#include "fords.hpp"
#include "route.hpp"

namespace wend::mesh {

/// The part of a polygon that is in a box.
struct Patch {
    PolygonId polygon;
    Box box;
};

/// A best-first search at any angle, after Cui, Harabor and Grastien, "Compromise-free Pathfinding on a Navigation
/// Mesh" (2017). Each point at which a route may turn is a root, and shines a lamp; a beam that strays waits in the
/// queue. Over one cost it is exact. Ground of another cost stops a beam as a wall does, and is entered at its fords.
class BeamSearch {
public:
    enum class Outcome : std::uint8_t { searching, arrived, exhausted };

    BeamSearch(const Visitor& visitor, Memory memory);

    /// Forgets the last search.
    void clear();
    /// `goals` must last as long as the search. Nothing is reached that costs more than `limit`.
    void begin(const Place& start, const Sites& goals, Method method, double limit = infinity);
    /// Has the search that has just begun list each polygon that it lights, with how far the light could reach.
    void list_lit(std::pmr::vector<Patch>& patches) { lit_ = &patches; }
    /// Arrives at each goal in turn, cheapest first.
    Outcome advance(Budget& budget);

    /// These are of the last arrival.
    std::size_t goal() const { return arrival_.site; }
    double cost() const { return arrival_.cost; }
    void write(Route& route) const;

    /// Whether the limit has kept it from anywhere.
    bool was_cut_short() const { return was_cut_short_; }
    std::size_t expanded() const { return expanded_; }
    /// Calls `visit(floor, segment)` for the leg to each root that has been expanded.
    void for_each_explored(FunctionRef<void(FloorId, const Segment&)> visit) const;

private:
    class Scout;

    struct Root {
        enum class Kind : std::uint8_t { start, corner, ford, entrance, exit, goal };

        Place place;
        double cost = 0;
        Id<Root> parent;
        std::uint32_t site = 0;  ///< The number of its sector, ford, landing or goal.
        EdgeId edge;             ///< Its corner, or the edge that its ford is on.
        Kind kind = Kind::start;
        Turn turn = Turn::left;
        bool is_expanded = false;
    };

    struct WaitingBeam {
        Beam beam;
        Id<Root> root;
    };

    struct Open {
        double bound = 0;
        std::uint32_t item = 0;  ///< A root, or `beam_bit` and a waiting beam.

        /// The later of two that tie is the farther on.
        bool operator<(const Open& other) const {
            return bound != other.bound ? bound < other.bound : item > other.item;
        }
    };
    static constexpr std::uint32_t beam_bit = 1U << 31U;

    struct Cost {
        double least = infinity;
    };

    void add(const Root& root, double bound);
    bool is_within_limit(double cost);
    bool is_outdone(const Root& root) const;
    void expand(Id<Root> id, double bound);
    double least_bound() const { return open_.empty() ? infinity : open_.top().bound; }

    const Visitor& visitor_;
    const View& view_;
    const Sites* goals_ = nullptr;
    PolygonId only_goal_;  ///< If set, no pocket is entered but those that hold this baked polygon.
    Estimate estimate_;
    double limit_ = infinity;
    std::size_t turning_points_ = 0;  ///< A path can turn only round the first so many vertices.
    bool was_cut_short_ = false;
    std::pmr::vector<Patch>* lit_ = nullptr;

    std::pmr::vector<Root> roots_;
    std::pmr::vector<WaitingBeam> waiting_;
    MinHeap<Open> open_;
    SparseTable<Cost> at_sector_;  ///< By the corner at its right end.
    SparseTable<Cost> at_exit_;
    SparseTable<Cost> at_goal_;
    Fords fords_;
    std::pmr::vector<Beam> beams_;
    Root arrival_;
    std::size_t expanded_ = 0;
    std::size_t debt_ = 0;  ///< The polygons lit since the budget was last charged.
};

}  // namespace wend::mesh
