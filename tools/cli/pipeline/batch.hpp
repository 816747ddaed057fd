#pragma once

#include <vector>

#include "recipe.hpp"
#include "task.hpp"

namespace wend::cli {

/// How to go about a run. None of it shows in a baked file.
struct Manner {
    unsigned jobs = 1;
    bool force = false;
    bool strict = false;      ///< A warning fails its level, which is then not written.
    bool only_looks = false;  ///< Nothing is baked or written, so products may stay stale.
};

/// Brings every source's outputs up to date, as far as each allows. There is a task for each, in their order.
std::vector<Task> run_batch(const Sources& sources, const Recipe& recipe, const Manner& manner);

}  // namespace wend::cli
