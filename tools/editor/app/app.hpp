#pragma once

#include <wend/editor/panels/canvas_panel.hpp>
#include <wend/editor/panels/outline_panel.hpp>

namespace wend::editor {

/// The whole interface, apart from the window that it is in.
class App {
public:
    explicit App(const std::string& state_folder) : editor{state_folder} {}

    /// The widgets of one frame. Returns what is to lie under them.
    Scenery show();
    /// For the window's own button. It asks first, if there is work to lose.
    void close();
    std::string title() const;
    /// Whether a frame is wanted even if there is no input.
    bool is_busy() const { return editor.is_busy() || canvas_.is_busy() || next_; }

    Editor editor;

private:
    void take_shortcut();
    void lay_out(Box room, Scenery& scenery);
    void show_centre(Box room, Scenery& scenery);

    CanvasPanel canvas_;
    OutlinePanel outline_;
    std::function<void()> next_;  ///< A command that waits until a field has given up what was being typed.
    int next_frame_ = 0;
    float left_ = 236;  ///< These are lengths of the design.
    float right_ = 312;
    float bottom_ = 128;
};

}  // namespace wend::editor
