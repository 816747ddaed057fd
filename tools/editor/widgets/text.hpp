#pragma once

#include "gui.hpp"

/// Words on the screen. Dear ImGui reads "%" and "##" in labels, so whatever a user wrote is shown only through these.
namespace wend::editor {

/// In the flow of the window.
void text(std::string_view words, Colour colour = colours::text);
void strong_text(std::string_view words, Colour colour = colours::text);
void paragraph(std::string_view words, Colour colour = colours::quiet);

float width_of(std::string_view words);
/// With line ends in place of some spaces. Dear ImGui would break at any full stop or quotation mark.
std::string wrapped(std::string_view words, float width);
/// At a place of its own, by the middle of its left side. It is cut to its first line, and with an ellipsis to `room`.
void draw_text(Vec2 at, std::string_view words, Colour colour, double room = infinity);

/// For the last widget, once the pointer has rested on it.
void tooltip(std::string_view title, std::string_view shortcut = {}, std::string_view detail = {});

/// While it lives, text is semibold.
struct Emphasis {
    Emphasis() { ImGui::PushFont(gui().fonts.strong()); }
    Emphasis(const Emphasis&) = delete;
    Emphasis& operator=(const Emphasis&) = delete;
    ~Emphasis() { ImGui::PopFont(); }
};

}  // namespace wend::editor
