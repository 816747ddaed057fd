#pragma once

#include <wend/base/ids.hpp>

#include "legend.hpp"

namespace wend::cli::svg {

/// One floor's canvas. It keeps what is drawn, in pixels from the floor's own corner, so that a level far from the
/// origin loses nothing to the single precision of SVG viewers.
class Panel final : public Canvas {
public:
    /// `scale` is in pixels to a unit of the level.
    Panel(FloorId floor, const Box& bounds, double scale, Layers layers)
        : floor_{floor}, bounds_{bounds}, scale_{scale}, layers_{layers} {}

    void line(Vec2 from, Vec2 to, Ink ink) override;
    void polygon(std::span<const Vec2> corners, Ink ink) override;
    void dot(Vec2 at, Ink ink) override;
    void label(Vec2 at, std::string_view text, Ink ink) override;
    void set_kind(std::string_view kind) override { kind_ = kind; }
    /// A stretch of the way that someone has gone.
    void trail(Vec2 from, Vec2 to, std::string_view whose) {
        marks_[{Ink::route, whose.empty() ? "unnamed" : std::string{whose}}].lines.add(in_pixels(from), in_pixels(to));
    }

    FloorId floor() const { return floor_; }
    Vec2 size() const { return bounds_.size() * scale_; }

    void add_to(Legend& legend) const;
    void write(Element parent, const Legend& legend, double detail) const;

private:
    struct Label {
        Vec2 at;
        std::string text;
    };

    Vec2 in_pixels(Vec2 point) const { return (point - bounds_.min) * scale_; }
    bool is_shown(Ink ink) const { return has(layers_, style_of(ink).layer); }
    bool is_on_panel(Vec2 point) const { return bounds_.grown(1 / scale_).contains(point); }
    Nib nib_of(Ink ink) const { return {ink, ink == Ink::area || ink == Ink::marker ? kind_ : ""}; }
    void write_labels(Element parent) const;

    FloorId floor_;
    Box bounds_;
    double scale_;
    Layers layers_;
    std::string kind_;
    std::map<Nib, Marks> marks_;
    std::vector<Label> labels_;
    std::vector<Box> walls_;  ///< For labels to keep clear of.
};

}  // namespace wend::cli::svg
