#include "blocker_times.hpp"

#include <wend/nav/pathfinder.hpp>

#include "bench.hpp"
#include "race.hpp"
#include "support/random.hpp"

namespace wend::test {
namespace {

constexpr std::array<Vec2, 4> crate{{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}};
/// Across a cell, from its top right corner to its bottom left, and a little into the walls.
constexpr std::array<Vec2, 4> bar{{{0.55, -0.65}, {0.65, -0.55}, {-0.55, 0.65}, {-0.65, 0.55}}};

/// A query, and where the moving blocker stands for it.
struct Trial {
    Position from;
    Position to;
    Position blocker;
};

bool is_open(const source::Tiles& tiles, const Position& at) {
    return at.x > 0 && at.y > 0 &&
           !tiles.solid[static_cast<std::size_t>(at.y) * tiles.width + static_cast<std::size_t>(at.x)];
}

Position half_way(const Path& path) {
    double left = path.length / 2;
    for (std::size_t i = 0; i < path.legs.size(); ++i) {
        const Vec2 from = path.points[i].point();
        const Vec2 to = path.points[i + 1].point();
        if (left < distance(from, to)) return on_floor(from + normalized(to - from) * left, FloorId{0});
        left -= distance(from, to);
    }
    return path.points.back();
}

/// Goes up and left from a cell's centre, to that of one with walls on both those sides.
Position nook_near(const source::Tiles& tiles, Position cell) {
    for (;;) {
        if (is_open(tiles, {cell.x - 1, cell.y})) {
            --cell.x;
        } else if (is_open(tiles, {cell.x, cell.y - 1})) {
            --cell.y;
        } else {
            return cell;
        }
    }
}

void scatter_crates(Scene& scene, const source::Tiles& tiles, std::size_t count) {
    for (Random random{1}; count > 0;) {
        const Position at{static_cast<double>(random.below(tiles.width)) + 0.5,
                          static_cast<double>(random.below(tiles.height)) + 0.5};
        if (!is_open(tiles, at)) continue;
        scene.add_blocker({.at = at, .points = crate});
        --count;
    }
}

double time_moves(Scene scene, std::span<const Trial> trials) {
    constexpr std::size_t moves = 100'000;
    const BlockerHandle mover = scene.add_blocker({.points = crate});
    const double total = microseconds_spent([&] {
        for (std::size_t i = 0; i < moves; ++i) scene.move_blocker(mover, trials[i % trials.size()].blocker);
    });
    return total / moves;
}

/// Over the trials that end as `wanted`. Each timed move is a nudge from where the query has just been asked, so that
/// the first query finds the cache no colder than the second does.
BlockerTimes::Query time_queries(Scene scene, std::span<const Vec2> shape, std::span<const Trial> trials,
                                 PathStatus wanted) {
    const BlockerHandle mover = scene.add_blocker({.points = shape});
    Pathfinder finder{scene};
    Path path;
    Path unindexed;
    BlockerTimes::Query sum;
    double count = 0;
    for (const Trial& trial : trials) {
        const auto ask = [&] { finder.find(trial.from, trial.to, path); };
        scene.move_blocker(mover, trial.blocker);
        finder.find(trial.from, trial.to, unindexed, {.method = Method::astar});
        ask();
        insist(path.status == unindexed.status && std::abs(path.length - unindexed.length) <= 1e-4 * path.length,
               "among blockers, the index changes our answer");
        if (path.status != wanted) continue;

        std::array<double, 3> first{};
        std::array<double, 3> again{};
        Position nudged = trial.blocker;
        for (std::size_t i = 0; i < first.size(); ++i) {
            nudged.x += 0.001;
            scene.move_blocker(mover, nudged);
            first[i] = seconds_taken(ask);
            again[i] = seconds_taken(ask);
        }
        std::ranges::sort(first);
        std::ranges::sort(again);
        sum.shared_pass += first[1] - again[1];
        sum.again += again[1];
        ++count;
    }
    insist(count > 0, "no query among blockers was " + std::string{to_string(wanted)});
    return {1e6 * sum.shared_pass / count, 1e6 * sum.again / count};
}

}  // namespace

BlockerTimes time_blockers(const Level& level, const source::Tiles& tiles, std::span<const PublicMap::Row> rows,
                           std::size_t blockers) {
    Scene scene{level};
    scatter_crates(scene, tiles, blockers - 1);

    Pathfinder finder{scene};
    Path path;
    std::vector<Trial> diverted;
    std::vector<Trial> sealed;
    for (const auto& [from, to, length] : rows) {
        if (finder.find(from, to, path) != PathStatus::found) continue;
        diverted.push_back({from, to, half_way(path)});
        const Position nook = nook_near(tiles, to);
        sealed.push_back({from, {nook.x - 0.3, nook.y - 0.3}, nook});
    }
    insist(!diverted.empty(), "the crates block every row");
    return {time_moves(scene, diverted), time_queries(scene, crate, diverted, PathStatus::found),
            time_queries(scene, bar, sealed, PathStatus::unreachable)};
}

}  // namespace wend::test
