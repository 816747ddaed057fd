#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace wend::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Level, GivesWhatTheDesignerPlacedByNameOrKind) {
    const Level level = baked(R"({"spacing": 16, "properties": {"music": "calm"}, "floors": [
        {"name": "ground", "outline": [[0, 0], [320, 0], [320, 320], [0, 320]],
         "markers": [{"name": "宝箱", "kind": "loot", "at": [40, 50], "properties": {"gold": 12.5, "trapped": true, "items": [1, "a"]}},
                     {"kind": "spawn", "at": [60, 50]}, {"kind": "loot", "at": [80, 50]}],
         "routes": [{"name": "round", "kind": "patrol", "points": [[20, 20], [90, 20, "attic"]], "loop": true}]},
        {"name": "attic", "outline": [[0, 0], [320, 0], [320, 320], [0, 320]]}]})");

    const Marker& chest = level[*level.marker("宝箱")];
    EXPECT_EQ(chest.at, (Position{40, 50}));
    EXPECT_EQ(chest.properties.number("gold"), 12.5);
    EXPECT_TRUE(chest.properties.flag("trapped"));
    EXPECT_EQ(chest.properties.find("items")->text, R"([1,"a"])");
    EXPECT_EQ(chest.properties.text("gold", "not text"), "not text");
    EXPECT_EQ(level.catalog().properties.text("music"), "calm");
    EXPECT_THAT(level[*level.kind("loot")].markers, ElementsAre(MarkerId{0}, MarkerId{2}));

    const Route& route = level[level[*level.kind("patrol")].routes.front()];
    EXPECT_TRUE(route.loop);
    EXPECT_THAT(route.points, ElementsAre(Position{20, 20}, Position{90, 20, *level.floor("attic")}));
    EXPECT_DOUBLE_EQ(level[*level.agent("default")].radius, 6.4);
}

TEST(Level, AMisspeltNameGetsASuggestion) {
    const Level level = baked(two_rooms);
    const Result<DoorId> door = level.door("nroth");
    ASSERT_FALSE(door);
    EXPECT_EQ(door.error().code, ErrorCode::unknown_name);
    EXPECT_EQ(door.error().message, R"(no door is named "nroth"; did you mean "north"?)");
    EXPECT_THAT(level.door("portcullis").error().message, HasSubstr(R"(choose from "north", "south")"));
}

TEST(LevelDeathTest, AMisspeltNameUsedUncheckedStopsWithItsMessage) {
    const Level level = baked(two_rooms);
    EXPECT_DEATH(static_cast<void>(*level.door("nroth")), "did you mean \"north\"");
    EXPECT_FALSE(level.door("nroth").value_or({}));
}

TEST(Level, AMissingFileIsAnErrorThatNamesIt) {
    const Result<Level> level = Level::load("no/such.wend");
    ASSERT_FALSE(level);
    EXPECT_EQ(level.error().code, ErrorCode::io);
    EXPECT_THAT(level.error().message, HasSubstr("no/such.wend"));
}

}  // namespace
}  // namespace wend::test
