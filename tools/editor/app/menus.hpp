#pragma once

#include <wend/editor/desk/editor.hpp>
#include <wend/editor/widgets/keys.hpp>

namespace wend::editor {

/// One table gives both the menus and the shortcuts, so the menus list every shortcut.
struct Command {
    std::string label;  ///< Empty for a line between groups.
    Chord chord;
    std::function<void()> run;
    bool is_enabled = true;
    bool is_checked = false;
    Chord second_chord;
    bool repeats = false;  ///< While its key is held.
    std::vector<Command> submenu;
};

struct Menu {
    const char* title;
    std::vector<Command> commands;
};

/// As things stand.
std::vector<Menu> menus_of(Editor& editor);

/// For a right click on a brain's canvas.
std::vector<Command> context_commands(Editor& editor, OpenBrain& brain);

/// The parts of those.
std::vector<Menu> level_menus(Editor& editor);
std::vector<Menu> brain_menus(Editor& editor, OpenBrain& brain);
std::vector<Command> history_commands(Editor& editor);
std::vector<Command> window_commands(Editor& editor);

inline Command repeating(Command command, Chord second = {}) {
    command.repeats = true;
    command.second_chord = second;
    return command;
}

/// These return what is to be run, if anything.
std::function<void()> show_popup_menu(const char* name, std::span<const Command> commands);
std::function<void()> show_menus(std::span<const Menu> menus);
std::function<void()> pressed_shortcut(std::span<const Menu> menus, bool is_typing);

}  // namespace wend::editor
