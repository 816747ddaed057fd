#include "controls.hpp"

#include <imgui_internal.h>

namespace wend::editor {
namespace {

void fill_box(const Box& box, Colour colour, ImDrawFlags corners = 0) {
    ImGui::GetWindowDrawList()->AddRectFilled(im(box.min), im(box.max), im(colour), ImGui::GetStyle().FrameRounding,
                                              corners);
}

bool bare_button(std::string_view name, Vec2 size) {
    const Scope scope{name};
    const bool is_pressed = ImGui::InvisibleButton("", im(Vec2{std::max(size.x, 1.0), size.y}));
    gui().mark(name);
    return is_pressed;
}

}  // namespace

bool button(std::string_view name, const ButtonStyle& style) {
    const float height = style.size > 0 ? style.size : ImGui::GetFrameHeight();
    const float icon_size = std::round(height * 0.6F);
    const float icon_room = style.icon ? icon_size + px(6) : 0;
    const bool is_pressed = bare_button(name, {style.has_label ? width_of(name) + icon_room + px(22) : height, height});
    const Box box = last_item();

    const Colour face = style.is_on ? colours::accent.faded(0.26F) : style.face.value_or(colours::raised);
    if (!style.is_flat || style.is_on) fill_box(box, face);
    if (ImGui::IsItemHovered()) fill_box(box, colours::text.faded(ImGui::IsItemActive() ? 0.18F : 0.1F));
    const Colour ink = style.face        ? Colour{0xffffff}
                       : style.is_on     ? Colour{0x9cc7ff}
                       : style.has_label ? colours::text
                                         : Colour{0xb4bdcc};
    const Vec2 start{box.min.x + px(11), box.centre().y};
    if (style.icon)
        draw_icon(*style.icon, style.has_label ? start + Vec2{icon_size / 2, 0} : box.centre(), icon_size, ink);
    if (style.has_label) draw_text(start + Vec2{icon_room, 0}, name, ink);
    return is_pressed;
}

bool icon_button(Icon icon, std::string_view name, std::string_view shortcut, bool is_on) {
    const bool is_pressed = button(name, {.icon = icon, .has_label = false, .is_flat = true, .is_on = is_on});
    tooltip(name, shortcut);
    return is_pressed;
}

bool checkbox(std::string_view name, bool& is_on, bool has_label) {
    const float side = px(16);
    const bool is_pressed =
        bare_button(name, {side + (has_label ? px(8) + width_of(name) : px(8)), ImGui::GetFrameHeight()});
    if (is_pressed) is_on = !is_on;
    const Vec2 middle{last_item().min.x + side / 2, last_item().centre().y};
    fill_box(Box{middle, middle}.grown(side / 2), is_on                    ? colours::accent
                                                  : ImGui::IsItemHovered() ? colours::faint
                                                                           : Colour{0x3f4959});
    if (is_on) draw_icon(Icon::done, middle, side * 0.85F, {0xffffff});
    if (has_label) draw_text(middle + Vec2{side / 2 + px(8), 0}, name, colours::text);
    return is_pressed;
}

bool segments(std::span<const std::string_view> options, std::size_t& chosen) {
    float spare = ImGui::GetContentRegionAvail().x;
    for (const std::string_view option : options) spare -= width_of(option);
    const std::size_t before = chosen;
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, 0);
        if (bare_button(options[i], {std::floor(width_of(options[i]) + spare / static_cast<float>(options.size())),
                                     ImGui::GetFrameHeight()}))
            chosen = i;
        const Box box = last_item();
        const ImDrawFlags corners =
            (i == 0 ? ImDrawFlags_RoundCornersLeft : 0) | (i + 1 == options.size() ? ImDrawFlags_RoundCornersRight : 0);
        fill_box(box, ImGui::IsItemHovered() ? colours::raised : colours::field,
                 corners != 0 ? corners : ImDrawFlags_RoundCornersNone);
        if (i == chosen) fill_box(box, colours::accent.faded(0.35F));
        draw_text(box.centre() - Vec2{width_of(options[i]) / 2, 0}, options[i],
                  i == chosen ? colours::text : colours::quiet);
    }
    return chosen != before;
}

