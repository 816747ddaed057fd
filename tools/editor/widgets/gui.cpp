#include "gui.hpp"

#include <utility>

namespace wend::editor {
namespace {

void set_colours(ImGuiStyle& style) {
    using namespace colours;
    constexpr Colour clear{0, 0};
    constexpr Colour hovered{0x3f4959};
    const auto set = [&](Colour colour, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses) style.Colors[use] = floats(colour);
    };
    set(colours::text, {ImGuiCol_Text});
    set(faint, {ImGuiCol_TextDisabled});
    set(panel, {ImGuiCol_WindowBg});
    set(clear, {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg});
    set(bar, {ImGuiCol_MenuBarBg});
    set({0x232832}, {ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    set(raised,
        {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_Button, ImGuiCol_ScrollbarGrab, ImGuiCol_FrameBgHovered});
    set({0x2d3440}, {ImGuiCol_FrameBg, ImGuiCol_FrameBgActive});
    set(hovered, {ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrabHovered});
    set(faint, {ImGuiCol_ButtonActive, ImGuiCol_ScrollbarGrabActive});
    set(accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram,
                 ImGuiCol_NavHighlight});
    set(accent.faded(0.26F), {ImGuiCol_Header, ImGuiCol_HeaderActive});
    set(accent.faded(0.16F), {ImGuiCol_HeaderHovered});
    set(accent.faded(0.4F), {ImGuiCol_TextSelectedBg});
    set(abyss.faded(0.65F), {ImGuiCol_ModalWindowDimBg});
}

ImGuiStyle theme(float scale) {
    ImGuiStyle style;
    set_colours(style);
    style.WindowPadding = {10, 10};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {8, 5};
    style.ItemInnerSpacing = {7, 4};
    style.ScrollbarSize = 10;
    style.GrabMinSize = 10;
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.GrabRounding = 4;
    style.ChildBorderSize = 0;
    style.DisabledAlpha = 0.45F;
    style.ScaleAllSizes(scale);
    return style;
}

}  // namespace

Gui::Gui() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = this;
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // an idle editor draws nothing
}

Gui::~Gui() {
    ImGui::DestroyContext();
}

Gui& gui() {
    return *static_cast<Gui*>(ImGui::GetIO().UserData);
}

bool Gui::prepare(float scale) {
    if (std::exchange(scale_, scale) != scale) ImGui::GetStyle() = theme(scale);
    std::erase_if(typing, [](const auto& entry) { return entry.second.frame != ImGui::GetFrameCount(); });
    landmarks_.clear();
    return fonts.refresh(px(16));
}

std::optional<Box> Gui::landmark(std::string_view name) const {
    // The last is in front.
    const auto found =
        std::ranges::find(landmarks_.rbegin(), landmarks_.rend(), name, &std::pair<std::string, Box>::first);
    return found == landmarks_.rend() ? std::nullopt : std::optional{found->second};
}

void Gui::mark(std::string_view name) {
    if (ImGui::IsItemVisible()) mark(name, last_item());
}

void Gui::mark(std::string_view name, const Box& where) {
    landmarks_.emplace_back(name, where);
}

}  // namespace wend::editor
