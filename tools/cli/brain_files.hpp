#pragma once

#include <wend/decide/brain.hpp>

#include "json_line.hpp"

/// Baked brains, as `bake`, `check` and `info` tell of them.
namespace wend::cli {

struct BrainFile {
    Brain brain;
    std::size_t bytes = 0;
};

/// Nothing if it is not a sound baked brain, which leaves the loader of levels to say what it is.
std::optional<BrainFile> load_if_brain(const std::string& path);

void write_summary(JsonLine& json, const BrainFile& file);
void print_summary(const BrainFile& file);

}  // namespace wend::cli
