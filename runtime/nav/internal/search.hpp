#pragma once

#include "graph_search.hpp"
#include "question.hpp"
#include "regions.hpp"
#include "smoother.hpp"

namespace wend {

/// One question on its way to an answer, in stages that can each stop when the budget runs out. A `Pathfinder` is one
/// of these, and a `SearchQueue` has a few.
class Search {
public:
    Search(const Scene& scene, Memory memory);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    ~Search() = default;

    /// Drops any search under way. Fill in the question that it returns.
    Question& begin();
    struct Slice {
        PathStatus status = PathStatus::none;
        std::size_t steps = 0;  ///< All that were given, unless the search has ended.
    };
    /// `path` is written only when the search ends.
    Slice advance(std::size_t steps, Path& path, TargetTest test);

    std::size_t expanded() const { return graph_search_.expanded(); }
    void draw_explored(FloorId floor, Canvas& canvas) const { graph_search_.draw_explored(floor, canvas); }

private:
    enum class Stage : std::uint8_t { idle, setting_out, joining_targets, searching, smoothing, ended };

    /// Returns false if the budget ran out.
    bool run_stage(TargetTest test);
    Stage set_out();
    Stage aim_at_goal();
    bool shares_an_island() const;
    Stage settle_for_less(PathStatus why);
    Stage join_next_target(TargetTest test);
    Stage succeed();
    Stage fail(PathStatus why);
    bool still_holds();
    bool is_trail_open();
    void write(Path& path);

    std::size_t target_count() const;
    Target target(std::size_t number) const;

    Question question_;
    Traveller traveller_;
    Regions regions_;
    GraphSearch graph_search_;
    Smoother smoother_;

    Stage stage_ = Stage::idle;
    Budget budget_;
    int restarts_ = 0;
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
