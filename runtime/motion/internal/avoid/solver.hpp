#pragma once

#include <optional>

#include <wend/base/vec2.hpp>

#include "kernels.hpp"

namespace wend {

/// The velocity nearest to `wish` that keeps to the limits `among` and to `max_speed`, if any does.
std::optional<Vec2> nearest_within(const Limits& limits, Bits among, Vec2 wish, double max_speed,
                                   const Kernels& kernels);

/// Makes each of those limits allow standing still.
void allow_standing(Limits& limits, Bits among);

}  // namespace wend
