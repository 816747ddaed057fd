// `wend render`, and through it the runtime's drawing; and the demo, which ends in a picture.

#include <pugixml.hpp>

#include "command.hpp"

namespace wend::cli {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::UnorderedElementsAre;

class RenderCommand : public Baked {
protected:
    void render(const std::string& arguments) {
        ask("render " + arguments + " -o out.svg");
        ASSERT_TRUE(picture_.load_string(read("out.svg").c_str()));
    }

    /// The text of each element or attribute that `xpath` selects.
    std::vector<std::string> select(const std::string& xpath) const {
        std::vector<std::string> texts;
        for (const pugi::xpath_node& found : picture_.select_nodes(xpath.c_str())) {
            texts.emplace_back(found.attribute() ? found.attribute().value() : found.node().text().get());
        }
        return texts;
    }

    std::vector<std::string> legend() const { return select("//g[@id='legend']/text"); }
    std::vector<std::string> paths_of(const std::string& ink) const {
        return select("//g[@class='floor']/g[@class='" + ink + "']/path/@d");
    }

private:
    pugi::xml_document picture_;
};

/// A bare square room, `side` spacings across.
std::string room(double corner, double spacing, int side) {
    const double far = corner + spacing * side;
    const Json outline{{corner, corner}, {far, corner}, {far, far}, {corner, far}};
    return Json{{"spacing", spacing}, {"floors", Json::array({Json{{"outline", outline}}})}}.dump();
}

TEST_F(RenderCommand, DrawsABrainsCardsWhereTheEditorLeftThem) {
    write("a.brain.json", R"({"layout": {"root": {"b": [640, 480]}}, "root": {"machine": [
        {"name": "<a>", "colour": "#123456", "transitions": [{"if": "time < 3", "to": "b"}]}, {"name": "b"}]}})");
    render("a.brain.json");
    EXPECT_THAT(select("//g[@class='card']/text"), IsSupersetOf({"<a>", "time < 3", "→ b", "b"}));
    EXPECT_THAT(select("//g[@class='card']/rect[1]/@stroke"), testing::Contains("#123456"));
    EXPECT_THAT(select("//g[@class='card'][text='b']/rect[1]/@x"), ElementsAre("640"));
}

TEST_F(RenderCommand, DrawsASourceJustAsItsBakedFile) {
    render("house.level.json --show all");
    ask("render house.wend --show all");
    EXPECT_EQ(read("house.svg"), read("out.svg"));
    EXPECT_THAT(select("//g[@class='floor']/text"), ElementsAre("ground", "attic"));
}

TEST_F(RenderCommand, TheLegendHoldsOnlyWhatWasDrawn) {
    render("house.wend");
    EXPECT_THAT(legend(), UnorderedElementsAre("water", "see-through wall", "wall", "open door", "link", "food"));
    render("house.wend --close gate --off ladder --hide areas,markers");
    EXPECT_THAT(legend(), UnorderedElementsAre("see-through wall", "wall", "closed door", "link, off"));
    render("house.wend --show graph,sound-mesh --show partitions");
    EXPECT_THAT(legend(),
                IsSupersetOf({"navgraph", "door edge", "subgoal", "sound mesh", "tree box", "triangle cell"}));
    render("house.wend --show mesh");
    EXPECT_THAT(legend(), IsSupersetOf({"navmesh", "navmesh edge", "navmesh at a door"}));
}

TEST_F(RenderCommand, MarksFindingsEvenWhenACheckFailsAndDrawsLightsAndSwitches) {
    write("cell.json", R"({"floors": [{"outline": [[0, 0], [20, 0], [20, 10], [0, 10]],
        "walls": [{"line": [[10, 0], [10, 4]]}, {"line": [[10, 6], [10, 10]]}],
        "doors": [{"name": "bars", "line": [[10, 4], [10, 6]], "key": "iron"}],
        "markers": [{"at": [30, 5]}],
        "lights": [{"name": "lamp", "at": [5, 2]}],
        "switches": [{"name": "lever", "at": [2, 2], "doors": ["bars"], "lights": ["lamp"]}]}],
        "checks": [{"from": [2, 5], "can_reach": [15, 5]}]})");
    render("cell.json");
    EXPECT_THAT(legend(), UnorderedElementsAre("wall", "closed door", "light", "switch", "chokepoint", "finding"));
    EXPECT_THAT(select("//g[@class='labels']/text"), IsSupersetOf({"marker-in-wall", "check-failed"}));

    render("cell.json --press lever --hide findings,chokepoints,switches");
    EXPECT_THAT(legend(), UnorderedElementsAre("wall", "open door", "light, off"));
    render("cell.json --from=2,5 --to=15,5 --key iron");
    EXPECT_THAT(read("out.svg"), HasSubstr("found: length 13"));
}

TEST_F(RenderCommand, APathLiesOverItsExploredEdgesOnEachFloor) {
    render("house.wend --from=8,4 --to=-5,1,attic --via graph");
    EXPECT_EQ(paths_of("explored").size(), 2);
    EXPECT_EQ(select("//g[@class='floor']/g[@class='explored']/following-sibling::g[@class='path']").size(), 2);
}

TEST_F(RenderCommand, ABlockerLiesOnItsOwnFloorOverTheNavmeshAndUnderThePath) {
    render("house.wend --show mesh --from=-8,2 --to=-2,2 --block=-5,1:-5,2:radius=0.3");
    EXPECT_EQ(paths_of("blocker").size(), 1);
    EXPECT_EQ(select("//g[@class='floor']/g[@class='navmesh']/following-sibling::g[@class='blocker']"
                     "/following-sibling::g[@class='path']")
                  .size(),
              1);
}

