#pragma once

#include "picking.hpp"
#include "tools.hpp"

namespace wend::editor {

/// The tool in hand, and the gesture that it is in the middle of. It turns the pointer's presses and moves into edits.
/// In each call, `level` is the view of `document` as it now is.
class Hand {
public:
    Tool tool() const { return tool_; }
    void take(Tool tool, Document& document);

    void press(const Pointer& pointer, const LevelView& level, Document& document);
    /// In place of the second press of two.
    void double_click(const Pointer& pointer, const LevelView& level, Document& document);
    /// Whether or not it is pressed.
    void move(const Pointer& pointer, const LevelView& level, Document& document);
    void release(const Pointer& pointer, const LevelView& level, Document& document);

    /// Ends a shape that is being clicked out, and makes it if it has enough points.
    void finish(const LevelView& level, Document& document);
    /// Takes back its last point.
    void retract();
    /// Drops the gesture. False if there was none.
    bool cancel(Document& document);
    bool is_busy() const { return grasp_ != Grasp::none || !points_.empty(); }
    bool is_drawing() const { return !points_.empty(); }

    /// Where a click would put a point.
    const Position& aim() const { return aim_; }
    /// The shape so far, as it would be if it ended at `aim`.
    std::vector<Position> sketch() const;
    bool is_sketch_closed() const;
    /// The box that is being dragged round things.
    std::optional<Box> lasso() const;

private:
    enum class Grasp : std::uint8_t { none, things, grip, lasso, point, brush };

    Stroke stroke() const { return spec_of(tool_).stroke; }
    void take_aim(const Pointer& pointer, const LevelView& level);
    void grasp(const Pointer& pointer, const LevelView& level, Document& document);
    void add_point(const Pointer& pointer, const LevelView& level, Document& document);
    void make(std::vector<Position> points, const LevelView& level, Document& document);
    void drag_things(Pointer pointer, Document& document) const;
    void drag_grip(const Pointer& pointer, Document& document) const;
    void click(const Pointer& pointer, Document& document) const;

    Tool tool_ = Tool::select;
    Position aim_;
    std::vector<Position> points_;

    Grasp grasp_ = Grasp::none;
    Position pressed_at_;
    Position last_at_;
    bool is_dragged_ = false;
    std::optional<LevelView> before_;  ///< As it was at the press.
    std::optional<Address> pressed_on_;
    Vec2 handle_;  ///< The vertex, of the things that are dragged, that snaps.
    Grip grip_;
    bool paints_solid_ = true;
};

}  // namespace wend::editor
