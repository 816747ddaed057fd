#include <wend/editor/json/numbers.hpp>
#include <wend/editor/widgets/fields.hpp>
#include <wend/editor/widgets/keys.hpp>

#include "panels.hpp"

namespace wend::editor {
namespace {

/// The icons start with the tools', in the same order.
static_assert(static_cast<int>(Icon::knock) == static_cast<int>(Tool::door_probe));

bool starts_group(Tool tool) {
    return tool == Tool::outline || tool == Tool::area || tool == Tool::seed || tool == Tool::guard ||
           tool == Tool::path_probe;
}

bool big_button(Icon icon, std::string_view name, bool is_on = false) {
    return button(name, {.icon = icon, .has_label = false, .is_flat = true, .is_on = is_on, .size = px(30)});
}

void show_overlay_list(Editor& editor) {
    const auto& bake = editor.level.bake();
    for (const OverlaySpec& spec : overlay_specs()) {
        const Disabled disabled{bake && !applies_to(spec.overlay, bake->level, editor.study.agent_in(bake->level))};
        ImGui::Dummy({px(10), ImGui::GetFrameHeight()});
        ImGui::GetWindowDrawList()->AddCircleFilled(im(last_item().centre()), px(4), im(spec.colour));
        ImGui::SameLine();
        if (bool is_shown = editor.study.shows(spec.overlay); checkbox(spec.name, is_shown))
            editor.study.show(spec.overlay, is_shown);
        tooltip(spec.name, {}, spec.hint);
    }
    ImGui::Separator();
    if (button("Flow field…", {.icon = Icon::flow, .is_flat = true})) {
        editor.take(Tool::flow_probe);
        ImGui::CloseCurrentPopup();
    }
    if (Chord{Key::escape}.is_pressed()) ImGui::CloseCurrentPopup();
}

void show_flood_controls(Editor& editor) {
    const bool is_running = editor.is_flooding && editor.study.flooded < 1;
    if (icon_button(is_running ? Icon::pause : Icon::play, "Play the flood")) {
        editor.is_flooding = !is_running;
        if (editor.study.flooded == 1) editor.study.flooded = 0;
    }
    ImGui::SameLine(0, px(2));
    if (slider("Flooded", editor.study.flooded, 0, 1, "flood", px(110))) editor.is_flooding = false;
}

std::string_view hint_for_brain(const Editor& editor, OpenBrain& brain) {
    const Element& page = brain.page();
    if (page.type == Piece::fuzzy)
        return "Drag a point to reshape its set, and a slider to try an input. Click a variable's name to edit its "
               "sets.";
    if (page.type == Piece::bayes)
        return "Click a state to give it as evidence, and again to take that back. Click a name for its table.";
    if (editor.play) return "Playing. Save an edit, and the agents take it up.";
    if (page.kind == "goap")
        return "Set a state on the blackboard to see its plan. A wire leads from a condition to the actions that bear "
               "on it.";
    if (page.is_graph())
        return "Drag from the palette, or from a card's foot to link it. A double click opens a card, and a right "
               "click gives a menu.";
    return "Drag a node on to a branch to put it there, or between two cards. A double click opens a card, and a right "
           "click gives a menu.";
}

void show_bake_status(Editor& editor) {
    OpenLevel& level = editor.level;
    const Baker::Progress progress = level.progress();
    if (level.is_baking_long()) {
        align_right(px(170) + ImGui::GetFrameHeight());
        progress_bar(progress.done, "Baking: " + progress.stage, px(170));
        ImGui::SameLine(0, 0);
        if (icon_button(Icon::close, "Cancel the bake")) level.cancel_bake();
    } else if (level.was_cancelled()) {
        align_right(width_of("Cancelled. Bake again") + px(22));
        if (button("Cancelled. Bake again")) level.rebake();
    } else {
        const bool has_failed = !level.report().bake && !level.report().problems.empty();
        const std::string words = has_failed ? "Does not bake"
                                  : level.report().bake
                                      ? "Baked in " + number_text(std::ceil(1000 * level.report().seconds)) + " ms"
                                      : "Baking";
        align_right(width_of(words) + px(22));
        ImGui::Dummy({px(16), ImGui::GetFrameHeight()});
        draw_icon(has_failed ? Icon::error : Icon::done, last_item().centre(), px(13),
                  has_failed ? colours::error : colours::good);
        draw_text({last_item().max.x + px(5), last_item().centre().y}, words,
                  has_failed ? colours::error : colours::quiet);
    }
}

}  // namespace

void show_history_buttons(Editor& editor) {
    const Document& document = editor.paper_of(editor.tab()).document;
    for (const bool is_undo : {true, false}) {
        if (!is_undo) ImGui::SameLine(0, px(2));
        const std::string_view label = is_undo ? document.undo_label() : document.redo_label();
        const Disabled disabled{label.empty() || (editor.play && is_of_level(editor.tab()))};
        const bool is_pressed = big_button(is_undo ? Icon::undo : Icon::redo, is_undo ? "Undo" : "Redo");
        tooltip(is_undo ? "Undo" : "Redo", is_undo ? "Ctrl+Z" : "Ctrl+Y", label);
        if (is_pressed) is_undo ? editor.undo() : editor.redo();
    }
}

void show_play_button(Editor& editor) {
    const std::string_view name = editor.play ? "Stop" : "Play";
    ImGui::SetCursorPos({ImGui::GetWindowContentRegionMax().x - width_of(name) - px(46), ImGui::GetCursorStartPos().y});
    if (button(name, {.icon = editor.play ? Icon::stop : Icon::play,
                      .face = Colour{editor.play ? 0xc0484fU : 0x238a5aU},
                      .size = px(30)}))
        editor.play ? editor.stop_playing() : editor.start_playing();
    tooltip(name, "F5");
}

int show_toolbar(Editor& editor) {
    int rows = 1;
    show_history_buttons(editor);
    for (const ToolSpec& spec : tool_specs()) {
        if (!is_available(spec.tool, editor.view())) continue;
        if (last_item().max.x + px(rows == 1 ? 136 : 50) > ImGui::GetWindowPos().x + ImGui::GetWindowWidth()) {
            ++rows;
        } else {
            starts_group(spec.tool) || spec.tool == Tool::select ? divider() : ImGui::SameLine(0, px(2));
        }
        const Disabled in_play{editor.play.has_value()};
        if (big_button(static_cast<Icon>(spec.tool), spec.name, editor.hand.tool() == spec.tool && !editor.play))
            editor.take(spec.tool);
        tooltip(spec.name, Chord{spec.key}.name(), spec.hint);
    }
    show_play_button(editor);
    return rows;
}

void show_view_bar(Editor& editor) {
    const LevelView& level = editor.view();
    const bool is_narrow = ImGui::GetWindowWidth() < px(560);
    std::vector<std::string> floors;
    for (const FloorView& floor : level.floors()) floors.push_back(floor.caption());
    const auto floor =
        choice_field("Floor", floors[std::min<std::size_t>(editor.floor.index, floors.size() - 1)],
                     {.options = [&] { return floors; }, .width = px(is_narrow ? 92 : 132), .icon = Icon::floor});
    if (floor) editor.floor = FloorId{static_cast<std::size_t>(std::ranges::find(floors, *floor) - floors.begin())};
    tooltip("The floor in view", "Page Up, Page Down");

    if (const auto& bake = editor.level.bake()) {
        const auto agents = [&] {
            std::vector<std::string> names;
            for (const Agent& agent : bake->level.catalog().agents) names.emplace_back(agent.name);
            return names;
        };
        ImGui::SameLine(0, px(4));
        if (const auto agent =
                choice_field("Agent in view", bake->level[editor.study.agent_in(bake->level)].name,
                             {.options = agents, .width = px(is_narrow ? 88 : 120), .icon = Icon::agent}))
            editor.study.agent = *agent;
        tooltip("The agent that overlays and probes are for");
    }
    ImGui::SameLine(0, px(4));
    if (button("Overlays", {.icon = Icon::layers, .has_label = !is_narrow, .is_on = ImGui::IsPopupOpen("overlays")}))
        ImGui::OpenPopup("overlays");
    if (ImGui::IsPopupOpen("overlays"))
        ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + px(2)});
    if (ImGui::BeginPopup("overlays", ImGuiWindowFlags_NoMove)) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(2)});
        show_overlay_list(editor);
        ImGui::PopStyleVar();
        ImGui::EndPopup();
    }
    if (editor.study.shows(Overlay::flood)) {
        divider();
        show_flood_controls(editor);
    }

    if (editor.play) return;
    constexpr std::array shares{2., 1., 0.5, 0.25, 0.125};
    const auto step_text = [&](double share) { return "Snap " + number_text(share * level.unit()); };
    const auto steps = [&] {
        std::vector<std::string> names;
        names.reserve(std::size(shares));
        for (const double share : shares) names.push_back(step_text(share));
        return names;
    };
    const float snap_width = px(is_narrow ? 76 : 128);
    align_right(snap_width + px(4) + ImGui::GetFrameHeight());
    if (const auto step = choice_field(
            "Snap", editor.snaps ? step_text(editor.grid_share) : "",
            {steps, "No snap", true, false, snap_width, is_narrow ? std::nullopt : std::optional{Icon::grid}})) {
        editor.snaps = !step->empty();
        if (editor.snaps) editor.grid_share = *std::ranges::find(shares, *step, step_text);
    }
    tooltip("Snapping", {}, "To the grid, and to the corners and edges of walls. Hold Ctrl to do the opposite.");
    ImGui::SameLine(0, px(4));
    if (icon_button(Icon::frame, "Show the whole floor", "Home")) editor.frame_all();
}

void show_status_bar(Editor& editor) {
    const float right = ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
    ImGui::Dummy({1, ImGui::GetFrameHeight()});
    const Vec2 start = last_item().centre();
    if (const auto* const brain = std::get_if<OpenBrain*>(&editor.tab())) {
        return draw_text(start, hint_for_brain(editor, **brain), colours::quiet, right - start.x);
    }
    const std::string_view hint = editor.tab() != Tab{LevelTab{}} ? ""
                                  : editor.play ? "Playing. The level cannot be edited until you stop."
                                                : spec_of(editor.hand.tool()).hint;
    draw_text(start, hint, colours::quiet, right - start.x - px(350));
    if (editor.pointer) {
        const Pointer fine{.reach = px(7) / editor.camera.scale};
        const std::string place =
            number_text(rounded(editor.pointer->x, fine)) + ", " + number_text(rounded(editor.pointer->y, fine));
        draw_text({right - px(220) - width_of(place), start.y}, place, colours::faint);
    }
    show_bake_status(editor);
}

}  // namespace wend::editor
