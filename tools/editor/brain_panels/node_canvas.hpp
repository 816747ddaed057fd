#pragma once

#include <wend/editor/brain/stock.hpp>

#include "card_painter.hpp"
#include "card_picking.hpp"

namespace wend::editor {

/// One page of a brain, and the mouse on it.
class NodeCanvas {
public:
    /// Fills the current window. `carried` is what is being dragged from the palette, or null.
    /// Returns whether a menu has been asked for.
    bool show(BrainPane& pane, const Stock* carried);

private:
    enum class Grip : std::uint8_t { nothing, cards, node, row, wire, box, view };

    struct Frame {
        BrainPane& pane;
        const Diagram& diagram;
        const CardPainter& painter;
        Vec2 pointer;
        CardHit hit;
    };

    void update_beliefs(const BrainPane& pane);
    void navigate(Camera& camera, bool is_hovered);
    void press(const Frame& frame);
    void drag(const Frame& frame, bool is_over);
    void drag_cards(const Frame& frame);
    void drag_wire(const Frame& frame, bool is_over);
    void click(const Frame& frame);

    Grip grip_ = Grip::nothing;
    Address held_;
    Vec2 pressed_at_;
    Vec2 moved_by_;               ///< So far, of cards.
    std::uint64_t revision_ = 0;  ///< A drag ends if anything else changes the brain.
    bool has_moved_ = false;

    std::optional<Brain> beliefs_are_of_;
    std::pair<Address, Suppositions> beliefs_are_for_;
    std::map<Address, Belief> beliefs_;
};

/// Shows the whole page, however small that makes it.
void frame_page(OpenBrain& brain);
void zoom_page(Camera& camera, double factor, Vec2 pixel);

}  // namespace wend::editor
