#include "describe.hpp"

#include <fmt/core.h>

namespace wend::source {

std::string quote(std::string_view text) {
    std::size_t cut = 60;
    if (text.size() <= cut) return fmt::format("\"{}\"", text);
    while (cut > 0 && (text[cut] & 0xC0) == 0x80) --cut;  // not within a UTF-8 character
    return fmt::format("\"{}...\"", text.substr(0, cut));
}

std::string describe(std::string_view noun, std::string_view name, std::size_t index, std::string_view owner) {
    std::string object = fmt::format("{} {}", noun, name.empty() ? std::to_string(index + 1) : quote(name));
    if (owner != the_level) object.append(" of ").append(owner);
    return object;
}

}  // namespace wend::source
