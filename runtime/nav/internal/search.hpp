#pragma once

#include <wend/space/scene.hpp>

#include "journal.hpp"
#include "router.hpp"

namespace wend {

/// One question on its way to an answer, which starts again if the scene overtakes it. A `Pathfinder` is one of these,
/// and a `SearchQueue` has a few.
class Search {
public:
    Search(const Scene& scene, Memory memory);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    ~Search();

    /// Drops any search under way. Fill in the question that it returns.
    Question& begin();
    struct Slice {
        PathStatus status = PathStatus::none;
        std::size_t steps = 0;  ///< All that were given, unless the search has ended.
    };
    /// `path` is written only when the search ends.
    Slice advance(std::size_t steps, Path& path, TargetTest test);
    /// Call it after some slices that have not ended it, before the scene can change or it is saved.
    void pause();
    void fields(Archive& archive);

    std::size_t expanded() const { return router_ ? router_->expanded() : 0; }
    void draw_explored(FloorId floor, Canvas& canvas) const {
        if (router_) router_->draw_explored(floor, canvas);
    }

private:
    enum class Stage : std::uint8_t { idle, asked, under_way };

    /// Returns whether it has ended.
    bool work(Path& path, TargetTest test);
    Router& choose_router();

    const Scene& scene_;
    Memory memory_;
    Question question_;
    Owned<class GraphRouter> graph_router_;  ///< Each is made when first asked for.
    Owned<class MeshRouter> mesh_router_;
    Owned<class SideRouter> side_router_;
    Router* router_ = nullptr;

    Stage stage_ = Stage::idle;
    Budget budget_;
    int restarts_ = 0;

    Journal journal_;
    std::size_t steps_since_pause_ = 0;
    std::pmr::vector<std::uint8_t> verdicts_;  ///< Of the target test, for a replay.
};

}  // namespace wend
