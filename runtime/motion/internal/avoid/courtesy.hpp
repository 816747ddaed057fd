#pragma once

#include <wend/motion/internal/roster.hpp>

#include "company.hpp"

namespace wend {

Presence presence_of(const Member& member, const Follower& follower, std::uint32_t slot);

/// What one agent does about jams, in which avoidance alone would only stand still. Once agents are held up, of every
/// two one has the right of way, and the other keeps clear of it. That leaves a throng slack enough to move in, and
/// nothing to form an arch with.
class Courtesy {
public:
    Courtesy(const Moment& now, Roster& roster, const Presence& me, Company& company)
        : now_{now}, roster_{roster}, me_{me}, member_{roster.members[me.slot]}, company_{company} {}

    /// The velocity to try for. Those that it has the right of way over are struck from `company.avoided`.
    Vec2 wish_for(Vec2 errand);
    /// Notes how it fared.
    void learn(Vec2 errand, Vec2 velocity);
    /// All that a ghost does.
    void look_for_room() { parting(false); }

private:
    /// Those that it must keep clear of.
    struct Betters {
        Bits leaders = 0;  ///< They are going its way, and are ahead.
        Bits seniors = 0;
    };

    Vec2 parting(bool has_errand);
    Vec2 veered(Vec2 errand);
    double side_to_veer(Vec2 ahead);
    bool goes_round(std::uint32_t stander) const;
    Betters settle_right_of_way();
    Vec2 clear_of(const Betters& betters, Vec2 wish);
    Vec2 stepping_aside(Vec2 wish, Vec2 away, Vec2 push, double speed) const;
    bool is_fellow(const Presence& walker, const Presence& stander) const;
    bool is_walled(Vec2 direction) const;

    const Moment& now_;
    const Roster& roster_;
    const Presence& me_;
    Member& member_;
    Company& company_;
    Betters betters_;
};

}  // namespace wend
