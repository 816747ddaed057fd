#include "json_line.hpp"

#include <array>

#include <fmt/compile.h>

#include "output.hpp"
#include "words.hpp"

namespace wend::cli {

JsonLine& JsonLine::key(std::string_view name) {
    value(name);
    text_ += ": ";
    return *this;
}

void JsonLine::value(std::string_view text) {
    literal("\"");
    for (const char letter : well_formed(text)) {
        if (const auto code = static_cast<unsigned char>(letter); code < 0x20) {
            text_ += fmt::format("\\u{:04x}", code);
        } else {
            if (letter == '"' || letter == '\\') text_ += '\\';
            text_ += letter;
        }
    }
    text_ += '"';
}

void JsonLine::value(double number) {
    std::array<char, 32> digits{};
    char* const end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), number);
    literal(std::isfinite(number) ? std::string_view{digits.data(), end} : "null");
}

void JsonLine::value(Vec2 point) {
    list([&] {
        value(point.x);
        value(point.y);
    });
}

void JsonLine::value(const Level& level, const Position& at) {
    list([&] {
        value(at.x);
        value(at.y);
        if (at.floor != FloorId{0}) value(level[at.floor].name);
    });
}

void JsonLine::print() {
    cli::print(close());
}

void JsonLine::literal(std::string_view text) {
    const bool follows_a_value = text_.back() != '{' && text_.back() != '[' && text_.back() != ' ';
    if (follows_a_value) text_ += ", ";
    text_ += text;
}

}  // namespace wend::cli
