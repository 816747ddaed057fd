#pragma once

#include <wend/core/internal/min_heap.hpp>
#include <wend/core/internal/sparse_table.hpp>
#include <wend/sense/hearing.hpp>
#include <wend/space/internal/mesh_walk.hpp>

namespace wend {

/// A shortest route is straight but for turns round vertices. So this is Dijkstra's search over vertices (A* if there
/// is one listener), in which each settled vertex shines beams through the triangles to find the next. A beam pays a
/// wall's loss as it crosses, and a vertex shines only where a taut string could go on. Directions are exact integers,
/// and distances are in grid steps.
class Propagation {
public:
    Propagation(const Scene& scene, Memory memory);

    Heard carry(const Position& source, const Position& listener, double range);
    void spread(const Position& source, double range);
    Heard listen(const Position& listener);
    void route(std::pmr::vector<Position>& points) const;
    void draw_reach(FloorId floor, Canvas& canvas) const;

private:
    using GridPoint = baked::GridPoint;
    using Turn = baked::Turn;

    /// The source, or a vertex that the sound has turned round.
    struct Root {
        GridPoint at;
        Id<Root> parent;
    };

    /// The directions from `right` to `left`, both included, out of a root. If both are zero, every direction.
    struct Beam {
        Id<Root> root;
        GridPoint right;
        GridPoint left;
        double base = 0;  ///< The distance to the root, plus the losses since.
    };

    /// A beam that is about to leave a triangle by `edge`.
    struct Front {
        Beam beam;
        std::uint32_t edge = 0;
    };

    /// A beam that lights part of a triangle, in a list for each triangle.
    struct Lit {
        Beam beam;
        std::uint32_t triangle = 0;
        Id<Lit> next;
    };

    struct Arrival {
        double priority = 0;
        double distance = 0;
        std::uint32_t corner = 0;
        Id<Root> from;

        bool operator<(const Arrival& other) const {
            return priority < other.priority || (priority == other.priority && corner < other.corner);
        }
    };

    /// A triangle, or a corner of one, and the loss on the way between it and a point that it touches.
    struct Toll {
        std::uint32_t place = 0;
        double loss = 0;
    };

    struct Distance {
        double steps = infinity;
    };

    void begin(const Position& source, double range);
    bool place_listener(const Position& listener);
    void run();
    void turn_round(const Arrival& arrival);
    bool list_fan(std::uint32_t corner, Turn turn, std::pmr::vector<Toll>& fan) const;
    void shine_taut(const Arrival& arrival, Turn turn, bool is_ring);
    void shine(Front front);
    void light(std::uint32_t triangle, const Beam& beam);
    void arrive(std::uint32_t corner, const Beam& beam);
    void offer_to_listener(const Beam& beam, double loss);
    bool is_past_limit(double distance);
    double loss_of(baked::BarrierId barrier) const;
    double loss_across(std::uint32_t edge) const;
    Heard answer() const;

    const Scene& scene_;
    const baked::Grid& grid_;
    const baked::SoundMesh* mesh_ = nullptr;
    Position source_;
    Spot mouth_;
    double range_ = 0;
    double limit_ = 0;  ///< Nothing farther matters: the range, or the best distance yet to the one listener.
    bool has_one_listener_ = false;
    bool has_run_out_ = false;  ///< Whether the limit has stopped anything.

    std::pmr::vector<Root> roots_;
    MinHeap<Arrival> arrivals_;
    SparseTable<Distance> nearest_;  ///< For each corner.
    std::pmr::vector<Front> fronts_;
    std::array<std::pmr::vector<Toll>, 2> fans_;  ///< For each `Turn`.
    std::pmr::vector<Lit> lit_;
    SparseTable<Id<Lit>> first_lit_;  ///< For each triangle.

    Position listener_;
    Spot ear_;
    std::pmr::vector<Toll> ear_triangles_;
    double best_ = infinity;
    Id<Root> best_root_;
};

}  // namespace wend
