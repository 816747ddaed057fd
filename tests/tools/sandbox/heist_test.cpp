#include "match.hpp"

namespace wend::test {
namespace {

using sandbox::Button;

TEST(Heist, ANoiseDrawsOneSentryWhileTheCaptainLeadsAndTheRestKeepTheirPosts) {
    Match match{"heist", {"thief", "captain", "west sentry", "east sentry", "stair sentry"}};
    match.put("thief", {12, 18.2});
    match.tick(pressing(Button::toss, {7, 0}));
    match.put("thief", {2, 32});
    const Vec2 east = match.at("east sentry");
    const Vec2 stair = match.at("stair sentry");
    match.run(1.5);

    const auto role_of = [&](std::string_view name) {
        const Interest* const interest = match.world().senses().interest(match[name].actor);
        return interest ? interest->role : Role::none;
    };
    EXPECT_EQ(role_of("captain"), Role::leader);
    EXPECT_EQ(role_of("west sentry"), Role::investigator);
    EXPECT_EQ(role_of("east sentry"), Role::bystander);
    EXPECT_EQ(role_of("stair sentry"), Role::bystander);
    EXPECT_EQ(match.count("call_out", "captain"), 1);

    EXPECT_TRUE(match.until(10, [&] { return match.minding("captain").empty(); }));
    EXPECT_LT(distance(match.at("west sentry"), {19, 18.2}), 1.6);
    EXPECT_EQ(match.at("east sentry"), east);
    EXPECT_EQ(match.at("stair sentry"), stair);
}

TEST(Heist, RunningIsHeardAndSneakingIsNot) {
    for (const bool sneaks : {true, false}) {
        Match match{"heist", {"thief", "west sentry"}};
        match.put("thief", {14.5, 16});
        sandbox::Input input{.move = {0, 1}};
        input.press(Button::sneak, sneaks);
        EXPECT_EQ(match.until(0.6, [&] { return match.minding("west sentry") == "quiet_noise"; }, input), !sneaks);
        EXPECT_NEAR(length(match.world().motion(match.game().player()).velocity), sneaks ? 2.5 : 5, 0.01);
    }
}

TEST(Heist, ADartBreaksALampAndAGuardComesToSee) {
    Match match{"heist", {"thief", "west sentry"}};
    const Position hall{24, 19};
    const double before = light_at(match.world().scene(), hall);
    match.put("thief", {24, 23});
    match.tick(pressing(Button::fire, {0, -1}));
    match.put("thief", {2, 32});
    EXPECT_LT(light_at(match.world().scene(), hall), before / 4);
    EXPECT_TRUE(match.until(8, [&] { return distance(match.at("west sentry"), {24, 18}) < 1.6; }));
    EXPECT_EQ(match.minding("west sentry"), "broken");
}

TEST(Heist, AGuardWhoIsDartedFromBehindLeavesACorpseThatIsFound) {
    Match match{"heist", {"thief", "west sentry", "east sentry"}};
    match.put("thief", {16.6, 15});
    match.tick(pressing(Button::fire, {1, 0}));
    match.put("thief", {2, 32});
    ASSERT_FALSE(match.life("west sentry").is_alive());
    EXPECT_TRUE(match.until(15, [&] {
        return match.minding("east sentry") == "corpse" && distance(match.at("east sentry"), {18.5, 15}) < 2;
    }));
}

TEST(Heist, APartnerIsMissedOnlyWhenHeHasGone) {
    Match match{"heist", {"thief", "first partner", "second partner"}};
    match.run(120);
    EXPECT_EQ(match.count("missed"), 0);
    match.game().hurt(match.game().named("second partner"), 100);
    EXPECT_TRUE(match.until(60, [&] { return match.minding("first partner") == "missing"; }));
    EXPECT_EQ(match.count("missed", "second partner"), 1);
}

TEST(Heist, InTheDarkTheDogSmellsWhatAGuardWouldMiss) {
    Match match{"heist", {"thief", "dog", "west sentry"}};
    match.put("thief", {44, 29});
    match.put("west sentry", {46.5, 27}, {-1, 1});
    match.put("dog", {41, 31});
    match.run(0.2);
    EXPECT_EQ(match.minding("dog"), "scent");
    EXPECT_EQ(match.minding("west sentry"), "");
    EXPECT_TRUE(match.until(6, [&] { return match.life("dog").hits > 0; }));
}

TEST(Heist, TheCaptainRaisesTheAlarmAndAfterwardsChecksTheVault) {
    Match match{"heist", {"thief", "captain", "landing guard"}};
    match.put("thief", {24, 15});
    EXPECT_TRUE(match.until(2, [&] { return match.count("alarm", "captain") > 0; }));
    EXPECT_EQ(match.life("captain").hits, 0U);
    EXPECT_TRUE(match.until(10, [&] { return !match.life("thief").is_alive(); }));
    const auto floor_of = [&](std::string_view name) {
        return match.world().motion(match.game().named(name)).position.floor.index;
    };
    EXPECT_TRUE(match.until(20, [&] { return floor_of("landing guard") == 0; }));
    EXPECT_TRUE(
        match.until(60, [&] { return floor_of("captain") == 1 && distance(match.at("captain"), {40, 7}) < 2.5; }));
}

TEST(Heist, TheWardenLearnsToLeaveLockedChestsAlone) {
    Match match{"heist", {"warden"}};
    match.run(120);
    const auto sprung = match.count("sprang_trap");
    const auto opened = match.count("opened_chest");
    EXPECT_GT(sprung, 0);
    match.run(120);
    EXPECT_EQ(match.count("sprang_trap"), sprung);
    EXPECT_GT(match.count("opened_chest"), opened + 10);
    EXPECT_GT(match.count("left_alone"), 10);
}

TEST(Heist, TheScriptedThiefGetsAwayWithTheLoot) {
    for (const std::string_view name : {"heist", "rooftop"}) {
        Match match{name};
        EXPECT_TRUE(match.until(400, [&] { return match.count("escaped") > 0; }, std::nullopt)) << name;
        EXPECT_GT(match.count("took_loot"), 0);
    }
}

TEST(Heist, WhenTheScriptedThiefComesBackByTheFrontDoorItIsFoughtAndTheAlarmIsRaised) {
    Match match{"heist"};
    EXPECT_TRUE(
        match.until(300, [&] { return match.count("alarm") > 0 && match.count("hurt", "thief") > 0; }, std::nullopt));
}

TEST(Heist, OnTheRooftopButtonsJumpTheThiefAndANoiseDrawsTheGuard) {
    Match match{"rooftop", {"thief", "street guard"}};
    match.run(0.2);
    match.tick(pressing(Button::jump));
    match.run(1.5);
    EXPECT_NEAR(match.at("thief").y, 23, 1e-3);  // on the sign

    match.tick(pressing(Button::toss, {3, 4}));
    match.put("thief", {61.5, 8});
    EXPECT_TRUE(match.until(15, [&] { return match.at("street guard").x < 7.5; }));
    EXPECT_EQ(match.minding("street guard"), "loud_noise");
}

}  // namespace
}  // namespace wend::test
