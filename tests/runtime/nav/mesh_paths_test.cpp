// How the pathfinder behaves on the navmesh: statuses, legs, and searches that run while the scene changes.

#include <numbers>

#include <gtest/gtest.h>

#include "support/levels.hpp"
#include "support/recorder.hpp"

namespace wend::test {
namespace {

class OnMesh : public testing::Test {
protected:
    static constexpr Position west{15, 3.5};
    static constexpr Position east{25, 3.5};

    bool passes(DoorId door) const { return std::ranges::count(path.doors, door, &DoorOnPath::door) > 0; }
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

TEST_F(OnMesh, AGoalInViewIsOneLegThatNamesItsDoor) {
    ASSERT_EQ(finder.find(west, east, path), PathStatus::found);
    EXPECT_EQ(path.length, 10);
    ASSERT_EQ(path.legs.size(), 1);
    EXPECT_EQ(path.legs[0].door, north);
    ASSERT_EQ(path.doors.size(), 1);
    EXPECT_NEAR(path.doors[0].until, 5.4, 1e-4);
    EXPECT_EQ(finder.expanded(), 0);
}

TEST_F(OnMesh, AClosedDoorIsAWallUnlessTheAgentCanOpenIt) {
    scene.set_open(north, false);
    finder.find(west, east, path);
    EXPECT_TRUE(passes(south) && !passes(north));
    finder.find(west, east, path, {.filter = {.can_open = {&north, 1}}});
    EXPECT_EQ(path.length, 10);
    const KindId locked = *level.kind("locked");
    EXPECT_EQ(finder.find(west, east, path, {.filter = {.forbidden = {&locked, 1}}}), PathStatus::unreachable);
}

TEST_F(OnMesh, AnyBadEndIsBlockedWithTheStartFirst) {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    for (const Position& bad :
         {Position{20.1, 10}, {-5, 3}, {nan, 3}, {3, infinity}, {1e300, -1e300}, {3, 3, FloorId{7}}}) {
        EXPECT_EQ(finder.find(bad, bad, path), PathStatus::start_blocked);
        EXPECT_EQ(finder.find(west, bad, path), PathStatus::goal_blocked);
        finder.find(west, bad, path, {.allow_partial = true});
        EXPECT_TRUE(std::isfinite(path.cost));
    }
    EXPECT_EQ(Pathfinder(scene, AgentId{9}).find(west, east, path), PathStatus::start_blocked);
}

TEST_F(OnMesh, APathToWhereTheAgentStandsIsOnePoint) {
    ASSERT_EQ(finder.find({3.1, 3.2}, {3.1, 3.2}, path), PathStatus::found);
    EXPECT_EQ(path.points.size(), 1);
    EXPECT_EQ(path.cost, 0);
}

TEST_F(OnMesh, AnAgentThatTouchesACornerCanLeaveIt) {
    for (int degrees = 0; degrees < 180; degrees += 5) {
        const double angle = degrees * std::numbers::pi / 180;
        const Position touching{20 + 0.4 * std::cos(angle), 5 - 0.4 * std::sin(angle)};
        ASSERT_EQ(finder.find(touching, west, path), PathStatus::found) << degrees;
        EXPECT_EQ(path.points.front(), touching);
    }
}

TEST_F(OnMesh, APathBendsAtTheShoreAsLightDoes) {
    // The pond costs 3, so the sine in it is a third of that on land: 0.3 and 0.9.
    const Position on_land{26 - 2 * std::sqrt(1 - 0.81), 10 - 2 * 0.9};
    const Position in_pond{26 + std::sqrt(1 - 0.09), 10.3};
    ASSERT_EQ(finder.find(on_land, in_pond, path), PathStatus::found);
    ASSERT_EQ(path.points.size(), 3);
    EXPECT_NEAR(path.points[1].y, 10, 1e-4);
    EXPECT_NEAR(path.cost, 2 + 3, 1e-6);
    EXPECT_EQ(path.legs[1].area, *level.area("pond"));
}

TEST_F(OnMesh, NoPathUsesADoorThatClosedMidSearch) {
    std::size_t closings = 0;
    for (std::size_t when = 1;; ++when, ++closings) {
        scene.set_open(north, true);
        finder.begin({3, 12}, {37, 3}, {.method = Method::dijkstra});
        if (finder.advance(when, path) != PathStatus::searching) break;
        scene.set_open(north, false);
        ASSERT_EQ(finish(), PathStatus::found);
        ASSERT_FALSE(passes(north)) << when;
    }
    EXPECT_GT(closings, 70);
}

TEST_F(OnMesh, NoPathCrossesABlockerThatCameMidSearch) {
    const BlockerHandle cart = scene.add_blocker({.radius = 1.5});
    for (std::size_t when = 1;; ++when) {
        scene.move_blocker(cart, {10, 3});
        finder.begin({3, 3.5}, {37, 3.5}, {.method = Method::dijkstra});
        if (finder.advance(when, path) != PathStatus::searching) break;
        scene.move_blocker(cart, {20, 3.5});
        ASSERT_EQ(finish(), PathStatus::found);
        ASSERT_TRUE(passes(south)) << when;
    }
}

TEST_F(OnMesh, ABlockerThatNeverRestsElsewhereDelaysNoSearch) {
    const BlockerHandle cart = scene.add_blocker({.at = {5, 18}, .radius = 0.5});
    const auto steps_taken = [&](double stride) {
        scene.move_blocker(cart, {5, 18});
        finder.begin({15, 8}, {25, 3}, {.method = Method::dijkstra});
        double steps = 0;
        while (finder.advance(1, path) == PathStatus::searching) {
            if (++steps > 64) scene.move_blocker(cart, {5 + stride * std::fmod(steps, 3), 18});
        }
        return steps;
    };
    EXPECT_EQ(steps_taken(1), steps_taken(0));
}

TEST_F(OnMesh, ASceneRestoredFromACopyBringsBackItsBlockers) {
    Scene other = scene;
    other.add_blocker({.at = {20, 3.5}, .radius = 1.5});
    scene.add_blocker({.at = {20, 16.5}, .radius = 1.5});
    finder.find(west, east, path);
    EXPECT_TRUE(passes(north));
    ASSERT_TRUE(scene.restore(other));
    finder.find(west, east, path);
    EXPECT_TRUE(passes(south));
}

TEST_F(OnMesh, AWalkerGoesRightUpToAClosedDoor) {
    scene.set_open(north, false);
    finder.find({2, 3.5}, east, path, {.filter = {.can_open = {&north, 1}}});
    Walker walker{{}, 1};
    walker.follow(path);
    EXPECT_EQ(walker.update(scene, 10), WalkState::walking);
    EXPECT_EQ(walker.update(scene, 10), WalkState::blocked);
    EXPECT_NEAR(walker.position().x, 19.6, 1e-4);
    EXPECT_EQ(finder.find(walker.position(), west, path), PathStatus::found);
    scene.set_open(north, true);
    EXPECT_EQ(walker.update(scene, 10), WalkState::arrived);
}

TEST_F(OnMesh, AnAgentWedgedBetweenAWallAndABarrelCanLeave) {
    scene.add_blocker({.at = {10, 2}, .radius = 1.5});
    for (double x = 8.9; x < 8.975; x += 0.005) EXPECT_EQ(finder.find({x, 0.4}, west, path), PathStatus::found) << x;
    EXPECT_EQ(finder.find({9, 0.4}, west, path), PathStatus::start_blocked);
}

TEST_F(OnMesh, AnAreaThatIsBehindTheAgentMakesNoPathStale) {
    const AreaId pond = *level.area("pond");
    scene.set_cost(pond, 1);
    finder.find({22, 10}, {38, 10}, path);
    scene.set_cost(pond, infinity);
    EXPECT_EQ(staleness(scene, path, 0, 9.9).reason, StaleReason::area_closed);
    EXPECT_FALSE(staleness(scene, path, 0, 10.1));
}

TEST_F(OnMesh, SealedOffTargetsCostNoSearchWhileABlockerMoves) {
    scene.set_open(north, false);
    scene.set_open(south, false);
    const BlockerHandle cart = scene.add_blocker({.at = {5, 18}, .radius = 0.5});
    const std::vector<Target> targets(100, {east});
    finder.begin_nearest(west, targets);
    for (int frame = 0; finder.advance(32, path) == PathStatus::searching; ++frame) {
        scene.move_blocker(cart, {5.0 + frame % 3, 18});
        ASSERT_EQ(finder.expanded(), 0);
    }
    EXPECT_EQ(path.status, PathStatus::unreachable);
}

TEST_F(OnMesh, CheapGroundThatIsOutOfTheWayCostsNoSearch) {
    scene.set_cost(*level.area("pond"), 0.1);
    finder.find({3, 3}, {15, 12}, path);
    EXPECT_EQ(finder.expanded(), 0);
    finder.find({25, 5}, {33, 5}, path);
    EXPECT_LT(path.cost, 4);
}

TEST_F(OnMesh, TheNearestMarkerGoesByWalkingDistance) {
    const KindId health = *level.kind("health");
    finder.find_nearest({19.5, 10.5}, health, path);
    EXPECT_EQ(level[path.target.marker].name, "close");
    finder.find_nearest({19.5, 10.5}, health, path, [&](const Target& x) { return level[x.marker].name != "close"; });
    EXPECT_EQ(level[path.target.marker].name, "beyond");
}

TEST_F(OnMesh, TheDrawnPolygonsCoverTheWalkableAreaOnce) {
    scene.add_blocker({.at = {10, 10}, .radius = 2});
    double area = 0;
    const Recorder canvas = Recorder::of([&](Canvas& on) { draw_navmesh(scene, AgentId{0}, FloorId{0}, on); });
    for (const std::vector<Vec2>& corners : canvas.polygons) {
        for (std::size_t i = 0; i < corners.size(); ++i)
            area += cross(corners[i], corners[(i + 1) % corners.size()]) / 2;
    }
    EXPECT_NEAR(area, MeshQueries{scene}.walkable_area(), 1e-6);
    EXPECT_NEAR(area, 39.2 * 19.2 - 0.8 * 13.2 - std::numbers::pi * (2.4 * 2.4 + 2 * 0.16), 0.5);
}

TEST(Walkers, OfNoSizeGoOnFromWhereverABarrelStopsThem) {
    Scene scene{baked(R"({"agents": [{"name": "point", "radius": 0}],
                          "floors": [{"outline": [[0, 0], [20, 0], [20, 20], [0, 20]]}]})")};
    const BlockerHandle barrel = scene.add_blocker({.radius = 0.5});
    const BlockerHandle other = scene.add_blocker({.radius = 0.5});
    Pathfinder finder{scene};
    Path path;
    Walker walker{{}, 1};
    for (int i = -499; i < 500; ++i) {
        scene.move_blocker(barrel, {3, 3});
        finder.find({2, 10}, {18, 10}, path);
        walker.follow(path);
        scene.move_blocker(barrel, {10, 10 + i / 1000.0});
        ASSERT_EQ(walker.update(scene, 100), WalkState::blocked);
        ASSERT_EQ(finder.find(walker.position(), {18, 10}, path), PathStatus::found);
        walker.follow(path);
        scene.move_blocker(other, {1, 1});
        ASSERT_EQ(walker.update(scene, 100), WalkState::arrived) << i;
    }
}

TEST(Links, ATeleporterWithBothEndsInOneAlcoveIsWorthTheDetour) {
    const Scene scene{baked(R"({
        "floors": [{"outline": [[0, 0], [120, 0], [120, 40], [110, 40], [110, 44], [10, 44], [10, 40], [0, 40]]}],
        "links": [{"from": [12, 42], "to": [108, 42], "cost": 1}]})")};
    Path path;
    for (const Method method : {Method::fastest, Method::astar}) {
        Pathfinder{scene}.find({12, 38}, {108, 38}, path, {.method = method});
        EXPECT_NEAR(path.cost, 4 + 1 + 4, 1e-6);
    }
}

TEST(Links, ABlockerThatLeavesRoomAtTheFootOfTheStairsLeavesThemOpen) {
    Scene scene{baked(R"({"floors": [{"outline": [[0, 0], [20, 0], [20, 20], [0, 20]]},
                                     {"name": "loft", "outline": [[0, 0], [5, 0], [5, 5], [0, 5]]}],
                          "links": [{"from": [10, 10], "to": [2, 2, "loft"]}]})")};
    const BlockerHandle barrel = scene.add_blocker({.radius = 1});
    Pathfinder finder{scene};
    Path path;
    for (int i = 0; i < 50; ++i) {
        scene.move_blocker(barrel, {10 + 1.401 * std::cos(i), 10 + 1.401 * std::sin(i)});
        ASSERT_EQ(finder.find({2, 2}, {3, 3, FloorId{1}}, path), PathStatus::found) << i;
    }
}

TEST(Storeys, OverlapAndAreJoinedOnlyByLinksThatAreOnAndAllowed) {
    Scene scene{baked(R"({
        "floors": [{"name": "hall", "outline": [[0, 0], [20, 0], [20, 10], [0, 10]]},
                   {"name": "loft", "outline": [[0, 0], [20, 0], [20, 10], [0, 10]]}],
        "links": [{"name": "stairs", "from": [18, 5, "hall"], "to": [14, 5, "loft"], "cost": 6},
                  {"name": "ladder", "kind": "climb", "from": [5, 5, "hall"], "to": [5, 5, "loft"], "cost": 3},
                  {"name": "chute", "from": [2, 5, "loft"], "to": [2, 5, "hall"], "cost": 1, "one_way": true}]})")};
    const Level& level = scene.level();
    Pathfinder finder{scene};
    Path path;
    const Position below{2, 5};
    const Position above{2, 5, FloorId{1}};
    const auto link_taken = [&](const Position& from, const Position& to, const Filter& filter = {}) {
        finder.find(from, to, path, {.filter = filter});
        const auto leg = std::ranges::find(path.legs, LegKind::link, &Leg::kind);
        return leg == path.legs.end() ? "" : level[leg->link].name;
    };

    EXPECT_EQ(link_taken(above, below), "chute");
    EXPECT_NEAR(path.cost, 1, 1e-6);
    EXPECT_EQ(link_taken(below, above), "ladder");
    EXPECT_NEAR(path.cost, 3 + 3 + 3, 1e-6);
    const KindId climb = *level.kind("climb");
    EXPECT_EQ(link_taken(below, above, {.forbidden = {&climb, 1}}), "stairs");
    EXPECT_NEAR(path.cost, 16 + 6 + 12, 1e-6);
    scene.add_blocker({.at = {5, 5, FloorId{1}}, .radius = 0.1});
    EXPECT_EQ(link_taken(below, above), "stairs");
    scene.set_on(*level.link("stairs"), false);
    EXPECT_EQ(finder.find(below, above, path), PathStatus::unreachable);
    EXPECT_EQ(finder.expanded(), 0);
}

}  // namespace
}  // namespace wend::test
