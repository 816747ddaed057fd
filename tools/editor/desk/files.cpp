#include "files.hpp"

#include <wend/editor/level/numbers.hpp>

#include "image.hpp"

namespace wend::editor::files {
namespace {

const std::vector<std::string> picture_endings{".png", ".jpg", ".jpeg", ".bmp", ".tga", ".gif"};
const std::vector<std::string> brain_endings{".brain.json", ".xml", ".fll", ".bif"};

bool has_any(std::string_view path, std::span<const std::string> endings) {
    return std::ranges::any_of(endings, [&](const std::string& ending) { return has_ending(path, ending); });
}

std::string document_name(Editor& editor) {
    return editor.level.is_untitled() ? "the new level" : file_name(editor.document().path());
}

/// Calls `then` once the level may be put away.
void when_safe(Editor& editor, const Then& then) {
    editor.hand.cancel(editor.document());
    if (!editor.document().is_modified()) return then();
    editor.dialogs.ask({"Save the changes to " + document_name(editor) + '?',
                        "They will be lost if you don't.",
                        {{"Save", [&editor, then] { save(editor, then); }}, {"Don't save", then}, {"Cancel"}}});
}

void report_saving(Editor& editor, const Result<void>& saved, const Then& then) {
    if (!saved) {
        return editor.dialogs.ask({"The level was not saved",
                                   title_of(saved.error().message.substr(0, 1)) + saved.error().message.substr(1) +
                                       ". Your work is still here.",
                                   {{"Save as…", [&editor, then] { save_as(editor, then); }}, {"Cancel"}}});
    }
    editor.preferences.add_recent(editor.level.source());
    editor.tell("Saved " + file_name(editor.document().path()));
    if (then) then();
}

void lay_picture(Editor& editor, const std::string& path) {
    if (const auto image = read_image(path); !image)
        return editor.dialogs.ask({"The picture cannot be shown", image.error().message});
    editor.apply(add_picture(editor.view(), editor.floor, path_from(editor.document().path(), path)));
}

void add_brain(Editor& editor, const std::string& path) {
    const Json& brains = editor.document().root()["brains"];
    const std::string named = path_from(editor.document().path(), path);
    if (std::ranges::any_of(brains.items(), [&](const JsonItem& item) { return item.value.text() == named; })) return;
    editor.apply(set_field(editor.view(), {Address{}}, "brains", brains.appended(named)));
    editor.tell("Added " + file_name(path) + " to the level's brains");
}

std::string age_text(double seconds) {
    if (seconds < 90) return "a moment ago";
    const double minutes = seconds / 60;
    const auto [count, noun] = minutes < 90        ? std::pair{minutes, "minute"}
                               : minutes < 36 * 60 ? std::pair{minutes / 60, "hour"}
                                                   : std::pair{minutes / 1440, "day"};
    return count_text(static_cast<std::size_t>(std::round(count)), noun) + " ago";
}

void recover(Editor& editor, const Rescue& rescue) {
    Result<OpenLevel> level = OpenLevel::recover(rescue);
    if (!level)
        return editor.dialogs.ask(
            {"The work was not recovered", level.error().message + "\nIt is still in " + rescue.file});
    editor.replace_level(std::move(*level));
    // The old copy goes only when there is a new one.
    if (editor.autosave.keep(editor.document(), editor.level.source(), editor.level.is_untitled()))
        Autosave::discard(rescue);
}

void offer(Editor& editor, std::vector<Rescue> rescues) {
    if (rescues.empty()) return;
    const Rescue rescue = std::move(rescues.front());
    rescues.erase(rescues.begin());
    const auto discard = [&editor, rescue, rescues] {
        Autosave::discard(rescue);
        offer(editor, rescues);
    };
    editor.dialogs.ask(
        {"Recover unsaved work on " + (rescue.is_untitled ? "a new level" : file_name(rescue.source)) + '?',
         "The editor stopped before it was saved. It was last changed " + age_text(rescue.seconds_old) + '.' +
             (rescue.is_untitled ? "" : '\n' + rescue.source),
         {{"Recover", [&editor, rescue] { when_safe(editor, [&editor, rescue] { recover(editor, rescue); }); }},
          {"Discard", discard},
          {"Not now", [&editor, rescues] { offer(editor, rescues); }}}});
}

}  // namespace

void make_new(Editor& editor, Viewpoint view) {
    when_safe(editor, [&editor, view] { editor.replace_level(OpenLevel{view}); });
}

void open(Editor& editor, const std::string& path) {
    const auto try_opening = [&editor, path] {
        Result<OpenLevel> level = OpenLevel::open(path);
        if (!level) editor.dialogs.ask({file_name(path) + " cannot be opened", level.error().message});
        return level;
    };
    Result<OpenLevel> level = try_opening();
    if (level && !editor.document().is_modified()) return editor.replace_level(std::move(*level));
    // It is read again afterwards, since it may be the very file that is about to be saved.
    if (level)
        when_safe(editor, [&editor, try_opening] {
            if (Result<OpenLevel> again = try_opening()) editor.replace_level(std::move(*again));
        });
}

void choose_and_open(Editor& editor) {
    editor.dialogs.pick_file({"Open a level, or a Tiled or LDtk map",
                              "Open",
                              folder_of(editor.level.source()),
                              {".json", ".tmx", ".tmj", ".ldtk", ".map", ".mesh"},
                              {},
                              [&editor](const std::string& path) { open(editor, path); }});
}

void drop(Editor& editor, const std::string& path) {
    if (has_any(path, picture_endings)) return lay_picture(editor, path);
    has_ending(path, ".brain.json") ? add_brain(editor, path) : open(editor, path);
}

void choose_picture(Editor& editor) {
    editor.dialogs.pick_file({"Lay a picture under this floor",
                              "Open",
                              folder_of(editor.level.source()),
                              picture_endings,
                              {},
                              [&editor](const std::string& path) { lay_picture(editor, path); }});
}

void choose_brain(Editor& editor) {
    editor.dialogs.pick_file({"Add a brain to the level",
                              "Add",
                              folder_of(editor.level.source()),
                              brain_endings,
                              {},
                              [&editor](const std::string& path) { add_brain(editor, path); }});
}

void save(Editor& editor, const Then& then) {
    Document& document = editor.document();
    if (editor.level.is_untitled()) return save_as(editor, then);
    const auto write = [&editor, then] { report_saving(editor, editor.document().save(), then); };
    if (document.look_at_disk() == Document::Disk::changed) {
        return editor.dialogs.ask(
            {document_name(editor) + " has changed on disk",
             "Something else has written it since it was opened here. Saving will replace that.",
             {{"Replace it", write}, {"Save as…", [&editor, then] { save_as(editor, then); }}, {"Cancel"}}});
    }
    if (document.is_modified()) return write();
    if (then) then();
}

void save_as(Editor& editor, const Then& then) {
    const std::string source = file_name(editor.level.source());
    editor.dialogs.pick_file(
        {editor.level.is_map() ? "Save a copy as a Wend level, which no longer follows the map" : "Save the level",
         "Save",
         folder_of(editor.level.source()),
         {".level.json"},
         editor.level.is_map() ? source.substr(0, source.rfind('.')) + ".level.json" : source,
         [&editor, then](const std::string& path) { report_saving(editor, editor.level.save_as(path), then); }});
}

void write_bake(Editor& editor, bool asks_where) {
    save(editor, [&editor, asks_where] {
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

void reload(Editor& editor) {
    editor.hand.cancel(editor.document());
    if (const Result<void> done = editor.document().reload(); !done)
        editor.dialogs.ask({document_name(editor) + " cannot be reloaded", done.error().message});
}

void quit(Editor& editor) {
    when_safe(editor, [&editor] {
        editor.autosave.drop_all_but({});
        editor.should_quit = true;
    });
}

bool offer_recovery(Editor& editor) {
    const std::vector<Rescue> rescues = editor.autosave.orphans();
    offer(editor, rescues);
    return !rescues.empty();
}

}  // namespace wend::editor::files
