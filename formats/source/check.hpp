#pragma once

#include <wend/source/diagnostics.hpp>
#include <wend/source/level.hpp>

namespace wend::source {

/// Reports everything that makes `level` unfit to bake, short of working out its geometry: names that are unknown or
/// used twice, numbers that are not finite or out of range, shapes with too few points, and sizes past the limits.
/// Returns whether it is fit.
bool check(const Level& level, Diagnostics& diagnostics);

}  // namespace wend::source
