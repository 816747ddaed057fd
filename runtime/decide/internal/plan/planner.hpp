#pragma once

#include <wend/decide/internal/run.hpp>
#include <wend/decide/plan.hpp>

/// The node that makes plans and follows them.
namespace wend::decide {

std::size_t planner_memory(const baked::Domain& domain);

Status tick_planner(Run& run, const Step& step, Cell& cell);
/// After its operator has been stopped.
void stop_planner(Run& run, const Step& step);
/// In the order that they asked, for as long as the budget lasts.
void serve_waiting_planners(Society& society);

Plan plan_in_hand(const Run& run, const Step& step);
/// What a search would give now. It changes nothing in the thinker.
Plan try_plan(Run& run, const Step& step);

}  // namespace wend::decide
