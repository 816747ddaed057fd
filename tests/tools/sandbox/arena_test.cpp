#include <wend/sandbox/trial.hpp>

#include "match.hpp"

namespace wend::test {
namespace {

TEST(Arena, WoundedAlikeTheBoldBotFightsAndTheTimidOneDoesNot) {
    for (const std::string_view bot : {"bold", "timid"}) {
        Match match{"arena", {"player", bot}};
        match.put(bot, {20, 37.5});
        match.game().hurt(match.game().named(bot), 55);
        match.run(1.5);
        EXPECT_EQ(match.doing(bot).goal, bot == "bold" ? "kill" : "heal");
        EXPECT_EQ(match.life(bot).hits > 0, bot == "bold");
    }
}

TEST(Arena, ABotOpensTheArmouryByItsSwitchAndChoosesItsWeaponByTheRange) {
    Match match{"arena", {"player", "bold"}};
    match.put("player", {54, 36});
    ASSERT_TRUE(match.until(60, [&] {
        return match.life("player").is_alive() && match.key("bold", "rounds").integer() > 0 &&
               match.key("bold", "shells").integer() > 0;
    }));
    EXPECT_GT(match.count("pressed_switch", "bold"), 0);

    for (const auto& [range, weapon] : {std::pair{16, "rifle"}, {3, "shotgun"}}) {
        match.put("bold", {10, 38});
        match.put("player", {10.0 + range, 38});
        match.run(0.45);
        EXPECT_EQ(match.key("bold", "weapon").name(), Name{weapon}) << weapon;
    }
}

TEST(Arena, ABotGoesToWhereItLastSawItsEnemy) {
    Match match{"arena", {"player", "bold"}};
    match.put("bold", {10, 38});
    match.put("player", {26, 38});
    match.run(0.5);
    match.put("player", {28, 2});
    EXPECT_TRUE(match.until(5, [&] { return distance(match.at("bold"), {26, 38}) < 1; }));
}

TEST(Arena, ThePlannerArmsItselfFirstAndHealsWhenHurt) {
    Match match{"arena", {"schemer"}};
    match.run(1);
    const auto steps = [&] { return match.world().brains().plans(match["schemer"].thinker).at(0).steps; };
    EXPECT_TRUE(match.until(30, [&] { return match.key("schemer", "shells").integer() > 0; }));
    match.run(1);
    EXPECT_THAT(steps(), testing::Contains("shoot"));
    match.game().hurt(match.game().named("schemer"), 70);
    match.run(0.3);
    EXPECT_THAT(steps(), testing::ElementsAre("heal"));
    EXPECT_TRUE(match.until(20, [&] { return match.life("schemer").health > 0.7; }));
}

TEST(Arena, EveryBotScoresAndPickupsComeBack) {
    Match match{"arena"};
    std::size_t respawned = 0;
    const auto count_respawns = [&] {
        respawned += static_cast<std::size_t>(
            std::ranges::count(match.game().world_events().triggers, TriggerEventKind::respawned, &TriggerEvent::kind));
        return false;
    };
    match.until(300, count_respawns, std::nullopt);
    for (const std::string_view bot : {"bold", "timid", "schemer", "evolved"})
        EXPECT_GT(match.life(bot).kills, 0U) << bot;
    EXPECT_GT(match.life("bold").hits, match.life("timid").hits);
    EXPECT_GT(respawned, 20U);
}

TEST(Arena, TheEvolvedBotBeatsItsAncestorInRunsThatItWasNotTrainedOn) {
    const Level level = Match::level_of("arena");
    const sandbox::Trial trial{level, *level.spawn("evolved"), 40, 10, {1, 0.3, 2, -0.15, -1}};
    EXPECT_GT(*fitness_of(Match::brain_of("evolved"), trial, 999),
              *fitness_of(Match::brain_of("novice"), trial, 999) + 4);
}

}  // namespace
}  // namespace wend::test
