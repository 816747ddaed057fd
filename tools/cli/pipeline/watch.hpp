#pragma once

#include <functional>
#include <span>
#include <vector>

#include "task.hpp"

namespace wend::cli {

struct Watch {
    std::function<Sources()> find;
    std::function<std::vector<Task>(const Sources&)> run;
    /// Given the tasks of the first run, and after that those that were baked or whose inputs have changed.
    std::function<void(const Sources&, std::span<const Task>)> tell;
};

/// Runs now, and again whenever a source comes or goes, or a file that one needs or gives changes. It polls, since
/// that works alike on every system and on shared drives. Only a signal or an exception ends it.
[[noreturn]] void watch(const Watch& steps);

}  // namespace wend::cli
