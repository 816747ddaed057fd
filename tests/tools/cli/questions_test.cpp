// The verbs that answer questions: path, hear and see.

#include <cmath>

#include "command.hpp"

namespace wend::cli {
namespace {

using testing::StartsWith;

using PathCommand = Baked;
using HearCommand = Baked;
using SeeCommand = Baked;
using QueryFile = Baked;

/// Straight through the gate and then the water.
const std::string across = "path house.wend --from=-2.5,0.5 --to 8.5,0.5";

TEST_F(PathCommand, PrintsTheContractsLine) {
    EXPECT_EQ(wend("path house.wend --from -3.5,2.5 --to -1.5,2.5 --json").out,
              R"({"status": "found", "length": 2, "cost": 2, "points": [[-3.5, 2.5], [-1.5, 2.5]]})"
              "\n");
}

TEST_F(PathCommand, IsReadableByDefault) {
    EXPECT_EQ(wend("path house.wend --from=-7.5,2.5 --to=-7.5,2.5,attic").out,
              "found: length 0, cost 5, 2 points\n  -7.5,2.5\n  -7.5,2.5,attic  by link \"ladder\"\n");
}

TEST_F(PathCommand, NumbersReadBackExactly) {
    const Json answer = ask("path house.wend --from=-3.1234567890123457,2.3 --to=-1.5,2.5");
    EXPECT_EQ(answer["points"][0], Json({-3.1234567890123457, 2.3}));
}

TEST_F(PathCommand, HavingNoPathIsAnAnswer) {
    EXPECT_EQ(ask("path house.wend --from=50,50 --to=60,60"), Json({{"status", "start_blocked"}}));
    EXPECT_EQ(ask("path house.wend --from=1,1 --to=60,60")["status"], "goal_blocked");
    EXPECT_EQ(ask(across + " --close gate")["status"], "unreachable");
    EXPECT_EQ(ask("path house.wend --from=-2.5,2.5 --to=2.5,2.5 --agent ox")["status"], "unreachable");
}

TEST_F(PathCommand, EveryMethodAndSliceGivesTheSameCost) {
    for (const char* how :
         {"", " --via graph", " --method astar", " --method dijkstra --slice 1", " --via graph --smooth quick"}) {
        EXPECT_NEAR(ask(across + how)["cost"], 11 + 2 * 2, 1e-6) << how;
    }
}

TEST_F(PathCommand, GoesAtAnyAngleUnlessAskedToKeepToTheLattice) {
    const std::string aslant = "path house.wend --from=-8.5,0.5 --to=-4.5,3.5";
    EXPECT_EQ(ask(aslant + " --via graph")["points"].size(), 5);
    for (const char* how : {"", " --via mesh", " --via graph --smooth precise"}) {
        const Json answer = ask(aslant + how);
        EXPECT_EQ(answer["points"].size(), 2) << how;
        EXPECT_EQ(answer["length"], 5) << how;
    }
}

TEST_F(PathCommand, GoesRoundBlockersOnItsOwnFloor) {
    for (const std::string via : {" --via mesh", " --via graph"}) {
        const std::string along = "path house.wend --from=-8.5,2.5 --to=-2.5,2.5" + via;
        EXPECT_GT(ask(along + " --block=-5,2.5:radius=1")["length"], 6.2) << via;
        EXPECT_EQ(ask(along + " --block=-5,2.5,attic:radius=1")["length"], 6) << via;
        EXPECT_EQ(ask(along + " --block=-5,0:-5,3 --block=-5,3:-4,5:-6,5")["status"], "unreachable") << via;
        EXPECT_EQ(ask(along + " --block=-3,2:-2,3:-2,2:-3,3")["status"], "goal_blocked") << via;
    }
}

TEST_F(PathCommand, SaysWhatIsWrongWithABlocker) {
    expect_refusal(across + " --block=1,1", 2, R"(--block: "1,1" has no size)");
    expect_refusal(across + " --block=radius=1", 2, "has no size");
    expect_refusal(across + " --block=1,1:2,2:opaq", 2, R"("opaq" is not X,Y[,FLOOR], radius=R or opaque)");
    expect_refusal(across + " --block=1,1:2,x", 2, R"("2,x" is not a point)");
    expect_refusal(across + " --block=1,1:radius=-1", 2, "is not a number from 0 up");
    expect_refusal(across + " --block=1,1:1e40,2", 2, "a number is too large");
    expect_refusal(across + " --block=1,1,ground:2,2,attic", 2, R"(on both "ground" and "attic")");
    expect_refusal(across + " --block=1,1,atic:2,2", 1, R"(did you mean "attic"?)");
}

TEST_F(PathCommand, FiltersChangeCostsAndWhatIsPassable) {
    EXPECT_NEAR(ask(across + " --cost water=10")["cost"], 9 + 2 * 10, 1e-6);
    EXPECT_EQ(ask(across + " --forbid water")["status"], "unreachable");
    EXPECT_EQ(ask(across + " --close gate --can-open gate")["legs"].at(0)["door"], "gate");
    EXPECT_EQ(ask(across + " --via graph")["legs"], Json::parse(R"([{"index": 2, "door": "gate"}])"));
}

TEST_F(PathCommand, APartialPathEndsAsNearAsItCan) {
    const Json answer = ask(across + " --close gate --partial");
    EXPECT_EQ(answer["status"], "partial");
    EXPECT_NEAR(answer["points"].back()[0], -0.25, 1e-4);
    EXPECT_EQ(ask(across + " --close gate --partial --via graph")["points"].back(), Json({-0.5, 0.5}));
}

TEST_F(PathCommand, NamesLinksAndOtherFloors) {
    const std::string upstairs = "path house.wend --from=-6.5,2.5 --to=-7.5,2.5,attic";
    const Json answer = ask(upstairs);
    EXPECT_EQ(answer["points"], Json::parse(R"([[-6.5, 2.5], [-7.5, 2.5], [-7.5, 2.5, "attic"]])"));
    EXPECT_EQ(answer["legs"], Json::parse(R"([{"index": 1, "link": "ladder"}])"));
    EXPECT_EQ(ask(upstairs + " --off ladder")["status"], "unreachable");
}

TEST_F(PathCommand, OpensWhatTheDesignerLeftShut) {
    Json level = Json::parse(house);
    level["floors"][0]["doors"][0]["open"] = false;
    level["links"][0]["on"] = false;
    write("shut.json", level.dump());
    ask("bake shut.json");

    const std::string path = "path shut.wend --from=2.5,0.5 --to=-7.5,2.5,attic";
    EXPECT_EQ(ask(path + " --open gate")["status"], "unreachable");
    EXPECT_EQ(ask(path + " --on ladder")["status"], "unreachable");
    EXPECT_EQ(ask(path + " --open gate --on ladder")["status"], "found");
}

TEST_F(PathCommand, NearestNamesTheMarkerThatItReaches) {
    EXPECT_EQ(ask("path house.wend --from=-1.5,0.5 --nearest food")["marker"], "fish");
    EXPECT_EQ(ask("path house.wend --from=-1.5,0.5 --nearest food --close gate")["marker"], "milk");
    expect_refusal("path house.wend --from=-1.5,0.5 --nearest water", 1, R"(no marker is of kind "water")");
}

TEST_F(PathCommand, UnknownNamesGetASuggestion) {
    expect_refusal(across + " --close gaet", 1, R"(house.wend: error: no door is named "gaet"; did you mean "gate"?)");
    expect_refusal(across + " --agent Cat", 1, R"(did you mean "cat"?)");
    expect_refusal(across + " --forbid watr", 1, R"(did you mean "water"?)");
    expect_refusal(across + " --off lader", 1, R"(did you mean "ladder"?)");
    expect_refusal(across + ",atic", 1, R"(did you mean "attic"?)");
}

TEST_F(PathCommand, RefusesWhatItCannotDo) {
    expect_refusal(across + " --open gate --close gate", 2, "both --open and --close");
    expect_refusal("path house.level.json --from=1,1 --to=2,2", 1, "bake it first");
}

TEST_F(PathCommand, AwkwardNamesStayText) {
    const std::string name = "\"a\\b\"\n\x01, 门 </text>";
    Json level = Json::parse(house);
    level["floors"][1]["name"] = level["links"][0]["to"][2] = level["links"][0]["name"] = name;
    write("odd.json", level.dump());
    EXPECT_EQ(ask("bake odd.json")["floors"][1]["name"], name);

    const Json answer = ask("path odd.wend --from=-7.5,2.5 --to='-7.5,2.5," + name + "'");
    EXPECT_EQ(answer["points"][1][2], name);
    EXPECT_EQ(answer["legs"][0]["link"], name);
}

TEST_F(HearCommand, GivesTheRouteAndTheDirectionThatItArrivesFrom) {
    const Json answer = ask("hear house.wend --from=-4,4 --to=3,5e-1");
    EXPECT_EQ(answer["heard"], true);
    EXPECT_NEAR(answer["distance"], 5 + std::hypot(3, 0.5), 1e-6);
    EXPECT_EQ(answer["points"], Json::parse("[[-4, 4], [0, 1], [3, 0.5]]"));
    EXPECT_NEAR(answer["direction"][0], -3 / std::hypot(3, 0.5), 1e-6);
}

TEST_F(HearCommand, FollowsDoorsAndRange) {
    const std::string by_the_window = "hear house.wend --from=-1,4.5 --to=1,4.5 --close gate";
    EXPECT_NEAR(ask(by_the_window)["distance"], 2 + 20, 1e-6);
    EXPECT_THAT(wend(by_the_window).out, StartsWith("heard: distance 22,"));
    EXPECT_EQ(ask(by_the_window + " --range 21"), Json({{"heard", false}}));
}

TEST_F(SeeCommand, LooksThroughGlassAndOpenDoorsOnly) {
    EXPECT_EQ(wend("see house.wend --from=-1,4.5 --to=1,4.5 --json").out, "{\"visible\": true}\n");
    EXPECT_EQ(wend("see house.wend --from=-1,2 --to=1,2").out, "not visible\n");
    EXPECT_EQ(ask("see house.wend --from=-1,0.5 --to=1,0.5")["visible"], true);
    EXPECT_EQ(ask("see house.wend --from=-1,0.5 --to=1,0.5 --close gate")["visible"], false);
}

TEST_F(SeeCommand, IsStoppedOnlyByAnOpaqueBlocker) {
    const std::string look = "see house.wend --from=-8,2 --to=-2,2 --block=-5,1:-5,3";
    EXPECT_EQ(ask(look)["visible"], true);
    EXPECT_EQ(ask(look + ":opaque")["visible"], false);
}

TEST_F(QueryFile, EachLineGetsOneLineOfAnswer) {
    write("q.txt", "-1 0.5 1 0.5\n-1 2 1 2\n50 50 1 1\n");
    for (const std::string verb : {"path", "hear", "see"}) {
        EXPECT_EQ(std::ranges::count(wend(verb + " house.wend --queries q.txt").out, '\n'), 3) << verb;
        const std::vector<Json> answers = wend(verb + " house.wend --queries q.txt --json").lines();
        ASSERT_EQ(answers.size(), 3) << verb;
        EXPECT_EQ(answers[1], ask(verb + " house.wend --from=-1,2 --to=1,2")) << verb;
    }
}

TEST_F(QueryFile, IsReadAsPeopleSaveIt) {
    const Json expected = ask("path house.wend --from=-3.5,2 --to=-1,2.5");
    std::string utf16 = "\xFF\xFE";
    for (const char letter : std::string_view{"-3.5 2 -1 2.5\r\n"}) utf16 += {letter, '\0'};

    for (const std::string text : {
             "-3.5 2 -1 2.5",
             "\xEF\xBB\xBF# a comment\r\n\r\n  -3.5\t2\t-1\t+2.5  # and another\r\n",
             "X1,Y1,X2,Y2,note\n-3.5,2,-1,2.5,\"by the wall, west\"\n,,,,\n",
             "-3.5, 2, -1, 2.5, 99\n",
             "-3.5,2 -1,2.5\n",
             "\"-3.5\";\"2\";\"-1\";\"25e-1\"\n",
         }) {
        write("q.txt", text);
        EXPECT_EQ(ask("path house.wend --queries q.txt"), expected) << text;
    }
    write("q.txt", utf16);
    EXPECT_EQ(ask("path house.wend --queries - <q.txt"), expected);
}

TEST_F(QueryFile, EveryBadLineIsNamedAndNothingIsAnswered) {
    write("q.txt", "1 1 2 2\n1 1 2\n\n1 one 2 2\n1,,1,2,2\n1,5;1,5;2,5;2,5\n1 1 2 nan\n#N/A,1,2,2\n");
    for (const char* message :
         {"q.txt:2: error: y2 is missing", "q.txt:4: error: y1 is \"one\"", "q.txt:5: error: y1",
          "q.txt:6: error: a comma here may be part of a number", "q.txt:7: error: y2", "q.txt:8: error: x1"}) {
        expect_refusal("see house.wend --queries q.txt", 1, message);
    }
    expect_refusal("see house.wend --queries absent.txt", 1, "absent.txt: error: cannot read");
}

TEST_F(QueryFile, StatsEndStandardError) {
    write("q.txt", "1 1 2 2\n1 1 3 3\n");
    const Json stats = Json::parse(wend("path house.wend --queries q.txt --stats").err);
    EXPECT_EQ(stats["queries"], 2);
    EXPECT_GT(stats["mean_us"], 0);
    EXPECT_GE(stats["p99_us"], stats["mean_us"]);
}

TEST_F(QueryFile, AnEmptyOneGetsAWarning) {
    write("q.txt", "");
    const Outcome outcome = wend("hear house.wend --queries q.txt --stats");
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_THAT(outcome.err, StartsWith("q.txt: warning: there are no queries here\n{\"queries\": 0, "));
}

TEST_F(Command, ASideViewPathNamesItsLegsAndItsPictureHasArcs) {
    write("ledge.level.json", R"({"floors": [{"outline": [[0, 0], [12, 0], [12, 8], [0, 8]],
        "walls": [{"polygon": [[8, 6], [12, 6], [12, 8], [8, 8]]}]}]})");
    const Json report = ask("bake ledge.level.json --view side");
    EXPECT_EQ(report["settings"]["view"], "side");
    EXPECT_GE(report["agents"][0]["jumps"], 1);
    const Json path = ask("path ledge.wend --from=1,8 --to=11,6");
    ASSERT_EQ(path["legs"].size(), 3U);
    EXPECT_EQ(path["legs"][0]["kind"], "walk");
    const Json& jump = path["legs"][1];
    EXPECT_EQ(jump["kind"], "jump");
    const double time = jump["time"];
    EXPECT_NEAR(jump["velocity"][1].get<double>() * time + 40 * time * time / 2, -2, 1e-9);
    EXPECT_THAT(wend("path ledge.wend --from=11,6 --to=1,8").out, testing::HasSubstr("  fall at "));
    EXPECT_FALSE(ask("path ledge.wend --from=1,1 --to=11,1 --via mesh").contains("legs"));

    ask("render ledge.wend");
    EXPECT_THAT(read("ledge.svg"), testing::HasSubstr(R"(class="jump")"));
    ask("render ledge.wend --hide graph");
    EXPECT_THAT(read("ledge.svg"), testing::Not(testing::HasSubstr(R"(class="jump")")));
    EXPECT_EQ(ask("bake ledge.level.json")["status"], "baked");
}

}  // namespace
}  // namespace wend::cli
