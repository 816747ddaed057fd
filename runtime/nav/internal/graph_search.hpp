#pragma once

#include <wend/core/internal/min_heap.hpp>
#include <wend/core/internal/sparse_table.hpp>

#include "budget.hpp"
#include "estimate.hpp"
#include "label_query.hpp"
#include "trail.hpp"

namespace wend {

/// The least-cost trail between two sets of joins: read from the labels if they hold it, or else searched for, best
/// first, over the subgoals or over every node.
class GraphSearch {
public:
    enum class Outcome : std::uint8_t { searching, found, exhausted };

    GraphSearch(const Traveller& traveller, Memory memory);

    /// Forgets the last search.
    void clear();
    /// The spans must last as long as the search.
    void set_ends(std::span<const Join> starts, std::span<const Join> goals, bool use_index);

    /// Returns whether the labels settle the matter with a trail, blockers aside.
    bool look_up(Trail& trail);

    /// With no `goal` to aim at, this is Dijkstra's search. It heeds the cuts that the traveller has found.
    void begin(std::optional<Vec2> goal);
    /// `accept` is given the number of each goal join as the search arrives by it, cheapest first.
    Outcome advance(Budget& budget, FunctionRef<bool(std::size_t)> accept, Trail& trail);

    std::size_t expanded() const { return expanded_; }
    void draw_explored(FloorId floor, Canvas& canvas) const;

private:
    /// What is searched.
    enum class Vertices : std::uint8_t {
        nodes,
        subgoals,  ///< Along the baked arcs.
        corners,   ///< The subgoals and the corners of blockers, all numbered as nodes.
    };

    /// A vertex at which a trail may begin or end, with the whole cost between it and the end of the path.
    struct Port {
        std::uint32_t vertex = 0;
        std::uint32_t join = 0;
        baked::Way way;  ///< Between the join's node and the vertex, if they differ.
        Id<Port> next;   ///< Another exit at the same vertex.
        double cost = 0;
        baked::Cell cell;          ///< The vertex's. This and the next are set only for a subgoal.
        baked::Moves made_of = 0;  ///< Of the walk to it.
    };

    /// A trail that meets no subgoal.
    struct Direct {
        double cost = infinity;
        std::size_t start = 0;
        std::size_t goal = 0;
    };

    struct Visit {
        double cost = infinity;
        double estimate = -1;
        std::uint32_t parent = no_index;
        baked::Way way;  ///< From the parent.
        Id<Port> first_exit;
        baked::Moves made_of = 0;  ///< Of that way, between subgoals.
        bool is_settled = false;
    };

    struct KnownCost {
        double cost = -1;
    };

    struct Open {
        double total = 0;
        float estimate = 0;
        std::uint32_t item = 0;  ///< A vertex, or `exit_bit` and the number of an exit.

        bool operator<(const Open& other) const {
            if (total != other.total) return total < other.total;
            return estimate != other.estimate ? estimate < other.estimate : item < other.item;
        }
    };
    static constexpr std::uint32_t exit_bit = 1U << 31U;

    std::size_t vertex_count() const {
        return over_ == Vertices::subgoals ? index_.subgoals.size() : graph_.nodes.size();
    }
    /// `no_index` unless the node is a vertex.
    std::uint32_t vertex_at(baked::NodeId id) const;
    void list_ports(std::span<const Join> joins, std::pmr::vector<Port>& ports);
    void drop_dead_ends();
    baked::Moves moves_to_better_joins(const Join& join, std::span<const Join> joins) const;
    double direct_cost(const Join& start, const Join& goal, double to_beat) const;
    Direct best_direct(double to_beat) const;
    void write_direct(const Direct& direct, Trail& trail) const;
    void open_trail(const Port& entrance, Trail& trail) const;
    void close_trail(const Port& exit, Trail& trail) const;
    void trace_back(const Port& exit, Trail& trail);
    std::optional<baked::Way> baked_way(std::uint32_t from, std::uint32_t to) const;
    Trail::Hop hop_to(std::uint32_t vertex, baked::Way way = {}) const;

    void expand_node(std::uint32_t vertex, double cost);
    void expand_subgoal(std::uint32_t vertex, double cost, baked::Moves arrived_by);
    void expand_corner(std::uint32_t vertex, double cost, baked::Moves arrived_by);
    void follow_edges(baked::NodeId from, double cost);
    void reach(std::uint32_t vertex, double cost, std::uint32_t parent, baked::Way way, baked::Moves made_of = 0);
    double estimate_from(std::uint32_t vertex);
    double estimate_by_labels(baked::NodeId node);

    const Traveller& traveller_;
    const GraphView& graph_;
    const baked::GraphIndex& index_;

    std::span<const Join> starts_;
    std::span<const Join> goals_;
    Vertices over_ = Vertices::nodes;
    bool has_labels_ = false;
    std::pmr::vector<Port> entrances_;
    std::pmr::vector<Port> exits_;
    SparseTable<Id<Port>> port_at_;  ///< For each vertex, while ports are being listed.
    LabelQuery labels_;
    std::pmr::vector<std::uint32_t> vertices_;

    std::optional<Estimate> estimate_;
    SparseTable<KnownCost> label_estimates_;  ///< For each subgoal, in a search over corners.
    Direct direct_;
    SparseTable<Visit> visits_;
    MinHeap<Open> open_;
    std::size_t expanded_ = 0;
};

}  // namespace wend
