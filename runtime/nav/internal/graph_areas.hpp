#pragma once

#include "question.hpp"
#include "trail.hpp"

namespace wend {

/// Fills in `path.areas`. If `path` is `trail` unfolded, most are read from the terrains; if it was smoothed, all are
/// looked for under its legs.
void list_areas(const Trail& trail, const Traveller& traveller, const Question& question, Path& path);

}  // namespace wend
