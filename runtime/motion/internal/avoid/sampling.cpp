#include "sampling.hpp"

#include <wend/base/internal/geometry.hpp>
#include <wend/base/maths.hpp>
#include <wend/core/internal/hot_loops.hpp>

namespace wend {

Vec2 best_sample(const Encounters& met, Bits among, const Pace& pace, Vec2 wish, bool is_reciprocal) {
    const Vec2 present{pace.velocity_x, pace.velocity_y};
    const auto penalty_of = [&](Vec2 velocity, double to_beat) {
        const double astray = distance(velocity, wish) / pace.max_speed;
        double nearness = 0;  // from 0 at the horizon to 1 at once
        for_each_bit(astray < to_beat ? among : 0, [&](std::uint32_t i) {
            const Vec2 own = is_reciprocal ? present + (velocity - present) / met.share[i] : velocity;
            const Vec2 closing = own - Vec2{met.velocity_x[i], met.velocity_y[i]};
            const double speed = length(closing);
            if (speed == 0) return;
            const double seconds = travel_to_point({met.x[i], met.y[i]}, closing / speed, met.reach[i]) / speed;
            nearness = std::max(nearness, 1 - std::max(seconds, 0.0) * pace.per_horizon);
        });
        return astray + 2 * nearness;
    };

    Vec2 best = wish;
    double least = penalty_of(wish, infinity);
    const auto consider = [&](Vec2 velocity) {
        if (const double penalty = penalty_of(velocity, least); penalty < least) {
            least = penalty;
            best = velocity;
        }
    };
    if (least == 0) return best;
    consider({});
    // The turns are closest together near the wish. Of two that tie, all agents take the same hand.
    const Vec2 ahead = wish != Vec2{} ? normalized(wish) : Vec2{1, 0};
    for (int turn = 0; turn <= 20; ++turn) {
        const int out = (turn + 1) / 2;
        const Vec2 direction = rotated(ahead, direction_at((turn % 2 == 1 ? 1 : -1) * out * (0.1 + 0.02 * out)));
        for (const double share : {1.0, 0.65, 0.3}) consider(direction * (share * pace.max_speed));
    }
    return best;
}

}  // namespace wend
