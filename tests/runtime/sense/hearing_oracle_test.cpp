#include <gtest/gtest.h>

#include "support/levels.hpp"
#include "support/random_levels.hpp"
#include "support/route_oracle.hpp"

namespace wend::test {
namespace {

void expect_distance(const Heard& heard, double expected) {
    ASSERT_EQ(heard.status == HearingStatus::heard, expected < infinity) << expected << " or " << heard.distance;
    if (heard) {
        ASSERT_NEAR(heard.distance, expected, 1e-4);
    }
}

TEST(Hearing, MatchesBruteForceOnRandomLevels) {
    std::size_t round_corners = 0;
    std::size_t unheard = 0;
    for (std::uint64_t seed = 0; seed < seeds(60); ++seed) {
        RandomLevels make{seed};
        const source::Level source = make.obstacles();
        Scene scene{baked(source, {.quick = true})};
        make.shuffle(scene);
        const PlainFloor floor{source, scene};
        const RouteOracle oracle{floor};
        Hearing one{scene};
        Hearing many{scene};

        // An end inside a thick wall counts too, so long as it is not on a side.
        const auto off_walls = [&](Vec2 point) {
            return floor.gap({point, point}) > 1e-4 ? point : oracle.in_first_open_sector(point);
        };
        for (int i = 0; i < 6; ++i) {
            const Position from = on_floor(make.point(), FloorId{0});
            many.spread(from, infinity);
            for (int j = 0; j < 8; ++j) {
                const Position to = on_floor(make.point(), FloorId{0});
                if (!off_walls(from.point()) || !off_walls(to.point())) continue;
                SCOPED_TRACE(testing::Message()
                             << "seed " << seed << ": " << from.x << "," << from.y << " to " << to.x << "," << to.y);
                const double expected = oracle.distance(*off_walls(from.point()), *off_walls(to.point()));
                const Heard heard = one.hear(from, to);
                ASSERT_NO_FATAL_FAILURE(expect_distance(heard, expected));
                ASSERT_NO_FATAL_FAILURE(expect_distance(many.at(to), expected));
                if (heard) {
                    ASSERT_TRUE(one.hear(from, to, expected + 1e-3));
                    ASSERT_FALSE(one.hear(from, to, expected - 1e-3));
                }
                round_corners += heard && heard.seems_from != from ? 1U : 0U;
                unheard += heard ? 0U : 1U;
            }
        }
    }
    EXPECT_GT(round_corners, 500);
    EXPECT_GT(unheard, 50);
}

}  // namespace
}  // namespace wend::test
