#include "project.hpp"

namespace wend::source {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Ldtk = Project;

const std::string layer_instances = R"("layerInstances": [
    {"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "entityInstances": [
        {"__identifier": "Guard", "px": [12, 16], "__pivot": [0.5, 1], "width": 4, "height": 8, "fieldInstances": [
            {"__identifier": "patrol", "__type": "Array<Point>", "__value": [{"cx": 0, "cy": 1}]}]}]},
    {"__identifier": "Ground", "__type": "IntGrid", "__gridSize": 8, "__cWid": 2, "__cHei": 2, "layerDefUid": 7,
     "intGridCsv": [1, 2, 0, 3]}])";

std::string level_at(const std::string& name, int x, int y, int depth = 0) {
    return R"({"identifier": ")" + name + R"(", "pxWid": 16, "pxHei": 16, "worldX": )" + std::to_string(x) +
           R"(, "worldY": )" + std::to_string(y) + R"(, "worldDepth": )" + std::to_string(depth) +
           R"(, "layerInstances": null, "externalRelPath": "levels\\a.ldtkl"})";
}

std::string project_of(const std::string& layout) {
    return R"({"defaultGridSize": 32, "worldLayout": ")" + layout +
           R"(", "defs": {"layers": [{"uid": 7, "intGridValues": [
        {"value": 2, "identifier": "water"}, {"value": 1, "identifier": "Walls"}, {"value": 3, "identifier": "ice"}]}]}, "levels": [)" +
           level_at("Cellar", 0, 0, -1) + ',' + level_at("Hall", 0, 0) + ',' + level_at("Yard", 16, 8) + "]}";
}

TEST_F(Ldtk, AWorldIsJoinedWithAFloorForEachDepth) {
    save("levels/a.ldtkl", '{' + layer_instances + '}');
    const Level level = level_of("a.ldtk", project_of("GridVania"));
    ASSERT_EQ(level.floors.size(), 2);
    const Floor& floor = level.floors[0];
    EXPECT_EQ(level.floors[1].name, "depth -1");
    EXPECT_EQ(level.spacing, (Vec2{8, 8}));
    EXPECT_EQ(std::get<Json>(floor.properties.at(1).value).text, R"({"box":[16,8,32,24],"fields":{}})");
    EXPECT_EQ(said, "");
    EXPECT_TRUE(has_points(floor.outline, {{0, 0}, {32, 0}, {32, 24}, {0, 24}}));
    ASSERT_EQ(floor.walls.size(), 2);
    EXPECT_TRUE(has_points(floor.walls[0].shape.points, {{16, 0}, {32, 0}, {32, 8}, {16, 8}}));
    EXPECT_EQ(floor.tiles.at(1).origin, (Vec2{16, 8}));
    EXPECT_TRUE(floor.areas.at(0).kind == "water" && floor.areas[0].cost == 1);
    EXPECT_EQ(floor.markers.at(1).at, (Vec2{28, 20}));
    EXPECT_EQ(floor.routes.at(1).points.at(1).at, (Vec2{20, 20}));
    EXPECT_THAT(read("a.ldtk").unmapped, ElementsAre("value 3 of IntGrid \"Ground\" (ice)"));
}

TEST_F(Ldtk, OneLevelKeepsItsOwnCoordinatesAndALinearWorldGivesEach) {
    save("levels/a.ldtkl", '{' + layer_instances + '}');
    EXPECT_EQ(level_of("a.ldtk", project_of("Free"), {.level = "Yard"}).floors.at(0).tiles.at(0).origin, Vec2{});
    EXPECT_THAT(refusal_of("a.ldtk", project_of("Free"), {.level = "Yrad"}), HasSubstr("did you mean \"Yard\"?"));
    save("a.ldtk", project_of("LinearVertical"));
    EXPECT_EQ(read("a.ldtk").levels.at(2).name, "Yard");
}

TEST_F(Ldtk, EachLevelMayHaveSettingsOfItsOwn) {
    save("levels/a.ldtkl", '{' + layer_instances + '}');
    save("a.ldtk", project_of("LinearVertical"));
    save("a.wend.json", R"({"costs": {"water": 3}, "levels": {"Yard": {"spacing": 4}, "Hal": {}}})");
    const Reading reading = read("a.ldtk", {.solid = {"intgrid:Ground=1"}});
    EXPECT_EQ(reading.levels.at(1).level.spacing.x, 8);
    EXPECT_EQ(reading.levels.at(2).level.spacing.x, 4);
    EXPECT_EQ(reading.levels[2].level.floors[0].areas.at(0).cost, 3) << "a rule for walls leaves water as it is";
    EXPECT_THAT(said, HasSubstr(R"(did you mean "Hall"?)"));
}

TEST_F(Ldtk, LevelsThatOverlapAreWarnedOf) {
    save("levels/a.ldtkl", '{' + layer_instances + '}');
    std::string project = project_of("Free");
    level_of("a.ldtk", project.replace(project.find(R"("worldX": 16)"), 12, R"("worldX": 15)"));
    EXPECT_THAT(said, HasSubstr(R"(level "Yard" overlaps "Hall")"));
}

TEST_F(Ldtk, AMissingLevelFileIsNamed) {
    EXPECT_THAT(refusal_of("a.ldtk", project_of("Free")), HasSubstr("a.ldtkl\" is needed"));
}

}  // namespace
}  // namespace wend::source
