#include <limits>

#include <gmock/gmock.h>

#include <wend/source/check.hpp>
#include <wend/source/limits.hpp>

#include "messages.hpp"

namespace wend::source {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// Starts from a sound level that has one of everything.
class Check : public testing::Test {
protected:
    Check() {
        const std::vector<Vec2> triangle{{0, 0}, {9, 0}, {0, 9}};
        level.spacing_line = 2;
        level.agents = {{.name = "guard", .radius = 0.4, .line = 3}};
        level.materials = {{.name = "glass", .sound_loss = 8, .line = 4}};
        level.links = {{.name = "stairs", .from = {{1, 1}}, .to = {{1, 1}, "attic"}, .line = 20}};
        level.floors = {{.name = "ground", .outline = triangle, .line = 5}, {.name = "attic", .line = 15}};
        ground().walls = {{.shape = {triangle, true}, .substance = {"glass"}, .line = 6}};
        ground().tiles = {{.width = 2, .height = 1, .solid = {true, false}, .line = 7}};
        ground().doors = {{.name = "gate", .shape = {{{0, 0}, {1, 1}}}, .line = 8}};
        ground().areas = {{.kind = "water", .polygon = triangle, .line = 9}};
        ground().markers = {{.name = "start", .line = 10}};
        ground().waypoints = {{.name = "near", .to = {"far"}, .line = 11}, {.name = "far", .line = 12}};
        ground().routes = {{.name = "patrol", .points = {{{1, 1}, "attic"}}, .line = 13}};
    }

    Floor& ground() { return level.floors[0]; }
    Floor& attic() { return level.floors[1]; }

    Messages findings() const {
        Diagnostics diagnostics;
        const bool fit = check(level, diagnostics);
        EXPECT_NE(fit, diagnostics.failed());
        return messages(diagnostics);
    }

