#include <set>

#include <wend/editor/level/picking.hpp>
#include <wend/editor/level/tools.hpp>

#include "scratch.hpp"

namespace wend::editor {
namespace {

using testing::Contains;

std::string tiled_map(std::string_view layer, std::string_view cells) {
    return R"(<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
<layer name=")" +
           std::string{layer} + R"(" width="4" height="2"><data encoding="csv">)" + std::string{cells} +
           R"(</data></layer>
<objectgroup name="things"><object id="1" name="well" class="marker" x="8" y="8"><point/></object></objectgroup></map>)";
}

bool is_open_at(const OpenLevel& level, const Position& place) {
    return is_in_open_space(Scene{level.bake()->level}, place);
}

void place(OpenLevel& level, Tool tool, const Position& at) {
    level.document().apply(draw(level.view(), tool, {&at, 1}));
}

TEST(OpenLevels, TheLiveBakeIsTheLibrarysBakeOfTheSavedFile) {
    const Scratch scratch;
    scratch.copy_samples();
    OpenLevel level = *OpenLevel::open(scratch / "heist.level.json");
    place(level, Tool::guard, {20, 20});
    EXPECT_TRUE(finish_baking(level).is_final);
    EXPECT_EQ(level.bake()->level.catalog().spawns.size(), 11U) << "the edit is baked before it is saved";

    ASSERT_TRUE(level.document().save());
    source::Diagnostics said{level.source()};
    EXPECT_TRUE(level.bake()->bytes == bake::bake(*source::read_level(level.source(), said), {}, said));
}

TEST(OpenLevels, AProblemKnowsItsThingEvenIfAllAreOnOneLine) {
    const Scratch scratch;
    OpenLevel level = *OpenLevel::open(scratch.write(
        "a.level.json",
        R"({"floors": [{"outline": [[0, 0], [9, 0], [9, 9], [0, 9]], "markers": [{"at": [1, 1]}, {"at": [20, 3]}, {"at": [2, 2]}]}]})"));
    const Problem problem = finish_baking(level).problems.at(0);
    EXPECT_EQ(subject_of(problem, level.view())->address, Address{} / "floors" / 0 / "markers" / 1);
    EXPECT_EQ(place_of(problem, level.view()), (Position{20, 3}));

    const Json acceptance = acceptance_of(problem, level.view());
    level.document().apply(add_things(level.view(), Sort::acceptance, FloorId{0}, {&acceptance, 1}));
    EXPECT_EQ(finish_baking(level).problems.size(), 0U);
}

TEST(OpenLevels, OneWithMistakesOpensButWhatIsNoLevelDoesNot) {
    const Scratch scratch;
    OpenLevel level = *OpenLevel::open(
        scratch.write("a.level.json", R"({"floors": [{"walls": [7, {"line": "no"}], "doors": 3}], "links": {}})"));
    EXPECT_GE(finish_baking(level).problems.size(), 3U);
    EXPECT_EQ(level.bake(), nullptr);
    for (const auto& [name, text, cause] :
         {std::tuple{"b.level.json", "{\n\"floors\": [", "b.level.json:2: error: the file ends too soon"},
          {"c.level.json", R"({"version": 9, "floors": []})", "upgrade Wend"},
          {"d.json", R"({"name": "a package"})", "floors"},
          {"e.wend.json", R"({"floors": [{"walls": []}]})", "give the map itself"},
          {"f.tmx", "<map", "f.tmx"}}) {
        EXPECT_THAT(OpenLevel::open(scratch.write(name, text)).error().message, testing::HasSubstr(cause));
    }
}

