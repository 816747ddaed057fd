#pragma once

#include <span>

#include "batch.hpp"

/// What `wend bake` says. Diagnostics go to standard error, each before the result that it belongs to.
namespace wend::cli {

/// The settings, sizes, counts and times of a task with one product; or, if it failed, only the diagnostics.
void report_in_full(const Task& task, const Recipe& recipe, const Manner& manner, bool as_json);

/// A line for each product, or for the source if it has none.
void report_in_brief(const Task& task, bool as_json);

/// As in "3 baked, 70 up to date, 2 failed".
void print_totals(std::span<const Task> tasks);

}  // namespace wend::cli
