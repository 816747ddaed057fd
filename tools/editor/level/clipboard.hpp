#pragma once

#include "commands.hpp"

/// Things as text, so that they can be pasted into another level or another editor. It is an object with a level's and
/// a floor's own keys, such as `{"walls": [...], "spawns": [...]}`. A place that names no floor is on the one in view.
/// Under "needs" are the materials and the like that they name, for a level that lacks them.
namespace wend::editor {

/// Empty if there is nothing to copy. Locked things can be copied.
std::string copy_things(const LevelView& level, const Selection& selection, FloorId floor);

/// Removes those that can be copied. What names them still does, and is whole again once they are pasted.
Edit cut_things(const LevelView& level, const Selection& selection);

/// Puts the things on `floor`, moved by what `shift` makes of their bounds. Names that must be unique, and are taken,
/// get a number, which the pasted things' references to one another follow. Nothing, if the text holds no things.
std::optional<Edit> paste_things(const LevelView& level, std::string_view text, FloorId floor,
                                 FunctionRef<Vec2(const Box&)> shift);

}  // namespace wend::editor
