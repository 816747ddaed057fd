#pragma once

#include "element.hpp"
#include "path_data.hpp"
#include "style.hpp"

namespace wend::cli::svg {

/// An ink, and for areas and markers their kind. Nibs sort from back to front.
struct Nib {
    Ink ink;
    std::string kind;

    friend bool operator<(const Nib& a, const Nib& b) {
        return a.ink != b.ink ? draw_order(a.ink) < draw_order(b.ink) : a.kind < b.kind;
    }
};

/// All that one nib has drawn, in pixels.
struct Marks {
    Shape shape;
    Lines lines;
    std::vector<Vec2> dots;

    /// Adds a group of at most three paths to `parent`, and returns it. `detail` scales a style that `is_detail`.
    Element write(Element parent, const Style& style, double detail) const;
};

}  // namespace wend::cli::svg
