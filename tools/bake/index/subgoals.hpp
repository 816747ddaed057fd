#pragma once

#include <wend/bake/job.hpp>
#include <wend/nav/internal/graph_view.hpp>

namespace wend::bake {

/// An index with no labels yet; or an empty one, if even that would be over the budget.
baked::GraphIndex find_subgoals(const Job& job, const GraphView& graph);

/// The cost of an arc with everything open, as the designer set it.
double authored_cost(const Job& job, const GraphView& graph, const baked::GraphIndex& index, baked::SubgoalId from,
                     const baked::Arc& arc);

}  // namespace wend::bake
