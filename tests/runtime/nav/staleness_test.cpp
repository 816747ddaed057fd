#include <map>

#include <gtest/gtest.h>

#include "support/levels.hpp"
#include "support/on_graph.hpp"
#include "support/random_blockers.hpp"

namespace wend::test {
namespace {

Path path_between(const Scene& scene, const Position& from, const Position& to, const PathOptions& options = {}) {
    Path path;
    EXPECT_EQ(Pathfinder{scene}.find(from, to, path, on_graph(options)), PathStatus::found);
    return path;
}

Path path_through(std::initializer_list<Position> points, AgentId agent) {
    Path path;
    path.points = points;
    path.legs.resize(points.size() - 1);
    path.agent = agent;
    return path;
}

double gap_to(const source::Shape& shape, const Side& walk) {
    double least = shape.filled && is_inside(walk.from, shape.points) ? 0 : infinity;
    for (const Side& side : sides_of(shape)) least = std::min(least, gap_between(walk, side));
    return least;
}

/// Makes one random change to a scene, and says from the source whether it bears on a leg. Near a door's corner, or
/// along an area's border, either answer is right.
class Change {
public:
    enum class Bearing : std::uint8_t { none, perhaps, certain };

    Change(RandomLevels& make, const source::Level& source, Scene& scene, RandomBlockers& blockers)
        : source_{source}, scene_{scene}, blockers_{blockers} {
        const std::size_t areas = source.floors.front().areas.size();
        reason =
            std::array{StaleReason::door_closed, StaleReason::link_off, StaleReason::blocker, StaleReason::cost_changed,
                       StaleReason::area_closed}[make.random().below(areas > 0 ? 5 : 3)];
        if (reason == StaleReason::blocker) {
            blockers.add(2);
        } else if (reason == StaleReason::door_closed) {
            for (std::size_t i = 0; i < source.floors.front().doors.size(); ++i) scene.set_open(DoorId{i}, false);
        } else if (reason == StaleReason::link_off) {
            scene.set_on(LinkId{make.random().below(source.links.size())}, false);
        } else {
            area_ = make.random().below(areas);
            scene.set_cost(AreaId{area_}, reason == StaleReason::area_closed ? infinity : 0.75);
        }
    }

    Bearing on(const Path& path, std::size_t leg) const {
        const LinkId link = path.legs[leg].link;
        const Position& from = path.points[leg];
        const Position& to = path.points[leg + 1];
        const double radius = scene_.level()[path.agent].radius;
        if (!link) return on(from, to.point(), radius);
        return scene_.is_on(link) ? std::max(on(from, from.point(), radius), on(to, to.point(), radius))
                                  : Bearing::certain;
    }

    StaleReason reason = StaleReason::none;

private:
    Bearing on(const Position& from, Vec2 to, double radius) const {
        if (blockers_.gap(from, to) <= 0.995 * radius) return Bearing::certain;
        if (from.floor != FloorId{0}) return Bearing::none;
        const source::Floor& floor = source_.floors.front();
        const Side walk{from.point(), to};
        if (area_ != no_index) {
            if (gap_to({floor.areas[area_].polygon, true}, walk) > 0.1 * radius + 1e-4) return Bearing::none;
            return goes_over_area(walk) ? Bearing::certain : Bearing::perhaps;
        }
        double gap = infinity;
        for (std::size_t i = 0; i < floor.doors.size(); ++i) {
            if (scene_.is_open(DoorId{i})) continue;
            // A point may graze a door, so it must meet it when moved a hair either way.
            const auto gap_from = [&](Vec2 shift) {
                return gap_to(floor.doors[i].shape, {walk.from + shift, walk.to + shift});
            };
            gap = std::min(gap, std::max(gap_from({2e-5, 3e-5}), gap_from({-2e-5, -3e-5})));
        }
        return gap <= 0.995 * radius ? Bearing::certain : gap <= 1.1 * radius + 1e-4 ? Bearing::perhaps : Bearing::none;
    }

