#include <gtest/gtest.h>

#include "support/levels.hpp"
#include "support/random_levels.hpp"
#include "support/route_oracle.hpp"

namespace wend::test {
namespace {

/// Calls `check(scene, floor, from, to)` for random pairs of points in random scenes.
void for_random_lines(std::uint64_t seed_step, auto check) {
    for (std::uint64_t seed = 0; seed < seeds(60); seed += seed_step) {
        RandomLevels make{seed};
        const source::Level source = make.obstacles();
        Scene scene{baked(source, {.quick = true})};
        make.shuffle(scene);
        const PlainFloor floor{source, scene};
        for (int i = 0; i < 200 && !testing::Test::HasFailure(); ++i) {
            const Position from = on_floor(make.point(), FloorId{0});
            const Vec2 to = make.point();
            SCOPED_TRACE(testing::Message()
                         << "seed " << seed << ": " << from.x << "," << from.y << " to " << to.x << "," << to.y);
            check(scene, floor, from, to);
        }
    }
}

constexpr std::uint64_t only_off_grid = 2;

// A line may graze, so one is clear just when the shortest route between its ends is no longer than it.
TEST(Sight, MatchesBruteForceEvenWhereLinesGraze) {
    std::array<std::size_t, 2> counts{};
    for (std::uint64_t seed = 0; seed < seeds(90); ++seed) {
        RandomLevels make{seed};
        const source::Level source = make.obstacles();
        Scene scene{baked(source, {.quick = true})};
        make.shuffle(scene);
        PlainFloor floor{source, scene};
        const RouteOracle solid{floor};
        floor.keep_only_opaque();
        const RouteOracle opaque{floor};

        for (int i = 0; i < 100; ++i) {
            const Vec2 from = make.point();
            const Vec2 to = make.point();
            const auto start = solid.floor().in_first_open_sector(from);
            const auto end = solid.floor().in_first_open_sector(to);
            if (!start || !end) continue;
            const double detour = opaque.distance(*start, *end) - distance(from, to);
            const bool is_visible = can_see(scene, {from.x, from.y}, {to.x, to.y});
            if (detour > 5e-6 && detour < 1e-4) continue;  // too close for the oracle to call
            if (seed % 2 == 0 && detour < 1e-4 && floor.gap({from, to}) == 0) continue;
            ASSERT_EQ(is_visible, detour < 1e-4)
                << "seed " << seed << ": " << from.x << "," << from.y << " to " << to.x << "," << to.y;
            ++counts[is_visible ? 1 : 0];
        }
    }
    EXPECT_GT(counts[0], 1000);
    EXPECT_GT(counts[1], 1000);
}

TEST(Rays, StopAtTheFirstSideThatBruteForceMeets) {
    for_random_lines(only_off_grid, [](const Scene& scene, const PlainFloor& floor, const Position& from, Vec2 to) {
        double first = floor.is_open(from.point()) ? infinity : 0;
        for (const PlainFloor::Obstacle& obstacle : floor.obstacles) {
            for (const Side& side : obstacle.sides)
                first = std::min(first, meeting({from.point(), to}, side).value_or(infinity));
        }
        const std::optional<Hit> hit = cast_ray(scene, from, to);
        ASSERT_EQ(hit.has_value(), first <= 1);
        ASSERT_EQ(is_in_open_space(scene, from), first > 0);
        if (!hit || first == 0) return;
        EXPECT_LT(distance(hit->point, lerp(from.point(), to, first)), 1e-4);
        EXPECT_NEAR(hit->distance, distance(from.point(), hit->point), 1e-9);
        EXPECT_LT(dot(hit->normal, to - from.point()), 0);
        EXPECT_NEAR(length(hit->normal), 1, 1e-12);
    });
}

TEST(Discs, StopWhereTheyFirstTouchAWall) {
    for_random_lines(1, [](const Scene& scene, const PlainFloor& floor, const Position& from, Vec2 to) {
        constexpr double radius = 0.37;
        const std::optional<Hit> hit = cast_disc(scene, from, to, radius);
        if (!floor.is_open(from.point()) || floor.gap({from.point(), from.point()}) < radius) {
            ASSERT_TRUE(hit);
            EXPECT_LT(hit->distance, 1e-6);
            return;
        }
        ASSERT_EQ(hit.has_value(), floor.gap({from.point(), to}) < radius);
        if (!hit) return;
        const Vec2 centre = from.point() + normalized(to - from.point()) * hit->distance;
        EXPECT_NEAR(floor.gap({from.point(), centre}), radius, 1e-5);
        EXPECT_LT(distance(hit->point + hit->normal * radius, centre), 1e-6);
    });
}

TEST(NearestWall, IsAsNearAsBruteForceFinds) {
    for_random_lines(1, [](const Scene& scene, const PlainFloor& floor, const Position& from, Vec2) {
        if (!floor.is_open(from.point())) return;
        const double gap = floor.gap({from.point(), from.point()});
        const std::optional<Hit> nearest = nearest_wall(scene, from);
        if (gap == 0) return;  // on a side, which may be buried between two walls
        ASSERT_TRUE(nearest);
        EXPECT_NEAR(nearest->distance, gap, 1e-5);
        EXPECT_FALSE(nearest_wall(scene, from, gap - 1e-4));
    });
}

}  // namespace
}  // namespace wend::test