TEST(OpenLevels, WhatIsAddedToAMapGoesInItsSettingsAndOutlastsAReload) {
    const Scratch scratch;
    const std::string map = tiled_map("Walls", "0,1,0,0,0,0,0,0");
    OpenLevel level = *OpenLevel::open(scratch.write("town.tmx", map));
    finish_baking(level);
    const Selection all = things_within(level.view(), FloorId{0}, {{-1, -1}, {99, 99}});
    EXPECT_EQ(all.size(), 2U);
    EXPECT_TRUE(remove_things(level.view(), all).root.is(level.document().root())) << "the map's own are locked";

    place(level, Tool::light, {56, 24});
    ASSERT_TRUE(level.document().save());
    EXPECT_EQ(json(scratch.read("town.wend.json")),
              json(R"({"floors": [{"lights": [{"name": "light", "at": [56, 24]}]}]})"));
    EXPECT_EQ(scratch.read("town.tmx"), map);
    finish_baking(level);
    EXPECT_FALSE(is_open_at(level, {24, 8}));

    scratch.write("town.tmx", tiled_map("Walls", "0,0,1,0,0,0,0,0 "));
    EXPECT_EQ(level.look_at_inputs(), level.source());
    finish_baking(level);
    EXPECT_TRUE(is_open_at(level, {24, 8}));
    EXPECT_EQ(level.bake()->level.catalog().lights.size(), 1U);
    EXPECT_EQ(std::ranges::count(level.view().things(), Sort::light, &Thing::sort), 1);

    ASSERT_TRUE(level.save_as(scratch / "town.level.json"));
    finish_baking(level);
    EXPECT_FALSE(level.is_map());
    EXPECT_FALSE(is_open_at(level, {40, 8}));
    EXPECT_EQ(level.bake()->level.catalog().lights.size(), 1U);
}

TEST(OpenLevels, AMapWithNothingSolidOpensAndOffersRules) {
    const Scratch scratch;
    OpenLevel level = *OpenLevel::open(scratch.write("town.tmx", tiled_map("Trees", "0,1,0,0,0,0,0,0")));
    EXPECT_THAT(finish_baking(level).possible_rules, Contains("layer:Trees"));
    EXPECT_EQ(level.bake(), nullptr);
    level.document().apply({"Rule", json(R"({"solid": ["layer:Trees"], "floors": [{"markers": [{"at": [24, 8]}]}]})")});
    const source::Diagnostic said = finish_baking(level).problems.at(0).said;
    EXPECT_EQ(said.code, "marker-in-wall");
    EXPECT_EQ(said.file, scratch / "town.wend.json");

    level.document().apply({"Slip", level.document().root().with(Address{} / "floors" / 0 / "name", "cellar")});
    EXPECT_THAT(finish_baking(level).problems.at(0).said.message,
                testing::HasSubstr("the map has no floor of that name"));
}

TEST(OpenLevels, SavingElsewhereKeepsItsBrainsEvenAfterUndo) {
    const Scratch scratch;
    scratch.copy_samples();
    scratch.write("drafts/keep", "");
    OpenLevel level = *OpenLevel::open(scratch / "tanks.level.json");
    place(level, Tool::marker, {5, 5});
    ASSERT_TRUE(level.save_as(scratch / "drafts/a.level.json"));
    level.document().undo();
    EXPECT_EQ(level.document().root()["brains"][1], Json{"../brains/scanner.brain.json"});
    EXPECT_NE(finish_baking(level).bake, nullptr);
}

TEST(OpenLevels, ABakeCanBeStoppedAtAnyPoint) {
    const std::string path = WEND_ROOT "/levels/heist.level.json";
    const BakeOrder order{path, path, Document::open(path)->file()};
    const auto reports_if_stopped_after = [&](int asks) {
        std::atomic<int> left = asks;
        int reports = 0;
        run_bake(order, {[&](const BakeReport& report) { reports += report.bake ? 1 : 100; },
                         {},
                         [&](bool) { return --left < 0; }});
        return reports;
    };
    std::set<int> outcomes;
    for (int asks = 0; asks < 100'000 && !outcomes.contains(2); asks += 1 + asks / 2)
        outcomes.insert(reports_if_stopped_after(asks));
    EXPECT_EQ(outcomes, (std::set{0, 1, 2})) << "none, the quick one, and both; but never a failure";
}

}  // namespace
}  // namespace wend::editor
