#include "legend.hpp"

namespace wend::cli::svg {
namespace {

constexpr double font_size = 13;
constexpr double padding = 14;
constexpr double row_height = 24;
constexpr double sample_width = 22;

}  // namespace

void Legend::add(const Nib& nib, const Marks& marks) {
    const auto turn = std::ranges::count_if(entries_, [&](const auto& entry) { return entry.first.ink == nib.ink; });
    const Style style = style_of(nib.ink, nib.kind, static_cast<std::size_t>(turn));
    Entry& entry = entries_.try_emplace(nib, Entry{style}).first->second;
    entry.has_shape |= !marks.shape.empty();
    entry.has_lines |= !marks.lines.empty();
}

double Legend::write(Element parent, Vec2 corner, double width) const {
    Element legend = parent.add("g").set("id", "legend").set("font-size", font_size).set("fill", colours::rock);
    Element card = legend.add("g");

    const Vec2 start = corner + Vec2{padding, padding / 2 + row_height / 2};
    Vec2 at = start;
    for (const auto& [nib, entry] : entries_) {
        if (nib.ink == Ink::ground) continue;  // the card itself is of its colour
        const std::string_view name = nib.kind.empty() ? entry.style.name : std::string_view{nib.kind};
        const bool is_dot = !entry.has_lines && !entry.has_shape;
        const double indent = (is_dot ? sample_width / 2 : sample_width) + 8;
        const double span = indent + text_width(name, font_size);
        if (at.x > start.x && at.x + span > corner.x + width - padding) at = {start.x, at.y + row_height};

        Marks sample;
        const Vec2 end = at + Vec2{sample_width, 0};
        if (is_dot) {
            sample.dots.push_back(lerp(at, end, 0.25));
        } else if (entry.has_lines) {
            sample.lines.add(at, end);
        } else {
            const Vec2 half{0, 7};
            sample.shape.add(std::array{at - half, end - half, end + half, at + half});
        }
        sample.write(legend, entry.style, 1);
        legend.add_text(at + Vec2{indent, font_size / 3}, name);
        at.x += span + padding;
    }

    const double height = at.y - start.y + row_height + padding;
    card.add_rect({corner, corner + Vec2{width, height}}, colours::paper).set("rx", 6);
    return height;
}

}  // namespace wend::cli::svg