    Level level;
};

TEST_F(Check, PassesASoundLevel) {
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(Check, NeedsAFloor) {
    level = {};
    EXPECT_THAT(findings(), ElementsAre(HasSubstr("there is no floor")));
}

TEST_F(Check, NamesAnUnnamedObjectByItsNumberAndFloor) {
    ground().walls[0].shape.points.pop_back();
    EXPECT_THAT(findings(), ElementsAre(R"(line 6: error: wall 1 of floor "ground": "polygon" has 2 points; )"
                                        "give it at least 3"));
}

TEST_F(Check, ShapesNeedEnoughPoints) {
    ground().outline.resize(2);
    ground().doors[0].shape.points.resize(1);
    ground().areas[0].polygon.clear();
    ground().routes[0].points.clear();
    EXPECT_THAT(findings(), ElementsAre(HasSubstr(R"("outline" has 2 points)"), HasSubstr(R"("line" has 1 point;)"),
                                        HasSubstr(R"("polygon" has 0 points)"), HasSubstr("it has no points")));
}

TEST_F(Check, PassesDegenerateShapes) {
    ground().walls[0].shape.points.assign(3, {1, 1});
    ground().areas[0].polygon = {{0, 0}, {1, 1}, {2, 2}};
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(Check, EveryNumberMustBeFinite) {
    const Level sound = level;
    for (const double bad : {not_a_number, infinity, -infinity}) {
        level = sound;
        level.origin.x = bad;
        level.properties = {{"gravity", bad}};
        level.agents[0].radius = bad;
        level.materials[0].sound_loss = bad;
        level.links[0].from.at.x = level.links[0].to.at.y = bad;
        level.links[0].cost = bad;
        ground().outline[2].y = bad;
        ground().walls[0].shape.points[1].x = bad;
        ground().walls[0].substance.sound_loss = bad;
        ground().tiles[0].size.y = bad;
        ground().doors[0].shape.points[0].x = bad;
        ground().areas[0].polygon[0].x = ground().areas[0].cost = bad;
        ground().markers[0].at.x = ground().waypoints[0].at.x = ground().routes[0].points[0].at.x = bad;
        EXPECT_THAT(findings(), SizeIs(17)) << bad;
    }
}

TEST_F(Check, AWrongSpacingIsOneError) {
    for (const double bad : {0.0, -1.0, 1e-9, 1e10, not_a_number}) {
        level.spacing = {1, bad};
        EXPECT_THAT(findings(), ElementsAre(HasSubstr(R"(line 2: error: the level: "spacing" is)"))) << bad;
    }
}

TEST_F(Check, LengthsAreLimitedInUnitsOfTheSpacing) {
    ground().markers[0].at = {0, -2e10};
    level.agents[0].radius = 2e6;
    EXPECT_THAT(findings(), ElementsAre(HasSubstr("from 0 to 1e+06"), HasSubstr("within 1e+10 of zero")));
    level.spacing = {2, 16};
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(Check, OnlyAnAreaMayNotBeFree) {
    level.agents[0].radius = 0;
    level.materials[0].sound_loss = 0;
    level.links[0].cost = 0;
    ground().areas[0].cost = 0;
    EXPECT_THAT(findings(), ElementsAre(HasSubstr(R"(area 1 of floor "ground": "cost" is 0)")));
}

TEST_F(Check, TilesMustFillTheirGrid) {
    ground().tiles[0] = {.width = 65536, .height = 65536};
    EXPECT_THAT(findings(), ElementsAre(HasSubstr("65536 by 65536 but holds 0 tiles")));
}

TEST_F(Check, TilesMustEndInBounds) {
    ground().tiles[0].size.x = 9e9;
    EXPECT_THAT(findings(), ElementsAre(HasSubstr("its far corner")));
}

TEST_F(Check, AgentsAndMaterialsNeedNames) {
    level.agents.emplace_back();
    level.materials.emplace_back();
    EXPECT_THAT(findings(), ElementsAre(HasSubstr("agent 2: it has no name"), HasSubstr("material 2: it has no name")));
}

TEST_F(Check, ARepeatedNamePointsToTheFirstUse) {
    attic().doors = ground().doors;
    attic().doors[0].line = 16;
    EXPECT_THAT(findings(), ElementsAre(R"(line 16: error: door "gate" of floor "attic": another door, on line 8, )"
                                        "has the same name; rename one of them"));
}

TEST_F(Check, WhatIsLookedUpByNameIsUnique) {
    level.agents.push_back(level.agents[0]);
    level.materials.push_back(level.materials[0]);
    level.links.push_back(level.links[0]);
    level.floors.push_back({.name = "attic", .routes = ground().routes});
    ground().waypoints.push_back({.name = "far"});
    EXPECT_THAT(findings(), AllOf(SizeIs(6), Each(HasSubstr("has the same name"))));
}

TEST_F(Check, MarkersAreasAndWaypointsOfOtherFloorsMayShareNames) {
    ground().markers.push_back(ground().markers[0]);
    ground().areas[0].name = "pond";
    ground().areas.push_back(ground().areas[0]);
    attic().waypoints = ground().waypoints;
    level.links.resize(3);
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(Check, AnUnknownNameGetsASuggestion) {
    ground().walls[0].substance.material = "glas";
    ground().waypoints[0].to = {"Far"};
    ground().routes[0].points[0].floor = "atic";
    level.links[0].to.floor = "cellar";
    EXPECT_THAT(findings(), ElementsAre(HasSubstr(R"(no material named "glas"; did you mean "glass"?)"),
                                        HasSubstr(R"(did you mean "far"?)"), HasSubstr(R"(did you mean "attic"?)"),
                                        HasSubstr(R"(choose from "attic", "ground")")));
}

TEST_F(Check, AWaypointJoinsOnlyThoseOfItsFloor) {
    attic().waypoints = {{.to = {"far"}}};
    EXPECT_THAT(findings(), ElementsAre(HasSubstr(R"(there is no waypoint named "far")")));
}

TEST_F(Check, TotalsAreLimitedOverAllFloors) {
    while (level.agents.size() <= limits::agents) level.agents.push_back({std::to_string(level.agents.size())});
    level.floors.resize(limits::floors + 1);
    attic().outline.resize(limits::shape_points);
    attic().tiles = {{.width = 8000, .height = 8000, .solid = std::vector<bool>(limits::tiles)}};
    EXPECT_THAT(findings(), ElementsAre(HasSubstr("65 agents"), HasSubstr("257 floors"), HasSubstr("shape points"),
                                        HasSubstr("64000002 tiles")));
}

TEST_F(Check, ManyUnknownNamesAreRefusedWithoutComparingThemAll) {
    for (int i = 0; i < 20'000; ++i) attic().waypoints.push_back({.name = std::to_string(i), .to = {"lost"}});
    EXPECT_THAT(findings(), SizeIs(limits::diagnostics + 1));
}

}  // namespace
}  // namespace wend::source
