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

/// Three rooms in a row, parted by two locked doors.
constexpr std::string_view cells = R"({"spacing": 2,
    "agents": [{"name": "thief"}, {"name": "warden", "keys": ["iron"]}],
    "floors": [{"outline": [[0, 0], [30, 0], [30, 10], [0, 10]],
        "walls": [{"line": [[4, 0], [4, 4]], "material": "low"}],
        "doors": [{"name": "outer", "line": [[10, 0], [10, 10]], "key": "iron"},
                  {"name": "inner", "line": [[20, 0], [20, 10]], "key": "gold"}],
        "lights": [{"name": "torch", "at": [1, 1]}, {"name": "torch", "at": [9, 1], "range": 3, "on": false}],
        "switches": [{"name": "lever", "at": [2, 2], "doors": ["outer", "outer"], "links": ["chute"], "lights": ["torch"]}]}],
    "links": [{"name": "chute", "from": [25, 5], "to": [7, 7], "one_way": true}]})";

TEST(Keys, OpenTheirDoorsForWhoeverHoldsThem) {
    const Level level = baked(cells);
    const Scene scene{level};
    const std::array gold{*level.key("gold")};
    EXPECT_THAT(level[gold[0]].doors, ElementsAre(*level.door("inner")));

    const auto rooms_reached = [&](const char* name, Via via, const Filter& filter) {
        Pathfinder finder{scene, *level.agent(name)};
        MeshQueries mesh{scene, *level.agent(name)};
        Path path;
        int rooms = 0;
        for (const double x : {7, 15, 25}) {
            rooms += finder.find({5, 7}, {x, 5}, path, {.via = via, .filter = filter}) == PathStatus::found ? 1 : 0;
            EXPECT_EQ(mesh.reachability({5, 7}, {x, 5}, filter), path.status);
        }
        return rooms;
    };
    for (const Via via : {Via::mesh, Via::graph}) {
        EXPECT_EQ(rooms_reached("thief", via, {}), 1);
        EXPECT_EQ(rooms_reached("thief", via, {.keys = gold}), 1);
        EXPECT_EQ(rooms_reached("warden", via, {}), 2);
        EXPECT_EQ(rooms_reached("warden", via, {.keys = gold}), 3);
    }
}

TEST(Switches, ReverseTheirDoorsLinksAndLightsOnceEach) {
    const Level level = baked(cells);
    EXPECT_EQ(level[LightId{0}].range, 16);
    Scene scene{level};
    const Scene before = scene;
    const auto state = [&] {
        return std::array{scene.is_open(*level.door("outer")), scene.is_open(*level.door("inner")),
                          scene.is_on(*level.link("chute")), scene.is_on(LightId{0}), scene.is_on(LightId{1})};
    };
    scene.press(SwitchId{});
    EXPECT_THAT(state(), ElementsAre(false, false, true, true, false));
    scene.press(*level.switch_named("lever"));
    EXPECT_THAT(state(), ElementsAre(true, false, false, false, true));
    scene.restore(before);
    EXPECT_THAT(state(), ElementsAre(false, false, true, true, false));
    scene.set_on(LightId{0}, false);
    EXPECT_NE(scene.revision(), before.revision());
}

TEST(Level, ALowWallStopsOnlyMovementUnlessItIsRedefined) {
    const Scene scene{baked(cells)};
    EXPECT_TRUE(cast_ray(scene, {2, 2}, {6, 2}));
    EXPECT_TRUE(can_see(scene, {2, 2}, {6, 2}));
    EXPECT_DOUBLE_EQ(Hearing{scene}.hear({2, 2}, {6, 2}).distance, 4);

    source::Level redefined = parsed(cells);
    redefined.materials = {{.name = "low"}};
    EXPECT_FALSE(can_see(Scene{baked(redefined)}, {2, 2}, {6, 2}));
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
