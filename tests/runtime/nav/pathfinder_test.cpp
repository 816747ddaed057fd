#include <numbers>

#include <gtest/gtest.h>

#include "support/levels.hpp"
#include "support/on_graph.hpp"
#include "support/recorder.hpp"

namespace wend::test {
namespace {

using std::numbers::sqrt2;

class Paths : public testing::Test {
protected:
    static constexpr Position west{15.5, 3.5};
    static constexpr Position east{24.5, 3.5};

    bool passes(DoorId door) const { return std::ranges::count(path.legs, door, &Leg::door) > 0; }
    PathStatus finish() {
        while (finder.advance(1, path) == PathStatus::searching) {
        }
        return path.status;
    }

    Level level = baked(two_rooms);
    DoorId north = *level.door("north");
    DoorId south = *level.door("south");
    Scene scene{level};
    Pathfinder finder{scene};
    Path path;
};

TEST_F(Paths, ListEveryNodeAndNameTheDoor) {
    ASSERT_EQ(finder.find(west, east, path, on_graph()), PathStatus::found);
    EXPECT_EQ(path.length, 9);
    EXPECT_EQ(path.points.size(), 10);
    EXPECT_TRUE(passes(north));
    EXPECT_FALSE(path.legs.front().door);
    EXPECT_EQ(finder.expanded(), 0);
}

TEST_F(Paths, GoRoundAClosedDoorUnlessTheAgentCanOpenIt) {
    scene.set_open(north, false);
    finder.find(west, east, path, on_graph());
    EXPECT_TRUE(passes(south));
    EXPECT_NEAR(path.length, 17 + 8 * sqrt2, 1e-9);

    finder.find(west, east, path, on_graph({.filter = {.can_open = {&north, 1}}}));
    EXPECT_TRUE(passes(north));
    EXPECT_EQ(path.length, 9);
}

TEST_F(Paths, AvoidDoorsOfAForbiddenKind) {
    scene.set_open(north, false);
    const KindId locked = *level.kind("locked");
    EXPECT_EQ(finder.find(west, east, path, on_graph({.filter = {.forbidden = {&locked, 1}}})),
              PathStatus::unreachable);
}

TEST_F(Paths, AreUnreachableWithNoSearchOnceTheDoorsClose) {
    scene.set_open(north, false);
    scene.set_open(south, false);
    for (const Method method : {Method::fastest, Method::astar}) {
        EXPECT_EQ(finder.find(west, east, path, on_graph({.method = method})), PathStatus::unreachable);
        EXPECT_EQ(finder.expanded(), 0);
        EXPECT_TRUE(path.points.empty());
    }
    EXPECT_EQ(finder.find(west, east, path, on_graph({.allow_partial = true})), PathStatus::partial);
    EXPECT_EQ(path.points.back(), (Position{19.5, 3.5}));
}

TEST_F(Paths, WeighTheLengthInEachArea) {
    finder.find({25.5, 10.5}, {27.5, 10.5}, path, on_graph());
    EXPECT_EQ(path.length, 2);
    EXPECT_EQ(path.cost, 0.5 + 1.5 * 3);
    EXPECT_EQ(path.legs.back().area, *level.area("pond"));
}

TEST_F(Paths, CallAnyBadEndBlockedWithTheStartFirst) {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    for (const Position& bad :
         {Position{20.1, 10}, {-5, 3}, {nan, 3}, {3, infinity}, {1e300, -1e300}, {3, 3, FloorId{7}}}) {
        EXPECT_EQ(finder.find(bad, bad, path, on_graph()), PathStatus::start_blocked);
        EXPECT_EQ(finder.find(west, bad, path, on_graph()), PathStatus::goal_blocked);
    }
    EXPECT_EQ(Pathfinder(scene, AgentId{9}).find(west, east, path, on_graph()), PathStatus::start_blocked);
}

TEST_F(Paths, ToWhereTheAgentStandsAreOnePoint) {
    ASSERT_EQ(finder.find({3.1, 3.2}, {3.1, 3.2}, path, on_graph()), PathStatus::found);
    EXPECT_EQ(path.points.size(), 1);
    EXPECT_EQ(path.cost, 0);
}

TEST_F(Paths, ToTheNearestMarkerGoByWalkingDistanceAndNameIt) {
    const KindId health = *level.kind("health");
    const Position beside_wall{19.5, 10.5};
    finder.find_nearest(beside_wall, health, path, {}, on_graph());
    EXPECT_EQ(level[path.target.marker].name, "close");

    const auto is_there = [&](const Target& target) { return level[target.marker].name != "close"; };
    finder.find_nearest(beside_wall, health, path, is_there, on_graph());
    EXPECT_EQ(level[path.target.marker].name, "beyond");

    EXPECT_EQ(finder.find_nearest(
                  beside_wall, health, path, [](const Target&) { return false; }, on_graph()),
              PathStatus::unreachable);
    EXPECT_EQ(finder.expanded(), 0);
}

TEST_F(Paths, PassOverATargetThatGoesMidSearch) {
    bool is_taken = false;
    const auto is_there = [&](const Target& target) { return !is_taken || level[target.marker].name != "close"; };
    finder.begin_nearest({19.5, 10.5}, *level.kind("health"), on_graph());
    while (finder.advance(1, path, is_there) == PathStatus::searching) is_taken = finder.expanded() > 10;
    EXPECT_EQ(level[path.target.marker].name, "beyond");
}

TEST_F(Paths, ShowAnEdgeForEachNodeExploredAndDijkstraExploresMore) {
    std::vector<std::size_t> explored;
    for (const Method method : {Method::astar, Method::dijkstra}) {
        finder.find(west, east, path, on_graph({.method = method}));
        Recorder canvas;
        finder.draw_explored(FloorId{0}, canvas);
        EXPECT_EQ(canvas.lines.size(), finder.expanded() - 1);
        explored.push_back(finder.expanded());
    }
    EXPECT_GT(explored[1], 5 * explored[0]);
}

TEST_F(Paths, NeverUseADoorThatClosedMidSearch) {
    for (const Smoothing smoothing : {Smoothing::none, Smoothing::precise}) {
        std::size_t closings = 0;
        for (std::size_t when = 1;; ++when, ++closings) {
            scene.set_open(north, true);
            finder.begin({3.2, 3.3}, {37.7, 3.1}, on_graph({.smoothing = smoothing, .method = Method::astar}));
            if (finder.advance(when, path) != PathStatus::searching) break;
            scene.set_open(north, false);
            ASSERT_EQ(finish(), PathStatus::found);
            ASSERT_FALSE(passes(north)) << when;
        }
        EXPECT_GT(closings, 80);
    }
}

TEST_F(Paths, AreNotDelayedByABusyDoorElsewhere) {
    const auto steps_taken = [&](bool is_busy) {
        finder.begin(west, east, on_graph({.method = Method::dijkstra}));
        std::size_t steps = 0;
        for (; finder.advance(1, path) == PathStatus::searching; ++steps)
            scene.set_open(south, !is_busy || steps % 2 == 0);
        return steps;
    };
    EXPECT_EQ(steps_taken(true), steps_taken(false));
}

TEST_F(Paths, EndEvenIfEachDoorClosesJustAsItIsChosen) {
    scene.set_open(south, false);
    finder.begin(west, east, on_graph({.method = Method::dijkstra}));
    std::size_t swaps = 0;
    for (std::size_t last = 0; finder.advance(10, path) == PathStatus::searching;) {
        ASSERT_LT(swaps, 10);
        // Soon after each fresh start, swap the doors.
        const std::size_t explored =
            Recorder::of([&](Canvas& canvas) { finder.draw_explored(FloorId{0}, canvas); }).lines.size();
        if (explored > 0 && (swaps == 0 || explored < last)) {
            scene.set_open(south, scene.is_open(north));
            scene.set_open(north, !scene.is_open(north));
            ++swaps;
        }
        last = explored > 0 ? explored : last;
    }
    EXPECT_GE(swaps, 3);
    EXPECT_EQ(path.status, PathStatus::found);
    EXPECT_TRUE(passes(scene.is_open(north) ? north : south));
}

TEST_F(Paths, FollowASceneThatIsRestoredFromACopy) {
    Scene other = scene;
    other.set_open(south, false);
    scene.set_open(north, false);
    finder.find(west, east, path, on_graph());
    ASSERT_TRUE(scene.restore(other));
    EXPECT_FALSE(scene.restore(Scene{baked(two_rooms)}));
    finder.find(west, east, path, on_graph());
    EXPECT_TRUE(passes(north));
}

TEST_F(Paths, AreLeftAloneUntilASlicedSearchEnds) {
    finder.find(west, east, path, on_graph());
    finder.begin(east, {1.5, 1.5}, on_graph());
    EXPECT_EQ(finder.advance(1, path), PathStatus::searching);
    EXPECT_EQ(path.points.front(), west);
    finish();
    EXPECT_EQ(finder.advance(1, path), PathStatus::none);
    EXPECT_EQ(path.points.front(), east);
}

TEST_F(Paths, AreNotPartialOnceTheWayHasOpened) {
    scene.set_open(north, false);
    scene.set_open(south, false);
    finder.begin({1.5, 18.5}, east, on_graph({.allow_partial = true, .method = Method::dijkstra}));
    ASSERT_EQ(finder.advance(100, path), PathStatus::searching);
    scene.set_open(north, true);
    EXPECT_EQ(finish(), PathStatus::found);
}

TEST_F(Paths, ToNoAcceptedTargetKeepToTheBudgetBesideABusyDoor) {
    const std::vector<Target> targets(200, {{5.5, 5.5}});
    std::size_t tests = 0;
    const auto refuse = [&](const Target&) { return ++tests == 0; };
    finder.begin_nearest(west, targets, on_graph());
    for (PathStatus status = PathStatus::searching; status == PathStatus::searching; tests = 0) {
        status = finder.advance(80, path, refuse);
        scene.set_open(south, !scene.is_open(south));
        ASSERT_LE(tests, 11);
    }
    EXPECT_EQ(path.status, PathStatus::unreachable);
}

TEST_F(Paths, ToATargetUnderfootCostNothing) {
    const std::array targets{Target{{2.5, 2.5}, 1}, Target{{2.2, 2.2}, 2}};
    finder.find_nearest({2.2, 2.2}, targets, path, {}, on_graph());
    EXPECT_EQ(path.target.user, 2);
    EXPECT_EQ(path.cost, 0);
}

TEST(Links, ACheapTeleporterBehindTheStartIsTakenOneWayOnly) {
    constexpr std::string_view corridor = R"({"floors": [{"outline": [[0, 0], [100, 0], [100, 5], [0, 5]]}],
        "links": [{"name": "gate", "from": [0.5, 2.5], "to": [99.5, 2.5], "cost": 2, "one_way": true}]})";
    for (const bool quick : {false, true}) {
        Scene scene{baked(corridor, {.quick = quick})};
        Pathfinder finder{scene};
        Path path;
        finder.find({10.5, 2.5}, {95.5, 2.5}, path, on_graph());
        EXPECT_EQ(path.cost, 16);
        EXPECT_EQ(path.length, 14);
        EXPECT_EQ(path.legs[10].kind, LegKind::link);
        finder.find({95.5, 2.5}, {10.5, 2.5}, path, on_graph());
        EXPECT_EQ(path.cost, 85);
        scene.set_on(*scene.level().link("gate"), false);
        finder.find({10.5, 2.5}, {95.5, 2.5}, path, on_graph());
        EXPECT_EQ(path.cost, 85);
    }
}

