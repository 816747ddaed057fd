#include "command.hpp"

namespace wend::cli {
namespace {

using testing::HasSubstr;

class Eval : public Command {
protected:
    void SetUp() override {
        Command::SetUp();
        write("fan.fll",
              "Engine: fan\r\nInputVariable: heat # in degrees\r\n  range: 0 40\r\n  term: hot Ramp 20 "
              "30\r\nOutputVariable: speed\r\n  range: 0 10\r\n"
              "  defuzzifier: WeightedSum Automatic\r\n  default: nan\r\n  term: fast Constant 10\r\nRuleBlock:\r\n  "
              "rule: if heat is hot then speed is fast\r\n");
        write("wet.bif", R"bif(network "lawn" { property "by the way"; }
            variable "rain" { type discrete[2] { "yes" "no" }; property "position = (1, 2)"; }  // a comment
            variable wet { type discrete [ 2 ] { yes, no }; }
            probability ( "rain" ) { table 0.2 0.8; }
            probability ( "wet" "rain" ) { table 1 0.25 0 0.75; })bif");
    }
};

TEST_F(Eval, PrintsATableAgainWithItsOutputs) {
    const std::string expected = "heat speed\n25.000000000 5.000000000\n10.000000000 nan\n";
    for (const std::string_view table : {"heat\n25\n10\n", "speed,HEAT\r\n0,25\r\n\r\n0,1e1", "25\n10"}) {
        write("in.fld", table);
        EXPECT_EQ(wend("eval fan.fll --table in.fld").out, expected);
    }
    EXPECT_EQ(ask("eval fan.fll --set heat=30"), Json::parse(R"({"heat": 30, "speed": 10})"));
    write("in.fld", "heat\n25\n#N/A\n");
    expect_refusal("eval fan.fll --table in.fld", 1, R"(in.fld:3: error: "heat" is "#N/A")");
    write("bad.fll", "OutputVariable: y\n  term: line Linear 1 2\n");
    expect_refusal("eval bad.fll --set x=1", 1, R"(bad.fll:2: error: the term "Linear" is not supported)");
}

TEST_F(Eval, GivesAPosteriorOrSaysWhatIsImpossible) {
    EXPECT_NEAR(ask("eval wet.bif --ask rain --given wet=yes")["rain"]["yes"].get<double>(), 0.5, 1e-12);
    expect_refusal("eval wet.bif --ask rain --given rain=yes --given wet=no", 1,
                   "wet=no has a probability of 0 given rain=yes");
    expect_refusal("eval wet.bif --ask rian", 1, R"(did you mean "rain"?)");
    expect_refusal("eval wet.bif --given wet", 2, "NAME=VALUE");
}

TEST_F(Eval, ABrainCanUseThoseFilesAndEachCanBeImported) {
    write("cat.brain.json", R"({"root": "breeze.speed > 1", "bayes": [{"name": "sky", "file": "wet.bif"}],
        "fuzzy": [{"name": "breeze", "file": "fan.fll", "from": {"heat": "40 * sky.wet"}}]})");
    EXPECT_EQ(wend("bake cat.brain.json").exit, 0);
    EXPECT_EQ(ask("eval cat.brain.wend --set heat=25")["speed"], 5);
    expect_refusal("eval cat.brain.json", 1, "say which with --name");
    ASSERT_EQ(wend("import wet.bif").exit, 0);
    EXPECT_EQ(ask("eval wet.brain.json"), ask("eval wet.bif"));
}

TEST_F(Eval, GivesThePlanForAState) {
    const std::string brains = "eval '" WEND_ROOT "/levels/brains/";
    EXPECT_EQ(
        ask(brains + "healer.brain.json' --set gold=12 --set item_cost=7"),
        Json::parse(
            R"({"planner": "healer", "status": "found", "goal": "be well", "steps": ["buy", "drink"], "cost": 7})"));
    EXPECT_THAT(wend(brains + "troll.brain.json' --set sees_enemy=true --set trunk=0").out,
                HasSubstr("fetch a trunk, walk to the enemy, slam [0,3,2]"));
    expect_refusal(brains + "healer.brain.json' --set glod=1", 1, R"(did you mean "gold"?)");
}

}  // namespace
}  // namespace wend::cli
