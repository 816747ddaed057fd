#include "migration.hpp"

#include <set>

#include "crowd_trial.hpp"
#include "random.hpp"

namespace wend::test {
namespace {

/// From a point to the nearest solid cell, if that is one of the nine around it.
double gap_to_tiles(const source::Tiles& tiles, Vec2 point) {
    double least = 1;
    for (const double down : {-1, 0, 1}) {
        for (const double across : {-1, 0, 1}) {
            const Vec2 low{std::floor(point.x) + across, std::floor(point.y) + down};
            const bool is_on_map = low.x >= 0 && low.y >= 0 && low.x < tiles.width && low.y < tiles.height;
            if (is_on_map && !tiles.solid[static_cast<std::size_t>(low.y * tiles.width + low.x)]) continue;
            const Vec2 nearest{std::clamp(point.x, low.x, low.x + 1), std::clamp(point.y, low.y, low.y + 1)};
            least = std::min(least, distance(point, nearest));
        }
    }
    return least;
}

}  // namespace

std::vector<PublicMap::Row> Migration::routes_on(const PublicMap& map) const {
    std::vector<PublicMap::Row> rows = map.grid_rows();
    std::vector<PublicMap::Row> routes;
    std::set<std::pair<double, double>> starts;
    std::set<std::pair<double, double>> goals;
    for (Random random{seed}; !rows.empty() && routes.size() < agents; rows.pop_back()) {
        std::swap(rows[random.below(rows.size())], rows.back());
        auto& [from, to, length] = rows.back();
        if (reverses_every_other && routes.size() % 2 == 1) std::swap(from, to);
        if (starts.contains({from.x, from.y}) || goals.contains({to.x, to.y})) continue;
        starts.emplace(from.x, from.y);
        goals.emplace(to.x, to.y);
        routes.push_back(rows.back());
    }
    return routes;
}

source::Level Migration::level_of(const PublicMap& map) const {
    source::Level level = map.read();
    level.agents.front().radius = radius;
    return level;
}

MigrationReport run(const Migration& migration, const PublicMap& map,
                    FunctionRef<void(const Crowd&, std::span<const AgentHandle>)> after_step) {
    const source::Level level = migration.level_of(map);
    const Scene scene{baked(level)};
    Crowd crowd{scene};
    Pathfinder finder{scene};
    Path path;

    struct Traveller {
        AgentHandle agent;
        Position goal;
        double free_time = 0;
    };
    std::vector<AgentHandle> agents;
    std::vector<Traveller> under_way;
    for (const auto& [from, to, length] : migration.routes_on(map)) {
        crowd.go_to(agents.emplace_back(crowd.add({.position = from, .max_speed = Migration::speed})), to);
        finder.find(from, to, path);
        under_way.push_back({agents.back(), to, path.length / Migration::speed});
    }

    MigrationReport report;
    double time_taken = 0;
    double free_time = 0;
    while (!under_way.empty()) {
        report.seconds += Migration::dt;
        const auto lacks_path = [&](const Traveller& any) {
            return crowd.progress(any.agent).status != PathStatus::found;
        };
        if (std::ranges::any_of(under_way, lacks_path)) report.seconds_until_all_have_paths = report.seconds;
        crowd.step(Migration::dt);
        if (after_step) after_step(crowd, agents);

        std::vector<Disc> discs;
        discs.reserve(agents.size());
        for (const AgentHandle agent : agents) {
            const Position at = discs.emplace_back(Disc{crowd.motion(agent).position, migration.radius}).at;
            const double gap = gap_to_tiles(level.floors.front().tiles.front(), at.point());
            report.deepest_in_wall = std::max(report.deepest_in_wall, 1 - gap / migration.radius);
        }
        report.deepest_overlap = std::max(report.deepest_overlap, deepest_overlap(std::move(discs)));

        std::erase_if(under_way, [&](const Traveller& any) {
            if (report.seconds > 3 * any.free_time + 30) return true;
            if (distance(crowd.motion(any.agent).position.point(), any.goal.point()) > 0.5) return false;
            ++report.arrived_in_time;
            time_taken += report.seconds;
            free_time += any.free_time;
            return true;
        });
    }
    report.mean_delay = time_taken / free_time;
    return report;
}

}  // namespace wend::test
