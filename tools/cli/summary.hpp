#pragma once

#include "json_line.hpp"
#include "level_files.hpp"

/// What a baked file holds, as both `bake` and `info` tell it.
namespace wend::cli {

void write_summary(JsonLine& json, const LevelFile& file);
void print_summary(const LevelFile& file);

/// One line under the heading of a readable summary.
void print_row(std::string_view title, std::string_view text);

}  // namespace wend::cli
