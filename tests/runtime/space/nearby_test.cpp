#include <gmock/gmock.h>

#include "support/levels.hpp"
#include "support/random.hpp"

namespace wend::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Nearby, FindsWhatTouchesACircleOrABox) {
    const Level level = baked(two_rooms);
    Nearby found;
    find_within(level, Circle{{23, 10.5}, 3}, found);
    ASSERT_EQ(found.walls.size(), 1);
    EXPECT_EQ(distance(found.walls[0].from, found.walls[0].to), 10);
    EXPECT_THAT(found.doors, IsEmpty());
    EXPECT_THAT(found.areas, ElementsAre(*level.area("pond")));
    EXPECT_THAT(found.markers, ElementsAre(*level.marker("beyond")));

    find_within(level, Circle{{27, 11}, 0.1}, found);
    EXPECT_THAT(found.areas, ElementsAre(*level.area("pond")));

    find_within(level, Rect{{{2, 16}, {25, 19}}}, found);
    EXPECT_THAT(found.doors, ElementsAre(*level.door("south")));
    EXPECT_THAT(found.markers, ElementsAre(*level.marker("distant")));
    EXPECT_THAT(found.areas, IsEmpty());

    find_within(level, Rect{{{-infinity, -infinity}, {infinity, infinity}}}, found);
    EXPECT_EQ(found.markers.size(), 3);
    EXPECT_EQ(found.doors.size(), 2);
}

TEST(Nearby, TheLastListedAreaWinsAnOverlap) {
    source::Level source = parsed(two_rooms);
    source.floors[0].areas.push_back({.polygon = rectangle({30, 8}, {36, 10})});
    const Level level = baked(source);
    EXPECT_EQ(area_at(level, {29, 9}), AreaId{0});
    EXPECT_EQ(area_at(level, {30, 9}), AreaId{1});
    EXPECT_FALSE(area_at(level, {36, 9}));
}

TEST(Nearby, FindsTheSameMarkersAsLookingAtAll) {
    Random random{5};
    source::Level source = parsed(two_rooms);
    for (int i = 0; i < 500; ++i)
        source.floors[0].markers.push_back({.at = {random.between(0, 40), random.between(0, 20)}});
    const Level level = baked(source);
    Nearby found;
    for (int i = 0; i < 200; ++i) {
        const Circle circle{{random.between(0, 40), random.between(0, 20)}, random.between(0, 8)};
        std::pmr::vector<MarkerId> expected;
        for (const Marker& marker : level.catalog().markers) {
            if (distance(marker.at.point(), circle.centre.point()) <= circle.radius)
                expected.push_back(level.catalog().markers.id_of(marker));
        }
        find_within(level, circle, found);
        ASSERT_EQ(found.markers, expected);
    }
}

TEST(MovingGrid, FindsTheSameThingsAsLookingAtAll) {
    Random random{6};
    const auto place = [&] {
        return Position{random.between(-50, 50), random.between(-50, 50), FloorId{random.below(2)}};
    };
    MovingGrid grid{3};
    std::vector<std::pair<Handle<MovingGrid::Thing>, MovingGrid::Thing>> all;
    std::pmr::vector<MovingGrid::Thing> found;
    std::size_t total = 0;
    for (std::uint64_t step = 0; step < 1500; ++step) {
        const MovingGrid::Thing thing{place(), random.between(0, 2), step};
        all.emplace_back(grid.add(thing), thing);
        auto& [handle, moved] = all[random.below(all.size())];
        moved.at = place();
        ASSERT_TRUE(grid.move(handle, moved.at));
        if (random.one_in(3)) {
            ASSERT_TRUE(grid.remove(handle));
            ASSERT_FALSE(grid.move(handle, {}));
            std::swap(handle, all.back().first);
            moved = all.back().second;
            all.pop_back();
        }

        const Circle circle{place(), random.one_in(20) ? 500 : random.between(0, 12)};
        std::vector<std::uint64_t> expected;
        for (const auto& [unused, other] : all) {
            const double gap = distance(other.at.point(), circle.centre.point());
            if (other.at.floor == circle.centre.floor && gap <= circle.radius + other.radius)
                expected.push_back(other.user);
        }
        grid.find_within(circle, found);
        std::vector<std::uint64_t> users(found.size());
        std::ranges::transform(found, users.begin(), &MovingGrid::Thing::user);
        std::ranges::sort(users);
        std::ranges::sort(expected);
        ASSERT_EQ(users, expected);
        total += users.size();
    }
    EXPECT_EQ(grid.size(), all.size());
    EXPECT_GT(total, 1000);
}

}  // namespace
}  // namespace wend::test
