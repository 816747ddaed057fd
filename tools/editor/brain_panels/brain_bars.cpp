/// The strips and lists round a brain's canvas.
#include <wend/editor/brain/graph_commands.hpp>
#include <wend/editor/json/numbers.hpp>
#include <wend/editor/panels/panels.hpp>
#include <wend/editor/panels/severity.hpp>
#include <wend/editor/play/dossier.hpp>
#include <wend/editor/widgets/controls.hpp>
#include <wend/editor/widgets/fields.hpp>

#include "brain_panels.hpp"
#include "node_canvas.hpp"

namespace wend::editor {
namespace {

/// A machine that is all that a state does goes by the state's name.
std::string page_name(const Element& page) {
    const bool is_body =
        page.type == Piece::node && page.name().empty() && page.parent->parent && page.parent->type != Piece::node;
    return is_body ? page.parent->caption() : page.caption();
}

void show_watch_list(BrainPane& pane) {
    Play& play = *pane.editor.play;
    const std::vector<Entity> thinkers = pane.editor.thinkers_of(pane.brain);
    const auto name = [&](Entity who) { return name_of(play.game(), who); };
    const auto names = [&] {
        std::vector<std::string> all(thinkers.size());
        std::ranges::transform(thinkers, all.begin(), name);
        return all;
    };
    divider();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(3));
    const auto chosen =
        choice_field("Watching", pane.editor.watched_in(pane.brain) ? name(play.selected()) : "",
                     {names, thinkers.empty() ? "No one has this brain" : "Watch…", false, false, px(190), Icon::eye});
    if (chosen) play.select(*std::ranges::find(thinkers, *chosen, name));
}

}  // namespace

void show_brain_toolbar(BrainPane& pane) {
    const auto tool = [](Icon icon, std::string_view name, std::string_view key, std::string_view detail,
                         bool is_on = false) {
        const bool is_pressed = button(name, {.icon = icon, .is_flat = true, .is_on = is_on, .size = px(30)});
        tooltip(name, key, detail);
        return is_pressed;
    };
    OpenBrain& brain = pane.brain;
    const Element* const selected = pane.selection.size() == 1 ? pane.view.find(pane.selection.front()) : nullptr;
    show_history_buttons(pane.editor);
    divider();
    if (const Disabled disabled{!brain.can_be_tidied()};
        tool(Icon::grid, "Tidy up", "Ctrl+T", "Lays this page out afresh"))
        pane.later([&brain] { brain.tidy_page(); });
    ImGui::SameLine(0, px(2));
    if (tool(Icon::frame, "Show all", "Home", "The whole page")) pane.later([&brain] { frame_page(brain); });
    ImGui::SameLine(0, px(2));
    if (const Disabled disabled{!selected || !can_start(*selected)};
        tool(Icon::pause, "Breakpoint", "F9", "Pauses the game when anyone starts what is selected",
             selected && brain.breakpoints.contains(selected->address)) &&
        selected)
        brain.toggle_breakpoint(selected->address);
    if (pane.editor.play) show_watch_list(pane);
    show_play_button(pane.editor);
}

void show_breadcrumbs(BrainPane& pane) {
    std::vector<const Element*> trail{&pane.page};
    while (trail.back()->parent && trail.back()->parent->parent) {
        const Element* above = &pane.view.page_of(*trail.back());
        const bool is_its_body =
            above == trail.back()->parent && above->type != Piece::node && trail.back()->is_graph();
        if (above == trail.back() || is_its_body) above = &pane.view.page_of(*trail.back()->parent);
        if (above == trail.back()) break;
        trail.push_back(above);
    }
    if (button(pane.brain.name(), {.icon = Icon::brain, .is_flat = true}))
        pane.later([&brain = pane.brain] { brain.show_page(Address{} / "root"), brain.document().select({}); });
    for (auto page = trail.rbegin(); page != trail.rend() && (*page)->parent; ++page) {
        const Scope scope{(*page)->address.steps.size()};
        ImGui::SameLine(0, 0);
        ImGui::Dummy({px(12), ImGui::GetFrameHeight()});
        draw_icon(Icon::right, last_item().centre(), px(12), colours::faint);
        ImGui::SameLine(0, 0);
        if (button(page_name(**page), {.is_flat = true}))
            pane.later([&brain = pane.brain, address = (*page)->address] { brain.show_page(address); });
    }
}

void show_pages(BrainPane& pane) {
    constexpr std::array<std::pair<std::string_view, Piece>, 5> definitions{
        {{"A part, to be called by name", Piece::part},
         {"An order that the game can give", Piece::order},
         {"A fuzzy engine", Piece::fuzzy},
         {"A Bayesian network", Piece::bayes},
         {"A neural network", Piece::neural}}};
    show_title(Icon::layers, colours::quiet, "Pages");
    if (row_button(Icon::add, "Add a page")) ImGui::OpenPopup("pages");
    if (ImGui::BeginPopup("pages")) {
        for (const auto& [label, type] : definitions) {
            if (ImGui::MenuItem(std::string{label}.c_str())) {
                const Edit edit = add_definition(pane.view, type);
                pane.apply(edit);
                pane.reveal(edit.selection->front());
            }
            gui().mark(label);
        }
        ImGui::EndPopup();
    }
    ImGui::BeginChild("list");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    std::vector<const Element*> within;
    std::size_t count = 0;
    for (const Element* page : pane.view.pages()) {
        const Scope scope{count++};
        while (!within.empty() && !page->address.is_in(within.back()->address)) within.pop_back();
        const bool is_running = pane.insight.running.contains(page->address);
        const bool has_error = std::ranges::any_of(pane.compiled.problems, [&](const Compiled::Problem& problem) {
            return problem.said.severity == source::Severity::error && problem.address.is_in(page->address);
        });
        std::string_view note = within.empty() ? page->slot() : page->is_graph() ? page->kind : "";
        if (note == "parts" || note == "orders") note.remove_suffix(1);
        const RowStyle style{has_error          ? Icon::error
                             : page->is_graph() ? Icon::brain
                                                : Icon::file,
                             has_error    ? colours::error
                             : is_running ? colours::good
                                          : colours::faint,
                             page == &pane.page, px(12) * static_cast<float>(within.size()), note};
        if (row(page_name(*page), style))
            pane.later([&brain = pane.brain, address = page->address] {
                brain.show_page(address), brain.document().select({});
            });
        within.push_back(page);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

void show_brain_problems(BrainPane& pane) {
    ImGui::AlignTextToFramePadding();
    strong_text("Problems");
    ImGui::SameLine(0, px(14));
    const std::vector<Compiled::Problem>& problems = pane.compiled.problems;
    problems.empty() ? text("none", colours::good)
                     : text(std::to_string(problems.size()), colour_for(problems.front().said.severity));
    ImGui::BeginChild("list");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const Compiled::Problem& problem : problems) {
        const Scope scope{static_cast<std::size_t>(&problem - problems.data())};
        const source::Diagnostic& said = problem.said;
        const bool is_elsewhere = said.file != pane.brain.document().path();
        const std::string words =
            (is_elsewhere ? file_name(said.file) + ':' + std::to_string(said.line) + ": " : "") + said.message;
        if (row(words, {icon_for(said.severity), colour_for(said.severity)})) pane.reveal(problem.address);
        tooltip(words);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

void show_plans(const Insight& insight) {
    for (const std::string& plan : insight.plans) {
        strong_text("Plan", colours::good);
        ImGui::SameLine();
        paragraph(plan, colours::text);
    }
}

}  // namespace wend::editor
