#include "stage.hpp"

namespace wend::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Yard {
    explicit Yard(std::string_view list)
        : scene{
              baked(stealth_hall(R"("tags": ["thief"],)",
                                 R"("switches": [{"name": "lever", "at": [1, 1], "doors": ["hatch"]}], "triggers": [)" +
                                     std::string{list} + "],"),
                    {.quick = true})} {}

    /// Each event's kind and visitor.
    std::vector<std::string> after(double dt, const std::vector<Visitor>& visitors) {
        std::vector<std::string> story;
        for (const TriggerEvent& event : triggers.update(dt, visitors))
            story.push_back(std::string{to_string(event.kind)} +
                            (event.user != no_user ? " " + std::to_string(event.user) : ""));
        return story;
    }

    Scene scene;
    Triggers triggers{scene};
};

Visitor walker(std::uint64_t user, const Position& at) {
    return {.position = at, .radius = 0.5, .user = user};
}

TEST(Triggers, ARegionOfAnyShapeReportsEachComingAndGoing) {
    Yard yard{R"({"polygon": [[2, 2], [10, 2], [10, 10], [8, 10], [8, 4], [2, 4]]})"};
    EXPECT_THAT(yard.after(1, {walker(1, {5, 7}), walker(2, {9, 9})}), ElementsAre("entered 2"));
    EXPECT_THAT(yard.after(1, {walker(2, {9, 3}), walker(1, {5, 4.4})}), ElementsAre("entered 1"));
    EXPECT_THAT(yard.after(1, {walker(1, {5, 4.6}), walker(2, {3, 3})}), ElementsAre("left 1"));
    EXPECT_THAT(yard.after(1, {}), ElementsAre("left 2"));
}

TEST(Triggers, APickupGoesToTheNearestWithTheTagsAndRespawns) {
    Yard yard{R"({"name": "gem", "at": [5, 5], "respawn": 10, "needs": ["thief"]}, {"at": [15, 5], "pickup": true})"};
    std::vector visitors{walker(1, {5.8, 5}), walker(2, {5.3, 5}), walker(3, {5, 5})};
    visitors[0].tags = visitors[1].tags = {*yard.scene.level().tag("thief")};
    EXPECT_THAT(yard.after(1, visitors), ElementsAre("picked_up 2"));
    EXPECT_THAT(yard.after(6, visitors), IsEmpty());
    EXPECT_EQ(yard.triggers.absent_for(yard.triggers.handle_of(*yard.scene.level().trigger("gem"))), 4);
    EXPECT_THAT(yard.after(4, {walker(1, {15, 5})}), ElementsAre("respawned", "picked_up 1"));
    EXPECT_EQ(yard.triggers.trigger(yard.triggers.handle_of(TriggerId{1})), nullptr);
    EXPECT_THAT(yard.after(1e6, {walker(1, {15, 5}), visitors[1]}), ElementsAre("picked_up 2"));
}

TEST(Triggers, OneWithALifetimeEndsAndLetsItsVisitorsGo) {
    Yard yard{""};
    const std::array<Vec2, 3> corners{{{0, 0}, {4, 0}, {0, 4}}};
    const TriggerHandle fire = yard.triggers.add({.polygon = corners, .lifetime = 0.5});
    EXPECT_TRUE(yard.triggers.move(fire, {10, 10}));
    EXPECT_THAT(yard.after(2, {walker(1, {11, 11}), walker(2, {1, 1})}), ElementsAre("entered 1"));
    EXPECT_THAT(yard.after(2, {walker(1, {11, 11})}), ElementsAre("expired", "left 1"));
    EXPECT_FALSE(yard.triggers.remove(fire));
    EXPECT_EQ(yard.triggers.trigger(yard.triggers.add({.radius = -1})), nullptr);
}

TEST(Triggers, APlateHoldsADoorOpenAndAButtonTogglesIt) {
    Yard yard{R"({"at": [5, 5], "press": ["lever"], "hold": true}, {"at": [9, 5], "press": ["lever"], "hold": true},
 {"at": [15, 5], "press": ["lever"]})"};
    const auto is_open_with = [&](const std::vector<Visitor>& visitors) {
        yard.after(1, visitors);
        return yard.scene.is_open(DoorId{0});
    };
    EXPECT_TRUE(is_open_with({walker(1, {5, 5}), walker(2, {5, 5}), walker(4, {9, 5})}));
    EXPECT_TRUE(is_open_with({walker(3, {5, 5})}));
    EXPECT_FALSE(is_open_with({}));
    EXPECT_TRUE(is_open_with({walker(1, {15, 5})}));
    EXPECT_TRUE(is_open_with({}));
    EXPECT_FALSE(is_open_with({walker(1, {15, 5})}));
}

}  // namespace
}  // namespace wend::test
