#include <wend/import/editor/patches.hpp>

#include "project.hpp"

namespace wend::source {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Tiled = Project;

/// Tile 1 is plain, 2 has a wedge that no symmetry of a square maps onto itself, and 3 collides.
const std::string tileset = R"(tilewidth="16" tileheight="16">
    <tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,0 16,-4"/></object></objectgroup></tile>
    <tile id="2" class="Pond"><properties><property name="collides" type="bool" value="true"/></properties></tile>
    </tileset>)";

std::string map_of(const std::string& layers,
                   const std::string& form = R"(width="3" height="2" tilewidth="16" tileheight="16")") {
    return "<?xml version=\"1.0\"?>\n<map " + form + R"(><tileset firstgid="1" )" + tileset + layers + "</map>";
}

std::string layer_of(const std::string& name, const std::string& data) {
    return R"(<layer name=")" + name + R"(" width="3" height="2">)" + data + "</layer>";
}

std::string csv(const std::string& name, const std::string& cells) {
    return layer_of(name, R"(<data encoding="csv">)" + cells + "</data>");
}

std::string objects_of(const std::string& name, const std::string& objects) {
    return R"(<objectgroup name=")" + name + "\">" + objects + "</objectgroup>";
}

std::string property(const std::string& name, const std::string& value) {
    return R"(<properties><property name=")" + name + "\" value=\"" + value + "\"/></properties>";
}

const std::string a_wall = csv("Walls", "1,0,0,0,0,0");

TEST_F(Tiled, ASideViewHasItsLaddersAndOneWayPlatforms) {
    const std::string map =
        map_of(a_wall + csv("Ladders", "0,0,1,0,0,1") + csv("One-way platforms", "0,0,0,1,1,0") +
               objects_of("Things", R"(<object id="1" type="Ladder" x="20" y="2" width="8" height="9"/>
        <object id="2" x="4" y="28">)" + property("oneWay", "true") +
                                        R"(<polygon points="0,0 8,-4 8,2"/></object>)"));
    const auto lines_of = [](const auto& pieces) {
        std::vector<std::vector<Vec2>> lines;
        lines.reserve(pieces.size());
        for (const auto& piece : pieces) lines.push_back(piece.points);
        return lines;
    };
    using Line = std::vector<Vec2>;
    EXPECT_TRUE(level_of("a.tmx", map).floors[0].ladders.empty());
    save("a.wend.json", R"({"view": "side"})");
    const Level level = level_of("a.tmx", map);
    EXPECT_EQ(level.view, Viewpoint::side);
    EXPECT_THAT(lines_of(level.floors[0].ladders), ElementsAre(Line{{24, 2}, {24, 11}}, Line{{40, 0}, {40, 32}}));
    EXPECT_THAT(lines_of(level.floors[0].platforms),
                testing::UnorderedElementsAre(Line{{0, 16}, {32, 16}}, Line{{4, 28}, {12, 24}}, Line{{32, 0}, {48, 0}},
                                              Line{{16, 2}, {32, 2}}));
    EXPECT_EQ(level_of("a.tmx", map, {.view = Viewpoint::top}).view, Viewpoint::top);
    EXPECT_EQ(level_of("a.tmx", map, {.solid = {"layer:Walls", "layer:One* as ladder"}}).floors[0].ladders.size(), 4U);
}

