#pragma once

#include <wend/editor/desk/editor.hpp>
#include <wend/editor/desk/scenery.hpp>
#include <wend/editor/study/deferred.hpp>

namespace wend::editor {

/// The level itself: it takes the mouse, and says what is to be drawn.
class CanvasPanel {
public:
    /// Fills the current window.
    void show(Editor& editor, Scenery& scenery);
    bool is_busy() const { return picture_.is_busy(); }

private:
    enum class Dragged : std::uint8_t { nothing, start, goal, noise, flow };

    void navigate(Editor& editor, bool is_hovered);
    void edit(Editor& editor, const Pointer& pointer, bool is_hovered);
    void probe(Editor& editor, const Pointer& pointer, bool is_hovered);
    void play(Editor& editor, const Pointer& pointer, bool is_hovered);

    void add_level(Editor& editor, const Pointer& pointer, bool is_hovered, Scenery& scenery);
    void add_picture(Editor& editor, Scenery& scenery);

    bool is_pressed_ = false;  ///< The left button went down here, and not to pan.
    bool is_panning_ = false;
    Dragged dragged_ = Dragged::nothing;
    bool is_fresh_ = false;  ///< A drag would start a new path.
    Position pressed_at_;
    std::optional<Position> destination_;  ///< Of the player, by a click.

    std::pair<std::uint64_t, FloorId> sketch_is_for_;
    std::shared_ptr<const Drawing> sketch_;
    Selection highlight_is_for_;
    std::shared_ptr<const Drawing> highlight_;
    Deferred<std::pair<std::string, Stamp>, Result<std::shared_ptr<const Image>>> picture_;
    std::string picture_trouble_;
};

}  // namespace wend::editor
