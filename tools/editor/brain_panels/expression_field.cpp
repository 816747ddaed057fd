#include "expression_field.hpp"

#include <wend/editor/widgets/controls.hpp>
#include <wend/editor/widgets/fields.hpp>

namespace wend::editor {

void Scribe::field(BrainPane& pane, const Element& element, std::string_view name, const std::string& value,
                   std::string_view placeholder, Outcome outcome) {
    constexpr std::size_t most_offers = 8;
    const auto assist = [&](ImGuiInputTextCallbackData& data) {
        if (data.EventFlag == ImGuiInputTextFlags_CallbackHistory && !offers_.empty())
            chosen_ = (chosen_ + (data.EventKey == ImGuiKey_DownArrow ? 1 : offers_.size() - 1)) % offers_.size();
        if (data.EventFlag == ImGuiInputTextFlags_CallbackCompletion && !offers_.empty()) {
            const auto start = static_cast<int>(start_of_word(typed_, cursor_));
            data.DeleteChars(start, static_cast<int>(cursor_) - start);
            data.InsertChars(start, offers_[chosen_].word.c_str());
        }
        const std::string_view now{data.Buf, static_cast<std::size_t>(data.BufTextLen)};
        const bool is_edited = std::exchange(typed_, now) != now;
        if (std::exchange(cursor_, static_cast<std::size_t>(data.CursorPos)) ==
                static_cast<std::size_t>(data.CursorPos) &&
            !is_edited)
            return;
        const std::size_t start = start_of_word(typed_, cursor_);
        offers_ = completions_of(now.substr(start, cursor_ - start), words_for(element, pane.view, pane.compiled));
        offers_.resize(typed_ == value ? 0 : std::min(offers_.size(), most_offers));
        chosen_ = 0;
        if (is_edited) objection_ = typed_ == value ? "" : pane.brain.objection_to(outcome(typed_));
    };
    const std::optional<std::string> settled = text_field(name, value, placeholder, 0, assist);
    if (ImGui::IsItemActive()) show_advice();
    if (ImGui::IsItemDeactivated()) *this = {};
    if (settled) pane.apply(outcome(*settled));
}

void Scribe::show_advice() const {
    if (offers_.empty() && objection_.empty()) return;
    const Box field = last_item();
    const bool is_above = field.max.y > ImGui::GetIO().DisplaySize.y - px(240);
    ImGui::SetNextWindowPos(im(Vec2{field.max.x, is_above ? field.min.y - px(3) : field.max.y + px(3)}), 0,
                            {1, is_above ? 1.F : 0.F});
    ImGui::SetNextWindowSize({px(290), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(6), px(6)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::BeginTooltip();
    for (std::size_t i = 0; i < offers_.size(); ++i)
        row(offers_[i].word, {.is_selected = i == chosen_, .note = offers_[i].note + (i == chosen_ ? "  ·  Tab" : "")});
    // A word that is half typed is not yet a mistake.
    if (offers_.empty()) {
        paragraph(objection_, colours::error);
        gui().mark("objection");
    }
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

}  // namespace wend::editor
