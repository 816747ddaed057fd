#pragma once

#include <wend/core/archive.hpp>

#include "run.hpp"

/// The fields of thinkers, for snapshots. A row is saved node by node, so its layout is no part of the format.
namespace wend::decide {

void fields(Archive& archive, Society& society);

/// Returns whether the planner is in the desk's queue.
bool planner_fields(Archive& archive, const Run& run, const Step& step);
/// After the thinkers, of whose planners `queued` have said so.
void desk_fields(Archive& archive, Society& society, std::size_t queued);

}  // namespace wend::decide
