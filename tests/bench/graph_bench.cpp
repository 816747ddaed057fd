// Whole-path queries on the navgraph beside Boost.Graph's astar_search. docs/benchmarks.md gives the method.

#include <fmt/core.h>

#include <wend/baked/internal/level_file.hpp>

#include "bench.hpp"
#include "doors_across.hpp"
#include "support/boost_grid.hpp"
#include "support/levels.hpp"
#include "support/on_graph.hpp"

namespace wend::test {
namespace {

constexpr std::size_t rows_a_map = 500;
constexpr std::size_t doors_a_map = 40;

/// Mean microseconds a query.
struct Times {
    double peer = 0;
    double ours = 0;
    std::size_t queries = 0;

    double ratio() const { return peer / ours; }
};

Times time_open(const Level& level, BoostGrid& peer, std::span<const PublicMap::Row> all_rows) {
    std::vector<PublicMap::Row> rows;
    for (std::size_t i = 0; i < all_rows.size(); i += all_rows.size() / rows_a_map + 1) rows.push_back(all_rows[i]);

    const Scene scene{level};
    Pathfinder finder{scene};
    Path path;
    std::vector<double> expected;
    expected.reserve(rows.size());
    const double theirs = seconds_taken([&] {
        for (const PublicMap::Row& row : rows) expected.push_back(peer.find(row.from, row.to));
    });
    // Ours is a pass over the whole scenario, so that a small sample cannot sit in the cache.
    const double ours = typical_seconds([&] {
        for (const PublicMap::Row& row : all_rows) finder.find(row.from, row.to, path, on_graph());
    });
    for (std::size_t i = 0; i < rows.size(); ++i) {
        finder.find(rows[i].from, rows[i].to, path, on_graph());
        insist(std::abs(path.length - expected[i]) < 1e-6, "our length is not Boost's");
    }
    return {1e6 * theirs / static_cast<double>(rows.size()), 1e6 * ours / static_cast<double>(all_rows.size()),
            rows.size()};
}

/// Our mean microseconds when neither end is on a node, as in most games. The peer has no such query.
double time_off_node(const Level& level, std::span<const PublicMap::Row> rows) {
    const Scene scene{level};
    Pathfinder finder{scene};
    Path path;
    const double seconds = typical_seconds([&] {
        for (const auto& [from, to, length] : rows) {
            const PathStatus status =
                finder.find({from.x + 0.21, from.y - 0.13}, {to.x - 0.17, to.y + 0.3}, path, on_graph());
            insist(status == PathStatus::found, "a path between two cells was not found");
        }
    });
    return 1e6 * seconds / static_cast<double>(rows.size());
}

Times time_closed(source::Level source, BoostGrid& peer, std::span<const PublicMap::Row> rows) {
    const std::vector<Diversion> diversions = add_doors_across(source, rows, doors_a_map);
    Scene scene{baked(source)};
    Pathfinder finder{scene};
    Path path;
    const auto find_diverted = [&](const Diversion& diversion) {
        scene.set_open(diversion.door, false);
        finder.find(diversion.row.from, diversion.row.to, path, on_graph());
        scene.set_open(diversion.door, true);
    };

    double theirs = 0;
    for (const Diversion& diversion : diversions) {
        const std::span<const Vec2> door = scene.level()[diversion.door].points;
        peer.close_door(door.front(), door.back());
        double expected = 0;
        theirs += seconds_taken([&] { expected = peer.find(diversion.row.from, diversion.row.to); });
        find_diverted(diversion);
        insist(std::abs(path.length - expected) < 1e-6, "with a door closed, our length is not Boost's");
    }
    const double ours = typical_seconds([&] { std::ranges::for_each(diversions, find_diverted); });
    const double each = 1e6 / static_cast<double>(diversions.size());
    return {each * theirs, each * ours, diversions.size()};
}

void run(const std::vector<PublicMap>& maps) {
    fmt::print("Navgraph paths, mean microseconds a query\n\n");
    fmt::print("{:<16}{:>9}{:>28}{:>10}{:>38}\n", "", "index", "open", "off node",
               "a door closed across the best route");
    fmt::print("{:<16}{:>9}{:>10}{:>9}{:>9}{:>10}{:>10}{:>10}{:>9}{:>9}\n", "map", "MB", "Boost", "Wend", "ratio",
               "Wend", "queries", "Boost", "Wend", "ratio");
    std::vector<double> open_ratios;
    std::vector<double> closed_ratios;
    for (const PublicMap& map : maps) {
        const source::Level source = map.read();
        const std::vector<PublicMap::Row> rows = map.grid_rows();
        const Level level = baked(source);
        BoostGrid peer{source.floors.front().tiles.front()};
        const Times open = time_open(level, peer, rows);
        const Times closed = time_closed(source, peer, rows);
        fmt::print("{:<16}{:>9.1f}{:>10.0f}{:>9.1f}{:>9.0f}{:>10.1f}{:>10}", map.name,
                   static_cast<double>(stored_size(level.baked().indexes.front())) / 1e6, open.peer, open.ours,
                   open.ratio(), time_off_node(level, rows), closed.queries);
        if (closed.queries > 0) fmt::print("{:>10.0f}{:>9.1f}{:>9.0f}", closed.peer, closed.ours, closed.ratio());
        fmt::print("\n");
        if (!is_game_map(map)) continue;
        open_ratios.push_back(open.ratio());
        if (closed.queries > 0) closed_ratios.push_back(closed.ratio());
    }
    fmt::print("\nGeometric mean: {:.0f}x open, on {} game maps; {:.0f}x with a door closed, on {}\n",
               geometric_mean(open_ratios), open_ratios.size(), geometric_mean(closed_ratios), closed_ratios.size());
    print_ratio("graph", geometric_mean(open_ratios));
}

}  // namespace
}  // namespace wend::test

int main(int count, char** arguments) {
    using namespace wend::test;
    std::vector<PublicMap> maps = game_maps();
    std::ranges::copy(awkward_maps(), std::back_inserter(maps));
    run(chosen_maps({arguments, static_cast<std::size_t>(count)}, maps));
}
