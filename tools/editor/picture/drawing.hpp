#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <wend/base/box.hpp>

#include "palette.hpp"

namespace wend::editor {

/// How strokes look. Widths are in pixels, whatever the zoom.
struct Pen {
    Colour colour;
    float width = 0;  ///< Or 0, to fill. The fills of one pen never darken one another.
    int depth = 0;    ///< The higher is in front.
    float dash = 0;
    /// Fine detail fades out when this length is down to a few pixels; and its stand-in, if negative, fades in.
    double grain = 0;
    double thins_at = 0;  ///< Likewise, a line only gets thinner.
    Vec2 glow_from;       ///< With a range, it fades evenly away from this.
    double glow_range = 0;

    friend bool operator==(const Pen&, const Pen&) = default;
};

/// Part of a picture, in the level's coordinates, made once and shown at any pan and zoom.
class Drawing {
public:
    struct Point {
        float x = 0;
        float y = 0;
    };

    /// All the strokes of one pen: pairs of points for lines, or triples for fills.
    struct Batch {
        static constexpr std::size_t run_length = 6 * 128;

        Pen pen;
        std::vector<Point> points;  ///< From `origin`.
        std::vector<Box> runs;  ///< The bounds of each so many points. Strokes come in an order that keeps them small.
    };

    struct Pin {
        Vec2 at;
        Icon icon;
        Colour colour;
    };

    struct Label {
        Vec2 at;
        std::string text;
        Colour colour;
    };

    void line(Vec2 from, Vec2 to, const Pen& pen) { add(pen, {from, to}); }
    void dot(Vec2 at, const Pen& pen) { add(pen, {at, at}); }
    void arrow(Vec2 from, Vec2 to, double head, const Pen& pen);
    /// These fill, or outline, as the pen says. A polygon that is filled must be convex.
    void polygon(std::span<const Vec2> corners, const Pen& pen);
    void box(const Box& box, const Pen& pen);
    void circle(Vec2 centre, double radius, const Pen& pen, std::size_t sides = 64);

    Vec2 origin() const { return origin_; }
    std::span<const Batch> batches() const { return batches_; }

    std::vector<Pin> pins;
    std::vector<Label> labels;  ///< Where they would overlap, the first is shown.

private:
    void add(const Pen& pen, std::initializer_list<Vec2> points);

    Vec2 origin_;
    std::vector<Batch> batches_;
    std::size_t last_ = 0;  ///< The batch that was last added to.
};

struct Layer {
    std::shared_ptr<const Drawing> drawing;
    float opacity = 1;
    double share = 1;  ///< Of each batch, from its start.
};

using Layers = std::vector<Layer>;

inline std::shared_ptr<const Drawing> shared(Drawing drawing) {
    return std::make_shared<const Drawing>(std::move(drawing));
}

}  // namespace wend::editor
