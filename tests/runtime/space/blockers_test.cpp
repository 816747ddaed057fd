#include <gtest/gtest.h>

#include "support/levels.hpp"
#include "support/random_blockers.hpp"

namespace wend::test {
namespace {

constexpr std::string_view bare_room = R"({"floors": [{"outline": [[0, 0], [10, 0], [10, 10], [0, 10]]}]})";

struct Line {
    const Scene& scene;
    const Scene& without_blockers;
    const RandomBlockers& blockers;
    Position from;
    Vec2 to;

    Vec2 at(double travel) const { return from.point() + normalized(to - from.point()) * travel; }

    /// How far a disc gets before it meets a blocker, by halving.
    double travel(double radius, bool only_opaque = false) const {
        const auto meets = [&](double travel) {
            return std::ranges::any_of(blockers.all(), [&](const RandomBlockers::Placed& blocker) {
                return (blocker.opaque || !only_opaque) && blocker.gap({from.point(), at(travel)}) <= radius;
            });
        };
        double low = 0;
        double high = distance(from.point(), to);
        if (!meets(high)) return infinity;
        while (high - low > 1e-7) (meets((low + high) / 2) ? high : low) = (low + high) / 2;
        return low;
    }

    /// `hit` must be whichever comes first of `wall` and the blockers.
    void expect_first(const std::optional<Hit>& hit, const std::optional<Hit>& wall, double to_blocker) const {
        const double to_wall = wall ? wall->distance : infinity;
        ASSERT_EQ(hit.has_value(), std::min(to_wall, to_blocker) < infinity);
        if (!hit) return;
        ASSERT_NEAR(hit->distance, std::min(to_wall, to_blocker), 1e-5);
        if (hit->distance == 0) return;
        ASSERT_EQ(static_cast<bool>(hit->blocker), to_blocker < to_wall);
        if (!hit->blocker) return;
        const RandomBlockers::Placed& blocker = blockers[hit->blocker];
        const Vec2 off = hit->point + hit->normal * 0.25;
        EXPECT_EQ(hit->user, blocker.user);
        EXPECT_NEAR(blocker.gap({hit->point, hit->point}), 0, 1e-6);
        EXPECT_NEAR(blocker.gap({off, off}), 0.25, 1e-6);
    }
};

/// Off the coarse grid, so that nothing grazes. Some scenes have enough blockers to keep them in a tree.
void for_random_lines(auto check) {
    for (std::uint64_t seed = 0; seed < seeds(60); seed += 2) {
        RandomLevels make{seed};
        source::Level source = make.obstacles();
        source.floors.front().walls.resize(3);
        const Scene without_blockers{baked(source, {.quick = true})};
        Scene scene = without_blockers;
        RandomBlockers blockers{make, scene};
        blockers.add(seed % 8 == 0 ? 30 : 5);
        for (int i = 0; i < 100 && !testing::Test::HasFailure(); ++i) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", line " << i);
            check(Line{scene, without_blockers, blockers, on_floor(make.point(), FloorId{0}), make.point()});
            blockers.stir();
        }
    }
}

TEST(Blockers, StopRaysAndDiscsWhereBruteForceDoesAndSightIfOpaque) {
    std::size_t hits = 0;
    for_random_lines([&](const Line& line) {
        const auto& [scene, bare, blockers, from, to] = line;
        const std::optional<Hit> hit = cast_ray(scene, from, to);
        hits += hit && hit->blocker && hit->distance > 0 ? 1U : 0U;
        line.expect_first(hit, cast_ray(bare, from, to), line.travel(0));
        line.expect_first(cast_ray(scene, from, to, StoppedBy::opaque), cast_ray(bare, from, to, StoppedBy::opaque),
                          line.travel(0, true));
        line.expect_first(cast_disc(scene, from, to, 0.37), cast_disc(bare, from, to, 0.37), line.travel(0.37));
        EXPECT_EQ(can_see(scene, from, {to.x, to.y}),
                  can_see(bare, from, {to.x, to.y}) && line.travel(0, true) == infinity);
    });
    EXPECT_GT(hits, 500);
}

