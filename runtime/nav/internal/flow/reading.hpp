#pragma once

#include <wend/nav/flow_field.hpp>

#include "chart.hpp"

namespace wend {

/// Over open ground, the blend of the four arrows round about. Elsewhere a blend could point into a wall, so it is
/// the straight walk to whichever node nearby leaves the least to go.
Flow read_flow(const Scene& scene, const Chart& chart, const Position& at);

}  // namespace wend
