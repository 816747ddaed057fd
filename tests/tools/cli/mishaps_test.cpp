// Input that is far past a limit, and a machine that fails halfway.

#include <algorithm>

#include "command.hpp"

namespace wend::cli {
namespace {

using Limits = Command;
using Mishaps = Baked;

TEST_F(Limits, WhatIsFarPastOneIsRefusedBeforeMemoryIsTakenForIt) {
    const std::string room = R"("floors": [{"outline": [[0, 0], [400, 0], [400, 400]]}]})";
    const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
    std::string nest;
    for (int i = 0; i < 100'000; ++i) nest += "<group>";
    for (int i = 0; i < 100'000; ++i) nest += "</group>";
    const std::string huge =
        R"(<map orientation="orthogonal" width="1000000000" height="1000000000" tilewidth="8" tileheight="8">)";
    const std::vector<std::array<std::string, 3>> cases{
        {"fine.level.json", R"({"spacing": 1e-9, )" + room, "spacing"},
        {"dense.level.json", R"({"spacing": 1e-4, )" + room, "lattice"},
        {"nan.level.json", R"({"origin": [NaN, 0], )" + room, "nan.level.json:1"},
        {"far.level.json", R"({"origin": [1e999, 0], )" + room, "far.level.json:1"},
        {"deep.level.json", R"({"floors": )" + deep + "}", "200"},
        {"deep.brain.json", R"({"root": )" + deep + "}", "200"},
        {"deep.ldtk", R"({"levels": )" + deep + "}", "200"},
        {"brackets.brain.json", R"({"root": ")" + std::string(5000, '(') + "1" + std::string(5000, ')') + "\"}",
         "deep"},
        {"tall.map", "type octile\nheight 1000000000\nwidth 4\nmap\n....\n", "1000000000"},
        {"many.mesh", "mesh\n2\n1000000000 1000000000\n", "many.mesh:3"},
        {"wide.tmx",
         huge +
             R"(<layer name="Walls" width="1000000000" height="1000000000"><data encoding="csv">1</data></layer></map>)",
         "wide.tmx:1"},
        {"deep.tmx", "<map>" + nest + "</map>", "deep"},
        {"deep.xml", R"(<root BTCPP_format="4"><BehaviorTree ID="A">)" + nest + "</BehaviorTree></root>", "deep"}};
    for (const auto& [name, text, cause] : cases) {
        write(name, text);
#if defined(WEND_SANITIZED)
        const Outcome outcome = wend("bake " + name);
#else
        const Outcome outcome = shell("ulimit -v 400000 && '" WEND_COMMAND "' bake -j 1 " + name);
#endif
        EXPECT_EQ(outcome.exit, 1) << name;
        EXPECT_THAT(outcome.err, testing::HasSubstr(cause)) << name;
        EXPECT_THAT(outcome.err, testing::Not(testing::HasSubstr("memory"))) << name;
    }
}

// A limit on the size of files stands in for a full disk. Its signal, unless that is ignored, kills the writer.
TEST_F(Mishaps, ABakeThatCannotWriteItAllLeavesTheOldFileAndNoOther) {
    const std::string before = read("house.wend");
    const std::vector<std::string> names = files();
    const Outcome outcome = shell("trap '' XFSZ; ulimit -f 2; '" WEND_COMMAND "' bake house.level.json --radius 0.3");
    EXPECT_EQ(outcome.exit, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr(R"(cannot write "house.wend")"));
    EXPECT_EQ(read("house.wend"), before);
    EXPECT_EQ(files(), names);
}

TEST_F(Mishaps, ABakeThatIsKilledAsItWritesLeavesTheOldFileAndHindersNoLaterOne) {
    const std::string before = read("house.wend");
    EXPECT_GT(shell("ulimit -c 0; ulimit -f 2; '" WEND_COMMAND "' bake house.level.json --radius 0.3; exit $?").exit,
              128);
    EXPECT_EQ(read("house.wend"), before);
    EXPECT_EQ(ask("bake house.level.json --radius 0.3")["status"], "baked");
    EXPECT_NE(read("house.wend"), before);
}

}  // namespace
}  // namespace wend::cli
