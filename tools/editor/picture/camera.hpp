#pragma once

#include <wend/base/box.hpp>

namespace wend::editor {

/// Which part of a plane is in a rectangle of the screen.
struct Camera {
    Vec2 centre;
    double scale = 20;  ///< Pixels for each unit of length.
    Box screen{{0, 0}, {800, 600}};

    Vec2 to_screen(Vec2 point) const { return screen.centre() + (point - centre) * scale; }
    Vec2 from_screen(Vec2 pixel) const { return centre + (pixel - screen.centre()) / scale; }
    Box visible() const { return {from_screen(screen.min), from_screen(screen.max)}; }

    void pan(Vec2 pixels) { centre = centre - pixels / scale; }

    /// What is at `pixel` stays there.
    void zoom(double to_scale, Vec2 pixel) {
        const Vec2 fixed = from_screen(pixel);
        scale = to_scale;
        centre = centre + fixed - from_screen(pixel);
    }

    /// Shows all of `box`, with some pixels to spare, but no nearer than `most_scale`.
    void frame(const Box& box, double margin, double most_scale) {
        if (box.empty() || !is_finite(box.size())) return;
        const Vec2 room{std::max(screen.size().x - 2 * margin, 1.0), std::max(screen.size().y - 2 * margin, 1.0)};
        centre = box.centre();
        scale = std::min({room.x / box.size().x, room.y / box.size().y, most_scale});
    }

    friend bool operator==(const Camera&, const Camera&) = default;
};

}  // namespace wend::editor
