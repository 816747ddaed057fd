#include "graph_blockers.hpp"

#include <wend/space/internal/shared_work.hpp>

namespace wend {

void GraphBlockers::capture() {
    const Blockers& blockers = scene_.blockers();
    revision_ = blockers.revision();
    shapes_ = blockers.empty() ? nullptr : &blockers;
    cuts_ = nullptr;
    splits_ = nullptr;
}

void GraphBlockers::find_cuts(AgentId agent, const GraphView& graph, double clearance) {
    if (!shapes_) return;
    agent_ = agent;
    SharedWork& shared = scene_.shared_work();
    const auto& cuts = shared.get<GraphCuts>(SharedWork::Topic::graph_cuts, agent, revision_,
                                             [&](GraphCuts& work) { work.update(graph, *shapes_, clearance); });
    if (cuts.empty()) return;
    cuts_ = &cuts;
    const auto& splitter = shared.get<GraphSplitter>(SharedWork::Topic::graph_regions, agent, revision_,
                                                     [&](GraphSplitter& work) { work.update(graph, cuts); });
    splits_ = splitter.splits();
}

void GraphBlockers::keep() {
    if (!shapes_) return;
    if (kept_shapes_.revision() != revision_) kept_shapes_ = *shapes_;
    shapes_ = &kept_shapes_;

    if (!cuts_) return;
    if (kept_for_ != std::pair{agent_, revision_}) {
        kept_for_.reset();  // in case the host's memory throws
        kept_cuts_ = *cuts_;
        if (splits_) kept_splits_ = *splits_;
        kept_for_ = {agent_, revision_};
    }
    cuts_ = &kept_cuts_;
    if (splits_) splits_ = &kept_splits_;
}

}  // namespace wend
