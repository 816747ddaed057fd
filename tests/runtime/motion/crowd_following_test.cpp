#include <gmock/gmock.h>

#include "support/crowd_trial.hpp"
#include "support/random_blockers.hpp"
#include "support/recorder.hpp"

namespace wend::test {
namespace {

using testing::ElementsAre;

constexpr std::string_view tower = R"({
    "floors": [{"name": "ground", "outline": [[0, 0], [20, 0], [20, 10], [0, 10]],
                "walls": [{"line": [[10, 0], [10, 4]]}, {"line": [[10, 6], [10, 10]]}],
                "doors": [{"name": "gate", "line": [[10, 4], [10, 6]]}]},
               {"name": "attic", "outline": [[0, 0], [20, 0], [20, 10], [0, 10]]}],
    "links": [{"name": "ladder", "from": [17.5, 5.5, "ground"], "to": [17.5, 5.5, "attic"], "cost": 7}]})";
const Position in_attic{3.5, 5.5, FloorId{1}};

/// Each way of being sent somewhere.
class Following : public testing::TestWithParam<std::string_view> {
protected:
    static AgentHandle send(CrowdTrial& trial, const CrowdAgent& agent, const Position& goal, const Filter& filter = {},
                            double within = 0) {
        if (GetParam() != "Field")
            return trial.send(agent, goal, {{GetParam() == "Mesh" ? Via::mesh : Via::graph, filter}, within});
        const FieldHandle field = trial.crowd.add_field(agent.agent ? agent.agent : AgentId{0});
        trial.crowd.field(field)->set_goal(goal, filter);
        trial.crowd.follow(trial.add(agent), field, within);
        return trial.agents.back();
    }
};

TEST_P(Following, DoorsAndLinksAreEventsInOrder) {
    CrowdTrial trial{tower};
    const AgentHandle agent = send(trial, {.position = {2.5, 5.5}, .user = 77}, in_attic);
    ASSERT_TRUE(trial.run_until_all(Activity::arrived, 15));
    EXPECT_THAT(trial.story_of(agent), ElementsAre("door_reached gate", "door_left gate", "link_reached ladder",
                                                   "link_left ladder", "arrived"));
    EXPECT_EQ(trial.heard.back().event.user, 77);
    EXPECT_NEAR(trial.heard[3].time - trial.heard[2].time, 7 / 3.5, 0.1);
    EXPECT_NEAR(trial.time, (15 + 7 + 14) / 3.5, 0.3);
    EXPECT_EQ(trial.crowd.motion(agent).position.floor, in_attic.floor);
}

TEST_P(Following, AnAgentWaitsForTheGameToOpenADoorAndToEndALink) {
    CrowdTrial trial{tower};
    const std::array gate{*trial.scene.level().door("gate")};
    trial.scene.set_open(gate[0], false);
    const AgentHandle agent =
        send(trial, {.position = {2.5, 5.5}, .manners = {.takes_links = false}}, in_attic, {.can_open = gate});
    trial.run(4);
    EXPECT_THAT(trial.story_of(agent), ElementsAre("door_reached gate"));
    EXPECT_FALSE(trial.crowd.finish_link(agent));
    trial.scene.set_open(gate[0], true);
    trial.run(20);
    EXPECT_EQ(trial.crowd.progress(agent).link, *trial.scene.level().link("ladder"));
    EXPECT_TRUE(trial.crowd.finish_link(agent));
    EXPECT_TRUE(trial.run_until_all(Activity::arrived, 5));
    EXPECT_LT(trial.deepest_in_wall, 0.005);
}

TEST_P(Following, TwentyShareALadderInBothDirections) {
    CrowdTrial trial{tower};
    for (int i = 0; i < 10; ++i) {
        const Position below{12.5 + i % 2, 2.5 + std::floor(i / 2.0)};
        const Position above{below.x - 4, below.y, FloorId{1}};
        send(trial, {.position = below}, above);
        send(trial, {.position = above}, below);
    }
    EXPECT_TRUE(trial.run_until_all(Activity::arrived, 60));
    EXPECT_LT(trial.deepest_overlap, 0.1);
}

