#pragma once

#include <wend/editor/document/document.hpp>

#include "level_view.hpp"

/// All that can be done to a level. Each command is a function from one state to an `Edit`, and leaves locked things
/// be.
namespace wend::editor {

/// A room with nothing in it.
JsonFile new_level(Viewpoint view);

/// Sets a key, or if `value` is absent removes it. A new key takes its place in the order of the sort's fields.
Json with_field(Sort sort, const Json& thing, std::string_view key, const Json& value);

/// Adds things to the end of their list, and selects them.
Edit add_things(const LevelView& level, Sort sort, FloorId floor, std::span<const Json> things);
/// One of a sort that has no place, with whatever it needs to be valid.
Edit add_blank(const LevelView& level, Sort sort, FloorId floor);
/// Lays the picture that the document would call `file` under a floor.
Edit add_picture(const LevelView& level, FloorId floor, std::string_view file);

/// Likewise, a brain that spawns can then name.
Edit add_brain(const LevelView& level, std::string_view file);

/// A new name is followed by whatever referred to the old one, unless something else still has that.
Edit set_field(const LevelView& level, const Selection& selection, std::string_view key, const Json& value);
/// For lists of words. Each thing loses those of `from` that `to` lacks, gains the reverse, and keeps its others.
Edit change_words(const LevelView& level, const Selection& selection, std::string_view key, const Json& from,
                  const Json& to);
/// For when a key says what a thing is: a claim, or a line that becomes a polygon.
Edit rename_key(const LevelView& level, const Address& address, std::string_view from, std::string_view to);

/// Whatever names them forgets them, and what is on a floor goes with it. The last floor stays.
Edit remove_things(const LevelView& level, const Selection& selection);
/// Moves a thing so many places down its list. Floors keep their order.
Edit reorder(const LevelView& level, const Address& address, int by);

/// Only the vertices on `floor` move.
Edit move_things(const LevelView& level, const Selection& selection, FloorId floor, Vec2 by);
/// Moves every vertex of the selection that is at `from`.
Edit move_corner(const LevelView& level, const Selection& selection, const Position& from, Vec2 to);
/// These two are for a thing with a list of points. It never gets fewer than it needs.
Edit insert_corner(const LevelView& level, const Address& address, std::size_t edge, Vec2 at);
Edit remove_corner(const LevelView& level, const Address& address, std::size_t vertex);

/// With every place in `json`, which is like `thing`'s, replaced by what `change` makes of it and of its vertex.
Json with_places(const Thing& thing, const Json& json, FunctionRef<Json(const Json&, const Position&)> change);

/// For a level that is saved under another path: respells the files that it names.
Json moved_between(const Json& root, std::string_view from, std::string_view to);

}  // namespace wend::editor
