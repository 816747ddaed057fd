#pragma once

#include "graph_search.hpp"
#include "regions.hpp"
#include "router.hpp"
#include "smoother.hpp"

namespace wend {

/// Answers a question on the navgraph, in stages that can each stop when the budget runs out.
class GraphRouter final : public Router {
public:
    GraphRouter(const Scene& scene, const Question& question, Memory memory);

    void clear() override { graph_search_.clear(); }
    void set_out() override { stage_ = join_ends(); }
    bool advance(Budget& budget, TargetTest test) override;
    bool still_holds(bool is_patient) override;
    void write(Path& path) override;

    std::size_t expanded() const override { return graph_search_.expanded(); }
    void draw_explored(FloorId floor, Canvas& canvas) const override { graph_search_.draw_explored(floor, canvas); }

private:
    enum class Stage : std::uint8_t { joining_targets, searching, smoothing, ended };

    /// Returns false if the budget ran out.
    bool run_stage(Budget& budget, TargetTest test);
    Stage join_ends();
    Stage aim_at_goal();
    bool shares_an_island() const;
    Stage settle_for_less(PathStatus why);
    Stage join_next_target(TargetTest test);
    Stage succeed();
    Stage fail(PathStatus why);
    void flood_regions();
    bool may_get_farther(bool have_blockers_changed);
    bool is_trail_open();

    const Question& question_;
    Traveller traveller_;
    Regions regions_;
    GraphSearch graph_search_;
    Smoother smoother_;

    Stage stage_ = Stage::ended;
    PathStatus status_ = PathStatus::none;
    Target goal_;
    std::pmr::vector<Join> starts_;
    std::pmr::vector<Join> goals_;
    Trail trail_;

    std::size_t targets_joined_ = 0;
    bool has_acceptable_target_ = false;
    std::pmr::vector<std::size_t> target_of_goal_;
};

}  // namespace wend
