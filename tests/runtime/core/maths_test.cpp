#include <gtest/gtest.h>

#include <wend/core/maths.hpp>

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

}  // namespace
}  // namespace wend::test
