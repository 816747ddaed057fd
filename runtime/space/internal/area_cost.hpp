#pragma once

#include <algorithm>

#include <wend/base/vec2.hpp>

namespace wend {

/// A cost given in play, kept within the range of a level's. Infinity and NaN forbid the area.
inline double usable_cost(double cost) {
    return cost < infinity ? std::clamp(cost, 1e-6, 1e9) : infinity;
}

}  // namespace wend
