#include "text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace wend::source {
namespace {

enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big };

/// What stands for bytes that encode no character.
constexpr char32_t invalid = 0xFFFF'FFFF;
constexpr char32_t byte_order_mark = 0xFEFF;

/// Without a mark, UTF-16 shows in the zero byte of the ASCII character that each of our formats starts with.
Encoding encoding_of(std::string_view bytes) {
    if (bytes.size() < 2) return Encoding::utf8;
    if (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0') return Encoding::utf16_little;
    if (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0') return Encoding::utf16_big;
    return Encoding::utf8;
}

char32_t take_byte(std::string_view& bytes) {
    const auto byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    return byte;
}

char32_t take_utf8(std::string_view& bytes) {
    const char32_t lead = take_byte(bytes);
    if (lead < 0x80) return lead;
    const std::size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead >= 0xF8 || bytes.size() < more) return invalid;

    char32_t code = lead & (0x3FU >> more);
    for (std::size_t i = 0; i < more; ++i) {
        const char32_t next = take_byte(bytes);
        if ((next & 0xC0) != 0x80) return invalid;
        code = (code << 6) | (next & 0x3F);
    }
    constexpr std::array<char32_t, 3> least{0x80, 0x800, 0x1'0000};  // any lower has a shorter form
    return code >= least[more - 1] ? code : invalid;
}

char32_t take_utf16(std::string_view& bytes, Encoding encoding) {
    const auto take_unit = [&]() -> char32_t {
        if (bytes.size() < 2) return invalid;
        const char32_t first = take_byte(bytes);
        const char32_t second = take_byte(bytes);
        return encoding == Encoding::utf16_big ? (first << 8) | second : (second << 8) | first;
    };
    const char32_t high = take_unit();
    if (high < 0xD800 || high > 0xDBFF) return high;
    const char32_t low = take_unit();
    if (low < 0xDC00 || low > 0xDFFF) return invalid;
    return 0x1'0000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

bool is_text(char32_t code) {
    return code != 0 && code <= 0x10'FFFF && (code < 0xD800 || code > 0xDFFF);
}

void append_utf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> lead{0x00, 0xC0, 0xE0, 0xF0};
    std::size_t more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x1'0000 ? 2 : 3;
    text += static_cast<char>(lead[more] | (code >> (6 * more)));
    while (more-- > 0) text += static_cast<char>(0x80 | ((code >> (6 * more)) & 0x3F));
}

}  // namespace

std::optional<std::string> decode_text(std::string_view bytes, Diagnostics& diagnostics) {
    const Encoding encoding = encoding_of(bytes);
    std::string text;
    text.reserve(bytes.size());
    for (char32_t previous = 0; !bytes.empty();) {
        const char32_t code = encoding == Encoding::utf8 ? take_utf8(bytes) : take_utf16(bytes, encoding);
        if (!is_text(code)) {
            diagnostics.error(1 + static_cast<int>(std::ranges::count(text, '\n')),
                              "this line has bytes that are not text in UTF-8 or UTF-16; save the file as UTF-8");
            return std::nullopt;
        }
        const bool is_mark = code == byte_order_mark && text.empty();
        const bool ends_crlf = code == '\n' && previous == '\r';
        if (!is_mark && !ends_crlf) append_utf8(text, code == '\r' ? U'\n' : code);
        previous = code;
    }
    return text;
}

std::string_view character_at(std::string_view text, std::size_t at) {
    std::size_t end = at + 1;
    while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
    return text.substr(at, end - at);
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string with_plain_spaces(std::string_view text) {
    constexpr std::string_view no_break = "\xC2\xA0";
    std::string result;
    for (std::size_t at = text.find(no_break); at != std::string_view::npos; at = text.find(no_break)) {
        result.append(text.substr(0, at)) += ' ';
        text.remove_prefix(at + no_break.size());
    }
    return result.append(text);
}

}  // namespace wend::source
