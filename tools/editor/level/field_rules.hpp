#pragma once

#include "level_view.hpp"

/// What the inspector offers for some things of one sort, of which there is at least one.
namespace wend::editor {

using Things = std::span<const Thing* const>;

/// Whether the field means anything for them, and can be set for all at once.
bool is_offered(const LevelView& level, Things things, const Field& field);

/// What it is if it is not given, in words.
std::string usual_value(const LevelView& level, const Thing& thing, const Field& field);

/// The value that they share, or nothing. Lists of words always have one: every word that any of them has.
std::optional<Json> common_value(Things things, const Field& field);

/// Why it cannot have that name, or nothing.
std::string objection_to_name(const LevelView& level, const Thing& thing, std::string_view name);

}  // namespace wend::editor
