#include <gmock/gmock.h>

#include <wend/source/check.hpp>
#include <wend/source/json_fields.hpp>
#include <wend/source/level_json.hpp>
#include <wend/source/limits.hpp>

#include "messages.hpp"

namespace wend::source {
namespace {

using testing::_;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::VariantWith;

constexpr std::string_view everything = R"({
  "$schema": "level.schema.json", "version": 1,
  "spacing": [2, 3], "origin": [-1, 0.5], "properties": {"title": "Keep"},
  "agents": [{"name": "guard", "radius": 0.25, "properties": {"keys": 2}}],
  "materials": [{"name": "glass", "blocks_sight": false, "sound_loss": 8, "properties": {"frail": true}}],
  "floors": [{"name": "ground", "outline": [[0, 0], [40, 0], [0, 20]], "properties": {"lit": true},
    "walls": [{"polygon": [[5, 5], [9, 5], [9, 9]], "name": "pier"},
              {"line": [[1, 2], [3, 4]], "material": "glass", "blocks_sight": true, "sound_loss": 2}],
    "tiles": [{"origin": [4, 6], "size": 8, "rows": ["#..", ".##"], "material": "glass"}],
    "doors": [{"name": "gate", "line": [[2, 8], [2, 9]], "open": false, "sound_loss": 6, "kind": "oak", "properties": {"a": 1}}],
    "areas": [{"kind": "water", "polygon": [[4, 2], [3, 2], [3, 6]], "cost": 3, "name": "pond", "properties": {"a": 1}}],
    "markers": [{"name": "start", "kind": "seed", "at": [2.5, 3.5], "properties": {"a": 1}}],
    "waypoints": [{"name": "near", "at": [1, 2], "to": ["far"]}, {"name": "far", "at": [9, 2]}],
    "routes": [{"name": "round", "kind": "patrol", "points": [[1, 2], [3, 4, "attic"]], "loop": true, "properties": {"a": 1}}]
  }, {"name": "attic"}],
  "links": [{"name": "hatch", "from": [3, 4], "to": [5, 6, "attic"], "cost": 5, "one_way": true, "on": false,
             "kind": "ladder", "sound_loss": 4, "properties": {"a": 1}}]
})";

/// The level of a text that must pass without a word.
Level parse(std::string_view text) {
    Diagnostics diagnostics;
    Level level = parse_level_json(text, diagnostics).value_or(Level{});
    check(level, diagnostics);
    EXPECT_THAT(messages(diagnostics), IsEmpty());
    return level;
}

Messages findings(std::string_view text) {
    Diagnostics diagnostics;
    const bool parsed = parse_level_json(text, diagnostics).has_value();
    EXPECT_NE(parsed, diagnostics.failed());
    return messages(diagnostics);
}

std::string with_floor(const std::string& fields) {
    return R"({"floors": [{)" + fields + "}]}";
}

TEST(LevelJson, ReadsEveryFieldOfTheLevel) {
    const auto one = SizeIs(1);
    EXPECT_THAT(
        parse(everything),
        FieldsAre(Vec2{2, 3}, Vec2{-1, 0.5}, ElementsAre(FieldsAre("guard", 0.25, one, 4, IsEmpty(), Physique{}, _)),
                  ElementsAre(FieldsAre("glass", false, 8.0, one, 5, _)), SizeIs(2),
                  ElementsAre(FieldsAre("hatch", FieldsAre(Vec2{3, 4}, ""), FieldsAre(Vec2{5, 6}, "attic"), 5.0, true,
                                        false, "ladder", 4.0, one, 16, _)),
                  one, 3, IsEmpty(), IsEmpty(), IsEmpty(), IsEmpty(), IsEmpty(), IsEmpty(), Viewpoint::top, IsEmpty()));
}

