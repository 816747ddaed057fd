#pragma once

#include "subgoals.hpp"

namespace wend::bake {

/// Labels for the subgoals of `index`. There are none if they would not fit in the rest of the budget, or if the costs
/// range too widely for 32-bit distances to tell paths apart.
baked::HubLabels label_subgoals(const Job& job, const GraphView& graph, const baked::GraphIndex& index,
                                FunctionRef<void(double)> on_progress);

}  // namespace wend::bake
