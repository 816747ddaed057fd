#pragma once

#include <set>

#include "map.hpp"

namespace wend::source {

/// Adds the references that are made by an object's name, and doubts those to objects that are gone. Gives the ids of
/// all that are referred to.
std::set<std::string> resolve_references(EditorMap& map, std::vector<Doubt>& doubts);

}  // namespace wend::source
