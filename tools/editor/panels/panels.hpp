#pragma once

#include <wend/editor/desk/editor.hpp>

/// The panels that remember nothing. Each fills the current window.
namespace wend::editor {

/// Returns how many rows it has needed.
int show_toolbar(Editor& editor);
/// The two ends of every tab's toolbar.
void show_history_buttons(Editor& editor);
void show_play_button(Editor& editor);
/// Over the canvas: the floor, the agent, the overlays and snapping.
void show_view_bar(Editor& editor);
void show_status_bar(Editor& editor);

/// The selection, or with none the level.
void show_inspector(Editor& editor);
/// For a map: where it is from, and what in it is solid.
void show_map_settings(Editor& editor);
void show_probes(Editor& editor);
void show_problems(Editor& editor);

/// In play: who is there, what the selected one is doing, and the clock.
void show_cast(Editor& editor);
void show_dossier(Editor& editor);
void show_transport(Editor& editor);

/// As in "1:05.3".
std::string clock_text(std::uint64_t ticks);

/// The top of a panel.
void show_title(Icon icon, Colour colour, std::string_view title);

}  // namespace wend::editor
