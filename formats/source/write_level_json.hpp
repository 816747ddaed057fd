#pragma once

#include <string>

#include <wend/source/level.hpp>

namespace wend::source {

/// The level JSON of docs/levels.md, laid out for people to edit, with defaults left out. If `level` passes `check` and
/// its text is UTF-8, what `parse_level_json` makes of this bakes to the same bytes. Of an object's properties that
/// share a name, only the first is written, which is the one that a game would find.
std::string write_level_json(const Level& level);

}  // namespace wend::source