TEST(Joining, APointAgentOnAWallLeavesByTheFirstOpenSector) {
    const Scene scene{baked(R"({"agents": [{"name": "point", "radius": 0}], "floors": [{
        "outline": [[0, 0], [10, 0], [10, 10], [0, 10]], "walls": [{"line": [[5, 0], [5, 10]]}]}]})")};
    Pathfinder finder{scene};
    Path path;
    EXPECT_EQ(finder.find({5, 4.5}, {8.5, 4.5}, path, on_graph()), PathStatus::found);
    EXPECT_NEAR(path.cost, 3.5, 1e-9);
    EXPECT_EQ(finder.find({5, 4.5}, {2.5, 4.5}, path, on_graph()), PathStatus::unreachable);
}

TEST(Joining, AClosedDoorOverANodeIsAWallLikeAnyOther) {
    const Scene scene{baked(R"({"agents": [{"name": "point", "radius": 0}], "floors": [{
        "outline": [[0, 0], [10, 0], [10, 10], [0, 10]], "doors": [{"line": [[5.5, 0], [5.5, 10]], "open": false}]}]})")};
    Pathfinder finder{scene};
    Path path;
    EXPECT_EQ(finder.find({5.5, 4.5}, {8.5, 4.5}, path, on_graph()), PathStatus::found);
    EXPECT_EQ(finder.find({5.5, 4.5}, {2.5, 4.5}, path, on_graph()), PathStatus::unreachable);
}

TEST(Smoothing, PreciseGivesOneLegWhenTheGoalIsInView) {
    const Scene scene{baked(R"({"floors": [{"outline": [[0, 0], [30, 0], [30, 12], [0, 12]],
        "walls": [{"polygon": [[9, 5], [10, 5], [10, 6], [9, 6]]}]}]})")};
    Pathfinder finder{scene};
    Path path;
    const Position from{0.5, 0.5};
    const Position to{29.5, 10.5};
    finder.find(from, to, path, on_graph({.smoothing = Smoothing::precise, .method = Method::astar}));
    EXPECT_EQ(path.points.size(), 2);
    EXPECT_NEAR(path.length, distance(from.point(), to.point()), 1e-12);
}

}  // namespace
}  // namespace wend::test
