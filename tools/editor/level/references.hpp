#pragma once

#include <map>

#include "level_view.hpp"

/// Keeps the names by which things refer to one another in step with the things.
namespace wend::editor {

/// The new name for each old one of a sort. An empty one is gone.
using Renames = std::map<std::pair<Sort, std::string>, std::string>;

/// `json`, a thing of sort `owner`, with its references renamed. One to what is gone is dropped, unless the thing could
/// not do without it.
Json with_references_renamed(Sort owner, const Json& json, const Renames& renames);

/// `root`, which has the same addresses as `level`, ready for `things` to be named `to`; or if that is empty, to lose
/// their names or be deleted. What stood at such a marker then stands at its place.
Json with_references_renamed(const LevelView& level, Json root, std::span<const Thing* const> things,
                             std::string_view to);

}  // namespace wend::editor