TEST_P(Following, ALinkInACornerServesBothWays) {
    source::Level level = parsed(tower);
    level.links[0].from.at = level.links[0].to.at = {19.5, 9.5};
    CrowdTrial trial{level};
    for (int i = 0; i < 30; ++i) {
        const Position below{11.5 + i % 5, 1.5 + std::floor(i / 5.0)};
        const Position above{below.x - 8, below.y, FloorId{1}};
        send(trial, {.position = below}, above);
        send(trial, {.position = above}, below);
    }
    EXPECT_TRUE(trial.run_until_all(Activity::arrived, 120));
    EXPECT_LT(trial.deepest_overlap, 0.1);
}

TEST_P(Following, AGoalAgainstAWallIsMovedOutFromIt) {
    CrowdTrial trial{two_rooms};
    const AgentHandle agent = send(trial, {.position = {5, 10}}, {19.9, 10});
    ASSERT_TRUE(trial.run_until_all(Activity::arrived, 6));
    EXPECT_LT(distance(trial.point(agent), {19.6, 10}), 0.02);
}

TEST_P(Following, NoPathIsReportedOnceAndRetriedWhenTheSceneChanges) {
    CrowdTrial trial{tower};
    const LinkId ladder = *trial.scene.level().link("ladder");
    trial.scene.set_on(ladder, false);
    const AgentHandle agent = send(trial, {.position = {15, 5}}, in_attic);
    trial.run(3);
    EXPECT_THAT(trial.story_of(agent), ElementsAre("no_path"));
    EXPECT_EQ(trial.heard[0].event.status, PathStatus::unreachable);
    EXPECT_EQ(trial.activity(agent), Activity::no_path);
    trial.scene.set_on(ladder, true);
    EXPECT_TRUE(trial.run_until_all(Activity::arrived, 10));
}

TEST_P(Following, StuckIsReportedOnceAndItCarriesOnWhenItCan) {
    CrowdTrial trial{tower};
    const AgentHandle giant = trial.add({.position = {10, 5}, .radius = 0.9, .manners = {.yields = false}});
    const AgentHandle agent = send(trial, {.position = {4, 5}}, {16, 5});
    trial.run(15);
    EXPECT_EQ(std::ranges::count(trial.story_of(agent), "stuck"), 1);
    EXPECT_EQ(trial.activity(agent), Activity::stuck);
    trial.crowd.remove(giant);
    EXPECT_TRUE(trial.run_until_all(Activity::arrived, 4));
}

TEST_P(Following, ItRejoinsAfterAShoveBehindAWall) {
    CrowdTrial trial{tower};
    const AgentHandle agent = send(trial, {.position = {2, 5}}, {18, 5});
    ASSERT_TRUE(trial.run_until([&] { return trial.point(agent).x > 10.2; }, 5));
    for (const Position to : {Position{9.5, 4.5}, {9.5, 3}, {9.5, 1.5}}) trial.crowd.place(agent, to);
    EXPECT_TRUE(trial.run_until_all(Activity::arrived, 5));
    EXPECT_LT(distance(trial.point(agent), {18, 5}), 0.01);
}

TEST_P(Following, ItGoesRoundABlockerThatIsPutInItsWay) {
    CrowdTrial trial{two_rooms};
    const AgentHandle agent = send(trial, {.position = {2, 10}}, {18, 10});
    trial.run(1);
    const std::array<Vec2, 2> fence{{{0, -5}, {0, 5}}};
    trial.scene.add_blocker({.at = {7, 10}, .points = fence, .radius = 0.2});
    EXPECT_TRUE(trial.run_until(
        [&] {
            EXPECT_GT(gap_between(trial.point(agent), Side{{7, 5}, {7, 15}}), 0.598);
            return trial.activity(agent) == Activity::arrived;
        },
        7));
}

