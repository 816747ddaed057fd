#pragma once

#include "level_view.hpp"

/// Keeps the names by which things refer to one another in step with the things.
namespace wend::editor {

/// `json`, a thing of sort `owner`, with each reference to a `sort` named `from` turned to `to`.
/// If that is empty the reference is dropped, unless the thing could not do without it.
Json with_reference_renamed(Sort owner, const Json& json, Sort sort, std::string_view from, std::string_view to);

/// `root`, which has the same addresses as `level`, ready for `things` to be named `to`; or if that is empty, to lose
/// their names or be deleted. What stood at such a marker then stands at its place.
Json with_references_renamed(const LevelView& level, Json root, std::span<const Thing* const> things,
                             std::string_view to);

}  // namespace wend::editor
