#pragma once

#include "gui.hpp"

namespace wend::editor {

/// In the current window, `size` pixels across.
void draw_icon(Icon icon, Vec2 middle, float size, Colour colour);

}  // namespace wend::editor
