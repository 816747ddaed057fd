#include <gtest/gtest.h>

#include "support/levels.hpp"

namespace wend::test {
namespace {

Scene room_with(const std::string& walls) {
    return Scene{baked(R"({"materials": [{"name": "glass", "blocks_sight": false}],
        "floors": [{"outline": [[0, 0], [20, 0], [20, 10], [0, 10]], "walls": [)" +
                       walls + "]}]}")};
}

TEST(Sight, PassesThroughGlassThatStopsARay) {
    const Scene scene = room_with(R"({"material": "glass", "polygon": [[9, 0], [11, 0], [11, 10], [9, 10]]})");
    EXPECT_TRUE(can_see(scene, {2, 5}, {18, 5}));
    EXPECT_FALSE(cast_ray(scene, {2, 5}, {18, 5}, StoppedBy::opaque));
    const Hit hit = cast_ray(scene, {2, 5}, {18, 5}).value();
    EXPECT_EQ(hit.point, (Vec2{9, 5}));
    EXPECT_EQ(hit.normal, (Vec2{-1, 0}));
    EXPECT_EQ(hit.material, *scene.level().material("glass"));
}

TEST(Sight, MayRunAlongAWallButNotChangeSides) {
    const std::string wall = R"({"line": [[5, 5], [15, 5]]}, {"line": [[8, 5], [8, 9]]})";
    EXPECT_TRUE(can_see(room_with(wall), {2, 5}, {18, 5}));
    EXPECT_FALSE(can_see(room_with(wall + R"(, {"line": [[12, 5], [12, 1]]})"), {2, 5}, {18, 5}));
}

TEST(Sight, GrazesCornersThatTheGridCannotHoldExactly) {
    const Scene scene = room_with(R"({"line": [[1.3, 0.7], [1.3, 9]]}, {"line": [[3.1, 1.3], [3.1, 0.1]]})");
    EXPECT_TRUE(can_see(scene, {0.4, 0.4}, {6.1, 2.3}));
    EXPECT_FALSE(can_see(scene, {0.4, 0.4}, {6.1, 2.3001}));
    EXPECT_FALSE(can_see(scene, {0.4, 0.4}, {6.1, 2.2999}));
}

TEST(Sight, APointOnAWallIsOnTheSideThatFacesPlusX) {
    const Scene scene = room_with(R"({"line": [[7, 0], [10, 10]]})");
    for (int i = 1; i < 100; ++i) {
        const Position on_wall{7 + 0.03 * i, 0.1 * i};
        EXPECT_TRUE(can_see(scene, on_wall, {15, 5})) << i;
        EXPECT_FALSE(can_see(scene, {2, 5}, on_wall)) << i;
    }
}

TEST(Sight, APointWhereWallsCrossIsInTheSectorThatHoldsPlusX) {
    for (int i = 1; i < 60; ++i) {
        const Vec2 at{5 + 0.1 * i, 2 + 0.1 * i};
        const source::Floor floor{.outline = rectangle({0, 0}, {20, 10}),
                                  .walls = {{{{at - Vec2{0.3, 0.3}, at + Vec2{0.3, 0.3}}}},
                                            {{{at + Vec2{0.3, -0.6}, at + Vec2{-0.4, 0.8}}}}}};
        const Scene scene{baked(source::Level{.floors = {floor}}, {.quick = true})};
        EXPECT_TRUE(can_see(scene, {at.x, at.y}, {at.x + 0.1, at.y})) << i;
        EXPECT_FALSE(can_see(scene, {at.x, at.y}, {at.x - 0.1, at.y})) << i;
    }
}

TEST(Casts, NameTheDoorThatTheyHit) {
    Scene scene{baked(two_rooms)};
    const DoorId north = *scene.level().door("north");
    EXPECT_FALSE(cast_disc(scene, {10, 3.5}, {30, 3.5}, 1.5));  // it fits exactly
    scene.set_open(north, false);
    EXPECT_EQ(cast_ray(scene, {10, 3.5}, {30, 3.5}).value().door, north);
    EXPECT_EQ(cast_disc(scene, {10, 3.5}, {30, 3.5}, 1).value().distance, 9);
    EXPECT_EQ(nearest_wall(scene, {19, 3.5}).value().door, north);
}

TEST(Casts, MayAimFarOutsideTheLevel) {
    const Scene scene = room_with("");
    EXPECT_NEAR(cast_ray(scene, {2, 5}, {1e30, 5}).value().distance, 18, 1e-9);
    EXPECT_NEAR(cast_disc(scene, {2, 5}, {1e30, 5}, 1).value().distance, 17, 1e-9);
    EXPECT_EQ(cast_ray(scene, {2, 5}, {std::numeric_limits<double>::quiet_NaN(), 5}).value().distance, 0);
    EXPECT_EQ(nearest_wall(scene, {-100, 5}).value().distance, 100);
}

}  // namespace
}  // namespace wend::test
