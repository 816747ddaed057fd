#include "fitness_plot.hpp"

#include <sstream>

#include <fmt/core.h>

#include "element.hpp"
#include "style.hpp"
#include "words.hpp"

namespace wend::cli::svg {
namespace {

constexpr Vec2 plot_page{760, 440};
constexpr Box plot_frame{{70, 56}, {690, 384}};

/// A range that starts and ends on round steps, of which there are about five.
struct Axis {
    Axis(double least, double most, double least_step) {
        const double rough = std::max((most - least) / 5, least_step);
        const double power = std::pow(10, std::floor(std::log10(rough)));
        step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
        first = std::floor(least / step);
        steps = std::max(static_cast<int>(std::ceil(most / step) - first), 1);
    }
    double value(int tick) const { return (first + tick) * step; }
    double share(double value) const { return (value / step - first) / steps; }

    double step;
    double first;
    int steps;
};

}  // namespace

std::string plot_fitness(std::span<const Fitnesses> generations, std::string_view title) {
    const Axis across{0, static_cast<double>(generations.size()), 1};
    const Axis up{std::ranges::min(generations, {}, &Fitnesses::worst).worst,
                  std::ranges::max(generations, {}, &Fitnesses::best).best, 1e-3};
    const auto place = [&](double generation, double fitness) {
        return Vec2{std::lerp(plot_frame.min.x, plot_frame.max.x, across.share(generation)),
                    std::lerp(plot_frame.max.y, plot_frame.min.y, up.share(fitness))};
    };

    pugi::xml_document document;
    Element root = Element{document}.add("svg").set("xmlns", "http://www.w3.org/2000/svg");
    root.set("width", plot_page.x)
        .set("height", plot_page.y)
        .set("font-family", "system-ui, sans-serif")
        .set("font-size", 13);
    root.add_rect({{}, plot_page}, colours::paper);
    Element ink = root.add("g").set("fill", colours::rock);
    ink.add_text({plot_frame.min.x, 32}, title).set("font-size", 17).set("font-weight", "bold");
    ink.add_text({plot_frame.centre().x, plot_page.y - 12}, "generation").set("text-anchor", "middle");
    for (int tick = 0; tick <= up.steps; ++tick) {
        const Vec2 at = place(0, up.value(tick));
        root.add_rect({at, {plot_frame.max.x, at.y + 0.7}}, colours::faint);
        ink.add_text(at + Vec2{-8, 4}, number_text(up.value(tick))).set("text-anchor", "end");
    }
    for (int tick = 0; tick <= across.steps; ++tick)
        ink.add_text(place(across.value(tick), up.value(0)) + Vec2{0, 20}, number_text(across.value(tick)))
            .set("text-anchor", "middle");

    double label_height = 0;
    const auto add_curve = [&](const char* name, double Fitnesses::* which, const char* colour) {
        std::string points;
        Vec2 at;
        for (std::size_t i = 0; i < generations.size(); ++i) {
            at = place(static_cast<double>(i + 1), generations[i].*which);
            points += fmt::format("{:.1f},{:.1f} ", at.x, at.y);
        }
        root.add("polyline")
            .set("class", name)
            .set("fill", "none")
            .set("stroke", colour)
            .set("stroke-width", 2)
            .set("points", points);
        label_height = std::max(at.y + 4, label_height + 15);
        root.add_text({at.x + 8, label_height}, name).set("fill", colour);
    };
    add_curve("best", &Fitnesses::best, "#1f9254");
    add_curve("mean", &Fitnesses::mean, "#2155a3");
    add_curve("worst", &Fitnesses::worst, "#b5367f");

    std::ostringstream text;
    document.save(text, " ");
    return std::move(text).str();
}

}  // namespace wend::cli::svg
