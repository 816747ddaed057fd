#include "words.hpp"

#include <fmt/core.h>

#include <wend/source/text.hpp>

namespace wend::cli {
namespace {

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

bool is_utf8(std::string_view character) {
    source::Diagnostics ignored;
    return is_ascii(character[0]) || source::decode_text(character, ignored);
}

bool is_printable(std::string_view character) {
    if (is_ascii(character[0])) return character[0] >= ' ' && character[0] != '\x7F';
    return is_utf8(character) && character != "\xEF\xBF\xBE" && character != "\xEF\xBF\xBF";  // XML forbids these two
}

std::string replace_unless(bool (*is_fit)(std::string_view), std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::string_view character = is_ascii(text[0]) ? text.substr(0, 1) : source::character_at(text, 0);
        result += is_fit(character) ? character : "\xEF\xBF\xBD";
        text.remove_prefix(character.size());
    }
    return result;
}

}  // namespace

std::string well_formed(std::string_view text) {
    return replace_unless(is_utf8, text);
}

std::string printable(std::string_view text) {
    return replace_unless(is_printable, text);
}

std::string number_text(double number) {
    if (std::abs(number) < 1e4 || std::abs(number) > 1e20) return fmt::format("{:.6g}", number);
    return fmt::format("{}", std::round(number * 100) / 100);
}

std::string count_text(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string bytes_text(std::size_t bytes) {
    const auto size = static_cast<double>(bytes);
    if (size < 1e3) return count_text(bytes, "byte");
    return size < 1e6 ? fmt::format("{:.1f} kB", size / 1e3) : fmt::format("{:.1f} MB", size / 1e6);
}

std::string position_text(const Level& level, const Position& at) {
    const std::string point = number_text(at.x) + ',' + number_text(at.y);
    return at.floor == FloorId{0} ? point : point + ',' + printable(level[at.floor].name);
}

}  // namespace wend::cli