TEST_F(Tiled, EveryEncodingInEitherSyntaxGivesTheSameCells) {
    const ReadOptions walls{.solid = {"layer:Walls"}};
    const auto expect_cells = [](const Level& level) {
        EXPECT_THAT(level.floors.at(0).tiles.at(0).solid, ElementsAre(true, false, true, false, true, false));
        EXPECT_TRUE(has_points(level.floors[0].outline, {{0, 0}, {48, 0}, {48, 32}, {0, 32}}));
        EXPECT_EQ(level.spacing, (Vec2{16, 16}));
    };
    const auto json_of = [](const std::string& data) {
        return R"({"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "tilewidth": 16,
            "tileheight": 16}], "layers": [{"type": "tilelayer", "name": "Walls", "width": 3, "height": 2, )" +
               data + "}]}";
    };
    for (const auto& [compression, data] : {std::pair<std::string, std::string>{"", "AQAAAAAAAAACAAAAAAAAAAEAAIAAAAAA"},
                                            {"zlib", "eJxjZIAAJijNyMDQAKIBAtgAhQ=="},
                                            {"gzip", "H4sIAAAAAAACA2NkgAAmKM3IwNAAogFoOgjYGAAAAA=="},
                                            {"zstd", "KLUv/QRYpQAAYAEAAgABAACAAAAAAAIAYOABYAFIuT0m"}}) {
        SCOPED_TRACE(compression);
        const std::string xml =
            std::string{R"(<data encoding="base64" compression=")"}.append(compression).append("\">\n  ").append(data);
        expect_cells(level_of("a.tmx", map_of(layer_of("Walls", xml + "\n</data>")), walls));
        const std::string json = std::string{R"("encoding": "base64", "compression": ")"}
                                     .append(compression)
                                     .append(R"(", "data": ")")
                                     .append(data);
        expect_cells(level_of("a.tmj", json_of(json + '"'), walls));
    }
    expect_cells(level_of("a.tmx", map_of(csv("Walls", "\n1,0,2,\n0,2147483649,0\n")), walls));
    expect_cells(level_of(
        "a.tmx",
        map_of(layer_of("Walls", R"(<data><tile gid="1"/><tile/><tile gid="2"/><tile/><tile gid="1"/><tile/></data>)")),
        walls));
    expect_cells(level_of("a.json", json_of(R"("data": [1, 0, 2, 0, 2147483649, 0])"), walls));
}

TEST_F(Tiled, ASlopedTileIsRightInAllEightOrientations) {
    // The square corner, the far end of the long side, and the far end of the short one. Tiled's manual gives the bits:
    // 8 mirrors x, 4 mirrors y, and 2 swaps them first.
    const std::array<std::array<Vec2, 3>, 8> wedges{{{{{16, 16}, {0, 16}, {16, 12}}},
                                                     {{{16, 16}, {16, 0}, {12, 16}}},
                                                     {{{16, 0}, {0, 0}, {16, 4}}},
                                                     {{{16, 0}, {16, 16}, {12, 0}}},
                                                     {{{0, 16}, {16, 16}, {0, 12}}},
                                                     {{{0, 16}, {0, 0}, {4, 16}}},
                                                     {{{0, 0}, {16, 0}, {0, 4}}},
                                                     {{{0, 0}, {0, 16}, {4, 0}}}}};
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        const Level level = level_of("a.tmx", map_of(csv("Ground", "0,0,0,0,0," + std::to_string(flips << 29U | 2U))));
        const auto [a, b, c] = wedges[flips];
        const Vec2 cell{32, 16};
        EXPECT_TRUE(has_points(level.floors[0].walls.at(0).shape.points, {cell + a, cell + b, cell + c})) << flips;
    }
}

TEST_F(Tiled, EachOrientationPutsACellWhereTiledDrawsIt) {
    const auto cell_in = [&](const std::string& form) {
        const std::string size = R"( width="3" height="2" tilewidth="32" tileheight="16")";
        return level_of("a.tmx", map_of(csv("Walls", "0,0,0,0,1,0"), form + size)).floors[0].walls.at(0).shape.points;
    };
    EXPECT_TRUE(has_points(cell_in(R"(orientation="isometric")"), {{32, 16}, {48, 24}, {32, 32}, {16, 24}}));
    EXPECT_TRUE(has_points(cell_in(R"(orientation="staggered" staggeraxis="y" staggerindex="odd")"),
                           {{64, 8}, {80, 16}, {64, 24}, {48, 16}}));
    EXPECT_TRUE(has_points(cell_in(R"(orientation="hexagonal" hexsidelength="16" staggeraxis="x" staggerindex="even")"),
                           {{32, 16}, {48, 16}, {56, 24}, {48, 32}, {32, 32}, {24, 24}}));
    EXPECT_TRUE(
        has_points(cell_in(R"(orientation="oblique" skewx="4" skewy="2")"), {{36, 18}, {68, 20}, {72, 36}, {40, 34}}));
}

