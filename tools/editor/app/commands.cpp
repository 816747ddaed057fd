#include <wend/editor/desk/files.hpp>
#include <wend/source/text.hpp>

#include "menus.hpp"

namespace wend::editor {
namespace {

Menu file_menu(Editor& editor) {
    Command recent{"Open recent"};
    for (const std::string& path : editor.preferences.recent())
        recent.submenu.push_back({path, {}, [&editor, path] { files::open(editor, path); }});
    Command brain{"New brain"};
    for (const auto& [label, kind] : {std::pair{"State machine", BrainKind::machine},
                                      {"Behaviour tree", BrainKind::tree},
                                      {"HTN domain", BrainKind::htn},
                                      {"GOAP domain", BrainKind::goap}})
        brain.submenu.push_back({label, kind == BrainKind::machine ? ctrl('M') : Chord{},
                                 [&editor, which = kind] { files::make_brain(editor, which); }});
    const Tab tab = editor.tab();
    const bool is_frozen = editor.play && is_of_level(tab);
    const auto recover = [&] {
        if (!files::offer_recovery(editor)) editor.tell("There is no unsaved work to recover");
    };
    return {"File",
            {{"New level", ctrl('N'), [&] { files::make_new(editor, Viewpoint::top); }},
             {"New side-view level", ctrl(shift('N')), [&] { files::make_new(editor, Viewpoint::side); }},
             brain,
             {"Open…", ctrl('O'), [&] { files::choose_and_open(editor); }},
             recent,
             {"Recover unsaved work…", {}, recover},
             {},
             {"Save", ctrl('S'), [&editor, tab] { files::save(editor, tab); }},
             {"Save as…", ctrl(shift('S')), [&editor, tab] { files::save_as(editor, tab); }},
             {"Reload from disk",
              {},
              [&editor, tab] { files::reload(editor, tab); },
              editor.paper_of(tab).document.has_file() && !is_frozen},
             {"Close the tab", ctrl('W'), [&editor, tab] { files::close(editor, tab); }, !is_of_level(tab)},
             {},
             {"Save and write the bake", ctrl('B'), [&] { files::write_bake(editor, false); }},
             {"Write the bake as…", ctrl(shift('B')), [&] { files::write_bake(editor, true); }},
             {},
             {"Lay a picture under the floor…",
              {},
              [&] { files::choose_picture(editor); },
              !editor.play && tab == Tab{LevelTab{}}},
             {},
             {"Quit", ctrl('Q'), [&] { files::quit(editor); }}}};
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

std::vector<Command> history_commands(Editor& editor) {
    const Document& document = editor.paper_of(editor.tab()).document;
    const bool is_frozen = editor.play && is_of_level(editor.tab());
    const auto named = [](std::string_view verb, std::string_view step) {
        return std::string{verb} + (step.empty() ? "" : ' ' + source::lower_case(step));
    };
    return {repeating({named("Undo", document.undo_label()), ctrl('Z'), [&] { editor.undo(); },
                       !is_frozen && (!document.undo_label().empty() || editor.hand.is_busy())}),
            repeating({named("Redo", document.redo_label()), ctrl('Y'), [&] { editor.redo(); },
                       !is_frozen && !document.redo_label().empty()},
                      ctrl(shift('Z')))};
}

std::vector<Command> window_commands(Editor& editor) {
    const auto resize = [&editor](double step) {
        return [&editor, step] { editor.preferences.set_zoom(editor.preferences.zoom() + step); };
    };
    const auto next_tab = [&] {
        const std::vector<Tab> tabs = editor.documents();
        editor.show(
            tabs[static_cast<std::size_t>(std::ranges::find(tabs, editor.tab()) - tabs.begin() + 1) % tabs.size()]);
    };
    return {{"Next tab", ctrl(Key::page_down), next_tab},
            {"Larger interface", ctrl('='), resize(0.125)},
            {"Smaller interface", ctrl('-'), resize(-0.125)}};
}

std::vector<Menu> menus_of(Editor& editor) {
    const auto* const brain = std::get_if<OpenBrain*>(&editor.tab());
    std::vector<Menu> menus = brain                             ? brain_menus(editor, **brain)
                              : editor.tab() == Tab{LevelTab{}} ? level_menus(editor)
                                                                : std::vector<Menu>{{"Edit", history_commands(editor)},
                                                                                    {"View", window_commands(editor)}};
    menus.insert(menus.begin(), file_menu(editor));
    menus.insert(menus.end(), {play_menu(editor), help_menu(editor)});
    return menus;
}

}  // namespace wend::editor
