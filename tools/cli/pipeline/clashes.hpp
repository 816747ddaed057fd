#pragma once

#include <span>

#include "task.hpp"

namespace wend::cli {

/// Fails every product that would be written over another, or over a file that any of the tasks reads.
void refuse_clashes(std::span<Task> tasks);

}  // namespace wend::cli
