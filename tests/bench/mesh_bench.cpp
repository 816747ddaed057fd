// Whole-path queries on the navmesh beside Detour's. docs/benchmarks.md gives the method.
//
// usage: mesh_bench [--only PART]... [MAP]...

#include <cstdio>

#include <fmt/core.h>

#include <wend/baked/internal/level_file.hpp>

#include "bench.hpp"
#include "blocker_times.hpp"
#include "detour.hpp"
#include "doors_across.hpp"
#include "race.hpp"
#include "support/levels.hpp"
#include "support/plain_floor.hpp"

namespace wend::test {
namespace {

using Row = PublicMap::Row;

constexpr std::size_t rows_a_map = 1000;
constexpr std::size_t unindexed_rows_a_map = 200;
constexpr std::size_t doors_a_map = 40;
constexpr std::size_t blocked_rows_a_map = 20;
constexpr std::uint32_t tile_cells = 32;

/// As one tile, these do not bake or give partial paths. `--only tiling` shows it.
bool needs_tiles(const PublicMap& map) {
    return map.name == "TheFrozenSea" || map.name == "random512-10-0";
}

/// A map, and the bakes of it that several parts use. Each is made when first needed.
class Subject {
public:
    explicit Subject(PublicMap public_map)
        : map{std::move(public_map)}, source{map.read()}, rows{map.any_angle_rows()} {
        insist(!rows.empty(), "no any-angle lengths are published for " + map.name);
    }

    const source::Tiles& tiles() const { return source.floors.front().tiles.front(); }

    Detour make_detour(RecastSettings settings) const {
        settings.tile_cells = needs_tiles(map) ? tile_cells : 0;
        return Detour{bake_with_recast(tiles(), settings)};
    }
    Detour& detour() {
        if (!detour_) recast_seconds = seconds_taken([&] { detour_ = make_detour({}); });
        return *detour_;
    }
    const Level& level() {
        if (!level_) bake_seconds = seconds_taken([&] { level_ = baked(source); });
        return *level_;
    }

    PublicMap map;
    source::Level source;
    std::vector<Row> rows;
    double recast_seconds = 0;
    double bake_seconds = 0;

private:
    std::optional<Detour> detour_;
    std::optional<Level> level_;
};

/// A pathfinder with all that it needs.
struct Ours {
    explicit Ours(const Level& level) : scene{level} {}

    /// Every row has a path, for any agent that fits in a cell.
    double length_of(const Row& row) {
        insist(finder.find(row.from, row.to, path) == PathStatus::found, "we found no path between two cells");
        return path.length;
    }
    void check(const Row& row) {
        insist(std::abs(length_of(row) - row.length) <= 1e-4 * row.length,
               fmt::format("from {},{} to {},{} our length is {}, not {}", row.from.x, row.from.y, row.to.x, row.to.y,
                           path.length, row.length));
    }