TEST_P(Following, ItCutsCornersButNotAcrossDearGround) {
    CrowdTrial trial{two_rooms};
    const AgentHandle free = send(trial, {.position = {2.5, 2.5}}, {17.5, 9.5});
    const AgentHandle dry = send(trial, {.position = {24.5, 9.5}}, {33.5, 9.5});
    double walked = 0;
    ASSERT_TRUE(trial.run_until(
        [&] {
            walked += length(trial.crowd.motion(free).velocity) * trial.dt;
            EXPECT_FALSE((Box{{26.4, 6.4}, {31.6, 13.6}}.contains(trial.point(dry))));
            return trial.count(Activity::arrived) == 2;
        },
        8));
    EXPECT_LT(walked, 1.02 * std::hypot(15, 7));
}

TEST_P(Following, ItStopsShortIfAskedTo) {
    CrowdTrial trial{two_rooms};
    const AgentHandle agent = send(trial, {.position = {2.5, 8.5}}, {17.5, 8.5}, {}, 3);
    ASSERT_TRUE(trial.run_until_all(Activity::arrived, 5));
    EXPECT_NEAR(trial.point(agent).x, 14.5, 0.1);
}

TEST_P(Following, StoppingShortOfADoorDoesNotReachIt) {
    CrowdTrial trial{tower};
    const AgentHandle agent = send(trial, {.position = {1.5, 5}}, {13, 5}, {}, 7);
    ASSERT_TRUE(trial.run_until_all(Activity::arrived, 5));
    EXPECT_THAT(trial.story_of(agent), ElementsAre("arrived"));
    EXPECT_NEAR(trial.heard[0].event.remaining, 7, 0.15);
}

TEST_P(Following, OneThatKeepsItsDistanceMakesWayForOneThatDoesNot) {
    CrowdTrial trial{tower};
    send(trial, {.position = {6, 5}, .radius = 0.7}, {18, 5}, {}, 8);
    const AgentHandle swordsman = send(trial, {.position = {1, 5}}, {18, 5});
    ASSERT_TRUE(trial.run_until_all(Activity::arrived, 15));
    EXPECT_LT(distance(trial.point(swordsman), {18, 5}), 0.01);
}

TEST_P(Following, ALongDetourIsNotBeingStuck) {
    CrowdTrial trial{two_rooms};
    const AgentHandle agent = send(trial, {.position = {17, 3.5}, .max_speed = 1.5}, {23, 3.5});
    trial.run(1.4);
    trial.scene.set_open(DoorId{0}, false);
    ASSERT_TRUE(trial.run_until_all(Activity::arrived, 25));
    EXPECT_THAT(trial.story_of(agent), ElementsAre("door_reached north", "door_left north", "door_reached south",
                                                   "door_left south", "arrived"));
}

TEST_P(Following, EachFlightOfAStairwellIsItsOwnPairOfEvents) {
    source::Level level = parsed(tower);
    level.floors.push_back({.name = "roof", .outline = rectangle({0, 0}, {20, 10})});
    level.links.push_back({.name = "hatch", .from = {{17.5, 5.5}, "attic"}, .to = {{17.5, 5.5}, "roof"}, .cost = 1});
    CrowdTrial trial{level};
    const AgentHandle agent = send(trial, {.position = {15, 5}}, {15, 5, FloorId{2}});
    ASSERT_TRUE(trial.run_until_all(Activity::arrived, 6));
    EXPECT_THAT(trial.story_of(agent), ElementsAre("link_reached ladder", "link_left ladder", "link_reached hatch",
                                                   "link_left hatch", "arrived"));
}

TEST_P(Following, APlayerOnTheFarEndOfALinkLeavesItStuck) {
    CrowdTrial trial{tower};
    const AgentHandle player = trial.add({.position = {17.5, 5.5, FloorId{1}}, .manners = {.yields = false}});
    const AgentHandle agent = send(trial, {.position = {15, 5}}, in_attic);
    trial.run(10);
    EXPECT_THAT(trial.story_of(agent), ElementsAre("link_reached ladder", "stuck"));
    trial.crowd.remove(player);
    EXPECT_TRUE(trial.run_until_all(Activity::arrived, 5));
}

