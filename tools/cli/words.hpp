#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <wend/space/level.hpp>

/// Values as people read them.
namespace wend::cli {

/// `text` with U+FFFD for whatever is not UTF-8, as a file's name may not be.
std::string well_formed(std::string_view text);
/// Likewise for control characters too, which would break a line or an XML file.
std::string printable(std::string_view text);

/// To six figures, or to a hundredth if that takes more.
std::string number_text(double number);
/// "1 door" or "3 doors".
std::string count_text(std::size_t count, std::string_view noun);
std::string bytes_text(std::size_t bytes);
/// As `--from` takes it: X,Y on the first floor, and X,Y,FLOOR on another.
std::string position_text(const Level& level, const Position& at);

}  // namespace wend::cli
