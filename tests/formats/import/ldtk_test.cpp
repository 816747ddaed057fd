#include "project.hpp"

namespace wend::source {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Ldtk = Project;

const std::string layers = R"("layerInstances": [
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
    return R"({"defaultGridSize": 8, "worldLayout": ")" + layout +
           R"(", "defs": {"layers": [{"uid": 7, "intGridValues": [
        {"value": 2, "identifier": "water"}, {"value": 1, "identifier": "Walls"}, {"value": 3, "identifier": "ice"}]}]}, "levels": [)" +
           level_at("Cellar", 0, 0, -1) + ',' + level_at("Hall", 0, 0) + ',' + level_at("Yard", 16, 8) + "]}";
}

TEST_F(Ldtk, AWorldIsJoinedWithAFloorForEachDepth) {
    save("levels/a.ldtkl", '{' + layers + '}');
    const Level level = level_of("a.ldtk", project_of("GridVania"));
    ASSERT_EQ(level.floors.size(), 2);
    const Floor& floor = level.floors[0];
    EXPECT_EQ(level.floors[1].name, "depth -1");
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
    save("levels/a.ldtkl", '{' + layers + '}');
    EXPECT_EQ(level_of("a.ldtk", project_of("Free"), {.level = "Yard"}).floors.at(0).tiles.at(0).origin, Vec2{});
    EXPECT_THAT(refusal_of("a.ldtk", project_of("Free"), {.level = "Yrad"}), HasSubstr("did you mean \"Yard\"?"));
    save("a.ldtk", project_of("LinearVertical"));
    EXPECT_EQ(read("a.ldtk").levels.at(2).name, "Yard");
}

TEST_F(Ldtk, AMissingLevelFileIsNamed) {
    EXPECT_THAT(refusal_of("a.ldtk", project_of("Free")), HasSubstr("a.ldtkl\" is needed"));
}

}  // namespace
}  // namespace wend::source
