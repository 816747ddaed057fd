#pragma once

#include "editor.hpp"

/// The File menu. Each asks first whatever it must, so that no work is lost, and says so if it fails.
namespace wend::editor::files {

using Then = std::function<void()>;

void make_new(Editor& editor, Viewpoint view);
void make_brain(Editor& editor, BrainKind kind);
/// Of that brain, in the level that is open.
void make_training(Editor& editor, OpenBrain& brain);

/// A level takes the place of the one that is open. A brain or a training gets a tab.
void open(Editor& editor, const std::string& path);
void choose_and_open(Editor& editor);
/// As `open`; but on the level's tab a picture is laid under the floor, and a brain is added to the level.
void drop(Editor& editor, const std::string& path);
void choose_picture(Editor& editor);
void choose_brain(Editor& editor);

/// `then` is called only once it has been saved.
void save(Editor& editor, const Tab& tab, const Then& then = {});
void save_as(Editor& editor, const Tab& tab, const Then& then = {});
/// Saves the level, and writes the .wend file: where `wend bake` would, or wherever the user says.
void write_bake(Editor& editor, bool asks_where);
void save_fittest(Editor& editor, OpenTraining& training, const Then& then = {});
void reload(Editor& editor, const Tab& tab);

/// Calls `then` once the tab's document may be put away.
void when_safe(Editor& editor, const Tab& tab, const Then& afterwards);
/// Likewise for the brain that a training has bred.
void when_result_is_safe(Editor& editor, OpenTraining& training, const Then& then);
void close(Editor& editor, const Tab& tab);
void quit(Editor& editor);

/// Offers the unsaved work of editors that were killed. Returns whether there is any.
bool offer_recovery(Editor& editor);

}  // namespace wend::editor::files