TEST_P(Following, OneThatIsPutElsewhereFromALinkStartsAgain) {
    CrowdTrial trial{tower};
    const AgentHandle agent = send(trial, {.position = {15, 5}}, in_attic);
    ASSERT_TRUE(trial.run_until_all(Activity::on_link, 2));
    trial.crowd.place(agent, {12, 1});
    ASSERT_TRUE(trial.run_until_all(Activity::arrived, 10));
    EXPECT_THAT(trial.story_of(agent), ElementsAre("link_reached ladder", "link_left ladder", "link_reached ladder",
                                                   "link_left ladder", "arrived"));
}

TEST_P(Following, ALoneAgentArrivesOnAnyLevelWhereThereIsAPath) {
    std::size_t journeys = 0;
    for (std::uint64_t seed = 0; seed < seeds(40); ++seed) {
        RandomLevels make{seed};
        CrowdTrial trial{make.world()};
        make.shuffle(trial.scene);
        RandomBlockers blockers{make, trial.scene};
        blockers.add(seed % 4);
        const AgentId size{1 + seed / 2 % 2};
        Pathfinder finder{trial.scene, size};
        Path path;
        for (int i = 0; i < 30; ++i) {
            const Position from = on_floor(make.point(), FloorId{make.random().below(2)});
            const Position to = on_floor(make.point(), FloorId{make.random().below(2)});
            if (finder.find(from, to, path, {.via = GetParam() == "Mesh" ? Via::mesh : Via::graph}) !=
                PathStatus::found)
                continue;
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", query " << i);
            const AgentHandle agent = send(trial, {.position = from, .agent = size}, to);
            const double cost = std::max(path.length, path.cost) +
                                6 * static_cast<double>(std::ranges::count(path.legs, LegKind::link, &Leg::kind));
            ASSERT_TRUE(trial.run_until(
                [&] {
                    const Position at = trial.crowd.motion(agent).position;
                    EXPECT_GT(blockers.gap(at, at.point()), 0.99 * trial.crowd.body(agent).radius);
                    return trial.activity(agent) == Activity::arrived;
                },
                2 * cost / 3.5 + 3));
            ASSERT_LT(distance(trial.point(agent), to.point()), 0.1);
            ASSERT_LT(trial.deepest_in_wall, 0.006);
            trial.crowd.remove(agent);
            ++journeys;
        }
    }
    EXPECT_GT(journeys, 100);
}

INSTANTIATE_TEST_SUITE_P(, Following, testing::Values("Mesh", "Graph", "Field"),
                         [](const auto& test) { return std::string{test.param}; });

TEST(CrowdOrders, WhileItWaitsForAPathItHeadsForAGoalThatIsInTheClear) {
    CrowdTrial trial{two_rooms, {.search_steps = 1}};
    const Trip slow{.path = {.via = Via::graph, .method = Method::dijkstra}};
    const AgentHandle clear = trial.send({.position = {2, 10}}, {18, 10}, slow);
    const AgentHandle walled = trial.send({.position = {18, 12}}, {23, 12}, slow);
    trial.run(1);
    EXPECT_EQ(trial.count(Activity::waiting), 2);
    EXPECT_NEAR(trial.point(clear).x, 5.5, 0.01);
    EXPECT_EQ(trial.point(walled), (Vec2{18, 12}));
}

TEST(CrowdOrders, AGoalMayMoveInEveryFrame) {
    CrowdTrial trial{two_rooms};
    const AgentHandle hare = trial.send({.position = {8, 10}, .max_speed = 2.5}, {38, 18});
    const AgentHandle hound = trial.add({.position = {2, 2}});
    double slowest = infinity;
    ASSERT_TRUE(trial.run_until(
        [&] {
            trial.crowd.go_to(hound, trial.crowd.motion(hare).position, {.within = 1.5});
            if (trial.time > 0.2) slowest = std::min(slowest, length(trial.crowd.motion(hound).velocity));
            return distance(trial.point(hare), trial.point(hound)) < 2;
        },
        12));
    EXPECT_GT(slowest, 2.5);
}

