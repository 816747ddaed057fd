#include <wend/editor/json/numbers.hpp>

#include "files.hpp"

namespace wend::editor::files {
namespace {

void report_saving(Editor& editor, const Tab& tab, const Result<void>& saved, const Then& then) {
    const Paper paper = editor.paper_of(tab);
    if (!saved) {
        const std::string& why = saved.error().message;
        return editor.dialogs.ask({paper.is_untitled ? "It was not saved" : paper.name + " was not saved",
                                   title_of(why.substr(0, 1)) + why.substr(1) + ". Your work is still here.",
                                   {{"Save as…", [&editor, tab, then] { save_as(editor, tab, then); }}, {"Cancel"}}});
    }
    editor.preferences.add_recent(paper.source);
    editor.tell("Saved " + paper.name);
    if (const auto* const brain = std::get_if<OpenBrain*>(&tab)) {
        editor.level.look_at_inputs();
        editor.send_to_play(**brain);
    }
    if (then) then();
}

Result<void> write_as(Editor& editor, const Tab& tab, const std::string& path) {
    if (const std::optional<Tab> other = editor.tab_for(path);
        other && &editor.paper_of(*other).document != &editor.paper_of(tab).document)
        return Error{ErrorCode::io, "that file is open in another tab"};
    if (const auto* const brain = std::get_if<OpenBrain*>(&tab)) return (*brain)->save_as(path);
    if (const auto* const training = std::get_if<OpenTraining*>(&tab)) return (*training)->save_as(path);
    return editor.level.save_as(path);
}

void copy_map(Editor& editor, const Then& then) {
    const std::string map = file_name(editor.level.source());
    const auto write = [&editor, then](const std::string& path) {
        report_saving(editor, LevelTab{}, editor.level.save_as(path), then);
    };
    // The copy is of one level, and the settings may hold work on others.
    const auto write_safely = [&editor, write](const std::string& path) {
        if (editor.level.part().empty()) return write(path);
        when_safe(editor, LevelTab{}, [write, path] { write(path); });
    };
    editor.dialogs.pick_file({"Save a copy as a Wend level, which no longer follows the map",
                              "Save",
                              folder_of(editor.level.source()),
                              {".level.json"},
                              map.substr(0, map.rfind('.')) + ".level.json",
                              write_safely});
}

void quit_after(Editor& editor, std::vector<Tab> rest) {
    if (rest.empty()) {
        editor.autosave.drop_all_but({});
        editor.should_quit = true;
        return;
    }
    const Tab next = rest.back();
    rest.pop_back();
    when_safe(editor, next, [&editor, rest] { quit_after(editor, rest); });
}

}  // namespace

void save(Editor& editor, const Tab& tab, const Then& then) {
    editor.hand.finish(editor.view(), editor.document());
    const Paper paper = editor.paper_of(tab);
    if (paper.is_untitled) return save_as(editor, tab, then);
    const auto write = [&editor, tab, then] { report_saving(editor, tab, editor.paper_of(tab).document.save(), then); };
    if (const Document::Disk disk = paper.document.look_at_disk();
        disk == Document::Disk::changed || disk == Document::Disk::broken) {
        return editor.dialogs.ask(
            {paper.name + " has changed on disk",
             "Something else has written it since it was opened here. Saving will replace that.",
             {{"Replace it", write}, {"Save as…", [&editor, tab, then] { save_as(editor, tab, then); }}, {"Cancel"}}});
    }
    if (paper.document.is_modified()) return write();
    if (then) then();
}

void save_as(Editor& editor, const Tab& tab, const Then& then) {
    editor.hand.finish(editor.view(), editor.document());
    const Paper paper = editor.paper_of(tab);
    if (is_of_level(tab) && editor.level.is_map()) return copy_map(editor, then);
    const std::string noun = is_of_level(tab)                          ? "level"
                             : std::holds_alternative<OpenBrain*>(tab) ? "brain"
                                                                       : "training";
    editor.dialogs.pick_file({"Save the " + noun,
                              "Save",
                              folder_of(paper.source),
                              {'.' + noun + ".json"},
                              file_name(paper.source),
                              [&editor, tab, then](const std::string& path) {
                                  report_saving(editor, tab, write_as(editor, tab, path), then);
                              }});
}

void write_bake(Editor& editor, bool asks_where) {
    save(editor, LevelTab{}, [&editor, asks_where] {
        const std::string usual = editor.level.usual_output();
        if (!asks_where) return editor.level.export_bake(usual);
        editor.dialogs.pick_file({"Write the baked level",
                                  "Bake",
                                  folder_of(usual),
                                  {".wend"},
                                  file_name(usual),
                                  [&editor](const std::string& path) { editor.level.export_bake(path); }});
    });
}

void save_fittest(Editor& editor, OpenTraining& training, const Then& then) {
    const std::string parent = path_named_by(training.document().path(), training.document().root()["brain"].text());
    const auto write = [&editor, &training, then](const std::string& path) {
        if (const Result<void> written = training.save_fittest(path); !written)
            return editor.dialogs.ask({"The brain was not saved", written.error().message});
        editor.tell("Saved " + file_name(path));
        if (then) then();
    };
    editor.dialogs.pick_file(
        {"Save the fittest brain", "Save", folder_of(parent), {".brain.json"}, "fittest.brain.json", write});
}

void when_result_is_safe(Editor& editor, OpenTraining& training, const Then& then) {
    if (!training.has_unsaved_result()) return then();
    editor.show(&training);
    editor.dialogs.ask({"Save the fittest brain?",
                        "What has been trained will be lost if you don't.",
                        {{"Save…", [&editor, &training, then] { save_fittest(editor, training, then); }},
                         {"Don't save", then},
                         {"Cancel"}}});
}

void when_safe(Editor& editor, const Tab& tab, const Then& afterwards) {
    const Then then = [&editor, tab, afterwards] {
        const auto* const training = std::get_if<OpenTraining*>(&tab);
        training ? when_result_is_safe(editor, **training, afterwards) : afterwards();
    };
    editor.hand.finish(editor.view(), editor.document());
    editor.hand.cancel(editor.document());
    if (is_of_level(tab) && editor.level.is_exporting()) {
        editor.tell("Waiting for the bake to be written");
        editor.after_export = [&editor, tab, afterwards] { when_safe(editor, tab, afterwards); };
        return;
    }
    const Paper paper = editor.paper_of(tab);
    if (!paper.document.is_modified()) return then();
    editor.show(tab);
    editor.dialogs.ask(
        {"Save the changes to " + paper.name + '?',
         "They will be lost if you don't.",
         {{"Save", [&editor, tab, then] { save(editor, tab, then); }}, {"Don't save", then}, {"Cancel"}}});
}

void close(Editor& editor, const Tab& tab) {
    if (!is_of_level(tab)) when_safe(editor, tab, [&editor, tab] { editor.close(tab); });
}

void quit(Editor& editor) {
    quit_after(editor, editor.documents());
}

}  // namespace wend::editor::files
