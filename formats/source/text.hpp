#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <wend/source/diagnostics.hpp>

namespace wend::source {

/// The text of a file as valid UTF-8, with no byte-order mark and "\n" for every CRLF or lone CR. `bytes` may be UTF-8,
/// or UTF-16 in either byte order, with or without a mark. Anything else is an error.
std::optional<std::string> decode_text(std::string_view bytes, Diagnostics& diagnostics);

/// The whole of the UTF-8 character that starts at byte `at` of `text`.
std::string_view character_at(std::string_view text, std::size_t at);

/// `text` without the spaces, tabs and line ends at either end.
std::string_view trim(std::string_view text);

/// `text` with its ASCII letters in lower case, whatever the locale.
std::string lower_case(std::string_view text);

/// `text` with a plain space for each no-break one, as come of copying from a web page.
std::string with_plain_spaces(std::string_view text);

}  // namespace wend::source