TEST_F(RenderCommand, ASoundsReachIsOneTranslucentShape) {
    render("house.wend --sound=-2,2 --range 6");
    EXPECT_THAT(select("//g[@class='floor']/g[@class='heard']/path/@opacity"), ElementsAre("0.36"));
}

TEST_F(RenderCommand, AFlowFieldIsDrawnOnEachFloorThatItReaches) {
    const auto floors_with_flow = [&](const std::string& options) {
        render("house.wend " + options);
        return select("//g[@class='floor']/g[@class='flow']").size();
    };
    EXPECT_EQ(floors_with_flow("--flow=8,2"), 2);
    EXPECT_EQ(floors_with_flow("--flow=8,2 --off ladder"), 1);
    EXPECT_EQ(floors_with_flow("--flow=8,2 --flow=-9,1,attic --off ladder"), 2);
    EXPECT_EQ(floors_with_flow("--flow=80,2"), 0);
    EXPECT_THAT(select("//text"), testing::Contains(HasSubstr("(blocked)")));
}

TEST_F(RenderCommand, SightLightAndTriggersAreShaded) {
    Json level = Json::parse(house);
    level["floors"][0]["lights"] = Json::parse(R"([{"at": [3, 2]}])");
    level["floors"][0]["triggers"] = Json::parse(R"([{"at": [8, 2]}])");
    write("lit.json", level.dump());
    for (const std::string eye : {"--sight=-2,2 --range 5", "--sight=-2,2 --observer default --facing=-90"}) {
        render("lit.json --show lit " + eye);
        EXPECT_THAT(legend(), IsSupersetOf({"in sight", "lit", "trigger"}));
    }
    expect_refusal("render lit.json --sight=-2,2 --observer defalt", 1, "did you mean");
}

TEST_F(RenderCommand, AwkwardNamesStayText) {
    Json level = Json::parse(house);
    level["floors"][0]["name"] = "</text><b>&amp; \"门\"";
    level["floors"][0]["markers"][1]["name"] = "]]>\x01\n";
    level["floors"][0]["areas"][0]["kind"] = "<!--'";
    write("odd.json", level.dump());
    render("odd.json");
    EXPECT_THAT(select("//text"), IsSupersetOf({"</text><b>&amp; \"门\"", "]]>\xEF\xBF\xBD\xEF\xBF\xBD", "<!--'"}));
}

TEST_F(RenderCommand, APictureIsTheSameInAnyUnitAndFarFromTheOrigin) {
    write("near.json", room(0, 1, 10));
    render("near.json --show graph");
    const std::vector<std::string> near = paths_of("navgraph");
    ASSERT_EQ(near.size(), 1);
    EXPECT_THAT(select("//g[@id='scale']/text"), ElementsAre("1 unit"));

    write("far.json", room(32e8, 32, 10));
    render("far.json --show graph");
    EXPECT_EQ(paths_of("navgraph"), near);
    EXPECT_THAT(select("//g[@id='scale']/text"), ElementsAre("50 units"));
}

TEST_F(RenderCommand, StraightRunsOfEdgesAreWrittenOnce) {
    write("large.json", room(0, 1, 300));
    render("large.json --show graph --from=0.5,0.5 --to=299.5,299.5 --via graph --method dijkstra");
    EXPECT_THAT(legend(), IsSupersetOf({"navgraph", "explored"}));
    EXPECT_LT(paths_of("navgraph").at(0).size(), 50'000) << "for 360,000 edges";
}

TEST_F(RenderCommand, AFailureLeavesThePreviousPictureWhole) {
    write("house.svg", "previous");
    expect_refusal("render house.wend --sound=1,1,cellar", 1, "no floor is named");
    expect_refusal("render house.wend -o house.wend", 2, "would overwrite");
    EXPECT_EQ(read("house.svg"), "previous");
}

using Demo = Command;

TEST_F(Demo, OneGuardHearsWhatSheCannotSeeAndGoesToIt) {
    const Json report = ask("bake '" WEND_ROOT "/levels/manor.level.json' -o manor.wend");
    EXPECT_EQ(report["warnings"], Json::array());

    const Outcome story = shell("'" WEND_GUARDS "' manor.wend");
    EXPECT_EQ(story.exit, 0);
    EXPECT_THAT(story.out,
                ContainsRegex("Ada sets out.* in [2-9] frames.*Crash!.*"
                              "Ada, at 30.5,12.5, cannot see it, but hears it .* round the corner.*"
                              "Bram hears nothing.*Cleo hears nothing.*Ada runs.*Ada finds the broken vase"));
}

TEST_F(Demo, EveryGuestLeavesInTheFireDrill) {
    ask("bake '" WEND_ROOT "/levels/manor.level.json' -o manor.wend");
    EXPECT_THAT(shell("'" WEND_FIRE_DRILL "' manor.wend").out, ContainsRegex("150 guests.* s, 0 are inside"));
}

TEST_F(Demo, TheGameSaysWhatALevelLacks) {
    ask("bake house.level.json");
    const Outcome outcome = shell("'" WEND_GUARDS "' house.wend");
    EXPECT_EQ(outcome.exit, 1);
    EXPECT_THAT(outcome.err, HasSubstr(R"(no marker is named "vase")"));
}

}  // namespace
}  // namespace wend::cli
