#pragma once

#include <wend/space/scene.hpp>

#include "graph_splits.hpp"

namespace wend {

/// The blockers as one search on the navgraph sees them. It reads the scene's, and the shared work on them, until it
/// has to pause; only then does it take copies.
class GraphBlockers {
public:
    GraphBlockers(const Scene& scene, Memory memory)
        : scene_{scene}, kept_shapes_{memory}, kept_cuts_{memory}, kept_splits_{memory} {}

    /// Turns to the blockers as they are now, with no cuts or splits.
    void capture();
    /// Adds those, working them out if no other query has. The scene must not have changed since `capture`.
    void find_cuts(AgentId agent, const GraphView& graph, double clearance);
    /// Makes all this last through changes to the scene, of which there must have been none yet.
    void keep();
    bool is_stale() const { return revision_ != scene_.blockers().revision(); }

    bool empty() const { return shapes_ == nullptr; }
    bool any_near(FloorId floor, const Segment& walk, double gap) const {
        return shapes_ && shapes_->any_near(floor, walk, gap);
    }
    /// Each is null if it would make no difference.
    const GraphCuts* cuts() const { return cuts_; }
    const GraphSplits* splits() const { return splits_; }

private:
    const Scene& scene_;
    std::uint64_t revision_ = 0;
    AgentId agent_;
    const Blockers* shapes_ = nullptr;
    const GraphCuts* cuts_ = nullptr;
    const GraphSplits* splits_ = nullptr;

    Blockers kept_shapes_;
    GraphCuts kept_cuts_;
    GraphSplits kept_splits_;
    std::optional<std::pair<AgentId, std::uint64_t>> kept_for_;  ///< The agent and revision of those last two.
};

}  // namespace wend
