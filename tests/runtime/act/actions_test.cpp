#include "playhouse.hpp"

namespace wend::test {
namespace {

/// Three rooms in a row, 10 wide each. `west` and `east` are more keys for the two doors, which are shut.
std::string three_rooms(std::string_view west, std::string_view east, std::string_view floor = "") {
    return std::string{R"({"floors": [{)"}
        .append(floor)
        .append(R"("outline": [[0, 0], [30, 0], [30, 10], [0, 10]],
        "walls": [{"line": [[10, 0], [10, 4]]}, {"line": [[10, 6], [10, 10]]}, {"line": [[20, 0], [20, 4]]}, {"line": [[20, 6], [20, 10]]}],
        "doors": [{)")
        .append(west)
        .append(R"("name": "west", "open": false, "line": [[10, 4], [10, 6]]}, {)")
        .append(east)
        .append(R"("name": "east", "open": false, "line": [[20, 4], [20, 6]]}]}]})");
}

TEST(Actions, MoveToGoesRoundWallsAtItsPaceAndThenRestoresTheSpeed) {
    Playhouse house{drill_hall(), R"js("move_to([30, 3], pace: 0.5)")js", {10, 3}};
    house.run(2);
    EXPECT_NEAR(length(house.crowd.motion(house.body).velocity), 1.75, 1e-6);
    EXPECT_EQ(house.finish(), "success");
    EXPECT_LT(house.gap_to({30, 3}), 0.05);
    EXPECT_EQ(house.crowd.body(house.body).max_speed, 3.5);
}

TEST(Actions, MoveToOpensDoorsAndShutsThemBehind) {
    Playhouse house{three_rooms("", ""), R"js("move_to([25, 5])")js", {3, 3}};
    EXPECT_EQ(house.finish(), "success");
    EXPECT_EQ(house.count(TroupeEventKind::door_opened), 2);
    EXPECT_EQ(house.count(TroupeEventKind::door_closed), 2);
}

TEST(Actions, MoveToFailsAtALockAndAtAPlaceThatIsNowhere) {
    EXPECT_EQ(Playhouse(three_rooms("", R"("key": "brass",)"), R"js("move_to([25, 5])")js", {3, 3}).finish(1),
              "failure");
    EXPECT_EQ(Playhouse(drill_hall(), R"js("move_to(marker('none'))")js", {3, 3}).finish(1), "failure");
}

TEST(Actions, MoveToFetchesTheSwitchesThatItNeedsInOrder) {
    Playhouse house{
        three_rooms(
            "", "",
            R"("switches": [{"name": "far", "at": [2, 9.9], "doors": ["east"]}, {"name": "near", "at": [15, 1], "doors": ["west"]}],)"),
        R"js("move_to([25, 5])")js",
        {15, 8}};
    EXPECT_EQ(house.finish(), "success");
    ASSERT_EQ(house.events.size(), 2);
    EXPECT_EQ(house.scene.level()[house.events[0].lever].name, "near");
    EXPECT_EQ(house.scene.level()[house.events[1].lever].name, "far");
}

TEST(Actions, MoveToReadsItsPlaceOnceAndSaysWhyItFails) {
    Playhouse near{drill_hall(), R"js("move_to(position + [2, 0])")js", {3, 3}};
    EXPECT_EQ(near.finish(), "success");
    EXPECT_LT(near.gap_to({5, 3}), 0.05);
    Playhouse locked{three_rooms("", R"("key": "brass",)"), R"js("move_to([25, 5])")js", {3, 3}};
    locked.brains.set_traced(locked.self, true);
    locked.finish();
    EXPECT_THAT(locked.brains.trace(), testing::Contains(testing::Field(&TraceEntry::why, "unreachable")));
}

TEST(Actions, GetItemGoesByASwitchIfItMust) {
    Playhouse house{
        three_rooms(
            "", "",
            R"("switches": [{"name": "lever", "at": [2, 9], "doors": ["west"]}], "markers": [{"kind": "gold", "at": [15, 2]}],)"),
        R"js("get_item('gold')")js",
        {5, 5}};
    EXPECT_EQ(house.finish(), "success");
}

TEST(Actions, PatrolGoesBackAndForthAndPauses) {
    Playhouse house{drill_hall(), R"js("patrol('line', pause: 1)")js", {7, 12}};
    for (const double x : {8, 14, 8, 2, 8}) {
        ASSERT_TRUE(house.run_until(4, [&] { return house.gap_to({x, 12}) < 0.01; })) << x;
        house.run(0.8);
        EXPECT_LT(house.gap_to({x, 12}), 0.01);
    }
}

TEST(Actions, TurnLookScanAndReturnHomeFaceAsTheySay) {
    Playhouse house{
        drill_hall(),
        R"js(["turn(270)", "stand(1)", "look([0, 5])", "stand(1)", "scan(90, 2)", "move_to([9, 9])", "return_home"])js",
        {5, 5}};
    EXPECT_TRUE(house.run_until(1, [&] { return house.facing().y > 0.9; })) << "it goes the long way round";
    ASSERT_TRUE(house.run_until(2, [&] { return house.action() == "stand"; }));
    house.run(0.5);
    EXPECT_LT(house.facing().y, -0.99);
    ASSERT_TRUE(house.run_until(3, [&] { return house.action() == "scan"; }));
    EXPECT_LT(house.facing().x, -0.99);
    EXPECT_TRUE(house.run_until(1, [&] { return house.facing().y < -0.68; }));
    EXPECT_TRUE(house.run_until(1.2, [&] { return house.facing().y > 0.68; }));
    EXPECT_EQ(house.finish(), "success");
    EXPECT_LT(house.gap_to({5, 5}), 0.05);
    EXPECT_GT(house.facing().x, 0.99);
}

TEST(Actions, InterceptCatchesOneWhoCrossesSoonerThanChase) {
    const auto seconds_for = [](std::string_view node) {
        Playhouse house{drill_hall(), node, {4, 4}};
        house.add_thief({8.5, 4});
        house.crowd.drive(house.thief, {0, 2.5});
        EXPECT_EQ(house.finish(), "success");
        EXPECT_LT(house.gap_to_thief(), 1.5);
        return house.brains.time();
    };
    EXPECT_LT(seconds_for(R"("intercept")"), 0.9 * seconds_for(R"("chase")"));
}

TEST(Actions, ChaseGoesOnlyToWhereItLastSawItsPrey) {
    Playhouse house{drill_hall(), R"("chase")", {4, 4}};
    house.add_thief({8.5, 4});
    house.run(0.2);
    house.crowd.place(house.thief, {30, 4});
    EXPECT_EQ(house.finish(), "failure");
    EXPECT_LT(house.gap_to({8.5, 4}), 0.5);
}

TEST(Actions, FleeGetsAwayOrIsCornered) {
    Playhouse free{drill_hall(), R"js("flee([8, 10], 10)")js", {10, 10}};
    EXPECT_EQ(free.finish(), "success");
    EXPECT_GE(free.gap_to({8, 10}), 10);
    EXPECT_EQ(Playhouse(drill_hall(), R"js("flee([2, 2])")js", {1, 1}).finish(), "failure");
}

TEST(Actions, KeepDistanceBacksOffAndFollows) {
    Playhouse house{drill_hall(), R"js("keep_distance(least: 3, most: 5)")js", {8, 10}};
    house.add_thief({10, 10});
    house.run(3);
    EXPECT_NEAR(house.gap_to_thief(), 4, 0.6);
    house.crowd.go_to(house.thief, {18, 12});
    house.run(6);
    EXPECT_NEAR(house.gap_to_thief(), 4, 1);
}

TEST(Actions, GetItemTakesTheNearestByPathThatIsThere) {
    Playhouse house{
        drill_hall(
            R"("triggers": [{"kind": "health", "at": [21, 2], "respawn": 99}, {"kind": "health", "at": [8, 2], "respawn": 99}],)"),
        R"js({"until_failure": true, "do": ["get_item('health')", "n += 1"]})js",
        {19, 2}};
    ASSERT_TRUE(house.run_until(9, [&] { return house.brains.get(house.self, "n") == 1; }));
    EXPECT_LT(house.gap_to({8, 2}), 1.1);
    EXPECT_EQ(house.finish(), "failure");
    EXPECT_EQ(house.brains.get(house.self, "n"), 2);
}

TEST(Actions, ExploreReachesBothHalves) {
    Playhouse house{drill_hall(), R"({"repeat": true, "do": "explore"})", {3, 3}};
    EXPECT_TRUE(house.run_until(120, [&] { return house.where().x > 22; }));
    EXPECT_TRUE(house.run_until(120, [&] { return house.where().x < 18; }));
}

TEST(Actions, AttackStraysByTheAimErrorWhileStrafing) {
    Playhouse house{drill_hall(),
                    R"js({"parallel": ["strafe(width: 3)", "attack(interval: 0.1)"], "successes": 1, "failures": 2})js",
                    {6, 10}};
    house.brains.set_temperament(house.self, {.aim_error = 10});
    house.add_thief({10, 10});
    double widest = 0;
    Box trodden;
    for (int frame = 0; frame < 300; ++frame) {
        const Vec2 toward = normalized(Vec2{10, 10} - house.where().point());
        house.events.clear();
        house.step();
        trodden.add(house.where().point());
        for (const TroupeEvent& event : house.events)
            widest = std::max(widest, std::abs(cross(toward, event.direction)));
    }
    EXPECT_THAT(widest, testing::AllOf(testing::Gt(direction_at(pi / 20).y), testing::Le(direction_at(pi / 18).y)));
    EXPECT_THAT(trodden.size().y, testing::AllOf(testing::Gt(2), testing::Lt(4)));
    house.remove_thief();
    EXPECT_EQ(house.finish(1), "success");
}

TEST(Actions, ALeaderWatchesWhileAnotherInvestigates) {
    Playhouse house{drill_hall(), R"js(["wait(0.1)", "investigate"])js", {3, 10}};
    const ActorHandle nearer = house.senses.add({.position = {3, 14}, .observer = ObserverId{0}});
    house.senses.add_source({.kind = *house.scene.level().interest("loud_noise"), .at = {3, 18}});
    house.run(3);
    EXPECT_LT(house.gap_to({3, 10}), 0.01);
    EXPECT_GT(house.facing().y, 0.99);
    house.senses.mark_investigated(nearer);
    EXPECT_EQ(house.finish(1), "success");
}

}  // namespace
}  // namespace wend::test
