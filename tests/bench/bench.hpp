#pragma once

#include <array>
#include <chrono>
#include <span>

#include "support/public_maps.hpp"

namespace wend::test {

double seconds_taken(auto work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The median of three runs.
double typical_seconds(auto work) {
    std::array<double, 3> times{};
    for (double& time : times) time = seconds_taken(work);
    std::ranges::sort(times);
    return times[1];
}

/// It sorts them.
double median(std::span<const double> values);
double geometric_mean(std::span<const double> values);

/// The maps named on the command line, or else `usual`. Ends the program if one is unknown or missing.
std::vector<PublicMap> chosen_maps(std::span<char*> arguments, std::vector<PublicMap> usual);
bool is_game_map(const PublicMap& map);
/// So many cells a side, with a pillar two cells wide in every ten each way.
source::Level pillared_square(std::uint32_t side);

/// A benchmark's figures are worthless unless both sides got the right answer, so this ends the program if not.
void insist(bool holds, std::string_view what);

/// The line that every benchmark ends with.
void print_ratio(std::string_view name, double ratio);

}  // namespace wend::test
