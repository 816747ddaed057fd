#include <wend/import/read_brain.hpp>

#include "files.hpp"
#include "image.hpp"

namespace wend::editor::files {
namespace {

const std::vector<std::string> picture_endings{".png", ".jpg", ".jpeg", ".bmp", ".tga", ".gif"};

void lay_picture(Editor& editor, const std::string& path) {
    if (const auto image = read_image(path); !image)
        return editor.dialogs.ask({"The picture cannot be shown", image.error().message});
    editor.apply(add_picture(editor.view(), editor.floor, path_from(editor.document().path(), path)));
}

void list_brain(Editor& editor, const std::string& path) {
    if (editor.apply(add_brain(editor.view(), path_from(editor.document().path(), path))))
        editor.tell("Added " + file_name(path) + " to the level's brains");
}

/// Beside the level, and neither on disk nor open.
std::string unused_path(Editor& editor, const std::string& stem, std::string_view ending) {
    for (std::size_t number = 1;; ++number) {
        std::string path =
            path_named_by(editor.level.source(), (number == 1 ? stem : renumbered(stem, number)) + std::string{ending});
        if (!stamp_of(path).exists && !editor.tab_for(path)) return path;
    }
}

template <class Open>
Result<Open> try_opening(Editor& editor, const std::string& path) {
    Result<Open> opened = Open::open(path);
    if (!opened) editor.dialogs.ask({file_name(path) + " cannot be opened", opened.error().message});
    return opened;
}

template <class Open>
void open_now(Editor& editor, const std::string& path) {
    if (Result<Open> opened = try_opening<Open>(editor, path)) editor.adopt(std::move(*opened));
}

}  // namespace

void make_new(Editor& editor, Viewpoint view) {
    when_safe(editor, LevelTab{}, [&editor, view] { editor.adopt(OpenLevel{view}); });
}

void make_brain(Editor& editor, BrainKind kind) {
    editor.adopt(OpenBrain{unused_path(editor, "untitled", ".brain.json"), kind});
}

void make_training(Editor& editor, OpenBrain& brain) {
    const auto has_it = [&](const Thing& thing) {
        return thing.sort == Sort::spawn && thing.json["brain"].text() == brain.name();
    };
    const auto spawn = std::ranges::find_if(editor.view().things(), has_it);
    const std::string path = unused_path(editor, brain.name(), ".training.json");
    editor.adopt(OpenTraining{{path, OpenTraining::draft(path, editor.level.source(),
                                                         spawn == editor.view().things().end() ? "" : spawn->name(),
                                                         brain.document().path(), brain.document().root())}});
}

void open(Editor& editor, const std::string& path) {
    if (const std::optional<Tab> tab = editor.tab_for(absolute_path(path)); tab && !is_of_level(*tab))
        return editor.show(*tab);
    if (source::is_brain_file(path)) return open_now<OpenBrain>(editor, path);
    if (has_ending(path, ".training.json")) return open_now<OpenTraining>(editor, path);
    Result<OpenLevel> level = try_opening<OpenLevel>(editor, path);
    if (!level) return;
    if (!editor.document().is_modified() && !editor.hand.is_drawing() && !editor.level.is_exporting())
        return editor.adopt(std::move(*level));
    // It is read again afterwards, since it may be the very file that is about to be saved.
    when_safe(editor, LevelTab{}, [&editor, path] { open_now<OpenLevel>(editor, path); });
}

void choose_and_open(Editor& editor) {
    editor.dialogs.pick_file({"Open a level, a Tiled or LDtk map, a brain or a training",
                              "Open",
                              folder_of(editor.paper_of(editor.tab()).source),
                              {".json", ".tmx", ".tmj", ".ldtk", ".map", ".mesh", ".xml", ".fll", ".bif"},
                              {},
                              [&editor](const std::string& path) { open(editor, path); }});
}

void drop(Editor& editor, const std::string& path) {
    if (std::ranges::any_of(picture_endings, [&](const std::string& ending) { return has_ending(path, ending); }))
        return lay_picture(editor, path);
    has_ending(path, ".brain.json") && is_of_level(editor.tab()) && !editor.play ? list_brain(editor, path)
                                                                                 : open(editor, path);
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
                              {".brain.json", ".xml", ".fll", ".bif"},
                              {},
                              [&editor](const std::string& path) { list_brain(editor, path); }});
}

void reload(Editor& editor, const Tab& tab) {
    editor.hand.cancel(editor.document());
    const Paper paper = editor.paper_of(tab);
    if (const Result<void> done = paper.document.reload(); !done)
        return editor.dialogs.ask({paper.name + " cannot be reloaded", done.error().message});
    if (const auto* const brain = std::get_if<OpenBrain*>(&tab)) editor.send_to_play(**brain);
}

}  // namespace wend::editor::files
