#pragma once

#include <wend/motion/internal/roster.hpp>

#include "company.hpp"

namespace wend {

/// Moves agents, one at a time, as nearly as they wish as walls and neighbours allow. It reads the others only through
/// the throng and their followers, so any number may work at once.
class Stepper {
public:
    Stepper(const Moment& moment, Roster& roster) : now_{moment}, roster_{roster} {}

    void step(const Presence& me);

private:
    Vec2 choose(Vec2 wish, Avoidance avoidance, const Fence& fence, const Pace& pace);
    Vec2 within_hard_limits(Vec2 wish, const Fence& fence);
    bool is_pushed() const;
    float next_sight(float sight, const Pace& pace) const;

    const Moment& now_;
    Roster& roster_;
    Company company_;
};

}  // namespace wend
