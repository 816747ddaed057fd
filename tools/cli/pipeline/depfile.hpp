#pragma once

#include <span>
#include <string>

#include "task.hpp"

namespace wend::cli {

/// Writes one rule in Make's syntax, which Ninja reads too: the outputs depend on every file that was read. Those
/// tools go by times, so an output that was skipped is marked as modified if an input is newer.
void write_depfile(const std::string& path, std::span<const Task> tasks);

}  // namespace wend::cli
