#pragma once

#include <span>
#include <string>

namespace wend::cli::svg {

struct Fitnesses {
    double best = 0;
    double mean = 0;
    double worst = 0;
};

/// The text of an SVG file that plots each generation's. There must be at least one.
std::string plot_fitness(std::span<const Fitnesses> generations, std::string_view title);

}  // namespace wend::cli::svg
