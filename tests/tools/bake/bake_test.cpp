#include <gmock/gmock.h>

#include <wend/baked/internal/level_file.hpp>

#include "support/levels.hpp"
#include "support/on_graph.hpp"
#include "support/random_levels.hpp"

namespace wend::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

PathStatus status_between(const Level& level, const Position& from, const Position& to) {
    Path path;
    return Pathfinder{Scene{level}}.find(from, to, path, on_graph());
}

/// A room 20 by 10 with a wall down the middle, open from `top` to `bottom`.
source::Level room_with_gap(double top, double bottom) {
    return {.floors = {{.outline = rectangle({0, 0}, {20, 10}),
                        .walls = {{{{{10, 0}, {10, top}}}}, {{{{10, bottom}, {10, 10}}}}}}}};
}

TEST(Bake, GivesTheSameBytesAtAnyThreadCount) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        source::Level level = RandomLevels{seed}.world();
        level.spacing = level.spacing / 2;
        const std::vector<std::byte> alone = bake_bytes(level, {.threads = 1});
        for (const unsigned threads : {2U, 7U}) EXPECT_TRUE(bake_bytes(level, {.threads = threads}) == alone) << seed;
    }
}

TEST(Bake, AnswersAlikeInPixelsAndFarFromTheOrigin) {
    for (std::uint64_t seed = 0; seed < seeds(12); ++seed) {
        RandomLevels make{seed};
        const source::Level plain = make.obstacles();
        const double scale = std::array{32.0, 0.1, 1.0}[seed % 3];
        const Vec2 shift = Vec2{3e7, -1e6} * scale;
        const auto moved = [&](Vec2 point) { return point * scale + shift; };

        source::Level other = plain;
        other.spacing = {scale, scale};
        other.origin = shift;
        const auto move_all = [&](std::vector<Vec2>& points) { std::ranges::transform(points, points.begin(), moved); };
        move_all(other.floors[0].outline);
        for (source::Wall& wall : other.floors[0].walls) move_all(wall.shape.points);
        for (source::Door& door : other.floors[0].doors) move_all(door.shape.points);
        for (source::Material& material : other.materials) {
            if (material.sound_loss) *material.sound_loss *= scale;
        }

        const std::array scenes{Scene{baked(plain)}, Scene{baked(other)}};
        std::array<Path, 2> paths;
        for (int i = 0; i < 50; ++i) {
            const auto point = [&] { return Vec2{make.random().between(0, 16), make.random().between(0, 16)}; };
            const std::array ends{point(), point()};
            const std::array from{on_floor(ends[0], FloorId{0}), on_floor(moved(ends[0]), FloorId{0})};
            const std::array to{on_floor(ends[1], FloorId{0}), on_floor(moved(ends[1]), FloorId{0})};
            ASSERT_EQ(Pathfinder{scenes[0]}.find(from[0], to[0], paths[0], on_graph()),
                      Pathfinder{scenes[1]}.find(from[1], to[1], paths[1], on_graph()))
                << seed;
            ASSERT_NEAR(paths[0].cost, paths[1].cost / scale, 1e-5) << seed;
            ASSERT_EQ(can_see(scenes[0], from[0], to[0]), can_see(scenes[1], from[1], to[1])) << seed;
            ASSERT_NEAR(std::min(Hearing{scenes[0]}.hear(from[0], to[0]).distance, 1e3),
                        std::min(Hearing{scenes[1]}.hear(from[1], to[1]).distance / scale, 1e3), 1e-4)
                << seed;
        }
    }
}

