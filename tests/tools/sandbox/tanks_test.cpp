#include <wend/sandbox/tanks.hpp>

#include "match.hpp"

namespace wend::test {
namespace {

TEST(Tanks, AShellArcsOverAWallAndItsBlastFallsOffWithDistance) {
    for (const double miss : {0.5, 2.0, 3.5, 4.5}) {
        Match match{"tanks", {"player", "chaser"}};
        match.world().brains().remove(match["chaser"].thinker);
        match.put("player", {28, 25});
        match.put("chaser", {42, 25 - miss});
        match.tick(pressing(sandbox::Button::fire, {14, 0}));
        double peak = 0;
        const auto has_landed = [&] {
            const auto shells = static_cast<sandbox::Tanks&>(match.game()).shells();
            if (!shells.empty()) peak = std::max(peak, shells[0].height);
            return shells.empty();
        };
        ASSERT_TRUE(match.until(2, has_landed));
        EXPECT_NEAR(peak, 20 * 0.875 * 0.875 / 8, 0.01);  // g t² / 8

        const double share = std::max(1 - std::pow(miss / 4, 0.6), 0.0);
        EXPECT_NEAR(1 - match.life("chaser").health, 0.5 * share, 1e-9);
        EXPECT_NEAR(25 - miss - match.at("chaser").y, 8 * share / 30, 1e-9);
    }
}

TEST(Tanks, TheChaserSeesOnlyAheadAndThenHoundsItsTargetToDeath) {
    Match match{"tanks", {"player", "chaser"}};
    match.put("player", {3, 12});
    match.run(1);
    EXPECT_EQ(match.doing("chaser").state, "patrol");
    match.put("player", {26, 7.2});  // a bare ray would pass it by
    match.run(0.3);
    EXPECT_EQ(match.doing("chaser").state, "chase");

    match.put("player", {20, 24});  // behind the depot
    EXPECT_FALSE(
        match.until(40, [&] { return match.doing("chaser").state != "chase" && match.life("player").deaths == 0; }));
    EXPECT_GT(match.life("chaser").kills, 0U);
    EXPECT_EQ(match.doing("chaser").state, "patrol");
}

TEST(Tanks, OnLosingSightTheScannerTurnsOnTheSpotAndThenPatrolsOrChases) {
    for (const bool is_found : {false, true}) {
        Match match{"tanks", {"player", "scanner"}};
        const auto is = [&](std::string_view state) {
            return [&match, state] { return match.doing("scanner").state == state; };
        };
        match.put("player", {63, 42});
        ASSERT_TRUE(match.until(1, is("chase")));
        match.put("player", is_found ? Position{63, 15} : Position{5, 5});
        ASSERT_TRUE(match.until(1, is("scan")));
        match.run(0.5);
        const Vec2 spot = match.at("scanner");
        const Vec2 facing = match.world().motion(match.game().named("scanner")).facing;
        match.run(0.5);
        EXPECT_LT(dot(facing, match.world().motion(match.game().named("scanner")).facing), 0.6);
        EXPECT_TRUE(match.until(3.2, is(is_found ? "chase" : "patrol")));
        EXPECT_LT(distance(match.at("scanner"), spot), 0.1);
    }
}

TEST(Tanks, ThePlayersTankTurnsAsTheOthersDo) {
    Match match{"tanks", {"player"}};
    match.run(0.5, {.move = {1, 0}});
    match.run(0.3, {.move = {0, -1}});
    EXPECT_NEAR(match.world().motion(match.game().player()).heading.y, -std::sin(0.3 * 2 * pi / 3), 0.1);
}

}  // namespace
}  // namespace wend::test
