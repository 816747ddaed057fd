#pragma once

#include <map>

#include "marks.hpp"

namespace wend::cli::svg {

/// The nibs that a page has used, each with its style and a sample.
class Legend {
public:
    /// Call this for everything on the page before asking for any style.
    void add(const Nib& nib, const Marks& marks);

    const Style& style(const Nib& nib) const { return entries_.at(nib).style; }

    /// Writes a card of that `width` at `corner`, and returns its height.
    double write(Element parent, Vec2 corner, double width) const;

private:
    struct Entry {
        Style style;
        bool has_shape = false;
        bool has_lines = false;
    };

    std::map<Nib, Entry> entries_;
};

}  // namespace wend::cli::svg
