#include <wend/editor/desk/files.hpp>
#include <wend/editor/level/clipboard.hpp>
#include <wend/editor/level/numbers.hpp>
#include <wend/editor/widgets/gui.hpp>
#include <wend/source/text.hpp>

#include "menus.hpp"

namespace wend::editor {
namespace {

Command repeating(Command command, Chord second = {}) {
    command.repeats = true;
    command.second_chord = second;
    return command;
}

Command toggle(std::string label, Chord chord, bool& setting) {
    return {std::move(label), chord, [&setting] { setting = !setting; }, true, setting};
}

Menu file_menu(Editor& editor) {
    Command recent{"Open recent"};
    for (const std::string& path : editor.preferences.recent())
        recent.submenu.push_back({path, {}, [&editor, path] { files::open(editor, path); }});
    const auto recover = [&] {
        if (!files::offer_recovery(editor)) editor.tell("There is no unsaved work to recover");
    };
    return {"File",
            {{"New level", ctrl('N'), [&] { files::make_new(editor, Viewpoint::top); }},
             {"New side-view level", ctrl(shift('N')), [&] { files::make_new(editor, Viewpoint::side); }},
             {"Open…", ctrl('O'), [&] { files::choose_and_open(editor); }},
             recent,
             {"Recover unsaved work…", {}, recover},
             {},
             {"Save", ctrl('S'), [&] { files::save(editor); }},
             {"Save as…", ctrl(shift('S')), [&] { files::save_as(editor); }},
             {"Reload from disk", {}, [&] { files::reload(editor); }, editor.document().has_file() && !editor.play},
             {},
             {"Save and write the bake", ctrl('B'), [&] { files::write_bake(editor, false); }},
             {"Write the bake as…", ctrl(shift('B')), [&] { files::write_bake(editor, true); }},
             {},
             {"Lay a picture under the floor…", {}, [&] { files::choose_picture(editor); }, !editor.play},
             {},
             {"Quit", ctrl('Q'), [&] { files::quit(editor); }}}};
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
    const auto named = [](std::string_view verb, std::string_view step) {
        return std::string{verb} + (step.empty() ? "" : ' ' + source::lower_case(step));
    };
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
    Menu menu{"Edit",
              {repeating({named("Undo", document.undo_label()), ctrl('Z'), [&] { editor.undo(); },
                          !document.undo_label().empty() || editor.hand.is_busy()}),
               repeating({named("Redo", document.redo_label()), ctrl('Y'), [&] { editor.redo(); },
                          !document.redo_label().empty()},
                         ctrl(shift('Z'))),
               {},
               {"Finish the shape", Key::enter, [&] { editor.hand.finish(editor.view(), editor.document()); },
                editor.hand.is_drawing()},
               {"Take back its last point", Key::backspace, [&] { editor.hand.retract(); }, editor.hand.is_drawing()},
               {},
               {"Cut", ctrl('X'), [&editor, remove] { copy(editor), remove(); }, has_selection},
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
    const auto resize = [&editor](double step) {
        return [&editor, step] { editor.preferences.set_zoom(editor.preferences.zoom() + step); };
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
             {},
             {"Larger interface", ctrl('='), resize(0.125)},
             {"Smaller interface", ctrl('-'), resize(-0.125)}}};
}

Menu play_menu(Editor& editor) {
    const bool is_playing = editor.play.has_value();
    const auto shift_speed = [&editor](int by) {
        return [&editor, by] {
            const auto now = std::ranges::find(Play::speeds, editor.play->speed) - Play::speeds.begin();
            editor.play->speed = Play::speeds[static_cast<std::size_t>(
                std::clamp<std::ptrdiff_t>(now + by, 0, std::ssize(Play::speeds) - 1))];
        };
    };
    const auto framing = [&](std::string label, char key, Play::Framing which) {
        return Command{std::move(label), key, [&editor, which] { editor.play->toggle(which); }, is_playing,
                       is_playing && editor.play->framing == which};
    };
    return {"Play",
            {is_playing ? Command{"Stop", Key::f5, [&] { editor.stop_playing(); }, true, false, Key::escape}
                        : Command{"Play", Key::f5, [&] { editor.start_playing(); }},
             {"Pause", 'P', [&] { editor.play->is_paused = !editor.play->is_paused; }, is_playing,
              is_playing && editor.play->is_paused},
             repeating({"Step a tick", '.', [&] { editor.play->step_on(); }, is_playing}),
             repeating({"Back a tick", ',', [&] { editor.play->step_back(); }, is_playing}),
             {"Faster", ']', shift_speed(1), is_playing},
             {"Slower", '[', shift_speed(-1), is_playing},
             {},
             framing("Follow one", 'F', Play::Framing::follow),
             framing("Frame them all", 'G', Play::Framing::everyone)}};
}

Menu help_menu(Editor& editor) {
    const auto mouse = [&] {
        editor.dialogs.ask(
            {"The mouse",
             "The wheel zooms at the pointer. To pan, drag with the middle or the right button, or hold Space.\n\n"
             "A right click finishes a shape, or puts the tool down. Shift adds to the selection, or keeps a line "
             "straight. "
             "Ctrl turns snapping off, or on.\n\n"
             "Drop a level on the window to open it, or a picture to trace it.\n\n"
             "The status bar says what each tool does, and the menus list every key."});
    };
    return {"Help", {{"The mouse…", {}, mouse}}};
}

}  // namespace

std::vector<Menu> menus_of(Editor& editor) {
    return {file_menu(editor),  edit_menu(editor), view_menu(editor),
            tools_menu(editor), play_menu(editor), help_menu(editor)};
}

}  // namespace wend::editor
