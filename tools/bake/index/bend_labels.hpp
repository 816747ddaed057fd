#pragma once

#include <wend/bake/job.hpp>

namespace wend::bake {

/// Hub labels over the graph of taut lines between a mesh's bends and landings; or none, if they would not fit in what
/// `index`, which has its soundings, leaves of the budget.
baked::HubLabels label_bends(const Job& job, const baked::Navmesh& mesh, const baked::MeshIndex& index,
                             FunctionRef<void(double)> on_progress);

}  // namespace wend::bake
