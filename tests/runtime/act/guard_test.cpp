#include "playhouse.hpp"
#include "support/domains.hpp"

namespace wend::test {
namespace {

class OneGuard : public testing::TestWithParam<std::string> {};

TEST_P(OneGuard, PatrolsInvestigatesFightsHuntsAndFlees) {
    Playhouse house{drill_hall(), baked_brain(sample_brain("guard-" + GetParam())), {3, 3}};
    const auto comes_to = [&](std::string_view action, double seconds) {
        return house.run_until(seconds, [&] { return house.action() == action; });
    };
    const auto passes = [&](Vec2 place, double range) {
        return house.run_until(20, [&] { return house.gap_to(place) < range; });
    };

    for (const Vec2 corner : {Vec2{12, 3}, {12, 8}, {3, 8}, {3, 3}}) ASSERT_TRUE(passes(corner, 1));
    ASSERT_EQ(house.action(), "patrol");

    house.senses.add_source({.kind = *house.scene.level().interest("loud_noise"), .at = {16, 14}});
    ASSERT_FALSE(comes_to("investigate", 0.2)) << "it takes a moment to react";
    ASSERT_TRUE(comes_to("investigate", 0.3));
    ASSERT_TRUE(passes({16, 14}, 1.6));
    ASSERT_TRUE(comes_to("patrol", 5));
    ASSERT_TRUE(passes({12, 3}, 1));
    ASSERT_TRUE(passes({12, 5}, 0.5));

    house.add_thief({12, 9.5});
    ASSERT_TRUE(comes_to("attack", 1));
    house.run(3.5);
    EXPECT_THAT(house.count(TroupeEventKind::attacked), testing::AnyOf(3, 4));
    EXPECT_LE(house.gap_to_thief(), 3);

    house.crowd.place(house.thief, {38, 2});
    ASSERT_TRUE(comes_to("hunt", 0.5));
    ASSERT_TRUE(passes({12, 9.5}, 1));
    ASSERT_TRUE(comes_to("patrol", 11));

    house.brains.set(house.self, "health", 0.2);
    ASSERT_TRUE(passes({12, 3}, 1));
    ASSERT_TRUE(passes({12, 5}, 0.5));
    house.events.clear();
    house.crowd.place(house.thief, {12, 8});
    ASSERT_TRUE(comes_to("flee", 1));
    ASSERT_TRUE(house.run_until(4, [&] { return house.gap_to_thief() > 8; }));
    EXPECT_EQ(house.count(TroupeEventKind::attacked), 0);
    house.remove_thief();
    ASSERT_TRUE(comes_to("patrol", 1));
}

INSTANTIATE_TEST_SUITE_P(Written, OneGuard, testing::Values("machine", "tree", "goals"),
                         [](const auto& named) { return named.param; });

}  // namespace
}  // namespace wend::test
