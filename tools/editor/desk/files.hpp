#pragma once

#include "editor.hpp"

/// The File menu. Each asks first whatever it must, so that no work is lost, and says so if it fails.
namespace wend::editor::files {

using Then = std::function<void()>;

void make_new(Editor& editor, Viewpoint view);
void open(Editor& editor, const std::string& path);
void choose_and_open(Editor& editor);
/// A level is opened, a picture is laid under the floor, and a brain is added to the level.
void drop(Editor& editor, const std::string& path);
void choose_picture(Editor& editor);
void choose_brain(Editor& editor);

/// `then` is called only once it has been saved.
void save(Editor& editor, const Then& then = {});
void save_as(Editor& editor, const Then& then = {});
/// Saves, and writes the .wend file: where `wend bake` would, or wherever the user says.
void write_bake(Editor& editor, bool asks_where);
void reload(Editor& editor);
void quit(Editor& editor);

/// Offers the unsaved work of editors that were killed. Returns whether there is any.
bool offer_recovery(Editor& editor);

}  // namespace wend::editor::files
