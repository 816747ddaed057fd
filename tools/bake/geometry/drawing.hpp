#pragma once

#include "arrangement.hpp"

namespace wend::bake {

/// What a figure stands for. The caller chooses the numbers, and figures may share one.
using Label = std::uint32_t;
/// Sorted.
using LabelSet = std::vector<Label>;

/// Where a figure puts its label. Each is filled on its own, by the non-zero rule unless it says otherwise.
enum class Coverage : std::uint8_t {
    strokes,             ///< A line of no thickness.
    inside_and_strokes,  ///< A polygon that is still a line where it has no width.
    inside,
    outside,
    unwound,  ///< Wherever the winding is not positive.
    unwound_and_strokes,
};

/// Figures that may overlap, touch and cross in any way.
class Drawing {
public:
    struct Figure {
        Label label = 0;
        Coverage coverage = Coverage::strokes;
    };

    explicit Drawing(const baked::Grid& grid) : grid_{grid} {}

    /// The strokes that follow belong to it. If it is filled, they must form closed rings.
    void begin_figure(Label label, Coverage coverage) { figures_.push_back({label, coverage}); }
    /// What lies beyond the grid is pressed flat against its border.
    void add_stroke(Vec2 from, Vec2 to);
    void add_line(std::span<const Vec2> points);
    void add_ring(std::span<const Vec2> points);

    const baked::Grid& grid() const { return grid_; }
    const std::vector<Figure>& figures() const { return figures_; }
    const std::vector<Stroke>& strokes() const { return strokes_; }

private:
    baked::Grid grid_;
    std::vector<Figure> figures_;
    std::vector<Stroke> strokes_;
};

}  // namespace wend::bake
