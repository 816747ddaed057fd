#pragma once

#include <optional>
#include <string_view>

#include <wend/source/diagnostics.hpp>
#include <wend/source/level.hpp>

namespace wend::source {

/// Reads the level JSON of docs/levels.md, in any form that `decode_text` takes. On failure there is at least one error
/// in `diagnostics`. Only the syntax and the types are checked here; ranges and names are left to `check`.
std::optional<Level> parse_level_json(std::string_view text, Diagnostics& diagnostics);

class Fields;

/// Reads the keys that a map's settings share with a level, and puts whichever are there in place of `level`'s own.
/// Links, checks and acceptances are added to its own, and properties replace only those of the same name.
void read_shared_keys(Fields& settings, Level& level);
/// Reads the settings' "floors", and adds what is on each to the floor of that name in `level`, or with no name the
/// first.
void read_additions(Fields& settings, Level& level);

}  // namespace wend::source
