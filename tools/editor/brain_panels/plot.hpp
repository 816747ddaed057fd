#pragma once

#include <span>

#include <wend/editor/widgets/gui.hpp>

namespace wend::editor {

/// A rectangle of the current window in which y goes up.
struct Plot {
    Box screen;
    Box span;

    Vec2 to_screen(Vec2 point) const {
        const Vec2 share{(point.x - span.min.x) / span.size().x, (point.y - span.min.y) / span.size().y};
        return {std::lerp(screen.min.x, screen.max.x, share.x), std::lerp(screen.max.y, screen.min.y, share.y)};
    }
    Vec2 from_screen(Vec2 pixel) const {
        return {std::lerp(span.min.x, span.max.x, (pixel.x - screen.min.x) / screen.size().x),
                std::lerp(span.max.y, span.min.y, (pixel.y - screen.min.y) / screen.size().y)};
    }

    /// The ground, with rules at round numbers. Those are written under it, and if `names_y` to its left.
    void draw_axes(bool names_y, double least_step_of_x = 0) const;
    void draw_line(std::span<const Vec2> points, Colour colour, float width) const;
    /// Between two lines that have the same xs.
    void draw_band(std::span<const Vec2> low, std::span<const Vec2> high, Colour colour) const;
};

/// 1, 2 or 5 times a power of ten, and no less than `length`.
double round_step(double length);

}  // namespace wend::editor