TEST(Bake, AcceptsHeapsOfShapesThatAllButCoincide) {
    for (std::uint64_t seed = 0; seed < seeds(30); ++seed) {
        RandomLevels make{2 * seed + 1};
        source::Level level = make.obstacles();
        std::vector<source::Wall>& walls = level.floors[0].walls;
        const double jitter = std::array{1e-9, 1e-7, 2e-6, 1e-5, 1e-3}[seed % 5];
        for (int copy = 0; copy < 40; ++copy) {
            source::Wall wall = walls[make.random().below(walls.size())];
            for (Vec2& point : wall.shape.points)
                point = point + Vec2{make.random().between(-1, 1), make.random().between(-1, 1)} * jitter;
            level.floors[0].areas.push_back(
                {.polygon = {wall.shape.points[0], wall.shape.points[1], make.point()}, .cost = 2});
            walls.push_back(wall);
        }
        EXPECT_NO_THROW(baked(level)) << seed;
    }
}

TEST(Bake, AcceptsHundredsOfLinesThroughNearlyOnePoint) {
    Random random{4};
    source::Level level{.floors = {{.outline = rectangle({0, 0}, {20, 20})}}};
    for (int i = 0; i < 200; ++i) {
        const Vec2 middle{random.between(10, 10.0001), random.between(10, 10.0001)};
        const Vec2 arm = normalized({random.between(-1, 1), random.between(-1, 1)}) * 5;
        level.floors[0].walls.push_back({{{middle - arm, middle + arm}}});
    }
    EXPECT_EQ(status_between(baked(level), {2, 10}, {18, 10}), PathStatus::found);
}