bool slider(std::string_view name, double& value, double least, double most, std::string_view caption, float width) {
    bare_button(name, {width > 0 ? width : ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
    const Box box = last_item();
    const double before = value;
    if (ImGui::IsItemActive())
        value = std::lerp(least, most, std::clamp((ImGui::GetMousePos().x - box.min.x) / box.size().x, 0.0, 1.0));
    const double x =
        box.min.x + box.size().x * (most > least ? std::clamp((value - least) / (most - least), 0.0, 1.0) : 0);
    fill_box(box, ImGui::IsItemHovered() ? colours::raised : colours::field);
    fill_box({box.min, {x, box.max.y}}, colours::accent.faded(0.25F));
    const double grip = std::clamp(x, box.min.x + px(2), std::max(box.max.x - px(2), box.min.x + px(2)));
    fill_box({{grip - px(2), box.min.y}, {grip + px(2), box.max.y}}, colours::accent);
    // A short caption steps aside for the grip.
    const double half = width_of(caption) / 2;
    const bool is_hidden = std::abs(grip - box.centre().x) < half + px(5) && 5 * half < box.size().x / 2;
    draw_text({is_hidden ? grip + px(7) : box.centre().x - half, box.centre().y}, caption, colours::text);
    return value != before;
}

void progress_bar(double done, std::string_view caption, float width) {
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    const Box box = last_item();
    fill_box(box, colours::field);
    if (done > 0) fill_box({box.min, {box.min.x + box.size().x * done, box.max.y}}, colours::accent.faded(0.3F));
    draw_text({box.min.x + px(8), box.centre().y}, caption, colours::text, width - px(12));
}

bool row(std::string_view name, const RowStyle& style) {
    const Scope scope{name};
    const bool is_pressed =
        ImGui::InvisibleButton("", {std::max(ImGui::GetContentRegionAvail().x, 1.F), ImGui::GetFrameHeight()},
                               ImGuiButtonFlags_MouseButtonLeft | static_cast<int>(ImGuiButtonFlags_AllowItemOverlap));
    ImGui::SetItemAllowOverlap();
    gui().mark(name);
    const Box box = last_item();
    if (style.is_selected) fill_box(box, colours::accent.faded(0.26F));
    if (ImGui::IsItemHovered()) fill_box(box, colours::text.faded(0.06F));
    Vec2 at{box.min.x + style.indent + px(6), box.centre().y};
    if (style.icon) {
        draw_icon(*style.icon, at + Vec2{px(7), 0}, px(14), style.colour);
        at.x += px(21);
    }
    const double end = box.max.x - style.reserve - px(6);
    const double note_width = std::min<double>(width_of(style.note), (end - at.x) / 2);
    draw_text({end - note_width, at.y}, style.note, colours::faint, note_width);
    draw_text(at, name, style.text, end - at.x - (style.note.empty() ? 0 : note_width + px(8)));
    return is_pressed;
}

bool row_button(Icon icon, std::string_view name, int place) {
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - static_cast<float>(place + 1) * ImGui::GetFrameHeight());
    return icon_button(icon, name);
}

TabPress tab_button(std::string_view name, Icon icon, bool is_current, bool can_close, float widest) {
    const float cross = can_close ? px(20) : 0;
    ImGui::SetCursorPosY(px(2));
    const bool is_pressed = bare_button(name, {std::min(width_of(name) + px(40) + cross, widest - px(2)), px(22)});
    gui().mark("the tab " + std::string{name});
    const Box box = last_item();
    const bool is_on_cross = ImGui::IsItemHovered() && ImGui::GetMousePos().x > box.max.x - cross;
    if (is_current || ImGui::IsItemHovered()) fill_box(box, is_current ? colours::raised : colours::field);
    draw_icon(icon, {box.min.x + px(15), box.centre().y}, px(14), is_current ? colours::accent : colours::faint);
    draw_text({box.min.x + px(28), box.centre().y}, name, is_current ? colours::text : colours::quiet,
              box.size().x - px(34) - cross);
    if (can_close)
        draw_icon(Icon::close, {box.max.x - px(13), box.centre().y}, px(12),
                  is_on_cross ? colours::text : colours::faint);
    if (width_of(name) + px(42) + cross > widest) tooltip(name);
    ImGui::SameLine(0, px(2));
    return !is_pressed ? TabPress::none : is_on_cross ? TabPress::closed : TabPress::chosen;
}

void heading(std::string_view title) {
    ImGui::Dummy({0, 0});
    ImGui::AlignTextToFramePadding();
    strong_text(title, colours::quiet);
    const Box box = last_item();
    const double right = ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x - ImGui::GetFrameHeight();
    ImGui::GetWindowDrawList()->AddLine(im(Vec2{box.max.x + px(8), box.centre().y}), im(Vec2{right, box.centre().y}),
                                        im(colours::field));
}

void divider() {
    ImGui::SameLine(0, px(6));
    ImGui::Dummy({1, last_item().size().y > 0 ? static_cast<float>(last_item().size().y) : ImGui::GetFrameHeight()});
    const Box box = last_item();
    ImGui::GetWindowDrawList()->AddRectFilled(im(box.min + Vec2{0, px(4)}), im(box.max - Vec2{0, px(4)}),
                                              im(colours::raised));
    ImGui::SameLine(0, px(6));
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowContentRegionMax().x - width));
}

void pane(const char* name, const Box& box, std::optional<Colour> background, Vec2 padding, FunctionRef<void()> fill,
          ImGuiWindowFlags flags) {
    if (box.size().x < 4 || box.size().y < 4) return;
    ImGui::SetCursorScreenPos(im(box.min));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, floats(background.value_or(Colour{0, 0})));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(padding));
    const bool is_visible =
        ImGui::BeginChild(name, im(box.size()), false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (is_visible) fill();
    ImGui::EndChild();
}

float splitter(const char* name, const Box& edge) {
    const bool is_upright = edge.size().x < edge.size().y;
    ImGui::SetCursorScreenPos(im(edge.min));
    bare_button(name, {edge.size().x, std::max(edge.size().y, 1.0)});
    const bool is_lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (is_lit) ImGui::SetMouseCursor(is_upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ImGui::GetWindowDrawList()->AddRectFilled(im(edge.min), im(edge.max), im(is_lit ? colours::accent : colours::bar));
    if (!ImGui::IsItemActive()) return 0;
    const Vec2 pulled = plain(ImGui::GetMousePos()) - edge.centre();
    return static_cast<float>(is_upright ? pulled.x : pulled.y);
}

}  // namespace wend::editor
