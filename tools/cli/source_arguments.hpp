#pragma once

#include <wend/import/read_level.hpp>

#include "options.hpp"

namespace wend::cli {

/// Adds `--solid` and `--level`, which every verb that reads a source takes.
void add_source_options(Options& options, source::ReadOptions& into);
/// Adds `--exclude`, for the verbs that take folders.
void add_exclude_option(Options& options, std::vector<std::string>& into);

}  // namespace wend::cli
