#include "dialogs.hpp"

#include "controls.hpp"
#include "keys.hpp"

namespace wend::editor {
namespace {

/// `fill` returns whether it is over.
bool modal(const char* name, std::string_view title, Vec2 size, FunctionRef<bool()> fill) {
    const Vec2 screen = plain(ImGui::GetIO().DisplaySize);
    if (!ImGui::IsPopupOpen(name)) ImGui::OpenPopup(name);
    ImGui::SetNextWindowPos(im(screen / 2), 0, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(im(Vec2{std::min(size.x, screen.x - px(20)), std::min(size.y, screen.y - px(20))}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(18)});
    const bool is_open = ImGui::BeginPopupModal(name, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!is_open) return false;
    {
        const Emphasis emphasis;
        paragraph(title, colours::text);
    }
    ImGui::Dummy({0, px(2)});
    const bool is_over = fill();
    if (is_over) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return is_over;
}

}  // namespace

void Dialogs::show() {
    if (!questions_.empty()) return show_question();
    if (picker_) show_picker();
}

void Dialogs::show_question() {
    const Question& asked = questions_.front();
    std::function<void()> then;
    const bool is_answered = modal("question", asked.title, {px(480), 0}, [&] {
        paragraph(asked.text);
        ImGui::Dummy({0, px(8)});
        float width = -ImGui::GetStyle().ItemSpacing.x;
        for (const Question::Answer& answer : asked.answers)
            width += width_of(answer.label) + px(22) + ImGui::GetStyle().ItemSpacing.x;
        ImGui::SetCursorPosX(ImGui::GetWindowContentRegionMax().x - width);
        const Question::Answer* given = nullptr;
        for (const Question::Answer& answer : asked.answers) {
            const bool is_first = &answer == asked.answers.data();
            if (!is_first) ImGui::SameLine();
            if (button(answer.label,
                       {.face = is_first ? std::optional{Colour{0x2f74d0}} : std::nullopt, .size = px(28)}))
                given = &answer;
        }
        // The key that led here is not an answer.
        if (!ImGui::IsWindowAppearing() && Chord{Key::enter}.is_pressed()) given = &asked.answers.front();
        if (!ImGui::IsWindowAppearing() && Chord{Key::escape}.is_pressed()) given = &asked.answers.back();
        if (given) then = given->then;
        return given != nullptr;
    });
    if (!is_answered) return;
    questions_.pop_front();
    if (then) then();
}

void Dialogs::show_picker() {
    if (!modal("files", picker_->request().title, {px(680), px(500)}, [&] { return picker_->show(); })) return;
    const FilePicker picker = *std::exchange(picker_, {});
    if (!picker.chosen()) return;
    const auto go_ahead = [then = picker.request().then, path = *picker.chosen()] { then(path); };
    if (!picker.would_overwrite()) return go_ahead();
    ask({"Replace " + file_name(*picker.chosen()) + '?',
         "There is already a file of that name in " + folder_of(*picker.chosen()) + '.',
         {{"Replace", go_ahead}, {"Cancel", [this, picker] { picker_ = picker; }}}});
}

}  // namespace wend::editor
