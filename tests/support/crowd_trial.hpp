#pragma once

#include <wend/motion/crowd.hpp>

#include "levels.hpp"
#include "plain_floor.hpp"

namespace wend::test {

struct Disc {
    Position at;
    double radius = 0;
};

/// The most that any two on one floor overlap, as a share of the sum of their radii.
double deepest_overlap(std::vector<Disc> discs);

/// A crowd that is watched on every step, by geometry that shares no code with it.
class CrowdTrial {
public:
    struct Heard {
        double time = 0;
        CrowdEvent event;
    };

    explicit CrowdTrial(source::Level level, const CrowdSettings& settings = {});
    explicit CrowdTrial(std::string_view json, const CrowdSettings& settings = {})
        : CrowdTrial{parsed(json), settings} {}

    /// These throw if the crowd refuses.
    AgentHandle add(const CrowdAgent& agent);
    AgentHandle send(const CrowdAgent& agent, const Position& goal, const Trip& trip = {});

    void step();
    void run(double seconds);
    /// Returns whether it came true in time.
    bool run_until(FunctionRef<bool()> is_done, double seconds);
    bool run_until_all(Activity activity, double seconds);

    Vec2 point(AgentHandle agent) const { return crowd.motion(agent).position.point(); }
    Activity activity(AgentHandle agent) const { return crowd.progress(agent).activity; }
    std::size_t count(Activity activity) const;
    /// Each event's kind, and the name of its door or link.
    std::vector<std::string> story_of(AgentHandle agent) const;

    source::Level source;
    Scene scene;
    Crowd crowd;
    std::vector<AgentHandle> agents;
    double dt = 1. / 30;
    double time = 0;
    std::vector<Heard> heard;

    double deepest_overlap = 0;
    /// The most that a wall or a closed door has come within an agent's radius, anywhere along a step, as a share of
    /// it.
    double deepest_in_wall = 0;

private:
    std::vector<PlainFloor> floors_;
    std::uint64_t revision_ = 0;
};

}  // namespace wend::test
