#include "runtime/act/playhouse.hpp"

namespace wend::test {
namespace {

/// Flat ground at y = 10, with a step up at x = 30.
const std::string street =
    R"({"view": "side", "floors": [{"outline": [[0, 0], [40, 0], [40, 9], [30, 9], [30, 10], [0, 10]]}]})";

TEST(SideActions, OneThatFleesJumpsWhatIsInItsWay) {
    Playhouse house{street, R"js("flee([22, 10], 12)")js", {25, 10}};
    EXPECT_EQ(house.finish(), "success");
    EXPECT_GT(house.where().x, 33);

    Playhouse cornered{street, R"js("flee([5, 10])")js", {3, 10}};
    EXPECT_EQ(cornered.finish(), "failure");
    EXPECT_LT(cornered.where().x, 1);
}

TEST(SideActions, AnExplorerGoesSomewhereWithinItsRange) {
    Playhouse house{street, R"js("explore(9)")js", {25, 10}};
    EXPECT_EQ(house.finish(), "success");
    EXPECT_THAT(house.gap_to({25, 10}), testing::AllOf(testing::Gt(0.01), testing::Le(9)));
}

TEST(SideActions, OneKeepsItsDistanceAndOneStrafesAlongTheGround) {
    Playhouse wary{street, R"js(["wait(0.5)", "keep_distance"])js", {10, 10}};
    wary.add_thief({12, 10});
    wary.run(4);
    EXPECT_THAT(wary.gap_to_thief(), testing::AllOf(testing::Ge(4), testing::Le(8)));

    Playhouse duellist{street, R"js(["wait(0.5)", "strafe"])js", {10, 10}};
    duellist.add_thief({14, 10});
    EXPECT_TRUE(duellist.run_until(3, [&] { return duellist.gap_to({10, 10}) > 1; }));
}

}  // namespace
}  // namespace wend::test
