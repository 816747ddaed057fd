#pragma once

#include <wend/motion/body.hpp>

/// The two halves of `move`, between which a crowd applies its hard limits.
namespace wend {

/// The velocity nearest to `wanted` that it can take on within `dt`. A vehicle's heading turns.
Vec2 respond(Mover& mover, Vec2 wanted, double dt);

void travel(Mover& mover, Vec2 velocity, Vec2 look, double dt);

/// Toward a point at `offset`, as fast as lets it turn onto the point, and stop within `run_out` beyond it.
Vec2 approach(const Mover& mover, Vec2 offset, double run_out, double dt);

inline Vec2 finite_or_zero(Vec2 vector) {
    return length_squared(vector) < infinity ? vector : Vec2{};
}

}  // namespace wend