TEST_F(Tiled, AnInfiniteMapsHiddenGroupsAddTheirOffsets) {
    const Level level =
        level_of("a.tmx", map_of(R"(<group name="Collisions" offsetx="100" visible="0"><group name="b" offsety="7">
        <layer name="c" offsetx="1"><data encoding="csv"><chunk x="-4" y="-2" width="2" height="1">0,1</chunk></data></layer>
        </group></group>)",
                                 R"(infinite="1" width="3" height="2" tilewidth="16" tileheight="16")"));
    EXPECT_EQ(level.floors[0].tiles.at(0).origin, (Vec2{101 - 48, 7 - 32}));
    EXPECT_TRUE(has_points(level.floors[0].outline, {{53, -25}, {69, -25}, {69, -9}, {53, -9}}));
    EXPECT_EQ(level.origin, (Vec2{5, -9})) << "nodes stay at the middles of the tiles";
}

TEST_F(Tiled, ObjectsTurnAboutTheirPositions) {
    const std::vector<Wall> walls = level_of("a.tmx", map_of(objects_of("Walls", R"(
        <object x="10" y="5" width="4" height="2" rotation="90"/>
        <object x="10" y="5" rotation="180"><polyline points="0,0 3,1"/></object>
        <object x="10" y="20" width="32" height="8" gid="2147483650" rotation="-90"/>
        <object x="0" y="0" width="8" height="4"><ellipse/></object>
        <object x="0" y="0" width="8" height="4"><capsule/></object>
        <object x="1" y="1"><point/></object><object width="9" height="9"><text>Hello</text></object>)")))
                                        .floors[0]
                                        .walls;
    ASSERT_EQ(walls.size(), 5);
    EXPECT_TRUE(has_points(walls[0].shape.points, {{10, 5}, {10, 9}, {8, 9}, {8, 5}}));
    EXPECT_TRUE(has_points(walls[1].shape.points, {{10, 5}, {7, 4}}));
    EXPECT_FALSE(walls[1].shape.filled);
    EXPECT_TRUE(has_points(walls[2].shape.points, {{10, 20}, {10, -12}, {8, 20}}))
        << "mirrored, stretched and stood up";
    for (const Vec2 point : walls[3].shape.points) EXPECT_NEAR(length({point.x / 4 - 1, point.y / 2 - 1}), 1, 1e-12);
    for (const Vec2 point : walls[4].shape.points)
        EXPECT_NEAR(distance(point, {std::clamp(point.x, 2.0, 6.0), 2}), 2, 1e-12);
}

TEST_F(Tiled, ATemplateCountsTilesFromItsOwnTilesetInEitherSyntax) {
    save("art/一 set.TSX", "<tileset " + tileset);
    save("art/slope.tj",
         R"({"tileset": {"firstgid": 50, "source": "一 set.TSX"}, "object": {"gid": 51, "width": 16, "height": 16}})");
    const std::string map =
        map_of(objects_of("Things", R"(<object template="..\art\slope.tj" x="0" y="16" width="32"/>)"));
    save("maps/My Map.TMX", map);
    const Reading reading = read("maps/My Map.TMX");
    EXPECT_TRUE(
        has_points(reading.levels.at(0).level.floors[0].walls.at(0).shape.points, {{0, 16}, {32, 16}, {32, 12}}));
    EXPECT_THAT(reading.files,
                ElementsAre(folder + "maps/My Map.TMX", folder + "art/slope.tj", folder + "art/一 set.TSX"));
}

TEST_F(Tiled, IsReadAsPeopleSaveIt) {
    std::string windows = "\xEF\xBB\xBF";
    std::string wide = "\xFF\xFE";
    for (const char letter : map_of(csv("Walls", "\n1,0,0,\n0,0,1\n"))) {
        windows += letter == '\n' ? std::string{"\r\n"} : std::string{letter};
        wide += {letter, '\0'};
    }
    for (const std::string& text : {windows, wide})
        EXPECT_EQ(level_of("a.xml", text).floors[0].tiles.at(0).solid.size(), 6);
}

TEST_F(Tiled, WhatCannotBeReadIsNamedWithItsLine) {
    EXPECT_THAT(refusal_of("a.tmx", map_of("\n<tileset firstgid=\"9\" source=\"gone.tsx\"/>")),
                HasSubstr(R"(a.tmx:6: error: the tileset "gone.tsx" is needed)"));
    save(
        "ring.tsx",
        R"(<tileset tilewidth="8" tileheight="8"><tile id="0"><objectgroup><object template="ring.tx"/></objectgroup></tile></tileset>)");
    save("ring.tx", R"(<template><tileset firstgid="1" source="ring.tsx"/><object gid="1"/></template>)");
    EXPECT_THAT(refusal_of("a.tmx", map_of(objects_of("a", R"(<object template="ring.tx"/>)"))),
                HasSubstr(R"(ring.tsx:1: error: the template "ring.tx" includes itself)"));
    for (const char* bomb : {R"("zlib">eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB)",
                             R"("zstd">KLUv/QRYVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMSCgDMrso5)"}) {
        EXPECT_THAT(refusal_of("a.tmx", map_of(layer_of("a", R"(<data encoding="base64" compression=)" +
                                                                 std::string{bomb} + "</data>"))),
                    HasSubstr("inflates past its 6 tiles"));
    }
    EXPECT_THAT(refusal_of("a.tmx", map_of(csv("a", "1,2"))), HasSubstr("has 2 tiles, but its size calls for 6"));
    EXPECT_THAT(refusal_of("a.tmx", map_of(R"(<layer width="100000" height="100000"/>)")), HasSubstr("cells in all"));
    EXPECT_THAT(refusal_of("a.tmx", map_of(a_wall).substr(0, 200)), HasSubstr("the XML is broken"));
    EXPECT_THAT(refusal_of("a.tmx", map_of(objects_of("a", R"(<object x="1,5"/>)"))),
                HasSubstr(R"("x" is "1,5", which is not a number)"));
}

TEST_F(Tiled, WithNothingMarkedSolidListsTheRulesThatWouldDo) {
    EXPECT_THAT(
        refusal_of("a.tmx", map_of(csv("Tile Layer 1", "1,0,0,0,0,0"))),
        HasSubstr("nothing in this map says what is solid; give --solid with one or more of 'layer:Tile Layer 1'"));
    EXPECT_THAT(refusal_of("a.tmx", map_of(a_wall), {.solid = {"layer:Wall"}}), HasSubstr("no rule matches anything"));
    EXPECT_THAT(refusal_of("a.tmx", map_of(a_wall), {.solid = {"Walls"}}), HasSubstr("start it with layer:NAME"));
}

TEST_F(Tiled, RulesAreLimitedExcludeAndNameMaterialsAreasDoorsAndLedges) {
    save("a.tmx", map_of(csv("A", "3,3,0,1,0,0") + csv("B", "0,0,3,0,0,1")));
    const auto floor_by = [&](std::vector<std::string> rules) {
        return read("a.tmx", {std::move(rules)}).levels.at(0).level.floors[0];
    };
    EXPECT_EQ(floor_by({}).tiles.size(), 2);
    EXPECT_EQ(floor_by({"property:collides=true in B"}).tiles.at(0).origin, (Vec2{32, 0}));
    EXPECT_EQ(floor_by({"layer:A", "not class:Pond"}).tiles.at(0).origin, (Vec2{0, 16}));
    EXPECT_EQ(floor_by({"class:Pond as low"}).tiles.at(0).substance.material, "low");

    const Floor floor = floor_by({"class:Pond in A as area:water", "layer:B as door"});
    EXPECT_EQ(floor.areas.at(0).kind, "water");
    EXPECT_TRUE(has_points(floor.areas[0].polygon, {{0, 0}, {32, 0}, {32, 16}, {0, 16}}));
    EXPECT_TRUE(has_points(floor.doors.at(0).shape.points, {{40, 0}, {40, 32}}));

    const Level level = read("a.tmx", {{"class:Pond in B as one-way:down"}}).levels.at(0).level;
    EXPECT_TRUE(has_points(level.floors[0].walls.at(0).shape.points, {{32, 16}, {48, 16}}));
    EXPECT_TRUE(level.links.at(0).one_way && level.links[0].from.at == (Vec2{40, 8}) &&
                level.links[0].to.at == (Vec2{40, 24}));
}

TEST_F(Tiled, ARuleThatTakesPartOfALayerIsWarnedOfAndTheRestIsListed) {
    save("a.tmx", map_of(csv("A", "3,0,0,0,0,0") + objects_of("Objects", R"(<object type="Wall" width="4" height="4"/>
        <object type="Barrel" width="4" height="4"/><object type="Door" width="4" height="1"/>)")));
    const Reading reading = read("a.tmx", {{"class:Wall"}});
    EXPECT_THAT(said, HasSubstr("take 1 of the 2 shapes of layer \"Objects\""));
    EXPECT_THAT(reading.unmapped, ElementsAre("class \"Barrel\"", "tile class \"Pond\"", "tile property \"collides\""));
    EXPECT_EQ(reading.rules.at(0).count, 1);
    read("a.tmx", {{"not layer:Objects", "class:Wall"}});
    EXPECT_EQ(said, "");
}

TEST_F(Tiled, ObjectsBecomeWhatTheirClassesSay) {
    const Level level = level_of("a.tmx", map_of(csv("Walls", "1,0,1,0,0,0") + objects_of("Things", R"(
        <object id="1" type="Door" x="17" y="-10" width="14" height="36"><properties><property name="key" value="brass"/></properties></object>
        <object id="2" class="Lever" x="1" y="20"><point/><properties><property name="a" type="object" value="1"/><property name="b" type="object" value="3"/></properties></object>
        <object id="3" class="Light" x="2" y="20"><properties><property name="range" type="float" value="40"/></properties></object>
        <object id="4" class="Teleporter" x="3" y="20"><properties><property name="to" type="object" value="5"/></properties></object>
        <object id="5" name="pad" x="40" y="20"/>
        <object id="6" class="Water" width="4" height="4"><properties><property name="cost" type="int" value="3"/></properties></object>
        <object id="7" class="Patrol" name="round"><polygon points="0,0 4,0 4,4"/></object>
        <object id="8" class="Agent" name="ogre" width="12" height="12"><ellipse/></object>)")));
    const Floor& floor = level.floors[0];
    const Door& door = floor.doors.at(0);
    EXPECT_TRUE(door.key == "brass" && !door.open);
    EXPECT_TRUE(door.shape.points.at(0).y == 8 && distance(door.shape.points[0], door.shape.points.at(1)) >= 16)
        << "from wall to wall";
    EXPECT_TRUE(floor.switches.at(0).doors.at(0) == door.name &&
                floor.switches[0].lights.at(0) == floor.lights.at(0).name);
    EXPECT_EQ(floor.lights[0].range, 40);
    EXPECT_TRUE(level.links.at(0).one_way && level.links[0].to.at == (Vec2{40, 20}));
    EXPECT_EQ(floor.markers.at(0).name, "pad");
    EXPECT_TRUE(floor.areas.at(0).kind == "water" && floor.areas[0].cost == 3);
    EXPECT_TRUE(floor.routes.at(0).loop);
    EXPECT_TRUE(level.agents.at(0).name == "ogre" && level.agents[0].radius == 6);
}

TEST_F(Tiled, ATriggerPressesWhatItRefersToAndAMarkerMayBeASource) {
    const Level level = level_of("a.tmx", map_of(a_wall + objects_of("Things", R"(
        <object id="1" class="Light" x="2" y="20"/>
        <object id="2" class="Trigger" name="plate" x="20" y="4" width="8" height="8"><properties><property name="to" type="object" value="1"/>
            <property name="hold" type="bool" value="true"/><property name="needs" value="thief, heavy"/></properties></object>
        <object id="3" name="body" x="40" y="20">)" + property("interest", "corpse") +
                                                                                   "</object>")));
    const Floor& floor = level.floors[0];
    const Trigger& plate = floor.triggers.at(0);
    EXPECT_TRUE(plate.polygon.size() == 4 && plate.hold);
    EXPECT_THAT(plate.needs, ElementsAre("thief", "heavy"));
    EXPECT_THAT(plate.press, ElementsAre(floor.switches.at(0).name));
    EXPECT_THAT(floor.switches[0].lights, ElementsAre(floor.lights.at(0).name));
    EXPECT_EQ(floor.markers.at(0).interest, "corpse");
}

TEST_F(Tiled, BothLeavesOfADoubleDoorLieAcrossTheGapAndTakeTheKeyThatTheyName) {
    const std::string lock =
        R"( y="0" width="16" height="16"><properties><property name="key" type="object" value="9"/></properties></object>)";
    const Floor floor =
        level_of(
            "a.tmx",
            map_of(objects_of("Walls", R"(<object width="8" height="16"/><object x="40" width="8" height="16"/>)") +
                   objects_of("Doors", R"(<object x="8")" + lock + R"(<object x="24")" + lock +
                                           R"(<object id="9" name="gold" class="Key"/>)")))
            .floors[0];
    EXPECT_TRUE(has_points(floor.doors.at(0).shape.points, {{8, 8}, {24, 8}}));
    EXPECT_TRUE(has_points(floor.doors.at(1).shape.points, {{24, 8}, {40, 8}}));
    EXPECT_EQ(floor.doors[1].key, "gold");
}

TEST_F(Tiled, AShapeInALayerOfWallsIsAWallWhateverItIsCalled) {
    const Floor floor =
        level_of("a.tmx", map_of(objects_of("Collision", R"(<object name="guard rail" width="8" height="2"/>
        <object class="Water" width="8" height="2"/>)")))
            .floors[0];
    EXPECT_EQ(floor.walls.size(), 2);
}

TEST_F(Tiled, LayersThatNameNoFloorAreTheFirstWhereverTheyAreListed) {
    const Level level =
        level_of("a.tmx", map_of(layer_of("Walls", R"(<properties><property name="floor" value="loft"/></properties>
        <data encoding="csv">0,1,0,0,0,0</data>)") +
                                 a_wall));
    EXPECT_EQ(level.floors.at(1).name, "loft");
    EXPECT_EQ(level.floors[0].tiles.at(0).origin, Vec2{});
}

TEST_F(Tiled, ArtThatNamesNoFloorMakesNone) {
    const std::string ground =
        layer_of("Walls", property("floor", "ground") + R"(<data encoding="csv">1,0,0,0,0,0</data>)");
    EXPECT_EQ(level_of("a.tmx", map_of(csv("Sky", "1,1,1,1,1,1") + ground)).floors.at(0).name, "ground");
    level_of("a.tmx", map_of(objects_of("Items", R"(<object class="Coin"/>)") + ground));
    EXPECT_THAT(said, HasSubstr("[floor-without-walls]"));
}

/// Tile 11 is a shore, with a wall and water; tile 12 has only a trigger, and tile 13 denies its shape.
const std::string shores = R"(<tileset firstgid="11" tilewidth="16" tileheight="16">
    <tile id="0"><objectgroup><object class="rock" width="16" height="4"/><object class="water" y="4" width="16" height="12"/></objectgroup></tile>
    <tile id="1"><objectgroup><object class="trigger" width="4" height="4"/></objectgroup></tile>
    <tile id="2"><properties><property name="collides" value="false"/></properties><objectgroup><object width="4" height="4"/></objectgroup></tile>
    </tileset>)";

TEST_F(Tiled, EachShapeOfATileGoesByItsOwnRule) {
    const Floor floor =
        level_of("a.tmx", map_of(shores + csv("Ground", "11,12,13,0,0,0")), {{"class:water as area:water"}}).floors[0];
    ASSERT_EQ(floor.walls.size(), 1);
    EXPECT_TRUE(has_points(floor.walls[0].shape.points, {{0, 0}, {16, 0}, {16, 4}, {0, 4}}));
    EXPECT_EQ(floor.areas.at(0).kind, "water");
}

TEST_F(Tiled, ATriggerNeitherMakesAWallNorHolesOne) {
    EXPECT_THAT(refusal_of("a.tmx", map_of(shores + csv("Ground", "12,0,0,0,0,0"))), HasSubstr("says what is solid"));
    EXPECT_THAT(level_of("a.tmx", map_of(shores + csv("Walls", "1,12,1,0,0,0"))).floors[0].tiles.at(0).solid,
                ElementsAre(true, true, true));
}

TEST_F(Tiled, AWallIsMadeOfWhatItsObjectTileOrLayerSays) {
    const std::string fence = R"(<tileset firstgid="11" tilewidth="16" tileheight="16"><tile id="0">)" +
                              property("material", "low") + "</tile></tileset>";
    const Floor floor =
        level_of("a.tmx",
                 map_of(fence + csv("Walls", "1,11,0,0,0,0") +
                        objects_of("Walls", property("blocks_sight", "false") + R"(<object width="4" height="4">)" +
                                                property("material", "wood") + "</object>")))
            .floors[0];
    EXPECT_EQ(floor.tiles.at(0).substance.material, "");
    EXPECT_EQ(floor.tiles.at(1).substance.material, "low");
    EXPECT_EQ(floor.walls.at(0).substance.blocks_sight, false);
    EXPECT_THAT(said, HasSubstr(R"(the material "wood" is taken as plain wall)"));
    EXPECT_THAT(refusal_of("a.tmx", map_of(a_wall), {{"layer:Walls as lwo"}}),
                HasSubstr(R"(the rule "layer:Walls as lwo" names a material)"));
}

TEST_F(Tiled, AnAreaKeepsItsHoles) {
    std::mt19937 random{1};
    std::string cells;
    std::vector<bool> is_wet;
    for (int i = 0; i < 900; ++i) {
        is_wet.push_back(random() % 4 != 0);
        cells += is_wet.back() ? "1," : "0,";
    }
    cells.pop_back();
    const Level level =
        level_of("a.tmx",
                 map_of(R"(<layer name="Sea" width="30" height="30"><data encoding="csv">)" + cells + "</data></layer>",
                        R"(width="30" height="30" tilewidth="1" tileheight="1")"),
                 {{"layer:Sea as area:water"}});
    for (std::size_t i = 0; i < is_wet.size(); ++i) {
        const Vec2 middle{static_cast<double>(i % 30) + 0.5, std::floor(static_cast<double>(i) / 30) + 0.501};
        const auto holds_it = [&](const Area& area) { return is_inside(middle, area.polygon); };
        ASSERT_EQ(std::ranges::count_if(level.floors[0].areas, holds_it), is_wet[i] ? 1 : 0) << i;
    }
}

TEST_F(Tiled, ReferencesWorkFromEitherEndAndNamesOutliveOtherObjects) {
    const auto object = [](int id, const std::string& kind, std::initializer_list<int> targets) {
        std::string text =
            R"(<object width="4" height="1" class=")" + kind + "\" id=\"" + std::to_string(id) + "\"><properties>";
        for (const int target : targets)
            text += R"(<property type="object" name="to)" + std::to_string(target) + "\" value=\"" +
                    std::to_string(target) + "\"/>";
        return text + "</properties></object>";
    };
    const Level level = level_of(
        "a.tmx",
        map_of(a_wall + objects_of("Things", object(1, "Door", {}) + object(7, "Door", {3}) + object(3, "Button", {2}) +
                                                 object(2, "Relay", {5, 3}) + object(4, "Stairs", {5}) +
                                                 object(5, "Stairs", {4}) + object(6, "Portal", {8, 9, 3}) +
                                                 object(8, "Chest", {}) + object(9, "Chest", {}))));
    const Floor& floor = level.floors[0];
    EXPECT_EQ(said, "");
    EXPECT_THAT(floor.switches.at(0).doors, ElementsAre("Door #7"));
    EXPECT_THAT(floor.switches[0].links, ElementsAre("Portal to Chest #8", "Portal to Chest #9", "Stairs #4"));
    EXPECT_TRUE(floor.doors.at(0).open && !floor.doors.at(1).open);
    EXPECT_EQ(level.links.at(2).name, "Portal to Chest #9");
    EXPECT_EQ(std::ranges::count(floor.markers, "Chest", &Marker::name), 2) << "so that a check is of both";
}

TEST_F(Tiled, LinksAndLocksAreAsTheirPropertiesSay) {
    const Level level = level_of(
        "a.tmx",
        map_of(
            a_wall +
            objects_of(
                "Things",
                R"(<object id="1" name="a" class="Stairs"><properties><property name="to" value="b"/><property name="cost" value="5"/></properties></object>
        <object id="2" name="b" class="Stairs"><properties><property name="to" value="a"/><property name="cost" value="50"/></properties></object>
        <object id="3" class="Portal"><properties><property name="to" type="object" value="99"/></properties></object>
        <object class="LockedDoor" name="cell" width="4"/>
        <object class="Door" width="4"><properties><property name="key" value="tin"/><property name="isLocked" value="false"/></properties></object>
        <object class="Agent">)" +
                    property("keys", "Cell") + "</object>")));
    EXPECT_TRUE(level.links.at(0).one_way && level.links[0].cost == 5 && level.links.at(1).cost == 50);
    EXPECT_THAT(said, HasSubstr("refers to object 99, which is gone"));
    EXPECT_EQ(level.floors[0].doors.at(0).key, level.agents.at(0).keys.at(0));
    EXPECT_TRUE(level.floors[0].doors.at(1).open && level.floors[0].doors[1].key.empty());
}

TEST_F(Tiled, WallsThatARuleMissesOrAConventionUndoesAreWarnedOf) {
    level_of("a.tmx", map_of(a_wall + csv("Fences", "0,1,0,0,0,0")), {{"layer:Fences"}});
    EXPECT_THAT(said, HasSubstr(R"(no rule takes anything of layer "Walls")"));
    level_of("a.tmx", map_of(shores + csv("Walls", "1,13,0,0,0,0")));
    EXPECT_THAT(said, HasSubstr(R"(are left open by "not property:collides=false")"));

    const std::string map =
        map_of(a_wall + objects_of("Collisions", R"(<object class="Water" width="8" height="2"/>)"));
    level_of("a.tmx", map);
    EXPECT_THAT(said, HasSubstr("[conventions-disagree]"));
    save("a.wend.json", R"({"classes": {"Water": "area"}})");
    EXPECT_EQ(level_of("a.tmx", map).floors[0].areas.size(), 1);
    EXPECT_EQ(said, "");
}

TEST_F(Tiled, AClassHasTheDefaultsOfItsProject) {
    save("game.tiled-project", R"({"propertyTypes": [{"name": "Way", "type": "enum", "values": ["up"]},
        {"name": "Door", "type": "class", "members": [{"name": "locked", "type": "bool", "value": true}]}]})");
    save("wend.json", R"({"tiled_project": "game.tiled-project"})");
    const Floor floor =
        level_of(
            "maps/a.tmx",
            map_of(a_wall +
                   objects_of("Things", R"(<object class="Door" name="a" width="4"/><object class="Door" width="4">)" +
                                            property("locked", "false") + "</object>")))
            .floors[0];
    EXPECT_EQ(floor.doors.at(0).key, "a");
    EXPECT_EQ(floor.doors.at(1).key, "");
}

TEST_F(Tiled, WhatIsMisspeltIsWarnedOfUnlessAcceptedOrMeantForOtherMaps) {
    save("a.tmx", map_of(a_wall + objects_of("Things", R"(<object class="Water" width="4" height="4">)" +
                                                           property("cost", "high") + "</object>")));
    const std::string settings =
        R"({"solid": ["layer:Walls", "layer:Hedge"], "classes": {"Watr": "ignore"}, "costs": {"lava": 2})";
    save("a.wend.json", settings + '}');
    read("a.tmx");
    for (const char* part :
         {R"("cost" is "high")", "[rule-unused]", R"(did you mean "Water"? [setting-unused])", R"("lava")"})
        EXPECT_THAT(said, HasSubstr(part));

    save("wend.json", settings + '}');
    save("a.wend.json", R"({"accept": [{"code": "property-unreadable", "name": "cost"}]})");
    EXPECT_TRUE(read("a.tmx").levels.at(0).level.accept.empty());
    EXPECT_EQ(said, "");
}

TEST_F(Tiled, AMapsOwnSettingsGoOverTheProjects) {
    save("wend.json",
         R"({"solid": ["layer:A"], "agents": [{"name": "cat", "radius": 3}], "classes": {"Avatar": "seed"}})");
    save("maps/a.tmx",
         map_of(csv("A", "1,0,0,0,0,0") + csv("B", "0,1,0,0,0,0") + objects_of("C", R"(<object class="Avatar"/>)")));
    EXPECT_THAT(read("maps/a.tmx").absent, ElementsAre(folder + "maps/wend.json", folder + "maps/a.wend.json"));
    save("maps/a.wend.json", R"({"solid": "layer:B", /* and */ "spacng": 4,})");
    const Level level = read("maps/a.tmx").levels.at(0).level;
    EXPECT_THAT(
        said,
        HasSubstr(
            R"(a.wend.json:1: warning: the settings: the unknown key "spacng" is ignored; did you mean "spacing"?)"));
    EXPECT_EQ(level.floors[0].tiles.at(0).origin, (Vec2{16, 0}));
    EXPECT_EQ(level.agents.at(0).name, "cat");
    EXPECT_EQ(level.floors[0].markers.at(0).kind, "seed");
}

}  // namespace
}  // namespace wend::source
