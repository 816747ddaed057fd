#pragma once

#include <map>
#include <optional>
#include <vector>

#include <imgui.h>

#include <wend/base/box.hpp>
#include <wend/editor/picture/palette.hpp>

#include "fonts.hpp"

namespace wend::editor {

/// Dear ImGui's context, with the theme and what our own widgets keep. There is one at a time.
class Gui {
public:
    Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Before each frame. Returns whether the font atlas has changed.
    bool prepare(float scale);
    float scale() const { return scale_; }

    /// Where the widget with that name was in the last frame. It lets a program drive the editor as a person would.
    std::optional<Box> landmark(std::string_view name) const;
    /// Names the last widget, if it can be seen.
    void mark(std::string_view name);
    void mark(std::string_view name, const Box& where);

    /// Text that is being typed, and is not yet in the document.
    struct Typing {
        std::string text;
        int frame = 0;  ///< In which its field was last shown.
    };
    std::map<ImGuiID, Typing> typing;
    Fonts fonts;

private:
    float scale_ = 0;
    std::vector<std::pair<std::string, Box>> landmarks_;
};

Gui& gui();

/// A length of the design, in the screen's pixels.
inline float px(float length) {
    return std::round(length * gui().scale());
}

inline ImVec2 im(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}
inline Vec2 plain(ImVec2 point) {
    return {point.x, point.y};
}
inline ImVec4 floats(Colour colour) {
    return {colour.red(), colour.green(), colour.blue(), colour.opacity};
}
/// Dimmed, within a disabled part.
inline ImU32 im(Colour colour) {
    return ImGui::GetColorU32(floats(colour));
}
inline Box last_item() {
    return {plain(ImGui::GetItemRectMin()), plain(ImGui::GetItemRectMax())};
}

}  // namespace wend::editor
