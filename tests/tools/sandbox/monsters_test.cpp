#include "match.hpp"

namespace wend::test {
namespace {

TEST(Monsters, TheInterceptorCatchesARunnerThatTheFollowerCannot) {
    for (const auto& [monster, x] : {std::pair{"follower", 20.0}, {"interceptor", 70.0}}) {
        Match match{"monsters", {"player", monster}};
        match.put(monster, {x, 22});
        match.put("player", {x - 12, 30});
        match.run(5, {.move = {1, 0}});
        EXPECT_EQ(match.life("player").health < 1, std::string_view{monster} == "interceptor") << monster;
    }
}

TEST(Monsters, OneWalksALoopAndOneGoesBackAndForth) {
    Match match{"monsters", {"follower", "interceptor", "shooter"}};
    Box loop;
    Box beat;
    const auto measure = [&] {
        loop.add(match.at("follower"));
        beat.add(match.at("interceptor"));
        return false;
    };
    match.until(40, measure);
    EXPECT_GT(std::min(loop.size().x, loop.size().y), 14);
    EXPECT_GT(beat.size().x, 17);
    EXPECT_LT(beat.size().y, 0.1);
    EXPECT_EQ(match.at("shooter"), (Vec2{114, 16}));
}

TEST(Monsters, TheFollowerStrikesHardAndThenLightlyUntilItHasRested) {
    Match match{"monsters", {"player", "follower"}};
    match.put("player", {33, 5});
    match.run(5);
    EXPECT_EQ(match.count("heavy_blow"), 1);
    EXPECT_GT(match.life("follower").hits, 2U);
    match.run(4);
    EXPECT_EQ(match.count("heavy_blow"), 2);
}

TEST(Monsters, TheShooterClosesToItsRangeAndBacksOffWhenApproached) {
    Match match{"monsters", {"player", "shooter"}};
    match.put("player", {99, 20});
    match.run(4);
    EXPECT_NEAR(match.gap("player", "shooter"), 8, 1);
    EXPECT_GT(match.life("shooter").hits, 0U);
    match.put("player", on_floor(match.at("shooter") - Vec2{2, 0}, FloorId{0}));
    match.run(3);
    EXPECT_GT(match.gap("player", "shooter"), 6);
}

TEST(Monsters, AllGoHomeWhenThePlayerIsOutOfRange) {
    for (const std::string_view monster : {"follower", "interceptor", "shooter"}) {
        Match match{"monsters", {"player", monster}};
        const Vec2 home = match.at(monster);
        match.put("player", on_floor(home + Vec2{3, 14}, FloorId{0}));
        match.run(1.5);
        EXPECT_GT(distance(match.at(monster), home), 3) << monster;
        match.put("player", {70, 50});
        EXPECT_TRUE(match.until(12, [&] { return distance(match.at(monster), home) < 0.1; })) << monster;
        EXPECT_EQ(match.count("gave_up"), 1);
    }
}

TEST(Monsters, OneThatIsLedTooFarFromItsRouteGivesUpThoughThePlayerIsNear) {
    Match match{"monsters", {"player", "follower"}};
    match.put("player", {34, 5});
    ASSERT_TRUE(match.until(15, [&] { return match.count("gave_up") > 0; }, sandbox::Input{.move = {0.8, 0}}));
    EXPECT_NEAR(match.at("follower").x, 28 + 18, 0.6);
    EXPECT_LT(match.gap("player", "follower"), 8);
}

TEST(Monsters, AWoundedOneRunsAway) {
    Match match{"monsters", {"player", "interceptor"}};
    match.put("player", {70, 18});
    match.game().hurt(match.game().named("interceptor"), 85);
    match.run(3);
    EXPECT_GT(match.gap("player", "interceptor"), 12);
    EXPECT_EQ(match.life("player").health, 1);
}

TEST(Monsters, TheHordeCrossesTheMapAndTheFlockFliesTogether) {
    Match match{"monsters", {"flock", "horde"}};
    match.run(50);
    std::size_t across = 0;
    double alignment = 0;
    for (const Inhabitant& one : match.world().inhabitants()) {
        const Motion motion = match.world().motion({one.user});
        if (match.game().spawn_of({one.user}).name == "horde") {
            across += motion.position.x > 78 ? 1 : 0;
            continue;
        }
        const auto gap_to = [&](const Inhabitant& other) {
            return other.user == one.user || other.spawn != one.spawn
                       ? infinity
                       : distance(match.world().motion({other.user}).position.point(), motion.position.point());
        };
        alignment += dot(match.world().motion({std::ranges::min(match.world().inhabitants(), {}, gap_to).user}).heading,
                         motion.heading);
    }
    EXPECT_GT(across, 1900U);
    EXPECT_GT(alignment / 60, 0.7);  // at random it would be 0
}

}  // namespace
}  // namespace wend::test
