#pragma once

#include <string>
#include <string_view>

#include <pugixml.hpp>

#include <wend/base/box.hpp>

namespace wend::cli::svg {

/// A handle to an element of the document, for writing it in one expression.
class Element {
public:
    explicit Element(pugi::xml_node node) : node_{node} {}

    Element add(const char* name) { return Element{node_.append_child(name)}; }
    Element add_rect(const Box& box, const char* colour);
    /// Text that starts at `at`, on its baseline. Whatever `text` holds, the file stays well formed.
    Element add_text(Vec2 at, std::string_view text);

    Element set(const char* name, const std::string& value);
    Element set(const char* name, double value);

private:
    pugi::xml_node node_;
};

/// About how wide `text` is in a sans-serif font of `size`, erring on the wide side.
double text_width(std::string_view text, double size);

}  // namespace wend::cli::svg