TEST(CrowdOrders, AChaserTakesALinkOnce) {
    CrowdTrial trial{tower};
    const AgentHandle agent = trial.add({.position = {12, 5}});
    const auto goal = [&] { return Position{3 + std::min(trial.time, 5.0), 2, FloorId{1}}; };
    ASSERT_TRUE(trial.run_until(
        [&] { return trial.crowd.go_to(agent, goal()) && trial.activity(agent) == Activity::arrived; }, 10));
    EXPECT_THAT(trial.story_of(agent), ElementsAre("link_reached ladder", "link_left ladder", "arrived"));
    EXPECT_LT(distance(trial.point(agent), goal().point()), 0.01);
}

TEST(CrowdOrders, ANewGoalThatIsGivenOnALinkOutlastsASlowSearch) {
    CrowdTrial trial{tower, {.search_steps = 60}};
    const AgentHandle agent = trial.send({.position = {16, 5}}, {17.5, 6, FloorId{1}});
    ASSERT_TRUE(trial.run_until_all(Activity::on_link, 10));
    trial.crowd.go_to(agent, in_attic);
    ASSERT_TRUE(trial.run_until_all(Activity::arrived, 20));
    EXPECT_LT(distance(trial.point(agent), in_attic.point()), 0.01);
}

TEST(CrowdOrders, ARepeatedOrderIsNewOnlyIfItCouldDoSomeGood) {
    CrowdTrial trial{tower};
    const AgentHandle agent = trial.add({.position = {5, 5}});
    const auto arrivals_after_insisting = [&] {
        trial.run_until([&] { return !trial.crowd.go_to(agent, {15, 5}, {.path = {.allow_partial = true}}); }, 5);
        return std::ranges::count(trial.story_of(agent), "arrived");
    };
    trial.scene.set_open(DoorId{0}, false);
    EXPECT_EQ(arrivals_after_insisting(), 1);
    EXPECT_EQ(trial.heard.back().event.status, PathStatus::partial);
    trial.scene.set_open(DoorId{0}, true);
    EXPECT_EQ(arrivals_after_insisting(), 2);
    trial.crowd.place(agent, {5, 5});
    EXPECT_EQ(arrivals_after_insisting(), 3);
    EXPECT_LT(distance(trial.point(agent), {15, 5}), 0.01);
}

TEST(CrowdOrders, ThoseAtTheGoalOfAFieldSetOffWhenItMoves) {
    CrowdTrial trial{two_rooms};
    const FieldHandle field = trial.crowd.add_field();
    for (int i = 0; i < 8; ++i) trial.crowd.follow(trial.add({.position = {2. + i, 3}}), field);
    for (const Position goal : {Position{10, 10}, {35, 17}}) {
        trial.crowd.field(field)->set_goal(goal);
        trial.run(25);
        EXPECT_EQ(trial.count(Activity::arrived), 8);
        for (const AgentHandle agent : trial.agents) EXPECT_LT(distance(trial.point(agent), goal.point()), 2.5);
    }
    EXPECT_EQ(std::ranges::count(trial.story_of(trial.agents[0]), "arrived"), 2);
}

TEST(CrowdOrders, ATurnedVehicleSetsOffAlongItsNewHeading) {
    CrowdTrial trial{two_rooms};
    const AgentHandle cart = trial.add({.position = {5, 5}, .handling = {.kind = BodyKind::vehicle}});
    EXPECT_FALSE(trial.crowd.set_motion(cart, {.position = {5, 5}, .heading = {}}));
    EXPECT_TRUE(trial.crowd.set_motion(cart, {.position = {9, 5}, .heading = {0, 2}}));
    trial.crowd.drive(cart, {0, 3});
    trial.run(1);
    EXPECT_LT(distance(trial.point(cart), {9, 8}), 1e-9);
}

TEST(CrowdOrders, OneThatIsWiderThanItsMeshGetsRoundABox) {
    for (const double y : {7.8, 8.0, 9.0, 10.0, 12.0}) {
        CrowdTrial trial{R"({"agents": [{"name": "point", "radius": 0}], "floors": [{
            "outline": [[0, 0], [20, 0], [20, 20], [0, 20]], "walls": [{"polygon": [[8, 8], [12, 8], [12, 12], [8, 12]]}]}]})"};
        trial.send({.position = {2, y}}, {18, y});
        EXPECT_TRUE(trial.run_until_all(Activity::arrived, 7)) << y;
        EXPECT_LT(trial.deepest_in_wall, 0.005);
    }
}