    bool goes_over_area(const Side& walk) const {
        const std::vector<source::Area>& areas = source_.floors.front().areas;
        const auto is_on_top = [&](Vec2 point) {
            const auto holds = [&](const source::Area& area) { return is_inside(point, area.polygon); };
            return holds(areas[area_]) && std::ranges::none_of(std::span{areas}.subspan(area_ + 1), holds);
        };
        const Vec2 aside = perpendicular(normalized(walk.to - walk.from)) * 1e-3;
        for (int i = 1; i < 50 && distance(walk.from, walk.to) > 0.1; ++i) {
            const Vec2 point = lerp(walk.from, walk.to, i / 50.0);
            if (is_on_top(point + aside) && is_on_top(point - aside)) return true;
        }
        return false;
    }

    const source::Level& source_;
    const Scene& scene_;
    const RandomBlockers& blockers_;
    std::size_t area_ = no_index;
};

std::vector<Path> random_paths(RandomLevels& make, const Scene& scene) {
    Random& random = make.random();
    std::vector<Path> paths(40);
    for (Path& path : paths) {
        const Position from = on_floor(make.point(), FloorId{random.below(2)});
        const Position to = on_floor(make.point(), FloorId{random.below(2)});
        const PathOptions options{.via = random.one_in(2) ? Via::mesh : Via::graph,
                                  .smoothing = random.one_in(2) ? Smoothing::none : Smoothing::precise};
        Pathfinder{scene}.find(from, to, path, options);
    }
    std::erase_if(paths, [](const Path& path) { return path.legs.empty(); });
    return paths;
}

// Off the coarse grid, so that no change just grazes a path.
TEST(Staleness, NamesTheFirstLegThatAChangeBearsOnAndLeavesOtherPathsValid) {
    std::map<StaleReason, std::size_t> counts;
    for (std::uint64_t seed = 0; seed < seeds(300) && !HasFailure(); seed += 2) {
        RandomLevels make{seed};
        source::Level source = make.world();
        source.agents = {source.agents[make.random().below(3)]};
        Scene scene{baked(source, {.quick = true})};
        RandomBlockers blockers{make, scene};
        blockers.add(2);
        const std::vector<Path> paths = random_paths(make, scene);
        const Change change{make, source, scene, blockers};

        for (const Path& path : paths) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", path " << &path - paths.data());
            const std::size_t first = make.random().one_in(2) ? 0 : make.random().below(path.legs.size());
            const Staleness found = staleness(scene, path, first);
            ++counts[found.reason];
            for (std::size_t leg = first; leg < (found ? found.leg : path.legs.size()); ++leg) {
                EXPECT_NE(change.on(path, leg), Change::Bearing::certain)
                    << to_string(change.reason) << ", leg " << leg;
            }
            if (!found) continue;
            EXPECT_EQ(to_string(found.reason), to_string(change.reason));
            EXPECT_NE(change.on(path, found.leg), Change::Bearing::none) << to_string(change.reason);
            EXPECT_GE(found.leg, first);
        }
    }
    EXPECT_EQ(counts.size(), 6);
    for (const auto& [reason, count] : counts) EXPECT_GT(count, 20) << to_string(reason);
}

TEST(Staleness, NamesADoorThatClosesAheadButNotOneThatWasAlwaysToBeOpened) {
    Scene scene{baked(two_rooms)};
    const std::array north{*scene.level().door("north")};
    const Path path = path_between(scene, {15.5, 3.5}, {22.5, 3.5});
    scene.set_open(*scene.level().door("south"), false);
    EXPECT_FALSE(staleness(scene, path));
    scene.set_open(north[0], false);
    EXPECT_EQ(staleness(scene, path).door, north[0]);
    EXPECT_EQ(staleness(scene, path).leg, 4);
    EXPECT_FALSE(staleness(scene, path, 4, 0.95));

    const Path with_key = path_between(scene, {15.5, 3.5}, {22.5, 3.5}, {.filter = {.can_open = north}});
    scene.set_cost(AreaId{0}, 9);
    EXPECT_FALSE(staleness(scene, with_key));
}

