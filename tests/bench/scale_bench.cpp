// Time and memory for bake, load and query, as a level's area, its walls and its agents each grow tenfold.

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.hpp"
#include "metered_memory.hpp"
#include "support/levels.hpp"
#include "support/random.hpp"

namespace wend::test {
namespace {

struct Size {
    std::string_view name;
    int rooms = 0;      ///< Along each side.
    int room_side = 0;  ///< In cells.
    int crates = 0;     ///< In each room.
    int kinds = 1;      ///< Of agent, each with its own mesh and graph.
    int inhabitants = 100;
};

/// A square of rooms, each with a door to the east and to the south, and crates at random angles.
source::Level building(const Size& size) {
    Random random{1};
    const double side = size.room_side;
    source::Floor floor{.outline = rectangle({0, 0}, Vec2{side, side} * size.rooms)};
    for (int room = 0; room < size.rooms * size.rooms; ++room) {
        const std::div_t cell = std::div(room, size.rooms);
        const Vec2 corner = Vec2{static_cast<double>(cell.rem), static_cast<double>(cell.quot)} * side;
        for (const Vec2 along : {Vec2{1, 0}, Vec2{0, 1}}) {
            if ((along.x > 0 ? cell.quot : cell.rem) == 0) continue;
            const Vec2 jamb = corner + along * std::floor(random.between(2, side - 5));
            floor.walls.push_back({.shape = {{corner, jamb}}});
            floor.walls.push_back({.shape = {{jamb + along * 3, corner + along * side}}});
            floor.doors.push_back({.shape = {{jamb, jamb + along * 3}}});
        }
        for (int i = 0; i < size.crates; ++i) {
            const Vec2 at = corner + Vec2{random.between(3, side - 3), random.between(3, side - 3)};
            const Vec2 half = direction_at(random.between(0, pi)) * 0.7;
            floor.walls.push_back(
                {.shape = {{at + half, at + perpendicular(half), at - half, at - perpendicular(half)}, true}});
        }
    }
    source::Level level{.floors = {floor}};
    for (int i = 0; i < size.kinds; ++i) level.agents.push_back({.name = std::to_string(i), .radius = 0.4 - 0.02 * i});
    return level;
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1e3;
}

void measure(const Size& size) {
    const source::Level source = building(size);
    const double before = peak_megabytes();
    std::vector<std::byte> bytes;
    const double bake = seconds_taken([&] { bytes = bake_bytes(source); });
    const double bake_memory = peak_megabytes() - before;

    MeteredMemory asset;
    const double load = typical_seconds([&] { insist(static_cast<bool>(Level::load(bytes)), "it does not load"); });
    const Scene scene{*Level::load(bytes, &asset)};

    MeshQueries queries{scene};
    Rng rng;
    const Position middle = queries.nearest_point({1, 1}).at;
    std::vector<Position> places(static_cast<std::size_t>(2 * std::max(size.inhabitants, 200)));
    for (Position& place : places) place = queries.random_point(middle, rng).at;

    MeteredMemory scratch;
    Pathfinder finder{scene, AgentId{0}, &scratch};
    Path path;
    const auto query = [&](Via via) {
        return typical_seconds([&] {
                   for (std::size_t i = 0; i < 400; i += 2) finder.find(places[i], places[i + 1], path, {.via = via});
               }) /
               200;
    };
    const double mesh = query(Via::mesh);
    const double graph = query(Via::graph);

    MeteredMemory people;
    Crowd crowd{scene, &people};
    for (std::size_t i = 0; std::cmp_less(i, size.inhabitants); ++i)
        crowd.go_to(crowd.add({.position = places[2 * i]}), places[2 * i + 1]);
    const double step = seconds_taken([&] {
                            for (int i = 0; i < 300; ++i) crowd.step(1. / 30);
                        }) /
                        300;

    const auto megabytes = [](std::size_t count) { return static_cast<double>(count) / 1e6; };
    fmt::print("{:<18}{:>8}{:>8}{:>9.0f}{:>9.0f}{:>9.1f}{:>9.1f}{:>9.1f}{:>9.1f}{:>9.2f}{:>9.0f}{:>9.2f}\n", size.name,
               size.rooms * size.room_side, source.floors.front().walls.size(), 1e3 * bake, bake_memory, 1e3 * load,
               megabytes(asset.bytes), 1e6 * mesh, 1e6 * graph, megabytes(scratch.bytes), 1e6 * step,
               megabytes(people.bytes));
}

}  // namespace
}  // namespace wend::test

int main() {
    using namespace wend::test;
    constexpr Size sizes[]{{"usual", 6, 32, 3},     {"10x area", 6, 101, 3},     {"10x walls", 6, 32, 60},
                           {"10x both", 19, 32, 3}, {"10x kinds", 6, 32, 3, 10}, {"10x crowd", 6, 32, 3, 1, 1000}};
    fmt::print("{:<18}{:>8}{:>8}{:>9}{:>9}{:>9}{:>9}{:>9}{:>9}{:>9}{:>9}{:>9}\n", "", "side", "walls", "bake ms", "MB",
               "load ms", "MB", "mesh us", "graph us", "MB", "step us", "MB");
    // Each has a process to itself, so that the peak of memory is its own.
    for (const Size& size : sizes) {
        std::fflush(stdout);
        if (fork() == 0) return measure(size), 0;
        int status = 0;
        insist(wait(&status) > 0 && status == 0, "a measurement failed");
    }
}
