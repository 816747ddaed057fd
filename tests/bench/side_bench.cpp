#include <fmt/core.h>

#include <wend/baked/internal/level_file.hpp>

#include "bench.hpp"
#include "support/random.hpp"
#include "support/side_levels.hpp"

// Each side-view level's bake, beside the bake of the same level as seen from above.
namespace wend::test {
namespace {

double milliseconds_to_bake(source::Level level, Viewpoint view) {
    level.view = view;
    level.checks.clear();
    double least = infinity;
    for (int run = 0; run < 7; ++run)
        least = std::min(least, seconds_taken([&] { bake_bytes(level, {.threads = 1}); }));
    return 1e3 * least;
}

double microseconds_a_path(const Level& level) {
    const baked::SideGraph& graph = level.baked().side_graphs[0];
    const Scene scene{level};
    Pathfinder finder{scene};
    Path path;
    constexpr int queries = 2000;
    const auto ask_all = [&] {
        Random random{1};
        const auto place = [&] { return graph.nodes[baked::SideNodeId{random.below(graph.nodes.size())}].at; };
        for (int i = 0; i < queries; ++i) {
            const Position from = place();
            finder.find(from, place(), path);
        }
    };
    return 1e6 * typical_seconds(ask_all) / queries;
}

void run() {
    std::vector<NamedSource> levels = public_side_levels();
    insist(!levels.empty(), "the side-view levels of ../shared/data are there");
    levels.push_back({"rooftop", sample_level("rooftop")});
    fmt::print("{:36} {:>8} {:>8} {:>6} {:>6} {:>8} {:>8}\n", "level", "top ms", "side ms", "ratio", "nodes", "flights",
               "path us");
    std::vector<double> ratios;
    for (const auto& [name, source] : levels) {
        const double top = milliseconds_to_bake(source, Viewpoint::top);
        const double side = milliseconds_to_bake(source, Viewpoint::side);
        const Level level = baked(source);
        const baked::SideGraph& graph = level.baked().side_graphs[0];
        ratios.push_back(top / side);
        fmt::print("{:36} {:8.2f} {:8.2f} {:6.2f} {:6} {:8} {:8.1f}\n", name, top, side, top / side, graph.nodes.size(),
                   graph.flights.size(), microseconds_a_path(level));
    }
    print_ratio("side", geometric_mean(ratios));
}

}  // namespace
}  // namespace wend::test

int main() {
    wend::test::run();
}
