#pragma once

#include "read_level.hpp"

namespace wend::source {

/// Reads a NAME.brain.json BehaviorTree.CPP's XML, or a .fll or .bif file, with the registries that it and the options
/// name. The other files that it reads or misses are added to `reading`. XML that has only models gives a brain with no
/// document.
std::optional<Brain> read_brain(const std::string& path, std::string_view bytes, const ReadOptions& options,
                                Reading& reading, Diagnostics& diagnostics);

/// Adds what a NAME.registry.json declares, or the models in XML.
void read_registry(const std::string& path, std::string_view bytes, Vocabulary& into, Reading& reading,
                   Diagnostics& diagnostics);

/// Reads each brain that the level lists.
void read_brains_of(Level& level, const ReadOptions& options, Reading& reading, Diagnostics& diagnostics);

/// Going by its name, and for XML by what it starts with.
bool is_brain_file(const std::string& path);

}  // namespace wend::source
