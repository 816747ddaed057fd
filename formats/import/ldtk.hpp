#pragma once

#include "editor/document.hpp"
#include "editor/map.hpp"

namespace wend::source {

bool is_ldtk_project(const Node& root);

/// A map for each Free or GridVania world, and for each level of a linear one. If `wanted` names a world, only that is
/// read; if a level, only that, in its own coordinates. Throws Unreadable.
EditorFile read_ldtk_project(const Node& root, Documents& documents, const std::optional<std::string>& wanted);

}  // namespace wend::source
