#pragma once

#include <wend/base/internal/geometry.hpp>
#include <wend/motion/internal/roster.hpp>

namespace wend {

/// Turns one agent's order into a velocity, as if it were alone. It changes only that agent, and allocates nothing, so
/// any number may work at once.
class Pilot {
public:
    Pilot(const Scene& scene, Roster& roster, std::uint32_t slot)
        : scene_{scene},
          roster_{roster},
          member_{roster.members[slot]},
          me_{roster.followers[slot]},
          journey_{roster.journeys[slot]},
          news_{roster.news[slot]} {}

    void set_errand(double dt, const CrowdSettings& settings);

    /// Sets off along its journey's path, which is new.
    void take_path();

private:
    Vec2 errand(double dt, const CrowdSettings& settings);
    Vec2 rest();
    void notice_goal(const Flow& way);
    Vec2 wait(double dt);
    Vec2 walk(double dt);
    Vec2 flow(double dt);
    void cross(double dt);
    void emerge();

    Vec2 way_point(std::uint32_t number) const;
    void aim_at(std::uint32_t leg);
    bool has_rounded_corner() const;
    bool has_link_ahead() const;
    void look_ahead();
    bool is_stale() const;
    bool is_snagged() const;
    std::int8_t side_to_dodge() const;
    bool cut_corner();
    bool is_over_ground_of(std::uint32_t leg, Vec2 to) const;
    bool can_see(Vec2 point) const;
    bool can_walk(const Segment& line) const;
    bool can_walk_to(Vec2 point) const { return can_walk({here(), point}); }

    /// The last stretch to a goal or a link.
    Vec2 finish(Vec2 offset, double dt);
    bool can_stop(double dt) const;
    bool is_at_link(Vec2 offset) const;
    void enter_link(LinkId link, const Position& exit);
    void note_progress(double remaining, double dt);
    bool should_settle(double dt) const;
    void come_to_rest();
    void ask_for_path() { news_.wants_path = news_.wants_path || !me_.is_asking; }

    Vec2 here() const { return member_.mover.motion.position.point(); }
    FloorId floor() const { return member_.mover.motion.position.floor; }
    const Body& body() const { return member_.mover.body; }

    const Scene& scene_;
    const Roster& roster_;
    Member& member_;
    Follower& me_;
    const Journey& journey_;
    News& news_;
    bool is_time_to_look_ = false;
};

}  // namespace wend
