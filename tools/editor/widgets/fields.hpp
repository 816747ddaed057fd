#pragma once

#include <wend/base/function_ref.hpp>

#include "controls.hpp"

/// The parts of a form. Each takes the value as it is, and gives a new one when the user has settled on it.
/// A `width` of 0 is the rest of the line.
namespace wend::editor {

/// Starts a line of a form. It leaves the label as the last widget.
void field_label(std::string_view label, std::string_view hint = {}, bool is_given = true);
/// Goes on under the last line's field.
void field_indent();

/// While a field has the keyboard, it is called in every frame, and for Tab, Up and Down.
using Assistant = FunctionRef<void(ImGuiInputTextCallbackData&)>;

/// It is given on Enter, or on leaving the field.
std::optional<std::string> text_field(std::string_view name, std::string_view value, std::string_view placeholder = {},
                                      float width = 0, Assistant assistant = {});
/// For a search, which acts on every key.
bool live_field(std::string_view name, std::string& value, std::string_view placeholder, float width = 0,
                ImGuiInputTextFlags flags = 0, Assistant assistant = {});

struct Choices {
    FunctionRef<std::vector<std::string>()> options;  ///< Asked only while the list is open.
    std::string_view placeholder;                     ///< What is shown for an empty value.
    bool offers_empty = false;
    bool takes_any = false;  ///< Whether another can be typed.
    float width = 0;
    std::optional<Icon> icon;
};
std::optional<std::string> choice_field(std::string_view name, std::string_view value, const Choices& choices);

/// A word with a cross on it, after the last if there is room. Returns whether the cross was clicked.
bool chip(std::string_view word, bool is_first, Colour colour = colours::text);

}  // namespace wend::editor
