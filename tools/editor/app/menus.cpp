#include "menus.hpp"

#include <wend/editor/widgets/controls.hpp>

namespace wend::editor {
namespace {

void show_commands(std::span<const Command> commands, std::function<void()>& chosen) {
    for (const Command& command : commands) {
        const Scope scope{static_cast<std::size_t>(&command - commands.data())};
        if (command.label.empty()) {
            ImGui::Separator();
        } else if (!command.run) {
            const bool is_open =
                ImGui::BeginMenu(command.label.c_str(), !command.submenu.empty() && command.is_enabled);
            if (!is_open) gui().mark(command.label);
            if (!is_open) continue;
            show_commands(command.submenu, chosen);
            ImGui::EndMenu();
        } else {
            // A file's name may hold "##", which would end the label; a hair of space between keeps it text.
            std::string label = command.label;
            for (std::size_t at = 0; (at = label.find("##", at)) != std::string::npos;) label.insert(at + 1, "\u200A");
            gui().fonts.need(label);
            if (ImGui::MenuItem(label.c_str(), command.chord.name().c_str(), command.is_checked, command.is_enabled))
                chosen = command.run;
            gui().mark(command.label);
        }
    }
}

const Command* find_pressed(std::span<const Command> commands, bool is_typing) {
    // A field has its own use for these, and for every key without Ctrl.
    const auto is_for_us = [&](Chord chord) {
        return !is_typing ||
               (chord.ctrl && std::string_view{"ACVXYZ"}.find(static_cast<char>(chord.key)) == std::string_view::npos &&
                chord.key < Key::escape);
    };
    for (const Command& command : commands) {
        if (!command.is_enabled) continue;
        for (const Chord chord : {command.chord, command.second_chord}) {
            if (chord.is_pressed(command.repeats) && is_for_us(chord)) return &command;
        }
        if (const Command* const inner = find_pressed(command.submenu, is_typing)) return inner;
    }
    return nullptr;
}

}  // namespace

std::function<void()> show_menus(std::span<const Menu> menus) {
    std::function<void()> chosen;
    if (!ImGui::BeginMenuBar()) return chosen;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(14), px(8)});
    for (const Menu& menu : menus) {
        const bool is_open = ImGui::BeginMenu(menu.title);
        if (!is_open) gui().mark(std::string{menu.title} + " menu");
        if (!is_open) continue;
        show_commands(menu.commands, chosen);
        if (Chord{Key::escape}.is_pressed()) ImGui::CloseCurrentPopup();
        ImGui::EndMenu();
    }
    ImGui::PopStyleVar();
    ImGui::EndMenuBar();
    return chosen;
}

std::function<void()> show_popup_menu(const char* name, std::span<const Command> commands) {
    std::function<void()> chosen;
    if (!ImGui::BeginPopup(name)) return chosen;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(14), px(8)});
    show_commands(commands, chosen);
    if (Chord{Key::escape}.is_pressed()) ImGui::CloseCurrentPopup();
    ImGui::PopStyleVar();
    ImGui::EndPopup();
    return chosen;
}

std::function<void()> pressed_shortcut(std::span<const Menu> menus, bool is_typing) {
    for (const Menu& menu : menus) {
        if (const Command* const command = find_pressed(menu.commands, is_typing)) return command->run;
    }
    return {};
}

}  // namespace wend::editor