TEST(Blockers, AreFoundNearAPointAsBruteForceFindsThem) {
    Nearby in_circle;
    Nearby in_rect;
    for_random_lines([&](const Line& line) {
        const auto& [scene, bare, blockers, from, to] = line;
        const double gap = blockers.gap(from, from.point());
        ASSERT_EQ(is_in_open_space(scene, from), is_in_open_space(bare, from) && gap > 0);
        if (is_in_open_space(scene, from)) line.expect_first(nearest_wall(scene, from), nearest_wall(bare, from), gap);

        const Box box = Box::around(from.point(), to);
        find_within(scene, Circle{from, 2}, in_circle);
        find_within(scene, Rect{box}, in_rect);
        const std::vector<Side> sides = sides_of({rectangle(box.min, box.max), true});
        for (const RandomBlockers::Placed& blocker : blockers.all()) {
            const auto count_in = [&](const Nearby& found) {
                return std::ranges::count_if(found.blockers, [&](const NearbyBlocker& listed) {
                    return listed.handle == blocker.handle && listed.user == blocker.user;
                });
            };
            const bool meets_a_side = std::ranges::any_of(sides, [&](Side side) { return blocker.gap(side) <= 0; });
            EXPECT_EQ(count_in(in_circle), blocker.gap({from.point(), from.point()}) <= 2 ? 1 : 0);
            EXPECT_EQ(count_in(in_rect), meets_a_side || box.contains(blocker.corners.front()) ? 1 : 0);
        }
        for (const NearbyBlocker& listed : in_rect.blockers) EXPECT_TRUE(scene.blocker(listed.handle));
    });
}

// Walls are cast against by other means, which have an oracle of their own.
TEST(Blockers, AreGrazedAndPinchRaysJustAsWallsOfTheirShapeDo) {
    std::array<std::size_t, 2> counts{};
    for (std::uint64_t seed = 1; seed < seeds(120); seed += 2) {
        RandomLevels make{seed};
        source::Level source = make.obstacles();
        source.floors.front().walls.resize(3);
        Scene scene{baked(source, {.quick = true})};
        RandomBlockers blockers{make, scene, RandomBlockers::Shapes::sharp};
        blockers.add(6);
        for (const RandomBlockers::Placed& blocker : blockers.all()) {
            source.floors.front().walls.push_back({{blocker.corners, blocker.corners.size() > 2}});
        }
        const Scene walled{baked(source, {.quick = true})};
        const PlainFloor floor{source, walled};
        for (int i = 0; i < 300; ++i) {
            const Position from = on_floor(make.point(), FloorId{0});
            const Vec2 to = make.point();
            if (floor.gap({from.point(), from.point()}) < 1e-4 || floor.gap({to, to}) < 1e-4) continue;
            const bool is_stopped = cast_ray(walled, from, to).has_value();
            ASSERT_EQ(cast_ray(scene, from, to).has_value(), is_stopped)
                << "seed " << seed << ": " << from.x << "," << from.y << " to " << to.x << "," << to.y;
            if (blockers.gap(from, to) < 1e-9) ++counts[is_stopped ? 1 : 0];
        }
    }
    EXPECT_GT(counts[0], 50);
    EXPECT_GT(counts[1], 1000);
}

TEST(Blockers, LetNothingBetweenTwoThatTouchAtAPoint) {
    Scene scene{baked(bare_room)};
    scene.add_blocker({.at = {4, 5}, .radius = 1, .opaque = true});
    EXPECT_TRUE(can_see(scene, {5, 1}, {5, 9}));
    const BlockerHandle other = scene.add_blocker({.at = {6, 5}, .radius = 1, .opaque = true});
    EXPECT_FALSE(can_see(scene, {5, 1}, {5, 9}));
    scene.move_blocker(other, {6.001, 5});
    EXPECT_TRUE(can_see(scene, {5, 1}, {5, 9}));
}

TEST(Blockers, RefuseNonsenseAndStaleHandles) {
    Scene scene{baked(bare_room)};
    const BlockerHandle gone = scene.add_blocker({.at = {5, 5}, .radius = 1});
    ASSERT_TRUE(scene.remove_blocker(gone));
    const BlockerHandle kept = scene.add_blocker({.at = {5, 5}, .radius = 2});
    const std::uint64_t revision = scene.revision();

    const std::array<Vec2, 1> nowhere{{{0, std::numeric_limits<double>::quiet_NaN()}}};
    for (const Blocker& bad : {Blocker{.at = {infinity, 0}}, Blocker{.at = {1, 1, FloorId{1}}},
                               Blocker{.points = nowhere}, Blocker{.radius = -1}, Blocker{.facing = {}}}) {
        EXPECT_FALSE(scene.blocker(scene.add_blocker(bad)));
    }
    EXPECT_FALSE(scene.move_blocker(gone, {1, 1}) || scene.remove_blocker(gone));
    EXPECT_FALSE(scene.move_blocker(kept, {infinity, 1}));
    EXPECT_EQ(scene.revision(), revision);
    EXPECT_EQ(cast_ray(scene, {1, 5}, {9, 5}).value_or(Hit{}).point, (Vec2{3, 5}));
}

}  // namespace
}  // namespace wend::test
