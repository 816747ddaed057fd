#include "tolls.hpp"

#include <wend/baked/internal/level_file.hpp>
#include <wend/space/internal/side_blockers.hpp>

namespace wend::platformer {

void Tolls::capture(AgentId agent, const Filter& filter) {
    agent_ = agent;
    graph_ = scene_.level().baked().side_graphs[agent.index];
    rules_.capture(scene_, filter);
    is_open_.resize(scene_.level().catalog().doors.size());
    for (std::size_t i = 0; i < is_open_.size(); ++i) is_open_[i] = scene_.is_open(DoorId{i}) ? 1 : 0;
}

Hitbox Tolls::hitbox() const {
    return {scene_.level()[agent_].physique, scene_.level().baked().space.grid};
}

double Tolls::cost(const baked::SideEdge& edge) const {
    const auto has_no_floor = [&](baked::SideNodeId node) {
        const DoorId door = graph_.nodes[node].rests_on;
        return door && is_open_[door.index] != 0;
    };
    const double rate = edge.terrain == baked::bare_ground ? 1 : rules_.rate(graph_.terrains[edge.terrain]);
    if (rate == infinity || has_no_floor(edge.from) || has_no_floor(edge.to)) return infinity;
    return edge.link ? rules_.cost(edge.link) : edge.seconds * rate;
}

double Tolls::cost(const Passage& passage) const {
    const double whole = cost(graph_.edges()[passage.edge]);
    return whole == infinity || (!scene_.blockers().empty() && is_blocked(passage)) ? infinity : whole * passage.share;
}

bool Tolls::is_blocked(const Passage& passage) const {
    const baked::SideEdge& edge = graph_.edges()[passage.edge];
    if (edge.flight) return blocker_on(scene_, passage.from, graph_.flights[edge.flight], hitbox()) != BlockerHandle{};
    const Position& first = edge.link ? passage.to : passage.from;
    return blocker_on(scene_, first.floor, {first.point(), passage.to.point()}, hitbox()) != BlockerHandle{};
}

}  // namespace wend::platformer
