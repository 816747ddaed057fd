#pragma once

#include <array>
#include <set>

#include <wend/base/box.hpp>

#include "brain_view.hpp"

namespace wend::source {
class Vocabulary;
}

/// One page of a brain as cards and wires. It depends on no font, so the editor and `wend render` show the same.
namespace wend::editor {

/// In the pixels of a diagram at its full size.
namespace metrics {
inline constexpr double font = 13;
inline constexpr double header = 26;
inline constexpr double row = 19;
inline constexpr double margin = 9;
}  // namespace metrics

enum class Tone : std::uint8_t { plain, quiet, condition, effect };

struct CardRow {
    std::string text;
    Tone tone = Tone::plain;
    std::string note;  ///< At the right.
    /// What a click selects, if not the card.
    std::optional<Address> address;
    bool is_port = false;  ///< A drag from it makes a wire.
    double indent = 0;
    Box box;
};

struct Card {
    Address address;
    std::string title;
    std::string note;
    std::uint32_t colour = 0;
    std::vector<CardRow> rows;
    std::string key;           ///< In a graph: the name under which its position is saved.
    bool has_port = false;     ///< Likewise: a drag from its foot makes a wire.
    bool can_open = false;     ///< It has a page of its own.
    std::size_t foldable = 0;  ///< In a tree: how many children it has, shown or not.
    bool is_folded = false;
    Box box;

    Vec2 port() const { return {box.centre().x, box.max.y}; }
};

struct Wire {
    std::array<Vec2, 4> curve;  ///< A cubic Bézier's.
    std::uint32_t colour = 0;
    Address address;    ///< Of what it stands for, or leads to.
    std::string label;  ///< It ends just before the wire does.
    bool has_arrow = true;

    Vec2 at(double share) const;
    /// The corners of its head, clockwise from the tip.
    std::array<Vec2, 3> arrow() const;
};

struct Diagram {
    bool is_graph = false;  ///< Otherwise it is a tree, which is always laid out afresh.
    std::vector<Card> cards;
    std::vector<Wire> wires;
    Box bounds;
};

struct DiagramOptions {
    const source::Vocabulary* vocabulary = nullptr;  ///< To tell actions from tests.
    std::set<Address> folded;
};

Diagram diagram_of(const BrainView& brain, const Element& page, const DiagramOptions& options = {});

/// About how wide it is at the size of `metrics::font`, erring on the wide side.
double measure(std::string_view text);

}  // namespace wend::editor
