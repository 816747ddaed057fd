#include <wend/editor/json/numbers.hpp>
#include <wend/editor/widgets/controls.hpp>

#include "panels.hpp"
#include "severity.hpp"

namespace wend::editor {
namespace {

using source::Severity;

enum class Wish : std::uint8_t { nothing, to_go, to_accept };

Wish show_problem(Editor& editor, const Problem& problem) {
    const source::Diagnostic& said = problem.said;
    std::string words = said.message;
    if (said.file != editor.document().path() && !said.at)
        words = file_name(said.file) + (said.line > 0 ? ':' + std::to_string(said.line) : "") + ": " + words;
    for (const auto& [command, ours] :
         {std::pair<std::string_view, const char*>{"`wend render` marks", "the overlay shows"},
          {"give --solid with", "with nothing selected, choose in the inspector"}}) {
        if (const std::size_t at = words.find(command); at != std::string::npos)
            words.replace(at, command.size(), ours);
    }
    const std::string place = !said.at ? ""
                                       : number_text(said.at->x, 3) + ", " + number_text(said.at->y, 3) +
                                             (editor.view().floors().size() > 1 ? ", " + said.floor : "");
    const Json acceptance = acceptance_of(problem, editor.view());
    const bool has_room = ImGui::GetContentRegionAvail().x > px(480);
    const float wrap = std::max(ImGui::GetContentRegionAvail().x - px(has_room ? 160 : 32), px(60));
    words = wrapped(words, wrap);
    const float height = ImGui::CalcTextSize(words.c_str(), nullptr, false, wrap).y + px(8);
    const ImVec2 start = ImGui::GetCursorPos();

    Wish wish =
        ImGui::Selectable("", false, ImGuiSelectableFlags_AllowItemOverlap, {0, height}) ? Wish::to_go : Wish::nothing;
    gui().mark(said.code.empty() ? said.message : said.code);
    const Box box = last_item();
    const bool is_hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                            box.contains(plain(ImGui::GetMousePos()));
    draw_icon(icon_for(said.severity), box.min + Vec2{px(12), px(12)}, px(14), colour_for(said.severity));
    gui().fonts.need(words);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, im(box.min + Vec2{px(28), px(4)}),
                                        im(said.severity == Severity::note ? colours::quiet : colours::text),
                                        words.c_str(), nullptr, wrap);
    if (acceptance && is_hovered) {
        ImGui::SetCursorPos({ImGui::GetWindowContentRegionMax().x - width_of("Accept") - px(22), start.y});
        if (button("Accept")) wish = Wish::to_accept;
        tooltip("Accept", {}, "It is meant to be so. The level notes that, and the bake no longer reports it.");
        ImGui::SetCursorPos({start.x, start.y + height});
    } else if (has_room) {
        const double width = std::min(width_of(place), px(124));
        draw_text({box.max.x - width - px(6), box.min.y + px(12)}, place, colours::faint, width);
    }
    return wish;
}

}  // namespace

void show_problems(Editor& editor) {
    const std::vector<Problem> problems = editor.level.report().problems;
    ImGui::AlignTextToFramePadding();
    strong_text("Problems");
    for (const auto& [severity, noun] :
         {std::pair{Severity::error, "error"}, {Severity::warning, "warning"}, {Severity::note, "note"}}) {
        const auto count =
            std::ranges::count(problems, severity, [](const Problem& problem) { return problem.said.severity; });
        if (count == 0) continue;
        ImGui::SameLine(0, px(14));
        text(count_text(static_cast<std::size_t>(count), noun), colour_for(severity));
    }
    if (problems.empty() && editor.level.report().bake) {
        ImGui::SameLine(0, px(14));
        text("none", colours::good);
    }

    ImGui::BeginChild("list");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t i = 0; i < problems.size(); ++i) {
        const Scope scope{i};
        const Wish wish = show_problem(editor, problems[i]);
        if (wish == Wish::to_go) editor.go_to(problems[i]);
        if (wish != Wish::to_accept) continue;
        const Json acceptance = acceptance_of(problems[i], editor.view());
        editor.apply(add_things(editor.view(), Sort::acceptance, editor.floor, {&acceptance, 1}));
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace wend::editor
