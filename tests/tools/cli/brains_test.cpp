#include "command.hpp"

namespace wend::cli {
namespace {

using testing::HasSubstr;

class BrainCommands : public Command {
protected:
    void SetUp() override {
        Command::SetUp();
        write("dog.brain.json",
              R"js({"keys": [{"name": "hunger", "start": 0}], "root": ["bark(volume: hunger)", "patrol"]})js");
        write("game.registry.json",
              R"({"calls": [{"name": "bark", "parameters": [{"name": "volume", "type": "number"}]}]})");
    }
};

TEST_F(BrainCommands, CheckWarnsOfAGamesActionsUntilItIsGivenTheRegistry) {
    EXPECT_THAT(wend("check dog.brain.json").err,
                HasSubstr(R"(dog.brain.json:1: warning: "bark" is not a registered action)"));
    EXPECT_EQ(wend("check dog.brain.json --strict").exit, 1);
    EXPECT_EQ(wend("check . --strict --registry game.registry.json").exit, 0);
    write("cat.brain.json", R"js({"registry": "game.registry.json", "root": "bark('loud')"})js");
    EXPECT_THAT(wend("check cat.brain.json").err, HasSubstr("is given a name; make it a number"));
}

TEST_F(BrainCommands, AFolderIsBakedWithItsBrainsAndSkippedUntilOneChanges) {
    write("notes.xml", "<notes/>");
    EXPECT_THAT(wend("bake . -o out/").out, HasSubstr("2 baked, 2 passed over"));
    EXPECT_EQ(ask("info out/dog.brain.wend")["calls"], Json::parse(R"(["bark", "patrol"])"));
    EXPECT_EQ(wend("check out/dog.brain.wend").exit, 0);
    expect_refusal("path out/dog.brain.wend --from=1,1 --to=2,2", 1, "is not a level");
    EXPECT_THAT(wend("bake . -o out/").out, HasSubstr("2 up to date"));
    write("dog.brain.json", R"({"root": "idle"})");
    EXPECT_THAT(wend("bake . -o out/").out, HasSubstr("1 baked, 1 up to date"));
}

TEST_F(BrainCommands, ALevelEnclosesItsBrainsAndFailsWithThem) {
    write("yard.level.json",
          R"({"brains": ["dog.brain.json"], "floors": [{"outline": [[0, 0], [4, 0], [4, 4], [0, 4]]}]})");
    EXPECT_EQ(ask("bake yard.level.json")["brains"], Json::parse(R"(["dog"])"));
    ASSERT_EQ(shell("mkdir copy").exit, 0);
    ASSERT_EQ(wend("import yard.level.json -o copy/").exit, 0);
    EXPECT_EQ(wend("check copy/yard.level.json").exit, 0);
    write("dog.brain.json", R"js({"root": ["role == 'leeder'", "patrol('beat')"]})js");
    EXPECT_THAT(wend("check yard.level.json").err,
                testing::AllOf(HasSubstr(R"(did you mean "leader"?)"), HasSubstr(R"(the level has no route "beat")")));
    write("dog.brain.json", "{\n\"root\": \"hungr > 1\"}");
    expect_refusal("bake yard.level.json", 1, "dog.brain.json:2: error: ");
}

TEST_F(BrainCommands, ATreeIsImportedWithItsIncludes) {
    write(
        "main.xml",
        R"(<root BTCPP_format="4"><include path="nap.xml"/><BehaviorTree ID="Main"><SubTree ID="Nap"/></BehaviorTree></root>)");
    expect_refusal("bake main.xml", 1, R"(main.xml:1: error: the include "nap.xml" is needed)");
    write(
        "nap.xml",
        R"(<root BTCPP_format="4"><include path="main.xml"/><BehaviorTree ID="Nap"><Sleep msec="500"/></BehaviorTree></root>)");
    ASSERT_EQ(wend("import main.xml").exit, 0);
    EXPECT_THAT(read("main.brain.json"), HasSubstr("wait(0.5)"));
    EXPECT_EQ(ask("bake main.brain.json")["counts"], ask("bake main.xml")["counts"]);
}

}  // namespace
}  // namespace wend::cli
