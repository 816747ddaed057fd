#include "doors_across.hpp"

#include "support/levels.hpp"
#include "support/on_graph.hpp"

namespace wend::test {
namespace {

constexpr std::size_t tries_a_row = 24;

/// The line from wall to wall across a straight move, half way along it.
source::Shape across(const Scene& scene, const Position& from, const Position& to) {
    const Position middle = on_floor(lerp(from.point(), to.point(), 0.5), from.floor);
    const Vec2 aside = perpendicular(to.point() - from.point()) * 1e4;
    const auto end = [&](Vec2 way) { return cast_disc(scene, middle, middle.point() + way, 0.25)->point; };
    return {{end(aside), end(-aside)}};
}

double width_of(const source::Door& door) {
    return distance(door.shape.points.front(), door.shape.points.back());
}

/// Places spread along the middle half of a path, the narrowest first.
std::vector<source::Door> candidates_for(const Scene& scene, const Path& path) {
    std::vector<source::Door> doors;
    const std::size_t legs = path.legs.size();
    for (std::size_t i = legs / 4; i < 3 * legs / 4; ++i) {
        const Position& from = path.points[i];
        const Position& to = path.points[i + 1];
        if (from.x != to.x && from.y != to.y) continue;
        doors.push_back({.shape = across(scene, from, to)});
        i += legs / 2 / tries_a_row;
    }
    std::ranges::sort(doors, {}, [](const source::Door& door) {
        return std::tuple{width_of(door), door.shape.points[0].x, door.shape.points[0].y};
    });
    return doors;
}

}  // namespace

std::vector<Diversion> add_doors_across(source::Level& level, std::span<const PublicMap::Row> rows, std::size_t count) {
    const Scene plain{baked(level, {.quick = true})};
    Pathfinder plain_finder{plain};
    Path path;
    source::Level trial = level;
    std::vector<source::Door>& candidates = trial.floors.front().doors;
    std::vector<Diversion> tries;
    for (std::size_t i = 0; i < count; ++i) {
        const PublicMap::Row& row = rows[(2 * i + 1) * rows.size() / (2 * count)];
        plain_finder.find(row.from, row.to, path, on_graph());
        for (const source::Door& door : candidates_for(plain, path)) {
            tries.push_back({row, DoorId{candidates.size()}});
            candidates.push_back(door);
        }
    }

    Scene scene{baked(trial, {.quick = true})};
    Pathfinder finder{scene};
    std::vector<Diversion> chosen;
    for (const auto& [row, door] : tries) {
        if (!chosen.empty() && chosen.back().row.from == row.from && chosen.back().row.to == row.to) continue;
        scene.set_open(door, false);
        if (finder.find(row.from, row.to, path, on_graph()) == PathStatus::found && path.length > row.length + 0.1) {
            chosen.push_back({row, DoorId{level.floors.front().doors.size()}});
            level.floors.front().doors.push_back(candidates[door.index]);
        }
        scene.set_open(door, true);
    }
    return chosen;
}

}  // namespace wend::test
