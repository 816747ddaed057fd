// Our bake beside Recast's, each from the map in memory to data that is ready to save.

#include <fmt/core.h>

#include "bench.hpp"
#include "recast_bake.hpp"
#include "support/levels.hpp"

int main(int count, char** arguments) {
    using namespace wend::test;

    fmt::print("Bake, in ms; in brackets, as a multiple of Recast's time\n\n");
    fmt::print("{:<16}{:>8}{:>16}{:>16}{:>18}{:>10}\n", "map", "Recast", "quick", "full", "full, 1 thread", "file MB");
    std::vector<double> ratios;
    for (const PublicMap& map : chosen_maps({arguments, static_cast<std::size_t>(count)}, game_maps())) {
        const wend::source::Level level = map.read();
        const double recast = typical_seconds(
            [&] { insist(bake_with_recast(level.floors.front().tiles.front()) != nullptr, "Recast failed"); });
        std::size_t size = 0;
        const auto time = [&](const wend::bake::Settings& settings) {
            return typical_seconds([&] { size = bake_bytes(level, settings).size(); });
        };
        const auto cell = [&](double seconds) {
            return fmt::format("{:.0f} ({:.2f})", 1e3 * seconds, seconds / recast);
        };
        const double quick = time({.quick = true});
        const double full = time({});
        const double alone = time({.threads = 1});
        fmt::print("{:<16}{:>8.0f}{:>16}{:>16}{:>18}{:>10.1f}\n", map.name, 1e3 * recast, cell(quick), cell(full),
                   cell(alone), static_cast<double>(size) / 1e6);
        ratios.push_back(recast / full);
    }
    fmt::print("\n");
    print_ratio("bake", geometric_mean(ratios));
}