    Scene scene;
    Pathfinder finder{scene};
    Path path;
};

/// How good Detour's paths are.
struct Quality {
    std::size_t partial = 0;
    double worst = 1;  ///< The most that a whole path's length is of the shortest.
};

Quality quality_of(Detour& detour, std::span<const Row> rows) {
    Quality quality;
    for (const auto& [from, to, length] : rows) {
        if (!detour.find(from, to)) {
            ++quality.partial;
        } else if (length > 0) {
            quality.worst = std::max(quality.worst, detour.length() / length);
        }
    }
    return quality;
}

/// Its megabytes, starred if it has no labels.
std::string index_text(const Level& level) {
    const baked::MeshIndex& index = level.baked().mesh_indexes.front();
    return fmt::format("{:.1f}{}", static_cast<double>(stored_size(index)) / 1e6, index.labels.empty() ? "*" : "");
}

RaceTimes race_rows(const std::vector<Row>& rows, Detour& detour, Ours& ours) {
    return race(
        rows, [&](const Row& row) { detour.find(row.from, row.to); },
        [&](const Row& row) { ours.finder.find(row.from, row.to, ours.path); });
}

/// Prints the columns that every race starts with. With no rows there is no ratio.
std::optional<double> print_race(std::size_t rows, const RaceTimes& times) {
    if (rows == 0) {
        fmt::print("{:>10}{:>30}", 0, "");
        return std::nullopt;
    }
    fmt::print("{:>10}{:>10.1f}{:>10.1f}{:>10.2f}", rows, times.peer, times.ours, times.ratio());
    return times.ratio();
}

std::optional<double> run_open(Subject& subject) {
    const std::vector<Row> rows = spread(subject.rows, rows_a_map);
    Ours ours{subject.level()};
    for (const Row& row : rows) ours.check(row);
    const Quality quality = quality_of(subject.detour(), rows);
    const std::optional<double> ratio = print_race(rows.size(), race_rows(rows, subject.detour(), ours));
    fmt::print("{:>10}{:>10.2f}{:>10}{:>10.2f}{:>10.2f}", quality.partial, quality.worst, index_text(subject.level()),
               subject.bake_seconds, subject.recast_seconds);
    return ratio;
}

std::optional<double> run_quick(Subject& subject) {
    const std::vector<Row> rows = spread(subject.rows, unindexed_rows_a_map);
    std::optional<Ours> ours;
    const double seconds = seconds_taken([&] { ours.emplace(baked(subject.source, {.quick = true})); });
    for (const Row& row : rows) ours->check(row);
    const std::optional<double> ratio = print_race(rows.size(), race_rows(rows, subject.detour(), *ours));
    fmt::print("{:>10.2f}", seconds);
    return ratio;
}

/// Recast erodes by a whole voxel, 0.5, which closes the corridors that are one cell wide. So that Detour is not
/// charged for that, a row counts only if its path is whole, and little longer than ours.
std::optional<double> run_radius(Subject& subject) {
    constexpr float radius = 0.4F;
    source::Level source = subject.source;
    source.agents.front().radius = radius;
    std::optional<Ours> ours;
    const double seconds = seconds_taken([&] { ours.emplace(baked(source)); });
    Detour detour = subject.make_detour({.radius = radius});

    std::vector<Row> rows;
    std::size_t partial = 0;
    std::size_t longer = 0;
    for (const Row& row : spread(subject.rows, rows_a_map)) {
        const double length = ours->length_of(row);
        insist(length >= row.length * (1 - 1e-4), "a disc's path is shorter than a point's");
        if (!detour.find(row.from, row.to)) {
            ++partial;
        } else if (detour.length() > 1.1 * length + 1) {
            ++longer;
        } else {
            rows.push_back(row);
        }
    }
    const std::optional<double> ratio = print_race(rows.size(), race_rows(rows, detour, *ours));
    fmt::print("{:>10}{:>10}{:>10}{:>10.2f}", partial, longer, index_text(ours->scene.level()), seconds);
    return ratio;
}

/// Of the doors that lie across a row's best route on the grid, adds to `source` those that lie across its best route
/// at any angle too. Each row's length is that of the way round, as sound finds it. No two doors are near enough to
/// share a voxel, which can have only one area; rows that want the same door share it.
std::vector<Diversion> add_doors(const PublicMap& map, source::Level& source) {
    source::Level trial = source;
    const std::vector<Diversion> candidates = add_doors_across(trial, map.grid_rows(), doors_a_map);
    Scene scene{baked(trial, {.quick = true})};
    Hearing hearing{scene};
    const auto line_of = [](const source::Door& door) { return Side{door.shape.points[0], door.shape.points[1]}; };

    std::vector<source::Door>& doors = source.floors.front().doors;
    std::vector<Diversion> diversions;
    for (const auto& [row, candidate] : candidates) {
        const double direct = hearing.hear(row.from, row.to).distance;
        scene.set_open(candidate, false);
        const double around = hearing.hear(row.from, row.to).distance;
        scene.set_open(candidate, true);
        if (around < direct + 0.1) continue;

        const source::Door& door = trial.floors.front().doors[candidate.index];
        const auto near = std::ranges::find_if(
            doors, [&](const source::Door& other) { return gap_between(line_of(door), line_of(other)) < 0.75; });
        if (near != doors.end() && !std::ranges::is_permutation(near->shape.points, door.shape.points)) continue;
        diversions.push_back({{row.from, row.to, around}, DoorId{static_cast<std::size_t>(near - doors.begin())}});
        if (near == doors.end()) doors.push_back(door);
    }
    return diversions;
}

/// Closing the door and opening it again are timed with the query, on both sides.
std::optional<double> run_door(Subject& subject) {
    source::Level source = subject.source;
    std::vector<Diversion> diversions = add_doors(subject.map, source);
    if (diversions.empty()) return print_race(0, {});
    Ours ours{baked(source)};
    Detour detour = subject.make_detour({.doors = source.floors.front().doors});
    const auto ask_detour = [&](const Diversion& diversion) {
        detour.set_open(diversion.door, false);
        const bool is_whole = detour.find(diversion.row.from, diversion.row.to);
        detour.set_open(diversion.door, true);
        return is_whole;
    };
    const auto ask_ours = [&](const Diversion& diversion) {
        ours.scene.set_open(diversion.door, false);
        ours.finder.find(diversion.row.from, diversion.row.to, ours.path);
        ours.scene.set_open(diversion.door, true);
    };

    const std::size_t partial = std::erase_if(diversions, [&](const Diversion& each) { return !ask_detour(each); });
    for (const Diversion& diversion : diversions) {
        ask_detour(diversion);
        insist(detour.length() > diversion.row.length - 0.05, "Detour's path goes through a closed door");
        ours.scene.set_open(diversion.door, false);
        ours.check(diversion.row);
        ours.scene.set_open(diversion.door, true);
    }
    const std::optional<double> ratio = print_race(diversions.size(), race(diversions, ask_detour, ask_ours));
    fmt::print("{:>10}", partial);
    return ratio;
}

/// The ratio is of one Detour query to one move among the most blockers.
std::optional<double> run_blockers(Subject& subject) {
    const std::vector<Row> rows = spread(subject.rows, blocked_rows_a_map);
    Detour& detour = subject.detour();
    const double query = race(rows, [&](const Row& row) { detour.find(row.from, row.to); }, [](const Row&) {}).peer;
    fmt::print("{:>10.1f}", query);
    const auto open_cells = static_cast<std::size_t>(std::ranges::count(subject.tiles().solid, false));
    BlockerTimes times;
    for (const std::size_t blockers : {1U, 100U, 1000U}) {
        if (blockers * 40 > open_cells) break;
        times = time_blockers(subject.level(), subject.tiles(), rows, blockers);
        if (blockers > 1) fmt::print("\n{:26}", "");
        fmt::print("{:>10}{:>10.3f}{:>10.1f}{:>10.1f}{:>10.1f}{:>10.1f}", blockers, times.move,
                   times.diverted.shared_pass, times.diverted.again, times.sealed.shared_pass, times.sealed.again);
    }
    return query / times.move;
}

/// Detour is not told of the roads, so its time is the least that it could take.
std::optional<double> run_roads(Subject& subject) {
    constexpr std::uint32_t block = 64;
    source::Level source = subject.source;
    const Vec2 size{static_cast<double>(subject.tiles().width), static_cast<double>(subject.tiles().height)};
    for (std::uint32_t cell = block / 2; cell < std::max(size.x, size.y); cell += block) {
        const double at = cell;
        source.floors.front().areas.push_back({.polygon = rectangle({at, 0}, {at + 2, size.y}), .cost = 0.5});
        source.floors.front().areas.push_back({.polygon = rectangle({0, at}, {size.x, at + 2}), .cost = 0.5});
    }
    Ours ours{baked(source)};
    const std::vector<Row> rows = spread(subject.rows, blocked_rows_a_map);
    const std::optional<double> ratio = print_race(rows.size(), race_rows(rows, subject.detour(), ours));
    const auto on_graph = [&](const Row& row) { ours.finder.find(row.from, row.to, ours.path, {.via = Via::graph}); };
    fmt::print("{:>10.1f}", race(rows, on_graph, [](const Row&) {}).peer);
    return ratio;
}

std::optional<double> run_tiling(Subject& subject) {
    const std::vector<Row> rows = spread(subject.rows, rows_a_map);
    Detour tiled{bake_with_recast(subject.tiles(), {.tile_cells = tile_cells})};
    std::optional<Detour> whole;
    if (DetourMesh mesh = bake_with_recast(subject.tiles())) whole.emplace(std::move(mesh));
    const auto [tiled_time, whole_time] = race(
        rows, [&](const Row& row) { tiled.find(row.from, row.to); },
        [&](const Row& row) { return whole && whole->find(row.from, row.to); });

    const auto print = [&](Detour& detour, double time) {
        const Quality quality = quality_of(detour, rows);
        fmt::print("{:>10}{:>10.1f}{:>10}{:>10.2f}", detour.polygons(), time, quality.partial, quality.worst);
    };
    print(tiled, tiled_time);
    if (whole) print(*whole, whole_time);
    return std::nullopt;
}

/// One table.
struct Part {
    std::string_view name;
    std::string_view title;
    std::vector<std::string_view> columns;
    /// Prints one map's figures, and gives how many times faster than Detour we were.
    std::optional<double> (*run)(Subject&);
    bool is_usual = true;
};

std::vector<Part> all_parts() {
    return {{"open",
             "Radius 0. Partial and worst are Detour's paths; * marks an index with no labels",
             {"rows", "Detour", "Wend", "ratio", "partial", "worst", "index MB", "bake s", "Recast s"},
             run_open},
            {"quick", "Radius 0, baked with no index", {"rows", "Detour", "Wend", "ratio", "bake s"}, run_quick},
            {"radius",
             "Radius 0.4, less the rows where Detour's path is partial, or over a tenth longer",
             {"rows", "Detour", "Wend", "ratio", "partial", "longer", "index MB", "bake s"},
             run_radius},
            {"door",
             "A door closed across the best route, less the rows where Detour's path is partial",
             {"rows", "Detour", "Wend", "ratio", "partial"},
             run_door},
            {"blockers",
             "Moving a blocker; then the shared pass and the query, with it on the route and sealing the goal off",
             {"Detour", "blockers", "move", "pass", "diverted", "pass", "sealed"},
             run_blockers},
            {"roads",
             "Roads of cost 0.5, two cells wide, every 64 cells each way",
             {"rows", "Detour", "Wend", "ratio", "graph"},
             run_roads},
            {"tiling",
             "Detour alone: in tiles of 32 cells, and as one tile if that bakes",
             {"polygons", "tiles", "partial", "worst", "polygons", "one tile", "partial", "worst"},
             run_tiling,
             false}};
}

/// Takes each `--only PART` out of `arguments`.
std::vector<Part> chosen_parts(std::vector<char*>& arguments) {
    std::vector<Part> known = all_parts();
    std::vector<Part> chosen;
    for (auto word = arguments.begin(); word != arguments.end();) {
        if (std::string_view{*word} != "--only") {
            ++word;
            continue;
        }
        const std::string_view name = word + 1 == arguments.end() ? "" : word[1];
        const auto part = std::ranges::find(known, name, &Part::name);
        insist(part != known.end(), "--only takes open, quick, radius, door, blockers, roads or tiling");
        chosen.push_back(*part);
        word = arguments.erase(word, word + 2);
    }
    std::erase_if(known, [](const Part& part) { return !part.is_usual; });
    return chosen.empty() ? known : chosen;
}

/// Gives the geometric mean of the game maps' ratios.
double print_table(const Part& part, std::span<Subject> subjects) {
    fmt::print("\n{}\n{:<16}", part.title, "map");
    for (const std::string_view column : part.columns) fmt::print("{:>10}", column);
    fmt::print("\n");
    std::vector<double> ratios;
    for (Subject& subject : subjects) {
        fmt::print("{:<16}", subject.map.name);
        const std::optional<double> ratio = part.run(subject);
        fmt::print("\n");
        std::fflush(stdout);
        if (ratio && is_game_map(subject.map)) ratios.push_back(*ratio);
    }
    if (!ratios.empty()) {
        fmt::print("On {} game maps: geometric mean {:.2f}x, least {:.2f}x\n", ratios.size(), geometric_mean(ratios),
                   std::ranges::min(ratios));
    }
    return geometric_mean(ratios);
}

}  // namespace
}  // namespace wend::test

int main(int count, char** words) {
    using namespace wend::test;
    std::vector<char*> arguments{words, words + count};
    const std::vector<Part> parts = chosen_parts(arguments);
    std::vector<PublicMap> maps = game_maps();
    std::ranges::copy(awkward_maps(), std::back_inserter(maps));
    maps = chosen_maps(arguments, maps);
    std::vector<Subject> subjects{maps.begin(), maps.end()};

    fmt::print("Navmesh paths, mean microseconds a query\n");
    const double ratio = print_table(parts.front(), subjects);
    for (const Part& part : std::span{parts}.subspan(1)) print_table(part, subjects);
    fmt::print("\n");
    print_ratio("mesh", ratio);
}
