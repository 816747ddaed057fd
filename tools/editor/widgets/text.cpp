#include "text.hpp"

#include <imgui_internal.h>

namespace wend::editor {

void text(std::string_view words, Colour colour) {
    gui().fonts.need(words);
    ImGui::PushStyleColor(ImGuiCol_Text, floats(colour));
    words.empty() ? ImGui::TextUnformatted("") : ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopStyleColor();
}

void strong_text(std::string_view words, Colour colour) {
    const Emphasis emphasis;
    text(words, colour);
}

void paragraph(std::string_view words, Colour colour) {
    ImGui::PushTextWrapPos(0);
    text(wrapped(words, ImGui::GetContentRegionAvail().x), colour);
    ImGui::PopTextWrapPos();
}

float width_of(std::string_view words) {
    return words.empty() ? 0 : ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
}

std::string wrapped(std::string_view words, float width) {
    std::string lines{words};
    std::size_t start = 0;
    std::size_t gap = 0;
    for (std::size_t at = 0; at <= words.size(); ++at) {
        if (at < words.size() && words[at] != ' ' && words[at] != '\n') continue;
        if (gap > start && width_of(words.substr(start, at - start)) > width - 1) {
            lines[gap] = '\n';
            start = gap + 1;
        }
        gap = at;
        if (at < words.size() && words[at] == '\n') start = at + 1;
    }
    return lines;
}

void draw_text(Vec2 at, std::string_view words, Colour colour, double room) {
    constexpr std::size_t most_bytes = 1000;
    words = words.substr(0, std::min(words.find('\n'), most_bytes));
    if (words.empty() || room <= 0) return;
    gui().fonts.need(words);
    std::string shown{words};
    if (room < infinity && width_of(words) > room + 1) {
        const char* end = nullptr;
        ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), static_cast<float>(room) - width_of("…"), 0, words.data(),
                                        words.data() + words.size(), &end);
        shown = std::string{words.data(), end} + "…";
    }
    ImGui::GetWindowDrawList()->AddText(im(at - Vec2{0, ImGui::GetFontSize() / 2}), im(colour), shown.data(),
                                        shown.data() + shown.size());
}

void tooltip(std::string_view title, std::string_view shortcut, std::string_view detail) {
    constexpr float rest_seconds = 0.35F;
    const bool has_rested =
        ImGui::GetItemID() == 0 || ImGui::GetCurrentContext()->HoveredIdNotActiveTimer > rest_seconds;
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || !has_rested || ImGui::IsAnyItemActive()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(8)});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(320));
    text(title);
    if (!shortcut.empty()) {
        ImGui::SameLine(0, px(14));
        text(shortcut, colours::accent);
    }
    if (!detail.empty()) text(detail, colours::quiet);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

}  // namespace wend::editor
