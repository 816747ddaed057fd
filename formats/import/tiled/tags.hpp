#pragma once

#include "../editor/document.hpp"
#include "../editor/map.hpp"

namespace wend::source {

/// Lays the class and properties of a Tiled object, tile, layer or map over `tags`. The ids of any objects that those
/// name are added to `references`.
void read_tiled_tags(const Node& owner, Tags& tags, std::vector<std::string>* references = nullptr);

}  // namespace wend::source
