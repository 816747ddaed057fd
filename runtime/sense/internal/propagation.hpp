#pragma once

#include <wend/core/internal/min_heap.hpp>
#include <wend/core/internal/sparse_table.hpp>
#include <wend/sense/hearing.hpp>
#include <wend/space/internal/mesh_walk.hpp>
#include <wend/space/shapes.hpp>

#include "pockets.hpp"

namespace wend {

inline double loudness_of(double distance, double range) {
    return distance > 0 ? std::max(1 - distance / range, 0.0) : 1;
}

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
    /// Quicker, since it goes only where they are. `answers` must be as long as `listeners`.
    void carry(const Position& source, std::span<const Position> listeners, double range, std::span<Heard> answers);
    void route(std::pmr::vector<Position>& points) const;
    void draw_reach(FloorId floor, Canvas& canvas) const;

    bool could_reach_a_link(const Position& source, double range) const;
    /// Calls `visit(circle)` for each end of a link that the spread sound has come out of, with the range that it had
    /// left.
    void for_each_outlet(auto visit) const {
        for (const Opening& end : openings_) {
            if (end.nearest <= range_)
                visit(
                    Circle{on_floor(grid_.place(end.spot.point), end.floor), (range_ - end.nearest + 1) * grid_.step});
        }
    }

private:
    using GridPoint = baked::GridPoint;
    using Turn = baked::Turn;

    /// The source, a vertex that the sound has turned round, or an end of a link that it has taken.
    struct Root {
        GridPoint at;
        FloorId floor;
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

    /// An end of a link that carries sound. The two of a link are numbered `2n` and `2n + 1`.
    struct Opening {
        Spot spot;
        FloorId floor;
        double loss = 0;
        double nearest = infinity;  ///< The least distance at which sound has come out of it.
    };

    /// A triangle from which an opening can be reached without moving, in a list for each triangle.
    struct Inlet {
        std::uint32_t opening = 0;
        double loss = 0;
        Id<Inlet> next;
    };

    static constexpr std::uint32_t opening_bit = 1U << 31U;

    struct Arrival {
        double priority = 0;
        double distance = 0;
        std::uint32_t corner = 0;  ///< On the floor of `from`; or `opening_bit` and the opening that it comes out of.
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
    bool place_listener(const Position& listener, const Spot& ear);
    Heard listen(const Position& listener, const Spot& ear);
    double& nearest_to(std::uint32_t corner);
    bool is_shut(std::uint32_t edge) const;
    bool runs_into_wall(std::uint32_t corner, GridPoint ahead) const;
    void enter_floor(FloorId floor);
    void find_openings();
    void around_inward(const Spot& spot, auto visit) const;
    void run();
    void sound_from(const Spot& spot, double distance, Id<Root> parent);
    void come_out(const Arrival& arrival);
    void turn_round(const Arrival& arrival);
    bool list_fan(std::uint32_t corner, Turn turn, std::pmr::vector<Toll>& fan) const;
    void shine_taut(const Arrival& arrival, Turn turn, bool is_ring);
    void shine(Front front);
    void light(std::uint32_t triangle, const Beam& beam);
    void arrive(std::uint32_t corner, const Beam& beam);
    void offer_to_opening(const Beam& beam, const Inlet& inlet);
    double distance_by(const Beam& beam, GridPoint point) const;
    double estimate_from(GridPoint point) const;
    void offer_to_listener(const Beam& beam, double loss);
    bool is_past_limit(double distance);
    double loss_of(baked::BarrierId barrier) const;
    double loss_across(std::uint32_t edge) const;
    Heard answer() const;

    const Scene& scene_;
    const baked::Grid& grid_;
    Pockets pockets_;
    FloorId floor_;
    const baked::SoundMesh* mesh_ = nullptr;
    // The tables cover all floors, and this one's part starts here.
    std::uint32_t first_triangle_ = 0;
    std::uint32_t first_corner_ = 0;

    Position source_;
    Spot mouth_;
    double range_ = 0;
    double limit_ = 0;  ///< Nothing farther matters: the range, or the best distance yet to the one listener.
    bool has_one_listener_ = false;
    bool is_spread_ = false;
    bool has_run_out_ = false;  ///< Whether the limit has stopped anything.

    std::pmr::vector<Root> roots_;
    MinHeap<Arrival> arrivals_;
    SparseTable<Distance> nearest_;  ///< For each sector.
    std::pmr::vector<Front> fronts_;
    std::array<std::pmr::vector<Toll>, 2> fans_;  ///< For each `Turn`.
    std::pmr::vector<Lit> lit_;
    SparseTable<Id<Lit>> first_lit_;  ///< For each triangle.
    std::pmr::vector<Opening> openings_;
    std::pmr::vector<Inlet> inlets_;
    SparseTable<Id<Inlet>> first_inlet_;  ///< For each triangle.

    Position listener_;
    Spot ear_;
    std::pmr::vector<Spot> ears_;
    std::pmr::vector<Toll> ear_triangles_;
    double best_ = infinity;
    Id<Root> best_root_;
};

}  // namespace wend