TEST(CrowdOrders, AChaserThatKeepsPaceIsNotStuck) {
    CrowdTrial trial{two_rooms};
    const AgentHandle hare = trial.send({.position = {4, 3.5}, .max_speed = 2}, {38, 3.5});
    const AgentHandle hound = trial.add({.position = {1, 3.5}});
    trial.run_until([&] { return !trial.crowd.go_to(hound, trial.crowd.motion(hare).position, {.within = 2}); }, 20);
    EXPECT_THAT(trial.story_of(hound), ElementsAre("door_reached north", "door_left north", "arrived"));
}

TEST(CrowdOrders, AGameMayKeepItsOwnPhysics) {
    CrowdTrial trial{two_rooms};
    const AgentHandle agent = trial.send({.position = {5, 10}}, {23, 10});
    Vec2 point{5, 10};
    Vec2 velocity;
    ASSERT_TRUE(trial.run_until(
        [&] {
            velocity = lerp(velocity, trial.crowd.desired_velocity(agent), 0.5);
            point = point + velocity * trial.dt;
            trial.crowd.place(agent, on_floor(point, FloorId{0}), velocity);
            return trial.activity(agent) == Activity::arrived;
        },
        10));
    EXPECT_LT(distance(point, {23, 10}), 0.1);
}

TEST(CrowdOrders, BadInputIsRefusedAndChangesNothing) {
    CrowdTrial trial{two_rooms};
    Crowd& crowd = trial.crowd;
    const double nan = std::nan("");
    for (const CrowdAgent& bad : {CrowdAgent{.position = {nan, 1}},
                                  {.position = {1, 1, FloorId{3}}},
                                  {.radius = 0},
                                  {.max_speed = -1},
                                  {.agent = AgentId{9}},
                                  {.facing = {}},
                                  {.handling = {.mass = 0}}})
        EXPECT_FALSE(crowd.contains(crowd.add(bad)));
    EXPECT_EQ(crowd.size(), 0);

    const AgentHandle gone = crowd.add({.position = {2, 2}});
    crowd.remove(gone);
    const AgentHandle agent = trial.send({.position = {2, 2}}, {6, 2});
    EXPECT_EQ(agent.slot, gone.slot);
    EXPECT_FALSE(crowd.remove(gone) || crowd.stop(gone) || crowd.go_to(gone, {9, 9}) || crowd.follow(agent, {}));
    EXPECT_FALSE(crowd.go_to(agent, {infinity, 2}) || crowd.drive(agent, {nan, 0}) || crowd.place(agent, {1, nan}));
    EXPECT_FALSE(crowd.go_to(agent, {9, 9}, {.within = -1}) || crowd.set_body(agent, {.radius = nan}));
    for (const double dt : {0.0, -1.0, nan, infinity}) crowd.step(dt);
    EXPECT_EQ(trial.point(agent), (Vec2{2, 2}));
    ASSERT_TRUE(trial.run_until_all(Activity::arrived, 2));
    EXPECT_LT(distance(trial.point(agent), {6, 2}), 0.01);
}

TEST(CrowdOrders, ItDrawsEachAgentAndWhatIsLeftOfItsPath) {
    CrowdTrial trial{two_rooms};
    const AgentHandle agent = trial.send({.position = {2, 10}}, {18, 10});
    trial.run(1);
    const Recorder drawn = Recorder::of([&](Canvas& canvas) { trial.crowd.draw(FloorId{0}, canvas); });
    ASSERT_EQ(drawn.polygons.size(), 1);
    for (const Vec2 corner : drawn.polygons[0]) EXPECT_NEAR(distance(corner, trial.point(agent)), 0.4, 1e-9);
    EXPECT_THAT(drawn.lines, testing::Contains(std::pair{trial.point(agent), Vec2{18, 10}}));
}

}  // namespace
}  // namespace wend::test