TEST(Bake, KeepsACurveWhosePointsAllTouchTheirNeighbours) {
    source::Level level{.floors = {{.outline = rectangle({0, 0}, {10'000, 10}), .walls = {{{{}, true}}}}}};
    for (int i = 0; i < 4200; ++i)
        level.floors[0].walls[0].shape.points.push_back(Vec2{50, 5} +
                                                        Vec2{std::cos(i * 0.0015), std::sin(i * 0.0015)} * 0.5);
    const Scene scene{baked(level, {.quick = true})};
    EXPECT_NEAR(cast_ray(scene, {40, 5}, {60, 5}).value().distance, 9.5, 0.002);
}

TEST(Bake, ASeedOnAWallFloodsTheSideThatFacesPlusX) {
    source::Level level = room_with_gap(5, 5);
    level.floors[0].markers.push_back({.kind = "seed", .at = {10, 4}});
    EXPECT_EQ(status_between(baked(level), {12, 2}, {2, 2}), PathStatus::goal_blocked);
}

TEST(Bake, ShapesWithinATenMillionthOfTheExtentTouch) {
    const auto is_heard = [](double gap) {
        return Hearing{Scene{baked(room_with_gap(5, 5 + gap))}}.hear({2, 2}, {18, 2}).status == HearingStatus::heard;
    };
    EXPECT_FALSE(is_heard(1.9e-6));
    EXPECT_TRUE(is_heard(2.2e-6));
}

TEST(Bake, AShapeThatReachesFarPastTheOutlineCostsNoPrecision) {
    source::Level level = room_with_gap(5, 5.0001);
    level.floors[0].walls.push_back({{rectangle({15, 8}, {1e9, 1e9}), true}});
    const Scene scene{baked(level)};
    EXPECT_TRUE(Hearing{scene}.hear({2, 2}, {18, 2}));
    EXPECT_FALSE(is_in_open_space(scene, {16, 9}));
}

TEST(Bake, AGapOfExactlyTheDiameterLetsTheAgentThrough) {
    EXPECT_EQ(status_between(baked(room_with_gap(5.1, 5.9)), {2, 2}, {18, 2}), PathStatus::found);
    EXPECT_EQ(status_between(baked(room_with_gap(5.11, 5.9)), {2, 2}, {18, 2}), PathStatus::unreachable);
}

TEST(Bake, AWaypointLeadsThroughAGapThatTheLatticeMisses) {
    source::Level level = room_with_gap(4.55, 5.45);
    EXPECT_EQ(status_between(baked(level), {2, 2}, {18, 2}), PathStatus::unreachable);
    level.floors[0].waypoints = {{"in", {7, 5}, {"out"}}, {"out", {13, 5}}};
    EXPECT_EQ(status_between(baked(level), {2, 2}, {18, 2}), PathStatus::found);
}

TEST(Bake, WithNoSeedKeepsEveryIslandAndWithOneOnlyWhatItReaches) {
    source::Level level = room_with_gap(5, 5);
    EXPECT_EQ(baked(level).baked().graphs[0].islands.size(), 2);

    level.floors[0].markers.push_back({.kind = "seed", .at = {12, 5}});
    EXPECT_EQ(baked(level).baked().graphs[0].nodes.size(), 100);
    EXPECT_EQ(status_between(baked(level), {12, 2}, {2, 2}), PathStatus::goal_blocked);

    level.links.push_back({.from = {{2.5, 2.5}}, .to = {{12.5, 2.5}}, .one_way = true, .on = false});
    EXPECT_EQ(baked(level).baked().graphs[0].nodes.size(), 100);
    level.links[0].one_way = false;
    EXPECT_EQ(baked(level).baked().graphs[0].nodes.size(), 200);
}

TEST(Bake, ASmallBudgetGivesALighterIndexAndTheSameCosts) {
    Path path;
    std::vector<std::pair<bool, bool>> kinds;
    for (const std::size_t budget : {100U, 14'000U, 1'000'000U}) {
        const Scene scene{baked(two_rooms, {.index_budget = budget})};
        const baked::GraphIndex& index = scene.level().baked().indexes[0];
        EXPECT_LE(stored_size(index), budget);
        kinds.emplace_back(!index.empty(), !index.labels.empty());
        Pathfinder{scene}.find({15.5, 3.5}, {27.5, 6.5}, path, on_graph());
        EXPECT_NEAR(path.cost, 9 + 4 * std::sqrt(2.0), 1e-9);
    }
    EXPECT_THAT(kinds, testing::ElementsAre(std::pair{false, false}, std::pair{true, false}, std::pair{true, true}));
}

TEST(Bake, RefusesALatticePastTheLimits) {
    EXPECT_THAT(said_by_bake("{\n\"spacing\": 0.0001, \"floors\": [{\"outline\": [[0, 0], [40, 0], [40, 20]]}]}"),
                AllOf(HasSubstr("level:2: error:"), HasSubstr("400000 by 200000"), HasSubstr("larger \"spacing\"")));
}

TEST(Bake, SaysWhatItCouldNotUse) {
    const std::string room = R"({"floors": [{"outline": [[0, 0], [9, 0], [9, 9], [0, 9]],)"
                             "\n";
    EXPECT_THAT(said_by_bake(room + R"("markers": [{"name": "s", "kind": "seed", "at": [20, 1]}]}]})"),
                HasSubstr(R"(level:2: error: marker "s" of floor 1 is a seed inside a wall)"));
    EXPECT_THAT(said_by_bake(room + R"("waypoints": [{"name": "w", "at": [0.1, 1]}]}]})"),
                HasSubstr(R"(level:2: warning: agent "default" cannot stand at waypoint "w")"));
    EXPECT_THAT(
        said_by_bake(room + R"("walls": [{"line": [[1, 1], [1, 1]]}]}], "links": [{"from": [1, 1], "to": [20, 1]}]})"),
        AllOf(HasSubstr("is a single point"), HasSubstr("the end of link 1 is inside a wall")));
    EXPECT_THAT(said_by_bake(room + R"("name": "a"}], "agents": [{"name": "ogre", "radius": 40}]})"),
                HasSubstr("has no nodes"));
    EXPECT_THAT(said_by_bake(R"({"floors": [{"markers": [{"at": [1, 1]}]}]})"),
                HasSubstr("warning: floor 1 has no \"outline\""));
    EXPECT_THAT(said_by_bake(room + R"("doors": [{"name": "d", "line": [[2, 0], [4, 0]]}]}]})"),
                HasSubstr(R"(level:2: warning: door "d" of floor 1 has no part in open space)"));
    EXPECT_THAT(said_by_bake(R"({"floors": [{}]})"), HasSubstr("error: floor 1 is empty"));
}

}  // namespace
}  // namespace wend::test
