#include "bench.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "support/levels.hpp"

namespace wend::test {

double median(std::span<const double> values) {
    std::vector sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    return sorted[sorted.size() / 2];
}

double geometric_mean(std::span<const double> values) {
    double sum = 0;
    for (const double value : values) sum += std::log(value);
    return values.empty() ? 0 : std::exp(sum / static_cast<double>(values.size()));
}

std::vector<PublicMap> chosen_maps(std::span<char*> arguments, std::vector<PublicMap> usual) {
    if (arguments.size() > 1) usual.clear();
    const std::vector<PublicMap> known = all_maps();
    for (const std::string name : arguments.subspan(arguments.empty() ? 0 : 1)) {
        const auto map = std::ranges::find(known, name, &PublicMap::name);
        insist(map != known.end(), "there is no map named " + name);
        usual.push_back(*map);
    }
    for (const PublicMap& map : usual)
        insist(map.is_present(), map.file().string() + " is missing; see docs/benchmarks.md");
    return usual;
}

bool is_game_map(const PublicMap& map) {
    const std::vector<PublicMap> maps = game_maps();
    return std::ranges::find(maps, map.name, &PublicMap::name) != maps.end();
}

source::Level pillared_square(std::uint32_t side) {
    source::Tiles tiles{.width = side, .height = side};
    for (std::uint32_t i = 0; i < side * side; ++i) tiles.solid.push_back(i % side % 10 >= 8 && i / side % 10 >= 8);
    return {.floors = {{.outline = rectangle({0, 0}, Vec2{1, 1} * side), .tiles = {tiles}}}};
}

void insist(bool holds, std::string_view what) {
    if (holds) return;
    fmt::print(stderr, "error: {}\n", what);
    std::exit(EXIT_FAILURE);
}

void print_ratio(std::string_view name, double ratio) {
    fmt::print("{{\"name\": \"{}\", \"ratio\": {:.2f}}}\n", name, ratio);
}

}  // namespace wend::test
