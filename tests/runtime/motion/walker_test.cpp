#include <gtest/gtest.h>

#include "support/levels.hpp"
#include "support/on_graph.hpp"

namespace wend::test {
namespace {

Walker walking(const Scene& scene, const Position& from, const Position& to, double speed) {
    Path path;
    Pathfinder{scene}.find(from, to, path, on_graph());
    Walker walker{from, speed};
    walker.follow(path);
    return walker;
}

TEST(Walker, IsInTheSamePlaceAtAnyFrameRateAndStopsAtTheGoal) {
    const Scene scene{baked(two_rooms)};
    Walker once = walking(scene, {2.2, 17.3}, {37.1, 2.4}, 4);
    Walker often = once;
    once.update(scene, 5);
    for (int frame = 0; frame < 720; ++frame) ASSERT_EQ(often.update(scene, 1.0 / 144), WalkState::walking);
    EXPECT_LT(distance(once.position().point(), often.position().point()), 1e-9);

    EXPECT_EQ(once.update(scene, once.path().length / 4 - 5.001), WalkState::walking);
    EXPECT_EQ(once.update(scene, 100), WalkState::arrived);
    EXPECT_EQ(once.position(), (Position{37.1, 2.4}));
}

TEST(Walker, WaitsAtADoorThatClosesAndGoesOnWhenItOpens) {
    Scene scene{baked(two_rooms)};
    const DoorId north = *scene.level().door("north");
    Walker walker = walking(scene, {15.5, 3.5}, {24.5, 3.5}, 1);
    scene.set_open(north, false);
    EXPECT_EQ(walker.update(scene, 100), WalkState::blocked);
    EXPECT_EQ(walker.leg().door, north);
    EXPECT_EQ(walker.position(), (Position{19.5, 3.5}));
    EXPECT_EQ(walker.heading(), (Vec2{1, 0}));
    scene.set_open(north, true);
    EXPECT_EQ(walker.update(scene, 5), WalkState::arrived);
}

TEST(Walker, WaitsForEitherLeafOfADoubleDoor) {
    const Level level = baked(R"({"floors": [{"outline": [[0, 0], [20, 0], [20, 10], [0, 10]],
        "doors": [{"line": [[10, 0], [10, 5.2]]}, {"line": [[10, 5.2], [10, 10]]}]}]})");
    for (const DoorId leaf : {DoorId{0}, DoorId{1}}) {
        Scene scene{level};
        Walker walker = walking(scene, {5.5, 5.5}, {15.5, 5.5}, 1);
        scene.set_open(leaf, false);
        EXPECT_EQ(walker.update(scene, 100), WalkState::blocked);
        EXPECT_EQ(walker.leg().door, leaf);
    }
}

TEST(Walker, IsNotHeldByADoorThatShutsBehindIt) {
    Scene scene{baked(
        R"({"spacing": 50, "agents": [{"name": "a", "radius": 0.4}], "floors": [{"outline": [[0, 0], [200, 0], [200, 2], [0, 2]],
        "doors": [{"line": [[60, 0], [60, 2]]}], "waypoints": [{"name": "in", "at": [40, 1], "to": ["out"]}, {"name": "out", "at": [160, 1]}]}]})")};
    Walker passed = walking(scene, {40, 1}, {160, 1}, 1);
    Walker caught = passed;
    passed.update(scene, 20.41);
    caught.update(scene, 20.39);
    scene.set_open(DoorId{0}, false);
    EXPECT_EQ(passed.update(scene, 100), WalkState::arrived);
    EXPECT_EQ(caught.update(scene, 100), WalkState::blocked);
}

TEST(Walker, StopsItsRadiusShortOfABlockerAtAnyFrameRateAndGoesOnWhenItLeaves) {
    Scene scene{baked(two_rooms)};
    Walker once = walking(scene, {2.5, 3.5}, {17.5, 3.5}, 1);
    Walker often = once;
    const BlockerHandle barrel = scene.add_blocker({.at = {10.399, 3.5}, .radius = 0.5});
    EXPECT_EQ(once.staleness(scene).blocker, barrel);
    EXPECT_EQ(once.update(scene, 100), WalkState::blocked);
    while (often.update(scene, 1.0 / 144) == WalkState::walking) {
    }
    EXPECT_EQ(once.blocker(), barrel);
    EXPECT_NEAR(once.position().x, 9.499, 1e-9);
    EXPECT_NEAR(often.position().x, 9.499, 1e-9);
    EXPECT_EQ(walking(scene, once.position(), {17.5, 3.5}, 1).update(scene, 100), WalkState::arrived);

    scene.move_blocker(barrel, {8, 3.5});
    EXPECT_FALSE(once.staleness(scene));
    EXPECT_EQ(once.update(scene, 100), WalkState::arrived);
    EXPECT_FALSE(once.blocker());
}

TEST(Walker, DoesNotTakeALinkWhoseFarEndIsBlocked) {
    Scene scene{baked(R"({"floors": [{"outline": [[0, 0], [30, 0], [30, 3], [0, 3]]}],
                          "links": [{"from": [4.5, 1.5], "to": [24.5, 1.5]}]})")};
    Walker walker = walking(scene, {2.5, 1.5}, {28.5, 1.5}, 1);
    const BlockerHandle barrel = scene.add_blocker({.at = {24, 1.5}, .radius = 0.2});
    EXPECT_EQ(walker.update(scene, 100), WalkState::blocked);
    EXPECT_EQ(walker.blocker(), barrel);
    EXPECT_EQ(walker.position(), (Position{4.5, 1.5}));
}

TEST(Walker, SpendsALinksCostAndThenChangesFloor) {
    const Scene scene{baked(R"({"floors": [{"outline": [[0, 0], [9, 0], [9, 3], [0, 3]]},
                                           {"name": "attic", "outline": [[0, 0], [9, 0], [9, 3], [0, 3]]}],
                               "links": [{"from": [4.5, 1.5], "to": [4.5, 1.5, "attic"], "cost": 6}]})")};
    Walker walker = walking(scene, {2.5, 1.5}, {8.5, 1.5, FloorId{1}}, 2);
    walker.update(scene, 3.5);
    EXPECT_EQ(walker.leg().kind, LegKind::link);
    EXPECT_EQ(walker.position(), (Position{4.5, 1.5}));
    walker.update(scene, 1);
    EXPECT_EQ(walker.position(), (Position{5.5, 1.5, FloorId{1}}));
}

TEST(Walker, StaysPutWithNoPathOrNoTime) {
    const Scene scene{baked(two_rooms)};
    Walker lost = walking(scene, {3, 3}, {-9, -9}, 1);
    EXPECT_EQ(lost.update(scene, 1), WalkState::idle);
    Walker walker = walking(scene, {3, 3}, {9, 9}, 1);
    for (const double dt : {0.0, -1.0, std::numeric_limits<double>::quiet_NaN()}) walker.update(scene, dt);
    EXPECT_EQ(walker.position(), (Position{3, 3}));
}

}  // namespace
}  // namespace wend::test
