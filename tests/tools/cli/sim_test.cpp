#include <pugixml.hpp>

#include "command.hpp"

namespace wend::cli {
namespace {

using testing::HasSubstr;

class Sim : public Command {
protected:
    void SetUp() override {
        Command::SetUp();
        ASSERT_EQ(shell("cp -r '" WEND_ROOT "/levels' .").exit, 0);
        ASSERT_EQ(wend("bake levels/arena.level.json -o arena.wend").exit, 0);
    }

    bool is_svg(const std::string& name) const { return pugi::xml_document{}.load_string(read(name).c_str()); }
};

TEST_F(Sim, GivesOneHashFromASourceOnThreadsAndAcrossASave) {
    const Json whole = ask("sim arena.wend --ticks 600 --seed 5");
    EXPECT_EQ(whole["ticks"], 600);
    EXPECT_EQ(ask("sim levels/arena.level.json --ticks 600 --seed 5 --threads 4"), whole);
    ask("sim arena.wend --ticks 250 --seed 5 --save half.wend");
    EXPECT_EQ(ask("sim arena.wend --ticks 350 --resume half.wend"), whole);
    EXPECT_NE(ask("sim arena.wend --ticks 600 --seed 6"), whole);

    expect_refusal("sim levels/tanks.level.json --ticks 1 --resume half.wend", 1, "another level");
    write("half.wend", read("half.wend").substr(0, 999));
    expect_refusal("sim arena.wend --ticks 1 --resume half.wend", 1, "damaged");
    expect_refusal("sim arena.wend", 2, "--ticks");
    expect_refusal("sim arena.wend --ticks 1 --save arena.wend", 2, "overwrite");
    expect_refusal("sim levels/arena.level.json --ticks 1 --trails levels/brains/bot.brain.json", 2,
                   "another with --trails");
    expect_refusal("sim arena.wend --ticks 1 --resume half.wend --record half.wend", 2, "overwrite");
    expect_refusal("sim arena.wend --ticks 1 --save out --record ./out", 2, "--save and --record name the same file");
}

TEST_F(Sim, ReplaysARecordingAndNamesWhereAnotherRunPartsFromIt) {
    const Json whole = ask("sim arena.wend --ticks 300 --seed 5 --record run.jsonl");
    EXPECT_EQ(ask("sim arena.wend --replay run.jsonl"), whole);

    std::string text = read("run.jsonl");
    const std::string mark = R"({"tick": 40, "go": [)";
    text.insert(text.find(mark) + mark.size(), "1");
    write("run.jsonl", text);
    const Outcome parted = wend("sim arena.wend --replay run.jsonl --json");
    EXPECT_EQ(parted.exit, 1);
    EXPECT_THAT(parted.err, HasSubstr("at tick 40, in the crowd"));
    EXPECT_EQ(parted.json()["parted_in"], "crowd");
}

TEST_F(Sim, ARecordingKnowsItsLevelItsFloorsAndTheSnapshotThatItStartsFrom) {
    ask("sim levels/heist.level.json --ticks 100 --seed 3 --save early.wend");
    const Json whole = ask("sim levels/heist.level.json --ticks 500 --resume early.wend --record run.jsonl");
    EXPECT_THAT(read("run.jsonl"), HasSubstr(R"("floor": 1)"));
    EXPECT_EQ(ask("sim levels/heist.level.json --resume early.wend --replay run.jsonl"), whole);
    expect_refusal("sim levels/heist.level.json --replay run.jsonl", 1, "snapshot of tick 100");

    ask("sim arena.wend --ticks 5 --record run.jsonl");
    EXPECT_THAT(wend("sim levels/tanks.level.json --replay run.jsonl").err, HasSubstr("recorded in another level"));
}

TEST_F(Sim, TheRulesRefuseAPropertyThatTheyCannotUse) {
    for (const auto& [properties, words] :
         {std::pair{R"({"health": "50"})", "must be a number"}, std::pair{R"({"respawn": -1})", "seconds, or false"},
          std::pair{R"({"partner": "bobb"})", R"(did you mean "bob"?)"}}) {
        write("a.level.json",
              std::string{R"({"properties": {"game": "heist"}, "floors": [{"outline": [[0, 0], [9, 0], [9, 9]]}],
            "spawns": [{"name": "bob", "at": [6, 2], "properties": )"} +
                  properties + "}]}");
        expect_refusal("sim a.level.json --ticks 1", 1, words);
    }
}

TEST_F(Sim, FollowsAScriptAndLogsEventsTimesAndTrails) {
    write("walk.jsonl",
          "// to the health\r\n{\"tick\": 1, \"go\": [44, 28]}\r\n{\"tick\": 200, \"buttons\": [\"fire\"]}\r\n");
    const std::vector<Json> lines =
        wend("sim arena.wend --replay walk.jsonl --events --times --trails trails.svg --json").lines();
    const auto tick_of = [&](const char* event) {
        const auto found = std::ranges::find_if(
            lines, [&](const Json& line) { return line.value("name", "") == "player" && line["event"] == event; });
        return found == lines.end() ? 0 : (*found)["tick"].get<int>();
    };
    EXPECT_GT(tick_of("arrived"), 100);
    EXPECT_EQ(tick_of("blaster"), 199 + 1);
    EXPECT_EQ(lines.back()["ticks"], 200);
    EXPECT_EQ(lines[lines.size() - 2]["mean_us"].size(), 7U);
    EXPECT_TRUE(is_svg("trails.svg"));
    EXPECT_THAT(read("trails.svg"), HasSubstr(">schemer<"));

    write("walk.jsonl", "{\"tick\": 5}\n{\"tick\": 5}\n");
    expect_refusal("sim arena.wend --replay walk.jsonl", 1, "walk.jsonl:2: error");
    write("walk.jsonl", R"({"tick": 1, "buttons": ["fier"]})");
    expect_refusal("sim arena.wend --replay walk.jsonl", 1, R"(did you mean "fire"?)");
}

TEST_F(Sim, TrainingGivesOneBrainOnAnyThreadsAndAcrossAResume) {
    const auto plan = [&](const std::string& rest) {
        write("plan.training.json",
              R"({"level": "arena.wend", "seconds": 8, "runs": 1, "population": 6, "generations": 3, )" + rest + "}");
    };
    plan(
        R"("spawn": "evolved", "brain": "levels/brains/novice.brain.json", "genes": ["pilot"], "fitness": {"idling": -1, "hits": 1})");
    const std::vector<Json> whole = wend("train plan.training.json -o a.brain.json --threads 1 --json").lines();
    ASSERT_EQ(whole.size(), 3U);
    EXPECT_GT(whole[2]["best"], whole[0]["worst"]);
    ask("train plan.training.json -o b.brain.json --checkpoint so-far --generations 1");
    EXPECT_THAT(wend("train plan.training.json -o b.brain.json --checkpoint so-far --threads 3 --json").lines(),
                testing::ElementsAre(whole[1], whole[2]));
    EXPECT_EQ(read("a.brain.json"), read("b.brain.json"));
    EXPECT_EQ(Json::parse(read("a.brain.json"))["neural"][0]["weights"].size(), 42U);
    EXPECT_TRUE(is_svg("a.fitness.svg"));

    plan(
        R"("spawn": "bold", "brain": "levels/brains/bot.brain.json", "genes": ["bias.rifle"], "fitness": {"kills": 1})");
    expect_refusal("train plan.training.json -o b.brain.json --checkpoint so-far", 1,
                   "another level, brain or settings");
    ASSERT_EQ(wend("train plan.training.json -o c.brain.json").exit, 0);
    EXPECT_TRUE(Json::parse(read("c.brain.json"))["root"]["parallel"][0]["goals"][2].contains("bias"));
    EXPECT_EQ(wend("check c.brain.json").err, "");  // so it still finds its registry

    plan(R"("spawn": "bold", "brain": "levels/brains/bot.brain.json", "genes": ["pilot"], "fitness": {"kills": 1})");
    expect_refusal("train plan.training.json -o c.brain.json", 1, "pilot");
    plan(
        R"("spawn": "bold", "brain": "levels/brains/bot.brain.json", "genes": ["bias.kill"], "fitness": {"kills": 1})");
    expect_refusal("train plan.training.json -o c.brain.json", 1, "could not evolve");
    plan(
        R"("spawn": "bold", "brain": "levels/brains/bot.brain.json", "genes": ["bias.rifle"], "fitness": {"kils": 1})");
    EXPECT_THAT(wend("check plan.training.json").err, HasSubstr("some weights"));
}

TEST_F(Sim, TrainingIntoTheLevelsOwnBrainResumesUntilTheLevelIsEdited) {
    write("levels/short.training.json",
          R"({"level": "arena.level.json", "spawn": "evolved", "brain": "brains/novice.brain.json",
        "genes": ["pilot"], "fitness": {"idling": -1}, "seconds": 3, "runs": 1, "population": 4})");
    const std::string train =
        "train levels/short.training.json -o levels/brains/evolved.brain.json --checkpoint so-far --generations ";
    ask(train + "1");
    EXPECT_EQ(ask(train + "2")["generation"], 2);
    ASSERT_EQ(shell("sed -i 's/\"speed\": 4.5/\"speed\": 4/' levels/arena.level.json").exit, 0);
    expect_refusal(train + "3", 1, "another level");
}

TEST_F(Sim, TheSampleLevelsHaveNothingWrongWithThem) {
    const Outcome checked = wend(
        "check levels/heist.level.json levels/rooftop.level.json levels/arena.level.json levels/monsters.level.json "
        "levels/tanks.level.json");
    EXPECT_EQ(checked.exit, 0);
    EXPECT_THAT(checked.err, testing::Not(HasSubstr("warning")));
}

}  // namespace
}  // namespace wend::cli
