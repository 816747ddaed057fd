#include "input.hpp"

#include <algorithm>
#include <span>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui.h>

#include <wend/editor/widgets/keys.hpp>

namespace wend::editor {
namespace {

static_assert(static_cast<int>(Key::end) == GLFW_KEY_END && static_cast<int>(Key::f5) == GLFW_KEY_F5);

/// GLFW names keys by their places on an American keyboard, and a shortcut goes by the letter that is printed on one.
int as_printed(int key, int scancode) {
    if (key == GLFW_KEY_KP_ENTER) return GLFW_KEY_ENTER;
    if (key == GLFW_KEY_KP_ADD || key == GLFW_KEY_KP_SUBTRACT) return key == GLFW_KEY_KP_ADD ? '=' : '-';
    if (key > GLFW_KEY_WORLD_2 || (key >= '0' && key <= '9')) return key;
    const char* const name = glfwGetKeyName(key, scancode);
    if (!name || name[0] == 0 || name[1] != 0) return key;
    return name[0] >= 'a' && name[0] <= 'z' ? name[0] - 'a' + 'A' : name[0] == '+' ? '=' : name[0];
}

/// On X11 a modifier's own event tells how things were before it.
int modifiers_after(int key, bool is_down, int modifiers) {
    const int own = key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT       ? GLFW_MOD_SHIFT
                    : key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL ? GLFW_MOD_CONTROL
                    : key == GLFW_KEY_LEFT_ALT                                      ? GLFW_MOD_ALT
                                                                                    : 0;
    return is_down ? modifiers | own : modifiers & ~own;
}

void map_keys(ImGuiIO& io) {
    const std::pair<ImGuiKey, int> pairs[]{{ImGuiKey_Tab, GLFW_KEY_TAB},
                                           {ImGuiKey_LeftArrow, GLFW_KEY_LEFT},
                                           {ImGuiKey_RightArrow, GLFW_KEY_RIGHT},
                                           {ImGuiKey_UpArrow, GLFW_KEY_UP},
                                           {ImGuiKey_DownArrow, GLFW_KEY_DOWN},
                                           {ImGuiKey_PageUp, GLFW_KEY_PAGE_UP},
                                           {ImGuiKey_PageDown, GLFW_KEY_PAGE_DOWN},
                                           {ImGuiKey_Home, GLFW_KEY_HOME},
                                           {ImGuiKey_End, GLFW_KEY_END},
                                           {ImGuiKey_Insert, GLFW_KEY_INSERT},
                                           {ImGuiKey_Delete, GLFW_KEY_DELETE},
                                           {ImGuiKey_Backspace, GLFW_KEY_BACKSPACE},
                                           {ImGuiKey_Space, GLFW_KEY_SPACE},
                                           {ImGuiKey_Enter, GLFW_KEY_ENTER},
                                           {ImGuiKey_Escape, GLFW_KEY_ESCAPE},
                                           {ImGuiKey_A, 'A'},
                                           {ImGuiKey_C, 'C'},
                                           {ImGuiKey_V, 'V'},
                                           {ImGuiKey_X, 'X'},
                                           {ImGuiKey_Y, 'Y'},
                                           {ImGuiKey_Z, 'Z'}};
    for (const auto& [theirs, ours] : pairs) io.KeyMap[theirs] = ours;
}

}  // namespace

void Input::push(GLFWwindow* window, const Event& event) {
    static_cast<Input*>(glfwGetWindowUserPointer(window))->events_.push_back(event);
}

Input::Input(GLFWwindow* window) : window_{window} {
    using enum Event::Kind;
    ImGuiIO& io = ImGui::GetIO();
    map_keys(io);
    io.ClipboardUserData = window;
    io.GetClipboardTextFn = [](void* own) { return glfwGetClipboardString(static_cast<GLFWwindow*>(own)); };
    io.SetClipboardTextFn = [](void* own, const char* text) {
        glfwSetClipboardString(static_cast<GLFWwindow*>(own), text);
    };

    glfwSetWindowUserPointer(window, this);
    glfwSetCursorPosCallback(window, [](GLFWwindow* own, double x, double y) { push(own, {move, {x, y}}); });
    glfwSetScrollCallback(window, [](GLFWwindow* own, double x, double y) { push(own, {wheel, {x, y}}); });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* own, int code, int action, int modifiers) {
        push(own, {button, {}, code, action == GLFW_PRESS, modifiers});
    });
    glfwSetKeyCallback(window, [](GLFWwindow* own, int code, int scancode, int action, int modifiers) {
        if (action == GLFW_REPEAT || code == GLFW_KEY_UNKNOWN) return;
        push(own, {key,
                   {},
                   as_printed(code, scancode),
                   action == GLFW_PRESS,
                   modifiers_after(code, action == GLFW_PRESS, modifiers)});
    });
    glfwSetCharCallback(window,
                        [](GLFWwindow* own, unsigned code) { push(own, {character, {}, static_cast<int>(code)}); });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* own, int has_entered) {
        Vec2 at;
        glfwGetCursorPos(own, &at.x, &at.y);
        push(own, {has_entered ? move : leave, at});
    });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* own) { push(own, {redraw}); });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* own, int, int) { push(own, {redraw}); });
    glfwSetDropCallback(window, [](GLFWwindow* own, int count, const char** paths) {
        static_cast<Input*>(glfwGetWindowUserPointer(own))->dropped_.assign(paths, paths + count);
        push(own, {redraw});
    });
}

void Input::apply(const Event& event) const {
    using enum Event::Kind;
    ImGuiIO& io = ImGui::GetIO();
    if (event.kind == move) {
        int width = 0;
        glfwGetWindowSize(window_, &width, nullptr);
        const Vec2 pixel = event.amount * (io.DisplaySize.x / static_cast<float>(std::max(width, 1)));
        io.MousePos = {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
    } else if (event.kind == leave && std::ranges::count(io.MouseDown, true) == 0) {
        io.MousePos = {-FLT_MAX, -FLT_MAX};
    } else if (event.kind == wheel) {
        io.MouseWheelH += static_cast<float>(event.amount.x);
        io.MouseWheel += static_cast<float>(event.amount.y);
    } else if (event.kind == character) {
        io.AddInputCharacter(static_cast<unsigned>(event.code));
    } else if (event.kind == button || event.kind == key) {
        const std::span<bool> states = event.kind == key ? std::span<bool>{io.KeysDown} : io.MouseDown;
        if (const auto code = static_cast<std::size_t>(event.code); code < states.size()) states[code] = event.is_down;
        io.KeyCtrl = (event.modifiers & GLFW_MOD_CONTROL) != 0;
        io.KeyShift = (event.modifiers & GLFW_MOD_SHIFT) != 0;
        io.KeyAlt = (event.modifiers & GLFW_MOD_ALT) != 0;
    }
}

bool Input::feed() {
    using enum Event::Kind;
    bool has_any = false;
    bool has_moved = false;
    for (bool has_pressed = false; !events_.empty(); events_.pop_front()) {
        const Event& event = events_.front();
        // A key brings its character along, and a button gets a frame in which to find what it is over.
        if (has_pressed ? event.kind != character : has_moved && (event.kind == button || event.kind == key)) break;
        apply(event);
        has_any = true;
        has_moved = has_moved || event.kind == move;
        has_pressed = has_pressed || event.kind == button || event.kind == key;
    }
    return has_any;
}

}  // namespace wend::editor
