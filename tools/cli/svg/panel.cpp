#include "panel.hpp"

#include <optional>

#include <fmt/core.h>

namespace wend::cli::svg {
namespace {

constexpr double label_size = 11;

bool overlaps_any(const Box& box, std::span<const Box> others) {
    return std::ranges::any_of(others, [&](const Box& other) { return box.overlaps(other); });
}

/// A place in `frame`, beside `at`, for a box of `size` that overlaps nothing `taken`, nor if possible any `walls`.
std::optional<Box> find_room(Vec2 at, Vec2 size, const Box& frame, std::span<const Box> taken,
                             std::span<const Box> walls) {
    constexpr double gap = 9;
    const double left = -gap - size.x;
    const double above = -gap - size.y;
    const std::array<Vec2, 8> offsets{{{gap, -size.y / 2},
                                       {left, -size.y / 2},
                                       {-size.x / 2, above},
                                       {-size.x / 2, gap},
                                       {gap, above},
                                       {gap, gap},
                                       {left, above},
                                       {left, gap}}};
    std::optional<Box> second_best;
    for (const Vec2 offset : offsets) {
        const Box box{at + offset, at + offset + size};
        if (!frame.contains(box.min) || !frame.contains(box.max) || overlaps_any(box, taken)) continue;
        if (!overlaps_any(box, walls)) return box;
        if (!second_best) second_best = box;
    }
    return second_best;
}

}  // namespace

void Panel::line(Vec2 from, Vec2 to, Ink ink) {
    if (!is_shown(ink)) return;
    marks_[nib_of(ink)].lines.add(in_pixels(from), in_pixels(to));
    if (style_of(ink).layer == Layer::walls) walls_.push_back(Box::around(in_pixels(from), in_pixels(to)));
}

void Panel::polygon(std::span<const Vec2> corners, Ink ink) {
    if (!is_shown(ink)) return;
    std::vector<Vec2> pixels;
    pixels.reserve(corners.size());
    for (const Vec2 corner : corners) pixels.push_back(in_pixels(corner));
    marks_[nib_of(ink)].shape.add(pixels);
}

void Panel::dot(Vec2 at, Ink ink) {
    if (is_shown(ink) && is_on_panel(at)) marks_[nib_of(ink)].dots.push_back(in_pixels(at));
}

void Panel::label(Vec2 at, std::string_view text, Ink ink) {
    if (!is_shown(ink) || !has(layers_, Layer::labels) || !is_on_panel(at)) return;
    labels_.push_back({in_pixels(at), std::string{text}});
}

void Panel::add_to(Legend& legend) const {
    for (const auto& [nib, marks] : marks_) legend.add(nib, marks);
}

void Panel::write(Element parent, const Legend& legend, double detail) const {
    // An area may be drawn over walls and past the outline, where it means nothing.
    const std::string clip = fmt::format("ground-{}", floor_.index);
    const auto ground = marks_.find({Ink::ground});
    const bool has_areas = std::ranges::any_of(marks_, [](const auto& entry) { return entry.first.ink == Ink::area; });
    if (has_areas && ground != marks_.end()) {
        parent.add("clipPath").set("id", clip).add("path").set("d", ground->second.shape.path_data());
    }
    for (const auto& [nib, marks] : marks_) {
        Element group = marks.write(parent, legend.style(nib), detail);
        if (nib.ink == Ink::area && ground != marks_.end()) group.set("clip-path", "url(#" + clip + ")");
    }
    if (!labels_.empty()) write_labels(parent);
}

/// A label that finds no room is left out.
void Panel::write_labels(Element parent) const {
    Element group = parent.add("g").set("class", "labels").set("font-size", label_size).set("fill", colours::rock);
    group.set("stroke", colours::paper).set("stroke-width", 3).set("paint-order", "stroke");

    const Box frame = Box{{}, size()}.grown(label_size);
    std::vector<Box> taken;
    taken.reserve(2 * labels_.size());
    for (const Label& label : labels_) taken.push_back(Box{label.at, label.at}.grown(5));
    for (const Label& label : labels_) {
        const Vec2 extent{text_width(label.text, label_size), label_size};
        const std::optional<Box> room = find_room(label.at, extent, frame, taken, walls_);
        if (!room) continue;
        taken.push_back(*room);
        group.add_text({room->centre().x, room->max.y - label_size / 5}, label.text).set("text-anchor", "middle");
    }
}

}  // namespace wend::cli::svg
