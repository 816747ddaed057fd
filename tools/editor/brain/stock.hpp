#pragma once

#include "graph_commands.hpp"
#include "statements.hpp"

namespace wend::editor {

/// Something that can be dragged from the palette.
struct Stock {
    std::string_view group;
    std::string name;
    std::string about;
    Piece type = Piece::node;
    Json json;
    std::uint32_t colour = 0;
};

/// What can go on that page. The calls are those of the registry, so a game's own are among them.
std::vector<Stock> stock_for(const Element& page, const BrainView& brain, const source::Vocabulary& vocabulary);

/// Dropped on a card, or else on the open page at `corner`. There a node becomes a state or a task that runs it.
Edit drop_stock(const BrainView& brain, const Element& page, const Stock& stock, const std::optional<Drop>& drop,
                std::optional<Vec2> corner);

}  // namespace wend::editor
