#include "seat.hpp"

namespace wend::editor {
namespace {

std::string whole(double number) {
    return std::to_string(std::lround(number));
}

}  // namespace

void xdotool(std::vector<std::string> words) {
    words.insert(words.begin(), {"timeout", "60", "xdotool"});
    EXPECT_EQ(test::Process{words}.wait(), 0) << words[3];
}

Seat::Seat() {
    xdotool({"search", "--sync", "--class", "wend-editor", "windowfocus", "--sync"});
    settle();
}

void Seat::show_until(const std::function<bool()>& is_so) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{1};
    do {
        window.show(app);
        if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error{"it never came to that"};
    } while (!is_so());
}

void Seat::settle() {
    window.show(app);
    show_until(
        [&] { return window.has_shown_all_input() && (editor.play || (!app.is_busy() && !editor.level.is_baking())); });
}

void Seat::press(const std::string& keys) {
    xdotool({"key", keys});
    settle();
}

void Seat::type(const std::string& text) {
    const bool is_entered = text.ends_with('\n');
    xdotool({"type", "--delay", "4", text.substr(0, text.size() - (is_entered ? 1 : 0))});
    if (is_entered) xdotool({"key", "Return"});
    settle();
}

void Seat::click_pixel(Vec2 pixel, int button) {
    xdotool({"mousemove", whole(pixel.x), whole(pixel.y), "click", "--delay", "0", std::to_string(button)});
    settle();
}

void Seat::drag_pixels(Vec2 from, Vec2 to) {
    xdotool({"mousemove", whole(from.x), whole(from.y), "mousedown", "1", "mousemove", whole(to.x), whole(to.y),
             "mouseup", "1"});
    settle();
}

Vec2 Seat::place_of(std::string_view widget) {
    const std::optional<Box> box = gui().landmark(widget);
    if (!box) throw std::runtime_error{"there is no widget " + std::string{widget}};
    return box->centre();
}

void Seat::fill(std::string_view field, const std::string& text) {
    click(field);
    type(text + '\n');
}

void Seat::open(const std::string& path) {
    press("ctrl+o");
    type(path + '\n');
}

}  // namespace wend::editor
