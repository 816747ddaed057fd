#include "window.hpp"

#include <stdexcept>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <backends/imgui_impl_opengl3.h>

#include <wend/editor/desk/files.hpp>
#include <wend/editor/widgets/gui.hpp>

#include "input.hpp"
#include "renderer.hpp"

namespace wend::editor {
namespace {

[[noreturn]] void fail_in_glfw(const std::string& what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    throw std::runtime_error{what + (cause ? " (" + std::string{cause} + ')' : "")};
}

struct Glfw {
    Glfw() {
        if (glfwInit() == GLFW_FALSE)
            fail_in_glfw("there is no display to open a window on; the wend command needs none");
    }
    Glfw(const Glfw&) = delete;
    Glfw& operator=(const Glfw&) = delete;
    ~Glfw() { glfwTerminate(); }  // which destroys the window and the cursors
};

GLFWwindow* make_window(const Window::Options& options) {
    float scale = 1;
    int most_width = options.width;
    int most_height = options.height;
    if (GLFWmonitor* const monitor = glfwGetPrimaryMonitor()) {
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &most_width, &most_height);
    }
    const auto fitted = [&](int wish, int most) {
        return std::min(static_cast<int>(static_cast<float>(wish) * options.scale.value_or(scale)),
                        std::max(most, 480));
    };
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    for (const int name : {GLFW_X11_CLASS_NAME, GLFW_X11_INSTANCE_NAME}) glfwWindowHintString(name, "wend-editor");
    GLFWwindow* const window = glfwCreateWindow(fitted(options.width, most_width), fitted(options.height, most_height),
                                                "Wend", nullptr, nullptr);
    if (!window) fail_in_glfw("the display cannot give a window with OpenGL 3.2");
    glfwSetWindowSizeLimits(window, 640, 480, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    return window;
}

}  // namespace

class Window::Parts {
public:
    explicit Parts(const Options& given) : options{given}, window{make_window(given)} {
        ImGui_ImplOpenGL3_Init("#version 150");
        gui.prepare(1);
        ImGui_ImplOpenGL3_CreateDeviceObjects();
    }
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;
    ~Parts() { ImGui_ImplOpenGL3_Shutdown(); }

    void show_cursor() {
        const ImGuiMouseCursor wanted = ImGui::GetMouseCursor();
        if (std::exchange(cursor, wanted) == wanted) return;
        const int shape = wanted == ImGuiMouseCursor_TextInput  ? GLFW_IBEAM_CURSOR
                          : wanted == ImGuiMouseCursor_Hand     ? GLFW_HAND_CURSOR
                          : wanted == ImGuiMouseCursor_ResizeEW ? GLFW_HRESIZE_CURSOR
                          : wanted == ImGuiMouseCursor_ResizeNS ? GLFW_VRESIZE_CURSOR
                                                                : GLFW_ARROW_CURSOR;
        if (!cursors.contains(shape)) cursors[shape] = glfwCreateStandardCursor(shape);
        glfwSetCursor(window, cursors[shape]);
    }

    /// A widget may take a frame or two to find its size.
    static constexpr int frames_to_settle = 3;

    Options options;
    Glfw glfw;
    GLFWwindow* window;
    Gui gui;
    Input input{window};
    Renderer renderer;
    std::map<int, GLFWcursor*> cursors;
    ImGuiMouseCursor cursor = ImGuiMouseCursor_Arrow;
    std::string title;
    double last_frame = glfwGetTime();
    int frames_owed = frames_to_settle;
    bool was_busy = false;  ///< At the start of the last frame, which may have only half shown what came of it.
};

Result<Window> Window::open(const Options& options) {
    try {
        return Window{std::make_unique<Parts>(options)};
    } catch (const std::runtime_error& failure) {
        return Error{ErrorCode::io, failure.what()};
    }
}

Window::Window(std::unique_ptr<Parts> parts) : parts_{std::move(parts)} {}
Window::Window(Window&&) noexcept = default;
Window& Window::operator=(Window&&) noexcept = default;
Window::~Window() = default;

bool Window::has_shown_all_input() const {
    return parts_->frames_owed == 0 && !parts_->input.has_more() && !parts_->gui.fonts.is_stale();
}

void Window::wait(const App& app) {
    // Not every display paces a swap.
    constexpr double shortest_frame = 1. / 144;
    const double longest_sleep = app.editor.level.is_baking() ? 0.1 : 0.25;
    const bool is_key_held = std::ranges::count(ImGui::GetIO().KeysDown, true) > 0;
    const double due =
        parts_->last_frame +
        (!has_shown_all_input() || app.is_busy() || parts_->was_busy || is_key_held ? shortest_frame : longest_sleep);
    if (const double left = due - glfwGetTime(); left > 0 && !parts_->input.has_more()) glfwWaitEventsTimeout(left);

    // A frame that began just before a bake ended would only keep that off the screen.
    constexpr double patience = 0.05;
    const double until = glfwGetTime() + patience;
    while (app.editor.level.is_waiting() && !app.editor.level.is_baking_long() && !app.editor.study.is_busy() &&
           !parts_->input.has_more() && glfwGetTime() < until)
        glfwWaitEventsTimeout(0.001);
}

Window::Times Window::show(App& app) {
    Parts& parts = *parts_;
    glfwPollEvents();
    const double start = glfwGetTime();
    int width = 0;
    int height = 0;
    float screen_scale = 1;
    glfwGetFramebufferSize(parts.window, &width, &height);
    glfwGetWindowContentScale(parts.window, &screen_scale, nullptr);
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
    io.DeltaTime = std::max(static_cast<float>(start - std::exchange(parts.last_frame, start)), 1e-5F);
    parts.was_busy = app.is_busy();
    parts.frames_owed = parts.input.feed() ? Parts::frames_to_settle : std::max(parts.frames_owed - 1, 0);

    const float scale = parts.options.scale.value_or(screen_scale) * static_cast<float>(app.editor.preferences.zoom());
    if (parts.gui.prepare(scale)) {
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
    ImGui::NewFrame();
    for (const std::string& path : parts.input.take_dropped_files()) {
        if (!app.editor.dialogs.is_open()) files::drop(app.editor, absolute_path(path));
    }
    if (glfwWindowShouldClose(parts.window) == GLFW_TRUE) {
        glfwSetWindowShouldClose(parts.window, GLFW_FALSE);
        app.close();
    }
    const Scenery scenery = app.show();
    ImGui::Render();
    parts.show_cursor();
    if (std::string title = app.title(); title != parts.title)
        glfwSetWindowTitle(parts.window, (parts.title = std::move(title)).c_str());

    const double built = glfwGetTime();
    parts.renderer.draw(scenery, plain(io.DisplaySize), scale);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(parts.window);
    return {built - start, glfwGetTime() - built};
}

}  // namespace wend::editor
