#pragma once

#include "../editor/document.hpp"
#include "../editor/map.hpp"

namespace wend::source {

bool is_tiled_map(const Node& root);

/// Throws Unreadable.
EditorMap read_tiled_map(const Node& root, Documents& documents);

}  // namespace wend::source
