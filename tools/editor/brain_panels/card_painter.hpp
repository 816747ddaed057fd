#pragma once

#include <wend/editor/brain/models.hpp>

#include "brain_pane.hpp"

namespace wend::editor {

/// Where the small things on a card are, in a diagram's units.
namespace knobs {
inline constexpr double radius = 6;
inline Vec2 fold(const Card& card) {
    return {card.box.max.x + radius + 2, card.box.min.y + metrics::header / 2};
}
inline Vec2 open(const Card& card) {
    return {card.box.max.x - metrics::margin - 4, card.box.min.y + metrics::header / 2};
}
inline Vec2 port(const CardRow& row) {
    return {row.box.max.x, row.box.centre().y};
}
}  // namespace knobs

/// The innermost card that shows that value or hides it, or null.
const Card* card_holding(const Diagram& diagram, const Address& address);

/// Draws a diagram into the current window, with all that is known about its cards.
class CardPainter {
public:
    CardPainter(const BrainPane& pane, const Diagram& diagram, const std::map<Address, Belief>& beliefs);

    void paint() const;
    void outline(const Box& box, Colour colour, double width = 2) const;
    void curve(const std::array<Vec2, 4>& points, Colour colour, double width) const;
    void fill(const Box& box, Colour colour, double rounding = 0, int corners = 0) const;

private:
    enum class Side : std::uint8_t { left, right };

    void paint_dots() const;
    void paint(const Wire& wire) const;
    void paint(const Card& card) const;
    void paint_header(const Card& card) const;
    void paint_row(const Card& card, const CardRow& row) const;
    void paint_knobs(const Card& card) const;
    void paint_badges(const Card& card) const;
    void write(Vec2 at, std::string_view words, Colour colour, Side side = Side::left) const;
    void disc(Vec2 at, double radius, Colour colour) const;
    float pixels(double length) const { return static_cast<float>(length * camera_.scale); }
    bool is_running(const Address& address) const { return pane_.insight.running.contains(address); }

    const BrainPane& pane_;
    const Diagram& diagram_;
    const Camera& camera_;
    const std::map<Address, Belief>& beliefs_;
    std::map<const Card*, source::Severity> troubles_;
    std::set<const Card*> stops_;  ///< Those with a breakpoint on or in them.
    bool is_legible_;
};

}  // namespace wend::editor
