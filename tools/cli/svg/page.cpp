#include "page.hpp"

#include <sstream>

#include <fmt/core.h>

#include "words.hpp"

namespace wend::cli::svg {
namespace {

constexpr double margin = 32;
constexpr double title_size = 17;
constexpr double title_height = 32;
constexpr double caption_size = 13;
constexpr double caption_height = 22;
constexpr double least_width = 560;

/// The width of the widest floor, and the height of the tallest.
Vec2 largest_size(const Level& level) {
    Box sizes{{}, {}};
    for (const Floor& floor : level.catalog().floors) sizes.add(floor.bounds.size());
    return sizes.max;
}

double unit_of(const Level& level) {
    return std::min(level.catalog().spacing.x, level.catalog().spacing.y);
}

/// A level of many nodes gets more pixels, up to what a screen can show.
double scale_for(const Level& level) {
    const Vec2 size = largest_size(level);
    const double extent = std::max({size.x, size.y, unit_of(level)});
    return std::clamp(3 * extent / unit_of(level), 880.0, 1536.0) / extent;
}

std::string title_of(const Level& level, FloorId floor) {
    if (!level[floor].name.empty()) return std::string{level[floor].name};
    return level.catalog().floors.size() > 1 ? fmt::format("floor {}", floor.index + 1) : "";
}

/// A bar of 1, 2 or 5 times a power of ten units.
void write_scale_bar(Element parent, Vec2 at, double scale) {
    const double most = 160 / scale;
    const double power = std::pow(10, std::floor(std::log10(most)));
    const double units = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);

    Element bar = parent.add("g").set("id", "scale");
    Element line = bar.add("path").set("fill", "none").set("stroke", colours::faint).set("stroke-width", 1.5);
    line.set("d", fmt::format("M{:.1f} {:.1f}v7h{:.1f}v-7", at.x, at.y - 8, units * scale));
    bar.add_text(at + Vec2{units * scale + 10, 0}, number_text(units) + (units == 1 ? " unit" : " units"));
}

}  // namespace

Page::Page(Level level, Layers layers) : level_{std::move(level)}, scale_{scale_for(level_)} {
    const Table<Floor>& floors = level_.catalog().floors;
    for (const Floor& floor : floors) panels_.emplace_back(floors.id_of(floor), floor.bounds, scale_, layers);
}

std::string Page::write(std::span<const std::string> captions) const {
    Legend legend;
    for (const Panel& panel : panels_) panel.add_to(legend);

    pugi::xml_document document;
    Element root = Element{document}.add("svg").set("xmlns", "http://www.w3.org/2000/svg");
    Element backdrop = root.add("g");
    const Vec2 corner = write_panels(root, legend);

    Element notes = root.add("g").set("font-size", caption_size).set("fill", colours::faint);
    Vec2 at{margin, corner.y + margin};
    double width = std::max(corner.x - margin, least_width);
    write_scale_bar(notes, at, scale_);
    for (const std::string& caption : captions) {
        at.y += caption_height;
        notes.add_text(at, caption);
        width = std::max(width, text_width(caption, caption_size));
    }
    at.y += margin / 2;
    at.y += legend.write(root, at, width);

    const Vec2 size{std::ceil(width + 2 * margin), std::ceil(at.y + margin)};
    backdrop.add_rect({{}, size}, colours::rock);
    root.set("width", size.x).set("height", size.y).set("viewBox", fmt::format("0 0 {} {}", size.x, size.y));
    root.set("font-family", "system-ui, sans-serif").set("stroke-linecap", "round").set("stroke-linejoin", "round");

    std::ostringstream text;
    document.save(text, " ");
    return std::move(text).str();
}

Vec2 Page::write_panels(Element parent, const Legend& legend) const {
    // As many to a row as make the page about twice as wide as it is tall.
    const Vec2 cell = largest_size(level_) * scale_ + Vec2{margin, margin + title_height};
    const double columns = std::round(std::sqrt(2 * static_cast<double>(panels_.size()) * cell.y / cell.x));
    const double row_end = margin + std::max(columns, 1.0) * cell.x;
    // Details have their full weight where nodes are at least 8 pixels apart.
    const double detail = std::clamp(unit_of(level_) * scale_ / 8, 0.1, 1.0);

    Vec2 at{margin, margin};
    Box used;
    for (const Panel& panel : panels_) {
        if (at.x + panel.size().x > row_end) at = {margin, used.max.y + margin};
        const std::string title = title_of(level_, panel.floor());
        const Vec2 corner = at + Vec2{0, title.empty() ? 0 : title_height};

        Element group = parent.add("g").set("class", "floor");
        group.set("transform", fmt::format("translate({:.0f} {:.0f})", corner.x, corner.y));
        if (!title.empty()) {
            Element heading = group.add_text({0, title_size - title_height}, title);
            heading.set("font-size", title_size).set("font-weight", "bold").set("fill", colours::paper);
        }
        panel.write(group, legend, detail);

        const double width = std::max(panel.size().x, text_width(title, title_size));
        used.add(corner + Vec2{width, panel.size().y});
        at.x += width + margin;
    }
    return used.max;
}

}  // namespace wend::cli::svg
