#pragma once

#include <wend/editor/desk/editor.hpp>

/// What the canvas shows besides the level.
namespace wend::editor {

/// The grid, the shape that is being drawn, and the thing under the pointer.
Drawing draw_guides(Editor& editor, const Pointer& pointer, bool is_hovered);

/// These two go straight into the current window, at a size that does not change with the zoom.
void draw_pins_and_labels(Editor& editor, const Layers& layers);
/// Grips, the ends of probes, and the measure of what is being drawn.
void draw_handles(Editor& editor, const Pointer& pointer, bool is_hovered);

/// That of the level's loud noise.
double usual_noise_range(Editor& editor);
/// As a designer would say it.
std::string_view words_for(PathStatus status);

}  // namespace wend::editor
