#pragma once

#include <wend/editor/app/app.hpp>

namespace wend::editor {

/// The editor's window on the screen. There is one at a time.
class Window {
public:
    struct Options {
        int width = 1440;  ///< These shrink to fit the screen.
        int height = 900;
        std::optional<float> scale;  ///< In place of the one that the screen asks for.
    };

    /// The error says why there can be none.
    static Result<Window> open(const Options& options);
    Window(Window&&) noexcept;
    Window& operator=(Window&&) noexcept;
    ~Window();

    /// Sleeps for as long as there is nothing to show, but never so long as to hold up an autosave.
    void wait(const App& app);

    struct Times {
        double own = 0;       ///< Seconds of the editor's own work.
        double graphics = 0;  ///< In calls to OpenGL, until the frame was on the screen.
    };
    /// Takes the input, and shows one frame.
    Times show(App& app);
    bool has_shown_all_input() const;

private:
    class Parts;
    explicit Window(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace wend::editor
