#pragma once

#include <span>

#include <wend/base/function_ref.hpp>

#include "icons.hpp"
#include "text.hpp"

/// Buttons, rows and panes. A `name` tells a widget from its neighbours, and is its landmark.
namespace wend::editor {

/// While it lives, widgets are told from others of the same names.
struct Scope {
    explicit Scope(std::string_view name) { ImGui::PushID(static_cast<int>(std::hash<std::string_view>{}(name))); }
    explicit Scope(std::size_t number) { ImGui::PushID(static_cast<int>(number)); }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { ImGui::PopID(); }
};

/// While it lives, and if `is_so`, widgets are dim and do nothing.
struct Disabled {
    explicit Disabled(bool is_so) { ImGui::BeginDisabled(is_so); }
    Disabled(const Disabled&) = delete;
    Disabled& operator=(const Disabled&) = delete;
    ~Disabled() { ImGui::EndDisabled(); }
};

struct ButtonStyle {
    std::optional<Icon> icon;
    bool has_label = true;
    bool is_flat = false;  ///< It has no face until the pointer is on it.
    bool is_on = false;
    std::optional<Colour> face;
    float size = 0;  ///< Its height in pixels, if not that of a field.
};

bool button(std::string_view name, const ButtonStyle& style = {});
/// Its name is its tooltip.
bool icon_button(Icon icon, std::string_view name, std::string_view shortcut = {}, bool is_on = false);
/// These two return whether it has changed.
bool checkbox(std::string_view name, bool& is_on, bool has_label = true);
/// All of the options side by side, across the rest of the line.
bool segments(std::span<const std::string_view> options, std::size_t& chosen);
template <class Enum>
bool segments(std::initializer_list<std::pair<std::string_view, Enum>> options, Enum& chosen) {
    std::vector<std::string_view> names;
    std::size_t place = options.size();
    for (const auto& [name, value] : options) {
        if (value == chosen) place = names.size();
        names.push_back(name);
    }
    if (!segments(names, place)) return false;
    chosen = options.begin()[place].second;
    return true;
}
bool slider(std::string_view name, double& value, double least, double most, std::string_view caption, float width = 0);

void progress_bar(double done, std::string_view caption, float width);

struct RowStyle {
    std::optional<Icon> icon;
    Colour colour = colours::quiet;  ///< Of the icon.
    bool is_selected = false;
    float indent = 0;
    std::string_view note;  ///< At the right, in small.
    Colour text = colours::text;
    float reserve = 0;  ///< Room at the right for a button.
};
/// A line of a list, as wide as the window. Returns whether it was clicked.
bool row(std::string_view name, const RowStyle& style = {});
/// A button at the right of the last row, the `place`th from the end.
bool row_button(Icon icon, std::string_view name, int place = 0);

enum class TabPress : std::uint8_t { none, chosen, closed };
/// For the menu bar.
TabPress tab_button(std::string_view name, Icon icon, bool is_current, bool can_close, float widest);

void heading(std::string_view title);
/// A thin upright line between groups of buttons.
void divider();
/// The next widget ends at the right of the window.
void align_right(float width);

/// A child window that fills `box`.
void pane(const char* name, const Box& box, std::optional<Colour> background, Vec2 padding, FunctionRef<void()> fill,
          ImGuiWindowFlags flags = 0);
/// An edge of a pane that can be dragged. Returns how far it has been, along x or y.
float splitter(const char* name, const Box& edge);

}  // namespace wend::editor
