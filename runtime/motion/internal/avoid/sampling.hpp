#pragma once

#include <wend/base/vec2.hpp>

#include "kernels.hpp"

namespace wend {

/// Of a fan of velocities, the one with the best balance of nearness to `wish` and time before it hits one of the
/// neighbours `among`. These are velocity obstacles (Fiorini and Shiller, 1998); or, if `is_reciprocal`, their
/// reciprocal form (van den Berg, Lin and Manocha, 2008).
Vec2 best_sample(const Encounters& met, Bits among, const Pace& pace, Vec2 wish, bool is_reciprocal);

}  // namespace wend
