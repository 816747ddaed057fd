#pragma once

#include <wend/editor/widgets/gui.hpp>
#include <wend/editor/window/window.hpp>

#include "../scratch.hpp"
#include "display.hpp"

namespace wend::editor {

/// Runs xdotool. The test fails unless that succeeds.
void xdotool(std::vector<std::string> words);

/// The editor's real window on a display of its own, worked by real events from the X server. The editor is in this
/// process only so that a test can look at its state.
class Seat : public testing::Test {
protected:
    Seat();

    /// Shows frames until all input has been taken, and all that it set going has ended. A game may still be running.
    void settle();
    /// The test fails if that takes a minute.
    void show_until(const std::function<bool()>& is_so);

    /// Such as "ctrl+s".
    void press(const std::string& keys);
    void type(const std::string& text);
    void click_pixel(Vec2 pixel, int button = 1);
    void drag_pixels(Vec2 from, Vec2 to);
    /// The middle of the widget of that name. The test fails if it is not to be seen.
    Vec2 place_of(std::string_view widget);
    void click(std::string_view widget) { click_pixel(place_of(widget)); }
    void fill(std::string_view field, const std::string& text);
    /// These take points of the level.
    void click(Vec2 point) { click_pixel(editor.camera.to_screen(point)); }
    void drag(Vec2 from, Vec2 to) { drag_pixels(editor.camera.to_screen(from), editor.camera.to_screen(to)); }

    void open(const std::string& path);
    /// Empty if none is being asked.
    std::string question() const { return editor.dialogs.question() ? editor.dialogs.question()->title : ""; }

    Scratch scratch;
    test::Display display{1280, 800};
    Window window = *Window::open({});
    App app{scratch / "state"};
    Editor& editor = app.editor;
};

}  // namespace wend::editor
