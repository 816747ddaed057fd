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

/// These return what is to be run, if anything.
std::function<void()> show_menus(std::span<const Menu> menus);
std::function<void()> pressed_shortcut(std::span<const Menu> menus, bool is_typing);

}  // namespace wend::editor
