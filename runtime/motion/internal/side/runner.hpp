#pragma once

#include <wend/motion/internal/roster.hpp>

namespace wend {

/// What `Pilot` and `Stepper` are to a disc, for one of a crowd's platformers. These pass through one another. It
/// changes only its own agent, and allocates nothing.
class Runner {
public:
    Runner(const Scene& scene, Roster& roster, std::uint32_t slot)
        : scene_{scene},
          member_{roster.members[slot]},
          me_{roster.followers[slot]},
          journey_{roster.journeys[slot]},
          news_{roster.news[slot]},
          legs_{roster.legs[slot]} {}

    void step(double dt, const CrowdSettings& settings);
    /// Sets off along its journey's path, which is new.
    void take_path();

private:
    PlatformControls controls(double dt);
    PlatformControls follow(double dt);
    bool is_off_its_graph() const;
    void note_progress(double dt);
    void note_link();
    void look_ahead();
    void come_to_rest();
    void ask_for_path() { news_.wants_path = news_.wants_path || !me_.is_asking; }
    /// Of the path, from the start of a leg.
    double length_from(std::uint32_t leg) const;

    const Scene& scene_;
    Member& member_;
    Follower& me_;
    const Journey& journey_;
    News& news_;
    Legs& legs_;
};

}  // namespace wend
