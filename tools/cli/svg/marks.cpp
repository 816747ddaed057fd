#include "marks.hpp"

#include <fmt/core.h>

namespace wend::cli::svg {

Element Marks::write(Element parent, const Style& style, double detail) const {
    std::string name = style.name;
    std::erase(name, ',');
    std::ranges::replace(name, ' ', '-');
    Element group = parent.add("g").set("class", name).set("transform", fmt::format("scale({})", 1 / ticks_per_pixel));

    const double ticks = ticks_per_pixel * (style.is_detail ? detail : 1);
    const auto add_stroke = [&](const std::string& data, const char* colour, double width) {
        return group.add("path")
            .set("fill", "none")
            .set("stroke", colour)
            .set("stroke-width", width * ticks)
            .set("d", data);
    };
    if (!shape.empty()) {
        Element path = group.add("path").set("fill", style.colour);
        if (style.opacity < 1) path.set("opacity", style.opacity);
        path.set("d", shape.path_data());
    }
    if (!lines.empty()) {
        Element path = add_stroke(lines.path_data(), style.colour, style.width);
        if (style.dash > 0) path.set("stroke-dasharray", style.dash * ticks).set("stroke-linecap", "butt");
    }
    if (!dots.empty()) {
        constexpr double rim = 1.5;
        const std::string data = dots_data(dots);
        if (style.radius > 2 * rim) add_stroke(data, "#fff", 2 * (style.radius + rim));
        add_stroke(data, style.colour, 2 * style.radius);
    }
    return group;
}

}  // namespace wend::cli::svg
