#include "search.hpp"

#include "graph_router.hpp"
#include "mesh_router.hpp"
#include "side_router.hpp"

namespace wend {
namespace {

/// What the fixed part of a search costs, in the time of expanding a node.
constexpr std::size_t steps_to_set_out = 64;

/// Doors that take turns can block every path just as it is found. After this many, the next is found in one go.
constexpr int most_sliced_restarts = 3;

}  // namespace

Search::Search(const Scene& scene, Memory memory) : scene_{scene}, memory_{memory}, question_{memory} {}
Search::~Search() = default;

Question& Search::begin() {
    stage_ = Stage::asked;
    budget_ = {};
    restarts_ = 0;
    router_ = nullptr;
    return question_;
}

Search::Slice Search::advance(std::size_t steps, Path& path, TargetTest test) {
    if (stage_ == Stage::idle) return {PathStatus::none, steps};
    budget_.grant(steps);
    if (!work(path, test)) return {PathStatus::searching, steps};
    stage_ = Stage::idle;
    return {path.status, steps - std::min(budget_.left(), steps)};
}

bool Search::work(Path& path, TargetTest test) {
    if (stage_ == Stage::asked) {
        if (!budget_.spend(steps_to_set_out)) return false;
        if (!scene_.level().catalog().agents.has(question_.agent)) {
            path.clear(PathStatus::start_blocked);
            return true;
        }
        question_.add_keys_of(scene_.level()[question_.agent]);
        stage_ = Stage::under_way;
        router_ = &choose_router();
        router_->clear();
        router_->set_out();
    }
    while (router_->advance(budget_, test)) {
        // "No way there" was true a moment ago, so a door that never rests need not keep it from being said.
        if (router_->still_holds(restarts_ < most_sliced_restarts)) {
            router_->write(path);
            path.agent = question_.agent;
            path.is_for_platformer = router_ == side_router_.get();
            path.revision = scene_.revision();
            return true;
        }
        // At once, while whatever blocked the path is still in the way.
        if (++restarts_ > most_sliced_restarts) budget_.grant(Budget::unlimited);
        router_->set_out();
    }
    return false;
}

Router& Search::choose_router() {
    const auto ready = [this]<class Kind>(Owned<Kind>& router) -> Router& {
        if (!router) router = make_owned<Kind>(memory_, scene_, question_, memory_);
        return *router;
    };
    if (question_.via != Via::mesh && scene_.level()[question_.agent].is_platformer) return ready(side_router_);
    return question_.via == Via::graph ? ready(graph_router_) : ready(mesh_router_);
}

}  // namespace wend
