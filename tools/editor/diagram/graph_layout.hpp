#pragma once

#include "diagram.hpp"

namespace wend::editor {

/// Cards that are yet to be placed, and what joins them.
struct Web {
    struct Tie {
        std::size_t from = 0;
        std::optional<std::size_t> row;  ///< That it leaves by. With none, it leaves by the title.
        std::size_t to = 0;
        Address address;
    };

    std::vector<Card> cards;
    std::vector<Tie> ties;
    std::vector<std::size_t> firsts;  ///< The cards that reading starts from.
    /// Whether each card is to come after all that lead to it, and not just after the first.
    bool is_ordered = false;
};

/// A card goes where `positions` has its key. The rest go in columns, by how far they are from the first.
Diagram lay_out(Web web, const Json& positions);

}  // namespace wend::editor