TEST(LevelJson, ReadsEveryFieldOfAFloor) {
    const auto one = SizeIs(1);
    const auto unset = std::nullopt;
    const Floor floor = parse(everything).floors.at(0);
    EXPECT_THAT(std::tie(floor.name, floor.outline, floor.properties, floor.line, floor.ambient),
                FieldsAre("ground", ElementsAre(Vec2{0, 0}, Vec2{40, 0}, Vec2{0, 20}), one, 6, unset));
    EXPECT_THAT(floor.walls,
                ElementsAre(FieldsAre(FieldsAre(SizeIs(3), true), FieldsAre("", unset, unset), "pier", 7, _),
                            FieldsAre(FieldsAre(SizeIs(2), false), FieldsAre("glass", true, 2.0), "", 8, _)));
    EXPECT_THAT(floor.tiles, ElementsAre(FieldsAre(Vec2{4, 6}, Vec2{8, 8}, 3U, 2U,
                                                   std::vector{true, false, false, false, true, true},
                                                   FieldsAre("glass", unset, unset), 9, _)));
    EXPECT_THAT(floor.doors, ElementsAre(FieldsAre("gate", FieldsAre(SizeIs(2), false), false,
                                                   FieldsAre("", unset, 6.0), "oak", one, 10, "", _)));
    EXPECT_THAT(floor.areas, ElementsAre(FieldsAre("water", SizeIs(3), 3.0, "pond", one, 11, _)));
    EXPECT_THAT(floor.markers, ElementsAre(FieldsAre("start", "seed", Vec2{2.5, 3.5}, one, 12, "", _)));
    EXPECT_THAT(floor.waypoints, ElementsAre(FieldsAre("near", Vec2{1, 2}, ElementsAre("far"), 13, _), _));
    EXPECT_THAT(floor.routes, ElementsAre(FieldsAre("round", "patrol", ElementsAre(_, FieldsAre(Vec2{3, 4}, "attic")),
                                                    true, one, 14, _)));
}

TEST(LevelJson, WhatIsAbsentOrNullTakesItsDefault) {
    const Level level = parse(R"({"spacing": 16, "origin": null, "materials": [{"name": "oak", "sound_loss": null}],
        "floors": [{"tiles": [{"rows": ["#"]}], "doors": [{"line": [[0, 0], [1, 1]]}], "walls": null,
                    "areas": [{"polygon": [[0, 0], [1, 1], [1, 0]]}]}],
        "links": [{"from": [0, 0], "to": [1, 1]}]})");
    EXPECT_EQ(level.origin, Vec2{});
    EXPECT_THAT(level.materials.at(0), FieldsAre("oak", true, std::nullopt, IsEmpty(), 1, _));
    EXPECT_EQ(level.floors.at(0).tiles.at(0).size, (Vec2{16, 16}));
    EXPECT_TRUE(level.floors.at(0).doors.at(0).open);
    EXPECT_EQ(level.floors.at(0).areas.at(0).cost, 1);
    EXPECT_THAT(level.links.at(0), FieldsAre("", _, _, std::nullopt, false, true, "", std::nullopt, IsEmpty(), 4, _));
    EXPECT_EQ(parse(with_floor("")).spacing, (Vec2{1, 1}));
}

TEST(LevelJson, SettingsAddChecksThatAreBlamedOnTheirOwnFile) {
    Level level = parse(everything);
    Diagnostics of_settings{"settings"};
    const JsonValue settings = parse_json(R"({"properties": {"title": "Tower"}, "accept": [{"code": "no-seed"}],
        "checks": [{"from": "start", "can_see": [1, 1], "press": ["lever"]}]})",
                                          of_settings)
                                   .value();
    Fields fields{settings, "the settings", of_settings};
    read_shared_keys(fields, level);
    EXPECT_THAT(level.properties, ElementsAre(FieldsAre("title", VariantWith<std::string>("Tower"))));
    EXPECT_EQ(level.accept.at(0).file, "settings");

    level.floors[0].switches.push_back({.doors = {"gaet"}, .lights = {"lamp"}, .line = 9});
    Diagnostics of_map{"map"};
    check(level, of_map);
    EXPECT_THAT(
        messages(of_map),
        ElementsAre(R"(map:9: error: switch 1 of floor "ground": there is no door named "gaet"; did you mean "gate"?)",
                    R"(map:9: error: switch 1 of floor "ground": there is no light named "lamp"; add one to "lights")",
                    R"(settings:2: error: check 1: there is no switch named "lever"; add one to "switches")"));
}

TEST(LevelJson, PropertiesHoldAnything) {
    const Level level =
        parse(with_floor(R"("properties": {"z": true, "n": 3, "s": "门", "l": [1, {"a": 2.5}], "x": null})"));
    EXPECT_THAT(level.floors.at(0).properties,
                ElementsAre(FieldsAre("z", VariantWith<bool>(true)), FieldsAre("n", VariantWith<double>(3)),
                            FieldsAre("s", VariantWith<std::string>("门")),
                            FieldsAre("l", VariantWith<Json>(Json{R"([1,{"a":2.5}])"})),
                            FieldsAre("x", VariantWith<Json>(Json{"null"}))));
}

