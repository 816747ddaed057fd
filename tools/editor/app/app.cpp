#include "app.hpp"

#include <imgui_internal.h>

#include <wend/editor/desk/files.hpp>
#include <wend/editor/panels/panels.hpp>
#include <wend/editor/panels/severity.hpp>
#include <wend/editor/widgets/controls.hpp>

#include "menus.hpp"

namespace wend::editor {
namespace {

constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// Each of these takes a strip off one side of `room`.
Box cut_top(Box& room, double height) {
    const double top = std::exchange(room.min.y, room.min.y + height);
    return {{room.min.x, top}, {room.max.x, room.min.y}};
}
Box cut_bottom(Box& room, double height) {
    const double bottom = std::exchange(room.max.y, room.max.y - height);
    return {{room.min.x, room.max.y}, {room.max.x, bottom}};
}
Box cut_left(Box& room, double width) {
    const double left = std::exchange(room.min.x, room.min.x + width);
    return {{left, room.min.y}, {room.min.x, room.max.y}};
}
Box cut_right(Box& room, double width) {
    const double right = std::exchange(room.max.x, room.max.x - width);
    return {{room.max.x, room.min.y}, {right, room.max.y}};
}

void show_disk_warning(Editor& editor) {
    Document& document = editor.document();
    const bool is_removed = document.disk() == Document::Disk::removed;
    ImGui::Dummy({px(18), ImGui::GetFrameHeight()});
    draw_icon(Icon::warning, last_item().centre(), px(15), colours::warning);
    const float buttons =
        is_removed ? width_of("Save it again") + px(22) : width_of("Load that") + width_of("Keep mine") + px(52);
    draw_text({last_item().max.x + px(6), last_item().centre().y},
              file_name(document.path()) + (is_removed ? " has gone from the disk." : " has changed on disk."),
              colours::text, ImGui::GetContentRegionAvail().x - buttons - px(32));
    align_right(buttons);
    if (is_removed) return button("Save it again") ? files::save(editor) : void();
    if (button("Load that")) files::reload(editor);
    tooltip("Load that", {}, "Undo brings back what is here now");
    ImGui::SameLine();
    if (button("Keep mine")) document.overrule_disk();
}

void draw_notices(const Editor& editor) {
    const Box& canvas = editor.camera.screen;
    double bottom = canvas.max.y - px(14);
    for (auto notice = editor.notices.rbegin(); notice != editor.notices.rend(); ++notice) {
        const double width = std::min<double>(width_of(notice->text) + px(46), canvas.size().x - px(20));
        const Box box{{canvas.centre().x - width / 2, bottom - px(30)}, {canvas.centre().x + width / 2, bottom}};
        ImGui::GetWindowDrawList()->AddRectFilled(im(box.min), im(box.max), im(colours::raised.faded(0.96F)), px(15));
        draw_icon(icon_for(notice->severity), {box.min.x + px(18), box.centre().y}, px(14),
                  colour_for(notice->severity));
        draw_text({box.min.x + px(32), box.centre().y}, notice->text, colours::text, width - px(44));
        bottom -= px(36);
    }
}

}  // namespace

std::string App::title() const {
    const std::string name = editor.level.is_untitled() ? "New level" : file_name(editor.level.source());
    return name + (editor.level.document().is_modified() ? " *" : "") + " - Wend";
}

void App::close() {
    if (editor.dialogs.is_open()) return;
    ImGui::ClearActiveID();
    next_ = [this] { files::quit(editor); };
    next_frame_ = ImGui::GetFrameCount() + 1;
}

void App::take_shortcut() {
    if (next_ && ImGui::GetFrameCount() >= next_frame_) std::exchange(next_, {})();
    if (editor.dialogs.is_open() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
    const bool is_typing = ImGui::GetIO().WantTextInput;
    std::function<void()> command = pressed_shortcut(menus_of(editor), is_typing);
    if (!command) return;
    if (!is_typing) return command();
    ImGui::ClearActiveID();
    next_ = std::move(command);
}

Scenery App::show() {
    const ImGuiIO& io = ImGui::GetIO();
    take_shortcut();
    editor.follow_level();
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(7), px(6)});
    ImGui::Begin("editor", nullptr,
                 fixed | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_MenuBar);
    ImGui::PopStyleVar(4);

    Scenery scenery;
    const Box room{plain(ImGui::GetCursorScreenPos()), plain(io.DisplaySize)};
    if (std::function<void()> command = show_menus(menus_of(editor))) next_ = std::move(command);
    lay_out(room, scenery);
    editor.dialogs.show();
    ImGui::End();
    editor.update(io.DeltaTime);
    return scenery;
}

void App::lay_out(Box room, Scenery& scenery) {
    const Box toolbar = cut_top(room, px(40));
    const Box status = cut_bottom(room, px(30));
    const auto most = static_cast<float>(room.size().x / 3) / gui().scale();
    const Box left = cut_left(room, px(std::min(left_, most)));
    const Box right = cut_right(room, px(std::min(right_, most)));
    left_ = std::clamp(left_ + splitter("left edge", cut_left(room, px(3))) / gui().scale(), 140.F, 600.F);
    right_ = std::clamp(right_ - splitter("right edge", cut_right(room, px(3))) / gui().scale(), 240.F, 700.F);

    // The inspector comes first, so that what is being typed there is kept before a click elsewhere changes the
    // selection.
    pane("inspector", right, colours::panel, {px(12), px(8)}, [&] {
        if (editor.play) return show_dossier(editor);
        spec_of(editor.hand.tool()).stroke == Stroke::probe ? show_probes(editor) : show_inspector(editor);
    });
    editor.follow_level();
    pane("toolbar", toolbar, colours::bar, {px(8), px(4)}, [&] { show_toolbar(editor); }, fixed);
    editor.follow_level();
    pane(
        "outline", left, colours::panel, {px(6), px(6)},
        [&] { editor.play ? show_cast(editor) : outline_.show(editor); }, fixed);
    editor.follow_level();
    show_centre(room, scenery);
    pane("status", status, colours::bar, {px(10), px(3)}, [&] { show_status_bar(editor); }, fixed);
}

void App::show_centre(Box room, Scenery& scenery) {
    pane("view", cut_top(room, px(36)), colours::panel, {px(6), px(6)}, [&] { show_view_bar(editor); }, fixed);
    if (editor.document().disk() != Document::Disk::as_we_left_it)
        pane(
            "disk", cut_top(room, px(36)), Colour{0x4a3c1c}, {px(8), px(6)}, [&] { show_disk_warning(editor); }, fixed);
    if (editor.play) {
        pane(
            "transport", cut_bottom(room, px(70)), colours::panel, {px(8), px(8)}, [&] { show_transport(editor); },
            fixed);
    } else {
        pane(
            "problems", cut_bottom(room, std::min<double>(px(bottom_), room.size().y / 2)), colours::panel,
            {px(10), px(4)}, [&] { show_problems(editor); }, fixed);
        bottom_ = std::clamp(bottom_ - splitter("bottom edge", cut_bottom(room, px(3))) / gui().scale(), 32.F, 600.F);
    }
    editor.follow_level();
    if (room.empty()) return;
    editor.camera.screen = room;
    pane(
        "canvas", room, std::nullopt, {},
        [&] {
            canvas_.show(editor, scenery);
            draw_notices(editor);
        },
        fixed);
}

}  // namespace wend::editor
