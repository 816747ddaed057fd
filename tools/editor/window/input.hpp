#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <utility>
#include <vector>

#include <wend/base/vec2.hpp>

struct GLFWwindow;

namespace wend::editor {

/// Takes a window's events to Dear ImGui. That sees only the state of things once in a frame, so they wait in a queue
/// and are let through a press at a time: no click or key is lost or reordered, however slow a frame is.
class Input {
public:
    explicit Input(GLFWwindow* window);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    /// Before each frame. Returns whether there was anything.
    bool feed();
    bool has_more() const { return !events_.empty(); }
    std::vector<std::string> take_dropped_files() { return std::exchange(dropped_, {}); }

private:
    struct Event {
        enum class Kind : std::uint8_t { move, wheel, button, key, character, leave, redraw } kind = Kind::redraw;
        Vec2 amount;
        int code = 0;
        bool is_down = false;
        int modifiers = 0;
    };

    static void push(GLFWwindow* window, const Event& event);
    void apply(const Event& event) const;

    GLFWwindow* window_;
    std::deque<Event> events_;
    std::vector<std::string> dropped_;
};

}  // namespace wend::editor
