#include "keys.hpp"

#include <array>

#include <imgui.h>

namespace wend::editor {

bool Chord::is_pressed(bool repeats) const {
    const ImGuiIO& io = ImGui::GetIO();
    return key != Key::none && ImGui::IsKeyPressed(static_cast<int>(key), repeats) && io.KeyCtrl == ctrl &&
           io.KeyShift == shift && !io.KeyAlt;
}

std::string Chord::name() const {
    constexpr std::array names{"Esc",  "Enter", "Tab", "Backspace", "Insert",    "Delete", "Right",
                               "Left", "Down",  "Up",  "Page Up",   "Page Down", "Home",   "End"};
    const int code = static_cast<int>(key);
    std::string text = std::string{ctrl ? "Ctrl+" : ""} + (shift ? "Shift+" : "");
    if (key == Key::none) return {};
    if (key >= Key::f2) return text + 'F' + std::to_string(2 + code - static_cast<int>(Key::f2));
    if (key >= Key::escape) return text + names[static_cast<std::size_t>(code - static_cast<int>(Key::escape))];
    return code == ' ' ? text + "Space" : text + static_cast<char>(code);
}

bool is_down(Chord chord) {
    return ImGui::IsKeyDown(static_cast<int>(chord.key));
}

}  // namespace wend::editor