TEST(LevelJson, OneRunReportsEveryErrorWithItsLineObjectAndRemedy) {
    const std::string_view text = R"({"floors": [{"name": "ground",
        "walls": [{"line": [[0, 0],
                            [1, "2"]]}, 7],
        "doors": [{"name": "gate", "line": [], "open": "yes"}],
        "markers": [{}]}],
        "links": [{"from": [1, 2, 3], "to": [1, 2]}]})";
    EXPECT_THAT(
        findings(text),
        ElementsAre(
            R"(line 3: error: wall 1 of floor "ground": point 2 of "line" is [1,"2"]; make it two numbers, [x, y])",
            R"(line 3: error: floor "ground": wall 2 is 7; make it an object in { })",
            R"(line 4: error: door "gate" of floor "ground": "open" is the text "yes"; make it true or false, without quotes)",
            R"(line 5: error: marker 1 of floor "ground": "at" is missing; add it, as in "at": [3, 4])",
            R"(line 6: error: link 1: "from" is [1,2,3]; make it [x, y] or [x, y, "floor"])"));
}

TEST(LevelJson, AWallHasExactlyOneShape) {
    EXPECT_THAT(findings(with_floor(R"("walls": [{}, {"line": [], "polygon": []}])")),
                ElementsAre(HasSubstr("wall 1 of floor 1: it has no shape"), HasSubstr("keep one of them")));
}

TEST(LevelJson, OnlyAPlaceMayNameAFloor) {
    EXPECT_THAT(findings(with_floor(R"("markers": [{"at": [1, 2, "attic"]}])")), ElementsAre(HasSubstr("two numbers")));
}

TEST(LevelJson, RowsOfTilesAreEvenAndPlain) {
    EXPECT_THAT(findings(with_floor(R"("tiles": [{"rows": ["..#", "..", ".█.", [0, 1, 0]]}])")),
                ElementsAre(HasSubstr("row 2 is 2 wide, but the first is 3"), HasSubstr(R"(row 3 has "█" in column 2)"),
                            HasSubstr("row 4 is [0,1,0]")));
}

TEST(LevelJson, AnUnknownKeyIsAWarningWithTheNearestKnown) {
    EXPECT_THAT(findings(with_floor("\n\"wals\": []")),
                ElementsAre(R"(line 2: warning: floor 1: the unknown key "wals" is ignored; did you mean "walls"?)"));
}

TEST(LevelJson, AKeyThatIsAlreadyThereIsNotSuggested) {
    EXPECT_THAT(findings(with_floor(R"("walls": [{"line": [], "kind": "brick"}])")),
                ElementsAre(HasSubstr(R"("kind" is ignored; choose from)")));
}

TEST(LevelJson, ARepeatedKeyFailsTheLevel) {
    EXPECT_THAT(findings(with_floor(R"("walls": [], "walls": [])")),
                ElementsAre(HasSubstr("error: \"walls\" is already")));
}

TEST(LevelJson, ANewerVersionIsTheOnlyComplaint) {
    EXPECT_THAT(findings(R"({"storeys": 3, "version": 2})"), ElementsAre(HasSubstr("up to version 1; upgrade Wend")));
    EXPECT_THAT(findings(R"({"version": 0.5, "floors": []})"), ElementsAre(HasSubstr("make it the number 1")));
}

TEST(LevelJson, OtherJsonIsRefused) {
    EXPECT_THAT(findings("[1, 2]"), ElementsAre(HasSubstr(R"(make it an object, {"floors": [...]})")));
    EXPECT_THAT(findings(R"({"floor": []})"),
                ElementsAre(HasSubstr(R"("floors" is missing)"), HasSubstr(R"(did you mean "floors"?)")));
}

TEST(LevelJson, AFloodOfErrorsIsCutShort) {
    std::string walls = R"("walls": [)";
    for (int i = 0; i < 1000; ++i) walls += "{},";
    EXPECT_THAT(findings(with_floor(walls + "]")), SizeIs(limits::diagnostics + 1));
}

TEST(LevelJson, AnyByteChangedGivesALevelOrAnError) {
    for (std::size_t at = 0; at < everything.size(); ++at) {
        for (const char letter : std::string_view{"\"[}0,/\\\xC3"}) {
            std::string text{everything};
            text[at] = letter;
            Diagnostics diagnostics;
            const std::optional<Level> level = parse_level_json(text, diagnostics);
            const bool fit = level && check(*level, diagnostics);
            ASSERT_NE(fit, diagnostics.failed()) << text;
        }
    }
}

}  // namespace
}  // namespace wend::source
