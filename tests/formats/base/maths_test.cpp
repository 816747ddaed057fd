#include <gtest/gtest.h>

#include <wend/base/maths.hpp>
#include <wend/core/random.hpp>

#include "support/random.hpp"

namespace wend::test {
namespace {

TEST(Maths, DirectionsMatchTheStandardLibrary) {
    Random random{1};
    for (const double range : {1.0, 10.0, 1e6}) {
        for (int i = 0; i < 2000; ++i) {
            const double angle = random.between(-range, range);
            ASSERT_LT(distance(direction_at(angle), {std::cos(angle), std::sin(angle)}), 2e-15) << angle;
        }
    }
    EXPECT_EQ(direction_at(infinity), (Vec2{1, 0}));
}

TEST(Maths, ATurnTakesTheShorterWayAndStopsAtItsAim) {
    Random random{2};
    for (int i = 0; i < 2000; ++i) {
        const double from = random.between(-4, 4);
        const double gap = random.between(-3.1, 3.1);
        const double most = random.between(0, 4);
        const double expected = from + std::clamp(gap, -most, most);
        const Vec2 turned =
            turned_toward({std::cos(from), std::sin(from)}, Vec2{std::cos(from + gap), std::sin(from + gap)} * 7, most);
        ASSERT_LT(distance(turned, {std::cos(expected), std::sin(expected)}), 1e-7);
    }
}

TEST(Maths, ExponentialsLogarithmsAndPowersMatchTheLibrarys) {
    Rng rng;
    for (int i = 0; i < 10'000; ++i) {
        const double x = 1400 * rng.unit() - 700;
        const double base = 5 * rng.unit();
        const double exponent = i % 2 == 0 ? i % 40 : 8 * rng.unit() - 4;
        ASSERT_NEAR(exponential(x) / std::exp(x), 1, 1e-15);
        ASSERT_NEAR(logarithm(std::exp(x)), x, 1e-15 * (1 + std::abs(x)));
        ASSERT_NEAR(power(base, exponent) / std::pow(base, exponent), 1, 3e-14);
    }
    EXPECT_EQ(exponential(-1000), 0);
    EXPECT_EQ(power(0, 0.6), 0);
}

}  // namespace
}  // namespace wend::test
