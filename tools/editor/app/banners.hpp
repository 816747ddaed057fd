#pragma once

#include <wend/editor/desk/editor.hpp>

/// What the editor has to say, on any tab.
namespace wend::editor {

/// Each of these takes a strip off the top of `room`. The first does so only if the tab's file has changed on disk.
void show_disk_banner(Editor& editor, Box& room);
/// Returns which of the buttons was pressed, if any was.
std::string_view show_banner(Box& room, std::string_view words, std::initializer_list<std::string_view> buttons);

/// At the foot of `area`, in front of all the panes.
void show_notices(const Editor& editor, const Box& area);

}  // namespace wend::editor
