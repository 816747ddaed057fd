#include "search.hpp"

#include "graph_router.hpp"
#include "mesh_router.hpp"
#include "nav_fields.hpp"
#include "side_router.hpp"

namespace wend {
namespace {

/// What the fixed part of a search costs, in the time of expanding a node.
constexpr std::size_t steps_to_set_out = 64;

/// Doors that take turns can block every path just as it is found. After this many, the next is found in one go.
constexpr int most_sliced_restarts = 3;

}  // namespace

Search::Search(const Scene& scene, Memory memory)
    : scene_{scene}, memory_{memory}, question_{memory}, journal_{memory}, verdicts_{memory} {}
Search::~Search() = default;

Question& Search::begin() {
    stage_ = Stage::asked;
    budget_ = {};
    restarts_ = 0;
    router_ = nullptr;
    journal_.clear();
    steps_since_pause_ = 0;
    verdicts_.clear();
    return question_;
}

Search::Slice Search::advance(std::size_t steps, Path& path, TargetTest test) {
    if (stage_ == Stage::idle) return {PathStatus::none, steps};
    budget_.grant(steps);
    const auto noted_test = [&](const Target& target) {
        return verdicts_.emplace_back(!test || test(target) ? 1 : 0) != 0;
    };
    if (!work(path, steps < Budget::unlimited ? TargetTest{noted_test} : test)) {
        steps_since_pause_ += steps;
        return {PathStatus::searching, steps};
    }
    stage_ = Stage::idle;
    return {path.status, steps - std::min(budget_.left(), steps)};
}

void Search::pause() {
    if (steps_since_pause_ > 0) journal_.note(scene_, std::exchange(steps_since_pause_, 0));
}

void Search::fields(Archive& archive) {
    if (!is_of_level(archive, scene_.level())) return;
    bool is_idle = stage_ == Stage::idle;
    archive(is_idle);
    if (archive.is_restoring()) begin();
    if (is_idle) {
        stage_ = Stage::idle;
        return;
    }
    archive(question_, journal_, verdicts_);
    if (!archive.is_restoring()) return;

    Path path{memory_};
    std::size_t asked = 0;
    const auto old_test = [&](const Target&) { return asked < verdicts_.size() && verdicts_[asked++] != 0; };
    bool has_ended = false;
    journal_.replay(archive, scene_, [&](std::size_t steps) {
        budget_.grant(steps);
        has_ended = has_ended || work(path, old_test);
    });
    // The release that saved it took more steps than this one needs.
    if (has_ended) begin();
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
