#pragma once

#include <span>

#include "batch.hpp"

namespace wend::cli {

/// Bakes and writes the stale products, side by side. One that `is_alone` shows its stages as it goes, and keeps its
/// file for the report.
void bake_stale(std::span<Task> tasks, const Recipe& recipe, const Manner& manner, bool is_alone);

/// Fails the product if it or its source has a warning.
void hold_to_strict(const Task& task, Product& product);

}  // namespace wend::cli
