#include <gtest/gtest.h>

#include "support/levels.hpp"
#include "support/plain_floor.hpp"
#include "support/random.hpp"
#include "support/recorder.hpp"

namespace wend::test {
namespace {

/// The distance of a sound from (2, 5) to (18, 5), across a room 20 by 10 with these walls.
double distance_through(const std::string& walls) {
    const Scene scene{baked(R"({"materials": [{"name": "glass", "sound_loss": 8}, {"name": "wood", "sound_loss": 3}],
        "floors": [{"outline": [[0, 0], [20, 0], [20, 10], [0, 10]], "walls": [)" +
                            walls + "]}]}")};
    return Hearing{scene}.hear({2, 5}, {18, 5}).distance;
}

std::string slab(int left, int right, const std::string& material) {
    const std::string x1 = std::to_string(left);
    const std::string x2 = std::to_string(right);
    return R"({"material": ")" + material + R"(", "polygon": [[)" + x1 + ", 0], [" + x2 + ", 0], [" + x2 + ", 10], [" +
           x1 + ", 10]]}";
}

TEST(Hearing, AThickWallIsPaidForOnce) {
    EXPECT_EQ(distance_through(slab(8, 12, "glass")), 24);
}

TEST(Hearing, WallsOfOneMaterialMergeWhereTheyTouch) {
    EXPECT_EQ(distance_through(slab(8, 10, "glass") + "," + slab(10, 12, "glass") + "," + slab(9, 11, "glass")), 24);
    EXPECT_EQ(distance_through(slab(8, 9, "glass") + "," + slab(10, 12, "glass")), 32);
}

TEST(Hearing, DifferentMaterialsAdd) {
    EXPECT_EQ(distance_through(slab(8, 11, "glass") + "," + slab(10, 12, "wood")), 27);
}

TEST(Hearing, WhereTwoWallsMeetARoutePaysTheCheaper) {
    EXPECT_EQ(
        distance_through(
            R"({"material": "glass", "line": [[10, 0], [10, 5]]}, {"material": "wood", "line": [[10, 5], [10, 10]]})"),
        19);
}

TEST(Hearing, NothingPassesBetweenWallsThatTouchAtAPoint) {
    EXPECT_EQ(distance_through(R"({"polygon": [[8, 0], [10, 5], [12, 0]]}, {"polygon": [[8, 10], [10, 5], [12, 10]]})"),
              infinity);
}

TEST(Hearing, ClosedDoorAddsItsLoss) {
    Scene scene{baked(two_rooms)};
    Hearing hearing{scene};
    EXPECT_EQ(hearing.hear({18, 3}, {22, 3}).distance, 4);
    scene.set_open(*scene.level().door("north"), false);
    EXPECT_EQ(hearing.hear({18, 3}, {22, 3}).distance, 10);
    EXPECT_TRUE(hearing.hear({18, 3}, {22, 3}, 10));
    EXPECT_FALSE(hearing.hear({18, 3}, {22, 3}, 9.999));
}

TEST(Hearing, ASoundSeemsToComeFromTheLastCorner) {
    const Scene scene{baked(two_rooms)};
    Hearing hearing{scene};
    const Heard heard = hearing.hear({17, 9}, {23, 9});
    EXPECT_EQ(heard.distance, 10);
    EXPECT_EQ(heard.seems_from, (Position{20, 5}));
    EXPECT_EQ(heard.direction, (Vec2{-0.6, -0.8}));
    std::pmr::vector<Position> route;
    hearing.route(route);
    EXPECT_EQ(route, (std::pmr::vector<Position>{{17, 9}, {20, 5}, {23, 9}}));
}

TEST(Hearing, ASoundFromAnotherFloorSeemsToComeFromTheStairs) {
    const Scene scene{baked(R"({"floors": [{"outline": [[0, 0], [9, 0], [9, 9], [0, 9]]},
                                           {"name": "attic", "outline": [[0, 0], [9, 0], [9, 9], [0, 9]]}],
                               "links": [{"from": [4, 5], "to": [2, 2, "attic"], "sound_loss": 3}]})")};
    const FloorId attic{1};
    Hearing hearing{scene};
    hearing.spread({1, 1}, 12);
    const Heard heard = hearing.at({4, 2, attic});
    EXPECT_EQ(heard.distance, 10);
    EXPECT_EQ(heard.seems_from, (Position{2, 2, attic}));
    std::pmr::vector<Position> route;
    hearing.route(route);
    EXPECT_EQ(route, (std::pmr::vector<Position>{{1, 1}, {4, 5}, {2, 2, attic}, {4, 2, attic}}));
    EXPECT_EQ(hearing.at({8, 8, attic}).status, HearingStatus::out_of_range);

    const Recorder drawn = Recorder::of([&](Canvas& canvas) { hearing.draw_reach(attic, canvas); });
    const auto is_drawn = [&](Vec2 at) {
        return std::ranges::any_of(drawn.polygons, [&](const auto& shape) { return is_inside(at, shape); });
    };
    EXPECT_TRUE(is_drawn({5.9, 2.1}));
    EXPECT_FALSE(is_drawn({6.1, 2.1}));
}

TEST(Hearing, SaysWhyNot) {
    source::Level level = parsed(two_rooms);
    level.floors[0].walls.push_back({{{{5, 0}, {0, 5}}}});
    const Scene scene{baked(level)};
    Hearing hearing{scene};
    EXPECT_EQ(hearing.hear({-1, 9}, {9, 9}).status, HearingStatus::source_blocked);
    EXPECT_EQ(hearing.hear({9, 9}, {-1, 9}).status, HearingStatus::listener_blocked);
    EXPECT_EQ(hearing.hear({17, 9}, {23, 9}, 8).status, HearingStatus::out_of_range);
    EXPECT_EQ(hearing.hear({9, 9}, {1, 1}).status, HearingStatus::sealed_off);
    hearing.spread({1, 1}, 10);
    EXPECT_EQ(hearing.at({9, 9}).status, HearingStatus::sealed_off);
}

TEST(Hearing, BadInputIsNotHeard) {
    const Scene scene{baked(two_rooms)};
    const double nan = std::numeric_limits<double>::quiet_NaN();
    Hearing hearing{scene};
    EXPECT_FALSE(hearing.at({3, 3}));
    for (const Position& bad : {Position{-5, 3}, {nan, 3}, {1e300, 3}, {3, 3, FloorId{7}}}) {
        EXPECT_FALSE(hearing.hear(bad, {3, 3}));
        EXPECT_FALSE(hearing.hear({3, 3}, bad));
    }
    EXPECT_FALSE(hearing.hear({3, 3}, {3, 3}, nan));
    EXPECT_FALSE(hearing.hear({3, 3}, {3, 3}, -1));
}

TEST(Hearing, TheDrawnReachIsWhereItIsHeard) {
    Scene scene{baked(two_rooms)};
    scene.set_open(*scene.level().door("north"), false);
    Hearing hearing{scene};
    hearing.spread({16, 8}, 16);
    const Recorder drawn = Recorder::of([&](Canvas& canvas) { hearing.draw_reach(FloorId{0}, canvas); });
    Hearing exact{scene};
    Random random{3};
    for (int i = 0; i < 2000; ++i) {
        const Position at{random.between(0, 40), random.between(0, 20)};
        const double away = exact.hear({16, 8}, at).distance;
        if (std::abs(away - 16) < 0.05) continue;  // circles are drawn as polygons
        ASSERT_EQ(std::ranges::any_of(drawn.polygons, [&](const auto& shape) { return is_inside(at.point(), shape); }),
                  away < 16);
    }
}

}  // namespace
}  // namespace wend::test
