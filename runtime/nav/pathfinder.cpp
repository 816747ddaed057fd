#include "pathfinder.hpp"

#include "internal/search.hpp"

namespace wend {

Pathfinder::Pathfinder(const Scene& scene, AgentId agent, Memory memory)
    : agent_{agent}, search_{make_owned<Search>(memory, scene, memory)} {}
Pathfinder::Pathfinder(Pathfinder&&) noexcept = default;
Pathfinder& Pathfinder::operator=(Pathfinder&&) noexcept = default;
Pathfinder::~Pathfinder() = default;

PathStatus Pathfinder::find(const Position& from, const Position& to, Path& path, const PathOptions& options) {
    begin(from, to, options);
    return advance(Budget::unlimited, path);
}

PathStatus Pathfinder::find_nearest(const Position& from, const Targets& targets, Path& path, TargetTest test,
                                    const PathOptions& options) {
    begin_nearest(from, targets, options);
    return advance(Budget::unlimited, path, test);
}

void Pathfinder::begin(const Position& from, const Position& to, const PathOptions& options) {
    search_->begin().ask(agent_, from, to, options);
}

void Pathfinder::begin_nearest(const Position& from, const Targets& targets, const PathOptions& options) {
    search_->begin().ask(agent_, from, targets, options);
}

PathStatus Pathfinder::advance(std::size_t steps, Path& path, TargetTest test) {
    const PathStatus status = search_->advance(steps, path, test).status;
    if (status == PathStatus::searching) search_->pause();
    return status;
}

std::size_t Pathfinder::expanded() const {
    return search_->expanded();
}

void Pathfinder::draw_explored(FloorId floor, Canvas& canvas) const {
    search_->draw_explored(floor, canvas);
}

void Pathfinder::fields(Archive& archive) {
    search_->fields(archive);
}

}  // namespace wend
