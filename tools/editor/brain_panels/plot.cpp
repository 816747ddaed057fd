#include "plot.hpp"

#include <wend/editor/json/numbers.hpp>
#include <wend/editor/widgets/text.hpp>

namespace wend::editor {

double round_step(double length) {
    const double power = std::pow(10, std::floor(std::log10(length)));
    return power * (length <= power ? 1 : length <= 2 * power ? 2 : length <= 5 * power ? 5 : 10);
}

void Plot::draw_axes(bool names_y, double least_step_of_x) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(screen.min), im(screen.max), im(colours::bar));
    const auto each_round = [](double least, double most, double step, auto visit) {
        constexpr int most_rules = 100;
        const double first = std::ceil(least / step);
        for (int i = 0; i < most_rules && (first + i) * step <= most + step / 1000; ++i)
            visit(tidy((first + i) * step));
    };
    each_round(span.min.x, span.max.x, round_step(std::max(span.size().x * px(56) / screen.size().x, least_step_of_x)),
               [&](double x) {
                   const Vec2 foot = to_screen({x, span.min.y});
                   list.AddLine(im(foot), im(Vec2{foot.x, screen.min.y}), im(colours::field));
                   draw_text(foot + Vec2{-width_of(number_text(x)) / 2, px(12)}, number_text(x), colours::faint);
               });
    if (!names_y) return;
    each_round(span.min.y, span.max.y, round_step(span.size().y * px(44) / screen.size().y), [&](double y) {
        const Vec2 start = to_screen({span.min.x, y});
        list.AddLine(im(start), im(Vec2{screen.max.x, start.y}), im(colours::field));
        draw_text(start - Vec2{width_of(number_text(y)) + px(8), 0}, number_text(y), colours::faint);
    });
}

void Plot::draw_line(std::span<const Vec2> points, Colour colour, float width) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Vec2 point : points) list.PathLineTo(im(to_screen(point)));
    list.PathStroke(im(colour), 0, width);
}

void Plot::draw_band(std::span<const Vec2> low, std::span<const Vec2> high, Colour colour) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // Soft edges would show as seams.
    const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
    for (std::size_t i = 1; i < low.size(); ++i)
        list.AddQuadFilled(im(to_screen(low[i - 1])), im(to_screen(high[i - 1])), im(to_screen(high[i])),
                           im(to_screen(low[i])), im(colour));
    list.Flags = flags;
}

}  // namespace wend::editor
