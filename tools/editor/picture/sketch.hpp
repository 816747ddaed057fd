#pragma once

#include <wend/editor/level/level_view.hpp>

#include "drawing.hpp"

/// A level as the document has it, which needs no bake.
namespace wend::editor {

Drawing draw_sketch(const LevelView& level, FloorId floor);

/// Traces one thing, to show that it is selected or under the pointer, with its reach and what it is tied to.
void draw_highlight(const LevelView& level, const Thing& thing, FloorId floor, Colour colour, Drawing& drawing);

Icon icon_of(Sort sort);
Icon icon_of(const Thing& thing);
Colour colour_of(const Thing& thing);

}  // namespace wend::editor
