#pragma once

#include <wend/editor/brain_panels/brain_inspector.hpp>
#include <wend/editor/brain_panels/brain_panels.hpp>
#include <wend/editor/brain_panels/node_canvas.hpp>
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

    std::string title();
    /// Whether a frame is wanted even if there is no input.
    bool is_busy() const { return editor.is_busy() || canvas_.is_busy() || next_; }

    Editor editor;

private:
    void take_shortcut();
    void show_tabs();
    /// Each of these takes its strips from `room`, and leaves the middle.
    void lay_out_level(Box& room, Scenery& scenery);
    void lay_out_brain(OpenBrain& brain, Box& room, Scenery& scenery);
    void lay_out_brain_in_play(OpenBrain& brain, Box& room, Scenery& scenery);
    void lay_out_interests(Box& room);
    void lay_out_training(OpenTraining& training, Box& room);
    /// These take one whose edge can be dragged.
    Box cut_left_side(Box& room);
    Box cut_right_side(Box& room);
    static Box cut_foot(const char* name, Box& room, float& height);

    CanvasPanel canvas_;
    OutlinePanel outline_;
    NodeCanvas nodes_;
    StockPanel stock_;
    BlackboardPanel blackboard_;
    Scribe scribe_;
    Insight insight_;
    Camera inset_;                        ///< Of the game, beside a brain.
    const OpenBrain* watched_ = nullptr;  ///< The one that was in view, in play, in the last frame.

    std::function<void()> next_;  ///< A command that waits until a field has given up what was being typed.
    int next_frame_ = 0;
    int toolbar_rows_ = 1;
    float left_ = 236;  ///< These are lengths of the design.
    float right_ = 312;
    float problems_ = 128;
    float brain_problems_ = 84;
    float blackboard_height_ = 230;
    float stock_height_ = 460;
    float game_height_ = 210;
};

}  // namespace wend::editor
