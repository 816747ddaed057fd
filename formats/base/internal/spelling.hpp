#pragma once

#include <span>
#include <string>
#include <string_view>

namespace wend {

/// The known name that `given` is most likely a misspelling of, or empty if none is close.
std::string_view nearest_name(std::string_view given, std::span<const std::string_view> known);

/// The end of a message about an unknown name: `did you mean "gate"?`, or else a list of the first known names.
std::string suggest_name(std::string_view given, std::span<const std::string_view> known);

}  // namespace wend
