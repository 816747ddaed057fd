#include "crowd_trial.hpp"

#include <algorithm>
#include <stdexcept>

namespace wend::test {

double deepest_overlap(std::vector<Disc> discs) {
    std::ranges::sort(discs, {}, [](const Disc& disc) { return disc.at.x - disc.radius; });
    double deepest = 0;
    for (auto a = discs.begin(); a != discs.end(); ++a) {
        for (auto b = a + 1; b != discs.end() && b->at.x - b->radius < a->at.x + a->radius; ++b) {
            const double reach = a->radius + b->radius;
            if (a->at.floor == b->at.floor && std::abs(a->at.y - b->at.y) < reach)
                deepest = std::max(deepest, 1 - distance(a->at.point(), b->at.point()) / reach);
        }
    }
    return deepest;
}

CrowdTrial::CrowdTrial(source::Level level, const CrowdSettings& settings)
    : source{std::move(level)}, scene{baked(source)}, crowd{scene, settings} {}

AgentHandle CrowdTrial::add(const CrowdAgent& agent) {
    if (!crowd.contains(agents.emplace_back(crowd.add(agent)))) throw std::invalid_argument{"the agent was refused"};
    return agents.back();
}

AgentHandle CrowdTrial::send(const CrowdAgent& agent, const Position& goal, const Trip& trip) {
    if (!crowd.go_to(add(agent), goal, trip)) throw std::invalid_argument{"the goal was refused"};
    return agents.back();
}

void CrowdTrial::step() {
    if (floors_.empty() || revision_ != scene.revision()) {
        revision_ = scene.revision();
        floors_.clear();
        for (std::size_t floor = 0; floor < source.floors.size(); ++floor)
            floors_.emplace_back(source, scene, FloorId{floor});
    }
    std::erase_if(agents, [&](AgentHandle agent) { return !crowd.contains(agent); });
    std::vector<Position> before;
    before.reserve(agents.size());
    for (const AgentHandle agent : agents) before.push_back(crowd.motion(agent).position);

    time += dt;
    const std::span<const CrowdEvent> events = crowd.step(dt);
    for (const CrowdEvent& event : events) heard.push_back({time, event});

    std::vector<Disc> discs;
    for (std::size_t i = 0; i < agents.size(); ++i) {
        if (activity(agents[i]) == Activity::on_link) continue;
        const auto& [at, radius] =
            discs.emplace_back(Disc{crowd.motion(agents[i]).position, crowd.body(agents[i]).radius});
        const bool has_jumped = std::ranges::any_of(events, [&](const CrowdEvent& event) {
            return event.agent == agents[i] && event.kind == CrowdEventKind::link_left;
        });
        const Side walk{has_jumped ? at.point() : before[i].point(), at.point()};
        const PlainFloor& floor = floors_[at.floor.index];
        deepest_in_wall = std::max(deepest_in_wall, floor.is_open(at.point()) ? 1 - floor.gap(walk) / radius : 1);
    }
    deepest_overlap = std::max(deepest_overlap, test::deepest_overlap(std::move(discs)));
}

void CrowdTrial::run(double seconds) {
    run_until([] { return false; }, seconds);
}

bool CrowdTrial::run_until(FunctionRef<bool()> is_done, double seconds) {
    for (const double end = time + seconds - dt / 2; time < end;) {
        step();
        if (is_done()) return true;
    }
    return false;
}

bool CrowdTrial::run_until_all(Activity activity, double seconds) {
    return run_until([&] { return count(activity) == agents.size(); }, seconds);
}

std::size_t CrowdTrial::count(Activity activity) const {
    return static_cast<std::size_t>(
        std::ranges::count(agents, activity, [&](AgentHandle agent) { return this->activity(agent); }));
}

std::vector<std::string> CrowdTrial::story_of(AgentHandle agent) const {
    std::vector<std::string> story;
    for (const auto& [when, event] : heard) {
        if (event.agent != agent) continue;
        std::string& line = story.emplace_back(to_string(event.kind));
        if (event.door) line.append(" ").append(scene.level()[event.door].name);
        if (event.link) line.append(" ").append(scene.level()[event.link].name);
    }
    return story;
}

}  // namespace wend::test