TEST(Staleness, PutsABarredLegBeforeACostAndLeavesAFiltersCostsAlone) {
    Scene scene{baked(R"({"floors": [{"outline": [[0, 0], [20, 0], [20, 1], [0, 1]], "areas": [
        {"kind": "mud", "polygon": [[3, 0], [5, 0], [5, 1], [3, 1]], "cost": 2},
        {"kind": "ice", "polygon": [[9, 0], [12, 0], [12, 1], [9, 1]]}]}]})")};
    const std::array own_costs{KindCost{*scene.level().kind("mud"), 2}};
    const Path path = path_between(scene, {0.5, 0.5}, {19.5, 0.5});
    const Path filtered = path_between(scene, {0.5, 0.5}, {19.5, 0.5}, {.filter = {own_costs}});
    scene.set_cost(AreaId{0}, 1);
    EXPECT_EQ(staleness(scene, path).reason, StaleReason::cost_changed);
    EXPECT_FALSE(staleness(scene, filtered));

    scene.set_cost(AreaId{1}, infinity);
    EXPECT_EQ(staleness(scene, path).reason, StaleReason::area_closed);
    EXPECT_EQ(staleness(scene, path).area, AreaId{1});
}

constexpr std::string_view room_with_pillar =
    R"({"agents": [{"name": "point", "radius": 0}, {"name": "wide", "radius": 1}],
    "floors": [{"outline": [[0, 0], [20, 0], [20, 20], [0, 20]], "walls": [{"polygon": [[12, 12], [16, 12], [16, 16], [12, 16]]}]}]})";

TEST(Staleness, AllowsABlockerHalfAPercentOfTheRadius) {
    Scene scene{baked(room_with_pillar)};
    const Path path = path_through({{2, 5}, {18, 5}}, AgentId{1});
    const BlockerHandle barrel = scene.add_blocker({.at = {10, 6.496}, .radius = 0.5});
    EXPECT_FALSE(staleness(scene, path));
    scene.move_blocker(barrel, {10, 6.494});
    EXPECT_EQ(staleness(scene, path).blocker, barrel);
    EXPECT_FALSE(staleness(scene, path, 0, 9));
}

TEST(Staleness, LetsAnAgentOfNoSizeGrazeABlockerButNotSqueezeByOrCrossOne) {
    using Shapes = std::vector<std::vector<Vec2>>;
    const Level level = baked(room_with_pillar);
    const auto is_stale = [&](const Shapes& shapes) {
        Scene scene{level};
        for (const std::vector<Vec2>& shape : shapes) scene.add_blocker({.points = shape});
        const Path path = path_through({{2, 2}, {6, 2}, {10, 2}, {16, 12}, {17, 18}}, AgentId{0});
        return static_cast<bool>(staleness(scene, path));
    };
    EXPECT_FALSE(is_stale({rectangle({3, 2}, {8, 3})})) << "along a side";
    EXPECT_FALSE(is_stale({rectangle({9, 2}, {10, 3})})) << "round a corner";
    EXPECT_FALSE(is_stale({rectangle({10, 1}, {11, 2})})) << "outside a turn";
    EXPECT_FALSE(is_stale({{{2, 1}, {2, 3}}, {{17, 18}, {17, 19}}})) << "at the ends";
    EXPECT_FALSE(is_stale({rectangle({3, 2}, {4, 3}), rectangle({4.1, 1}, {5, 2})})) << "on each side in turn";

    EXPECT_TRUE(is_stale({rectangle({3, 1.999}, {4, 3})})) << "through";
    EXPECT_TRUE(is_stale({{{6, 1}, {6, 3}}})) << "across a line, at a point of the path";
    EXPECT_TRUE(is_stale({rectangle({3, 2}, {4, 3}), rectangle({4, 1}, {5, 2})})) << "between two";
    EXPECT_TRUE(is_stale({rectangle({5, 2}, {6, 3}), rectangle({6, 1}, {7, 2})})) << "between two, at a point";
    EXPECT_TRUE(is_stale({rectangle({16, 11}, {17, 12})})) << "between one and a wall";
}

}  // namespace
}  // namespace wend::test
