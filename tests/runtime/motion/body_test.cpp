#include <gtest/gtest.h>

#include <wend/motion/steer.hpp>

#include "support/random.hpp"

namespace wend::test {
namespace {

TEST(Body, ADirectOneGoesStraightAlongItsVelocityAtNoMoreThanTopSpeed) {
    Mover mover{.body = {.max_speed = 5}};
    move(mover, {.velocity = {-30, 40}}, 0.5);
    EXPECT_LT(distance(mover.motion.position.point(), {-1.5, 2}), 1e-12);
    EXPECT_LT(distance(mover.motion.heading, {-0.6, 0.8}), 1e-12);
}

TEST(Body, ForceOverMassLimitsAcceleration) {
    for (const BodyKind kind : {BodyKind::direct, BodyKind::vehicle}) {
        Mover mover{.body = {.max_speed = 10, .handling = {.kind = kind, .mass = 4, .max_force = 12}}};
        for (int step = 0; step < 20; ++step) move(mover, {.velocity = {10, 0}}, 0.1);
        EXPECT_NEAR(mover.motion.velocity.x, 6, 1e-9);
    }
}

TEST(Body, AVehicleDrivesInAnArcOfSpeedOverTurnRate) {
    Mover mover{.body = {.max_speed = 6, .handling = {.kind = BodyKind::vehicle, .turn_rate = 2}}};
    for (int step = 0; step < 4000; ++step) {
        move(mover, {.velocity = rotated(mover.motion.heading, direction_at(0.01)) * 6}, 0.001);
        ASSERT_NEAR(distance(mover.motion.position.point(), {0, 3}), 3, 0.01);
        ASSERT_NEAR(cross(mover.motion.heading, mover.motion.velocity), 0, 1e-12);
    }
}

TEST(Body, FacingTurnsAtItsOwnRateApartFromHeading) {
    Mover mover{.body = {.handling = {.facing_rate = 1}}};
    for (int step = 0; step < 10; ++step) move(mover, {.velocity = {0, -1}, .look = {0, 5}}, 0.1);
    EXPECT_EQ(mover.motion.heading, (Vec2{0, -1}));
    EXPECT_LT(distance(mover.motion.facing, {std::cos(1), std::sin(1)}), 1e-9);
    for (int step = 0; step < 30; ++step) move(mover, {.velocity = {0, -1}}, 0.1);
    EXPECT_EQ(mover.motion.facing, (Vec2{0, -1}));
}

TEST(Body, ControlsThatAreNotNumbersCountAsZero) {
    Mover mover;
    move(mover, {.velocity = {std::nan(""), 1}, .look = {infinity, 0}}, 1);
    move(mover, {.velocity = {1, 1}}, std::nan(""));
    EXPECT_EQ(mover.motion.position, Position{});
    EXPECT_EQ(mover.motion.facing, (Vec2{1, 0}));
}

TEST(Body, AnyOneArrivesAndStops) {
    for (std::uint64_t seed = 0; seed < seeds(300); ++seed) {
        Random random{seed};
        const Handling handling{.kind = seed % 2 == 0 ? BodyKind::direct : BodyKind::vehicle,
                                .mass = random.between(1, 3),
                                .max_force = random.one_in(3) ? infinity : random.between(4, 40),
                                .turn_rate = random.between(1, 6)};
        Mover mover{.body = {.max_speed = random.between(1, 9), .handling = handling}};
        const Vec2 goal{random.between(-9, 9), random.between(-9, 9)};
        const double dt = random.between(0.005, 0.1);
        for (int step = 0; step * dt < 40; ++step) move(mover, {steer::arrive(mover, goal, dt)}, dt);
        ASSERT_LT(distance(mover.motion.position.point(), goal), 1e-3) << seed;
        ASSERT_LT(length(mover.motion.velocity), 1e-3) << seed;
    }
}

}  // namespace
}  // namespace wend::test
