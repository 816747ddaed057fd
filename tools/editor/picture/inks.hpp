#pragma once

#include <initializer_list>

#include <wend/core/canvas.hpp>

#include "drawing.hpp"

namespace wend::editor {

/// The depths of pens, in terms of the runtime's inks.
constexpr int depth_of(Ink ink) {
    return 4 * draw_order(ink);
}
inline constexpr int front_depth = 1000;

/// For lines of that ink, in a level of that unit.
Pen pen_of(Ink ink, double unit = 1);

/// Lets the runtime draw itself into a `Drawing`.
class InkCanvas final : public Canvas {
public:
    InkCanvas(Drawing& drawing, double unit) : drawing_{drawing}, unit_{unit} {}

    InkCanvas& only(std::initializer_list<Ink> inks);
    InkCanvas& without(std::initializer_list<Ink> inks);
    InkCanvas& without_labels();
    /// Its fills then lie on top of others of their ink, and darken them.
    InkCanvas& raised();

    void line(Vec2 from, Vec2 to, Ink ink) override;
    void polygon(std::span<const Vec2> corners, Ink ink) override;
    void dot(Vec2 at, Ink ink) override;
    void label(Vec2 at, std::string_view text, Ink ink) override;
    void set_kind(std::string_view kind) override;

private:
    bool shows(Ink ink) const { return (hidden_ >> static_cast<unsigned>(ink) & 1U) == 0; }

    Drawing& drawing_;
    double unit_;
    std::uint64_t hidden_ = 0;  ///< A bit for each ink.
    bool has_labels_ = true;
    int lift_ = 0;
    Colour kind_colour_;
    bool is_seed_ = false;
};

}  // namespace wend::editor
