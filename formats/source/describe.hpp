#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wend::source {

/// How a message names the level as a whole.
inline constexpr std::string_view the_level = "the level";

/// `text` in double quotes, shortened if it would swamp a message.
std::string quote(std::string_view text);

/// How a message names the object at `index` in a list of `owner`: `door "gate" of floor 1`, or for want of a name,
/// `wall 3 of floor "attic"`. People count from 1. What the level itself owns needs no "of".
std::string describe(std::string_view noun, std::string_view name, std::size_t index, std::string_view owner);

}  // namespace wend::source
