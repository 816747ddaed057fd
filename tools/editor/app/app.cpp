#include "app.hpp"

#include <imgui_internal.h>

#include <wend/editor/desk/files.hpp>
#include <wend/editor/panels/panels.hpp>
#include <wend/editor/widgets/controls.hpp>

#include "banners.hpp"
#include "menus.hpp"
#include "strips.hpp"

namespace wend::editor {
namespace {

std::string label_of(Editor& editor, const Tab& tab) {
    const Paper paper = editor.paper_of(tab);
    const std::string name = paper.is_untitled && is_of_level(tab) ? "New level" : file_name(paper.source);
    return name + (paper.document.is_modified() ? " *" : "");
}

}  // namespace

std::string App::title() {
    return label_of(editor, editor.tab()) + " - Wend";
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
    Box room{plain(ImGui::GetCursorScreenPos()), plain(io.DisplaySize)};
    if (std::function<void()> command = show_menus(menus_of(editor))) next_ = std::move(command);
    show_tabs();
    const Box status = cut_bottom(room, px(30));
    const Tab tab = editor.tab();
    if (!editor.play || !std::holds_alternative<OpenBrain*>(tab)) watched_ = nullptr;
    if (tab == Tab{LevelTab{}}) lay_out_level(room, scenery);
    if (tab == Tab{InterestTab{}}) lay_out_interests(room);
    if (const auto* const brain = std::get_if<OpenBrain*>(&tab)) lay_out_brain(**brain, room, scenery);
    if (const auto* const training = std::get_if<OpenTraining*>(&tab)) lay_out_training(**training, room);
    pane("status", status, colours::bar, {px(10), px(3)}, [&] { show_status_bar(editor); }, fixed);
    show_notices(editor, room);
    editor.dialogs.show();
    ImGui::End();
    editor.update(io.DeltaTime);
    return scenery;
}

void App::show_tabs() {
    if (!ImGui::BeginMenuBar()) return;
    std::vector<Tab> tabs = editor.documents();
    tabs.insert(tabs.begin() + 1, InterestTab{});
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX() + px(8), px(350)));
    const float widest = ImGui::GetContentRegionAvail().x / static_cast<float>(tabs.size());
    for (std::size_t i = 0; i < tabs.size(); ++i) {
        const Tab tab = tabs[i];
        const Scope scope{i};
        const std::string label = tab == Tab{InterestTab{}} ? "Interests" : label_of(editor, tab);
        const Icon icon = tab == Tab{LevelTab{}}                    ? Icon::level
                          : is_of_level(tab)                        ? Icon::interest
                          : std::holds_alternative<OpenBrain*>(tab) ? Icon::brain
                                                                    : Icon::flow;
        const TabPress press = tab_button(label, icon, tab == editor.tab(), !is_of_level(tab), widest);
        if (press == TabPress::chosen) next_ = [this, tab] { editor.show(tab); };
        if (press == TabPress::closed) next_ = [this, tab] { files::close(editor, tab); };
    }
    ImGui::EndMenuBar();
}

Box App::cut_left_side(Box& room) {
    const Box side = cut_left(room, std::min(px(left_), std::round(ImGui::GetIO().DisplaySize.x / 5)));
    left_ = std::clamp(left_ + splitter("left edge", cut_left(room, px(3))) / gui().scale(), 140.F, 600.F);
    return side;
}

Box App::cut_right_side(Box& room) {
    const Box side = cut_right(room, std::min(px(right_), std::round(ImGui::GetIO().DisplaySize.x / 3)));
    right_ = std::clamp(right_ - splitter("right edge", cut_right(room, px(3))) / gui().scale(), 240.F, 700.F);
    return side;
}

Box App::cut_foot(const char* name, Box& room, float& height) {
    const Box foot = cut_bottom(room, std::min<double>(px(height), std::round(room.size().y * 0.64)));
    height = std::clamp(height - splitter(name, cut_bottom(room, px(3))) / gui().scale(), 32.F, 1200.F);
    return foot;
}

}  // namespace wend::editor
