#pragma once

#include <wend/editor/brain/node_commands.hpp>
#include <wend/editor/diagram/diagram.hpp>

/// What is at a point of a diagram, and what would come of dropping something there.
namespace wend::editor {

struct CardHit {
    enum class Part : std::uint8_t { nothing, card, row, port, fold, open, wire };

    Part part = Part::nothing;
    const Card* card = nullptr;
    const CardRow* row = nullptr;
    Address address;  ///< Of what a click selects.
};

/// `reach` is how near a small thing the point must be.
CardHit hit_at(const Diagram& diagram, Vec2 point, double reach);

struct Landing {
    Drop drop;
    Box mark;  ///< A card or a row to go in, or a line between two.
};

/// For a node.
std::optional<Landing> landing_at(const BrainView& brain, const Diagram& diagram, Vec2 point);
/// For a transition or a method, among the others of its list.
std::optional<Landing> landing_among_rows(const Diagram& diagram, const Address& moved, Vec2 point);

}  // namespace wend::editor
