#pragma once

#include <wend/import/read_level.hpp>

#include "options.hpp"

namespace wend::cli {

/// Adds `--solid` and `--level`, which every verb that reads a source takes.
void add_source_options(Options& options, source::ReadOptions& into);

}  // namespace wend::cli
