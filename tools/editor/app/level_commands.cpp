#include <wend/editor/json/numbers.hpp>
#include <wend/editor/level/clipboard.hpp>
#include <wend/editor/widgets/gui.hpp>

#include "menus.hpp"

namespace wend::editor {
namespace {

Command toggle(std::string label, Chord chord, bool& setting) {
    return {std::move(label), chord, [&setting] { setting = !setting; }, true, setting};
}

void copy(Editor& editor) {
    const std::string text = copy_things(editor.view(), editor.document().selection(), editor.floor);
    text.empty() ? editor.tell("That cannot be copied") : ImGui::SetClipboardText(text.c_str());
}

/// Under the pointer, or else where it was if that is in view, by whole steps of the grid.
void paste(Editor& editor) {
    const auto shift = [&](const Box& bounds) {
        if (!editor.pointer && editor.camera.visible().overlaps(bounds)) return Vec2{1, 1} * editor.view().unit();
        const Vec2 by = editor.pointer.value_or(editor.camera.centre) - bounds.centre();
        const Pointer steps{.grid = editor.grid_step()};
        return Vec2{rounded(by.x, steps), rounded(by.y, steps)};
    };
    const char* const text = ImGui::GetClipboardText();
    std::optional<Edit> edit = paste_things(editor.view(), text ? text : "", editor.floor, shift);
    if (!edit) return editor.tell("The clipboard holds nothing of a level");
    editor.take(Tool::select);
    editor.apply(std::move(*edit));
}

void duplicate(Editor& editor) {
    const LevelView& level = editor.view();
    const auto aside = [&](const Box&) { return Vec2{1, 1} * level.unit(); };
    if (auto edit =
            paste_things(level, copy_things(level, editor.document().selection(), editor.floor), editor.floor, aside))
        editor.apply({"Duplicate", edit->root, edit->selection});
}

/// Each press undoes one more thing: the gesture, the tool, the selection.
void back_out(Editor& editor) {
    if (editor.hand.cancel(editor.document())) return;
    editor.hand.tool() != Tool::select ? editor.take(Tool::select) : editor.document().select({});
}

Menu edit_menu(Editor& editor) {
    const Document& document = editor.document();
    const bool has_selection = !document.selection().empty();
    const auto remove = [&] { editor.apply(remove_things(editor.view(), document.selection())); };
    Command nudge{"Nudge"};
    for (const auto& [label, key, way] : {std::tuple{"Left", Key::left, Vec2{-1, 0}},
                                          {"Right", Key::right, {1, 0}},
                                          {"Up", Key::up, {0, -1}},
                                          {"Down", Key::down, {0, 1}}}) {
        const auto run = [&editor, by = way] {
            editor.apply(
                move_things(editor.view(), editor.document().selection(), editor.floor, by * editor.grid_step()));
        };
        nudge.submenu.push_back(repeating({label, key, run, has_selection}));
    }
    Menu menu{
        "Edit",
        {{},
         {"Finish the shape", Key::enter, [&] { editor.hand.finish(editor.view(), editor.document()); },
          editor.hand.is_drawing()},
         {"Take back its last point", Key::backspace, [&] { editor.hand.retract(); }, editor.hand.is_drawing()},
         {},
         {"Cut", ctrl('X'),
          [&] { copy(editor), editor.apply(cut_things(editor.view(), editor.document().selection())); }, has_selection},
         {"Copy", ctrl('C'), [&] { copy(editor); }, has_selection},
         {"Paste", ctrl('V'), [&] { paste(editor); }},
         {"Duplicate", ctrl('D'), [&] { duplicate(editor); }, has_selection},
         {"Delete", Key::del, remove, has_selection && !editor.hand.is_drawing(), false, Key::backspace},
         nudge,
         {},
         {"Select all", ctrl('A'),
          [&] {
              editor.take(Tool::select),
                  editor.document().select(
                      things_within(editor.view(), editor.floor, {{-infinity, -infinity}, {infinity, infinity}}));
          }},
         {"Cancel, or select nothing", Key::escape, [&] { back_out(editor); }}}};
    const std::vector<Command> history = history_commands(editor);
    menu.commands.insert(menu.commands.begin(), history.begin(), history.end());
    for (Command& command : menu.commands) command.is_enabled = command.is_enabled && !editor.play;
    return menu;
}

Menu tools_menu(Editor& editor) {
    Menu menu{"Tools"};
    for (const ToolSpec& spec : tool_specs()) {
        if (spec.tool == Tool::path_probe) menu.commands.emplace_back();
        menu.commands.push_back({std::string{spec.name}, spec.key, [&editor, tool = spec.tool] { editor.take(tool); },
                                 is_available(spec.tool, editor.view()) && !editor.play,
                                 editor.hand.tool() == spec.tool});
    }
    menu.commands.push_back({"Clear the probes", '0', [&] { editor.study.forget_questions(); }, !editor.play});
    return menu;
}

Menu view_menu(Editor& editor) {
    Command overlays{"Overlays"};
    for (const OverlaySpec& spec : overlay_specs()) {
        const auto number = static_cast<int>(overlays.submenu.size()) + 1;
        const bool is_shown = editor.study.shows(spec.overlay);
        overlays.submenu.push_back(
            {std::string{spec.name}, number <= 10 ? ctrl(static_cast<char>('0' + number % 10)) : Chord{},
             [&editor, overlay = spec.overlay, is_shown] { editor.study.show(overlay, !is_shown); }, true, is_shown});
    }
    const auto zoom = [&editor](double factor) {
        return [&editor, factor] { editor.zoom_by(factor, editor.camera.screen.centre()); };
    };
    return {"View",
            {{"Show the whole floor", Key::home, [&] { editor.frame_all(); }},
             {"Show the selection", 'F', [&] { editor.frame_selection(); }, !editor.play},
             repeating({"Zoom in", '=', zoom(1.25)}, shift('=')),
             repeating({"Zoom out", '-', zoom(0.8)}),
             {},
             {"Next floor", Key::page_up, [&] { ++editor.floor.index; },
              editor.floor.index + 1 < editor.view().floors().size()},
             {"Previous floor", Key::page_down, [&] { --editor.floor.index; }, editor.floor.index > 0},
             {},
             overlays,
             toggle("Grid", ctrl('G'), editor.shows_grid),
             toggle("Snap", ctrl(shift('G')), editor.snaps),
             toggle("Names", ctrl('L'), editor.shows_labels),
             {}}};
}

}  // namespace

std::vector<Menu> level_menus(Editor& editor) {
    std::vector menus{edit_menu(editor), view_menu(editor), tools_menu(editor)};
    std::ranges::copy(window_commands(editor), std::back_inserter(menus[1].commands));
    return menus;
}

}  // namespace wend::editor
