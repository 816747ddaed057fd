#pragma once

#include <wend/core/internal/min_heap.hpp>

#include "router.hpp"
#include "side/tolls.hpp"

namespace wend {

/// Answers a question on a platformer's navgraph, by A*. The graph is too small to need an index.
class SideRouter final : public Router {
public:
    SideRouter(const Scene& scene, const Question& question, Memory memory);

    void clear() override { touched_count_ = expanded_ = 0; }
    void set_out() override;
    bool advance(Budget& budget, TargetTest test) override;
    bool still_holds(bool is_patient) override;
    void write(Path& path) override;

    std::size_t expanded() const override { return expanded_; }
    void draw_explored(FloorId floor, Canvas& canvas) const override;

private:
    using NodeId = baked::SideNodeId;
    enum class Stage : std::uint8_t { joining_targets, searching, ended };

    struct Visit {
        double cost = infinity;
        baked::SideEdgeId by;           ///< None at a node that the start is joined to.
        std::uint32_t exit = no_index;  ///< The first of `exits_` from it.
        bool is_expanded = false;
    };
    /// The last part of the way to a goal: from a node or, with none, from a start on the same edge.
    struct Exit {
        NodeId node;
        platformer::Passage passage;
        std::uint32_t target = 0;
        std::uint32_t next = no_index;
    };
    struct Entry {
        double estimate = 0;
        std::uint32_t number = 0;  ///< Of a node, or after those, of an exit.

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    platformer::Foothold join(const Position& at) const;
    Visit& visit(NodeId node);
    void flood_regions();
    void add_goal(const platformer::Foothold& goal, std::uint32_t target);
    void begin_search();
    double estimate(NodeId node) const;
    void improve(NodeId node, double cost, baked::SideEdgeId by);
    void search_a_step(TargetTest test);
    void settle_for_less();
    void trace(NodeId last, const platformer::Passage& exit);
    void end(PathStatus status);

    const Question& question_;
    platformer::Tolls tolls_;
    Stage stage_ = Stage::ended;
    PathStatus status_ = PathStatus::none;
    platformer::Foothold start_;
    Target goal_;
    std::uint32_t targets_joined_ = 0;

    double aim_ = 0;      ///< The goal's x.
    double pace_ = 0;     ///< The least cost of a unit of x, or 0 for no heuristic.
    double by_link_ = 0;  ///< The least cost of a way that takes a link.

    std::pmr::vector<Visit> visits_;
    std::pmr::vector<NodeId> touched_;
    std::size_t touched_count_ = 0;  ///< Of those, how many are this search's.
    std::size_t expanded_ = 0;
    std::pmr::vector<Exit> exits_;
    MinHeap<Entry> open_;
    std::pmr::vector<std::uint8_t> is_reached_;  ///< For each region.
    std::pmr::vector<baked::SideRegionId> reached_;
    std::pmr::vector<platformer::Passage> passages_;
};

}  // namespace wend
