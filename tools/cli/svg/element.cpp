#include "element.hpp"

#include <fmt/core.h>

#include "words.hpp"

namespace wend::cli::svg {

Element Element::add_rect(const Box& box, const char* colour) {
    Element rect = add("rect").set("x", box.min.x).set("y", box.min.y);
    return rect.set("width", box.size().x).set("height", box.size().y).set("fill", colour);
}

Element Element::add_text(Vec2 at, std::string_view text) {
    Element element = add("text").set("x", at.x).set("y", at.y);
    element.node_.text().set(printable(text).c_str());
    return element;
}

Element Element::set(const char* name, const std::string& value) {
    node_.append_attribute(name).set_value(value.c_str());
    return *this;
}

Element Element::set(const char* name, double value) {
    return set(name, fmt::format("{}", std::round(value * 100) / 100));
}

double text_width(std::string_view text, double size) {
    double ems = 0;
    for (const char letter : text) {
        // Characters of three bytes or more, Chinese among them, are mostly square.
        const auto byte = static_cast<unsigned char>(letter);
        ems += byte >= 0xE0 ? 1 : byte >= 0x80 && byte < 0xC0 ? 0 : 0.6;
    }
    return ems * size;
}

}  // namespace wend::cli::svg
