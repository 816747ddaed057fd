// The command line itself, and the verbs that work on whole files: bake, check and info.

#include "command.hpp"

namespace wend::cli {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using Usage = Command;
using BakeCommand = Command;
using CheckCommand = Baked;
using InfoCommand = Baked;

constexpr std::string_view misspelt_material = R"({"materials": [{"name": "glass"}], "floors": [{
    "outline": [[0, 0], [4, 0], [4, 4]],
    "walls": [{"line": [[1, 0], [1, 1]], "material": "glas"}]}]})";

constexpr std::string_view misspelt_key = R"({"floors": [{"outline": [[0, 0], [4, 0], [4, 4], [0, 4]],
    "wals": []}]})";

TEST_F(Usage, EveryVerbIsListedAndHasHelpWithAnExampleThatWorks) {
    ASSERT_EQ(shell("cp -R '" WEND_ROOT "/levels' .").exit, 0);
    const std::string overview = wend("--help").out;
    for (const std::string verb : {"bake", "check", "import", "info", "path", "hear", "see", "render"}) {
        EXPECT_THAT(overview, HasSubstr("\n  " + verb + ' '));
        const Outcome help = wend(verb + " --help");
        EXPECT_EQ(help.exit, 0);
        EXPECT_EQ(help.out, wend("help " + verb).out);

        const std::size_t start = help.out.find(verb, help.out.find("Example:\n  wend "));
        ASSERT_NE(start, std::string::npos) << help.out;
        const Outcome example = wend(help.out.substr(start));
        EXPECT_EQ(example.exit, 0) << verb;
        EXPECT_THAT(example.err, testing::Not(testing::ContainsRegex("warning|error"))) << verb;
    }
}

TEST_F(Usage, GivesItsVersion) {
    EXPECT_EQ(wend("--version").out, "wend " WEND_VERSION "\n");
}

TEST_F(Usage, MistakesExitWithTwoAndSayHowToMendThem) {
    expect_refusal("", 2, "Usage: wend VERB");
    expect_refusal("bkae house.level.json", 2, R"(did you mean "bake"?)");
    expect_refusal("bake", 2, "SOURCE is required");
    expect_refusal("bake house.level.json --quik", 2, "did you mean --quick?");
    expect_refusal("info house.wend other.json", 2, R"("other.json" is one argument too many)");
    expect_refusal("bake house.level.json --radius=-1", 2, R"(--radius: "-1" is not a number from 0 up)");
    expect_refusal("bake house.level.json --spacing nan", 2, "is not a number above 0");
    expect_refusal("bake house.level.json --view oblique", 2, R"(choose from "top", "side")");
    expect_refusal("path x.wend --from=1,1", 2, "give both --from=X,Y and --to=X,Y");
    expect_refusal("path x.wend --from=1 --to=2,2", 2, R"(--from: "1" is not a point)");
    expect_refusal("path x.wend --from=1,1 --to=2,2 --slice 0", 2, "from 1 up");
    expect_refusal("path x.wend --from=1,1 --to=2,2 --nearest food", 2, "takes the place of --to");
    expect_refusal("see x.wend --from=1,1 --queries q", 2, "give one or the other");
    expect_refusal("render house.level.json --show walls,grpah", 2, R"(did you mean "graph"?)");
    expect_refusal("render house.level.json --range 4", 2, "--range needs --sound");
    expect_refusal("render house.level.json --from=1,1", 2, "either --to or --nearest");
    EXPECT_THAT(files(), ElementsAre("house.level.json"));
}

TEST_F(Usage, OutputThatCannotBeWrittenIsAnError) {
    expect_refusal("--version >&-", 1, "cannot write to standard output");
    expect_refusal("check house.level.json >&-", 1, "cannot write to standard output");
}

TEST_F(BakeCommand, WritesBesideTheSourceAndReportsWhatItMade) {
    const Json report = ask("bake house.level.json --threads 2");
    EXPECT_THAT(files(), ElementsAre("house.level.json", "house.wend"));
    EXPECT_EQ(report["bytes"], read("house.wend").size());
    EXPECT_EQ(report["settings"]["threads"], 2);
    EXPECT_EQ(report["counts"]["markers"], 2);
    EXPECT_EQ(report["warnings"].type(), Json::value_t::array);
    for (const char* stage :
         {"read", "geometry", "navgraph", "navmesh", "graph index", "mesh index", "file", "total"}) {
        EXPECT_TRUE(report["times_ms"].contains(stage)) << stage;
    }

    const Json& cat = report["agents"][0];
    EXPECT_EQ(cat["nodes"], 20 * 5 + 6 * 5);
    EXPECT_EQ(cat["graph_index"], "labels");
    EXPECT_EQ(cat["mesh_index"], "labels");
    EXPECT_EQ(cat["bends"], 4);
    EXPECT_EQ(cat["islands"].size(), 1);
    EXPECT_EQ(report["agents"][1]["islands"].size(), 2) << "the ox is too wide for the gate";
}

TEST_F(BakeCommand, OptionsOverrideTheLevel) {
    const Json report = ask("bake house.level.json -o other.bin --quick --radius 0.1 --spacing 0.5 --view top");
    EXPECT_EQ(report["settings"]["spacing"], Json({0.5, 0.5}));
    for (const Json& agent : report["agents"]) {
        EXPECT_EQ(agent["radius"], 0.1);
        EXPECT_EQ(agent["graph_index"], "none");
        EXPECT_EQ(agent["mesh_index"], "none");
    }
    EXPECT_EQ(ask("info other.bin")["agents"], report["agents"]);
    const Json starved = ask("bake house.level.json --index-budget 0")["agents"][0];
    EXPECT_EQ(starved["graph_index"], "none");
    EXPECT_EQ(starved["mesh_index"], "none");
}

TEST_F(BakeCommand, RadiusAppliesToALevelThatNamesNoAgent) {
    write("bare.json", R"({"floors": [{"outline": [[0, 0], [4, 0], [4, 4], [0, 4]]}]})");
    EXPECT_EQ(ask("bake bare.json --radius 1")["agents"][0]["nodes"], 4);
}

TEST_F(BakeCommand, CapsTheReadableListOfIslands) {
    write("cells.map", "type octile\nheight 1\nwidth 15\nmap\n.@.@.@.@.@.@.@.\n");
    EXPECT_THAT(wend("bake cells.map").out, HasSubstr("and 3 more"));
    EXPECT_EQ(ask("info cells.wend")["agents"][0]["islands"].size(), 8);
}

TEST_F(BakeCommand, ABadLevelIsNamedByLineAndLeavesThePreviousOutputWhole) {
    write("bad.level.json", misspelt_material);
    write("bad.wend", "previous");
    expect_refusal("bake bad.level.json", 1, "bad.level.json:3: error: wall 1");
    EXPECT_EQ(read("bad.wend"), "previous");
    EXPECT_THAT(files(), ElementsAre("bad.level.json", "bad.wend", "house.level.json"));
}

TEST_F(BakeCommand, WarningsGoToStandardErrorAndIntoTheReport) {
    write("odd.json", misspelt_key);
    const Outcome outcome = wend("bake odd.json --json");
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_THAT(outcome.err, StartsWith("odd.json:2: warning: "));
    EXPECT_EQ(outcome.json()["warnings"][0]["line"], 2);
}

TEST_F(BakeCommand, RefusesToOverwriteItsSourceUnderAnyName) {
    ASSERT_EQ(shell("ln -s house.level.json alias").exit, 0);
    expect_refusal("bake house.level.json -o ./house.level.json", 2, "would overwrite");
    expect_refusal("bake house.level.json -o alias", 2, "would overwrite");
    EXPECT_EQ(read("house.level.json"), house);
}

TEST_F(BakeCommand, NamesAFileThatItCannotReadOrWrite) {
    expect_refusal("bake absent.json", 1, "absent.json: error: cannot read");
    expect_refusal("bake house.level.json -o absent/house.wend", 1, "absent/house.wend: error: cannot write");
}

TEST_F(BakeCommand, AFileNameThatIsNotUtf8StillGivesJson) {
    EXPECT_EQ(ask("bake house.level.json -o 'caf\xE9.wend'")["output"], "caf\xEF\xBF\xBD.wend");
}

TEST_F(CheckCommand, GoesOnPastBadFilesAndWritesNothing) {
    write("bad.json", misspelt_material);
    write("odd.json", misspelt_key);
    write("cut.wend", read("house.wend").substr(0, 500));
    const std::vector<std::string> before = files();

    const Outcome outcome = wend("check bad.json cut.wend odd.json house.wend");
    EXPECT_EQ(outcome.exit, 1);
    EXPECT_EQ(outcome.out, "bad.json: 1 error\ncut.wend: 1 error\nodd.json: ok, 1 warning\nhouse.wend: ok\n");
    EXPECT_THAT(outcome.err, StartsWith("bad.json:3: error: "));
    EXPECT_THAT(outcome.err, HasSubstr("\ncut.wend: error: "));
    EXPECT_EQ(files(), before);
}

TEST_F(CheckCommand, GivesALineOfJsonForEachFile) {
    write("bad.json", misspelt_material);
    const std::vector<Json> verdicts = wend("check house.level.json bad.json --json").lines();
    ASSERT_EQ(verdicts.size(), 2);
    EXPECT_EQ(verdicts[0]["ok"], true);
    EXPECT_EQ(verdicts[1]["ok"], false);
    EXPECT_EQ(verdicts[1]["errors"][0]["line"], 3);
}

TEST_F(InfoCommand, ListsSectionsFloorsAndAgents) {
    const Json info = ask("info house.wend");
    std::vector<std::string> tags;
    for (const Json& section : info["sections"]) tags.push_back(section["tag"]);
    EXPECT_THAT(tags, ElementsAre("CTLG", "SPCE", "GRPH", "GIDX", "MESH", "MIDX", "RCRD"));
    EXPECT_EQ(info["floors"][1], Json::parse(R"({"name": "attic", "min": [-10, 0], "max": [-4, 5]})"));
    EXPECT_THAT(wend("info house.wend").out, HasSubstr("agent \"ox\", radius 0.9\n"));
}

TEST_F(InfoCommand, RefusesWhatIsNotBaked) {
    write("empty.wend", "");
    expect_refusal("info empty.wend", 1, "empty.wend: error: this is not a .wend file");
    expect_refusal("info absent.wend", 1, "cannot read");
    expect_refusal("info house.level.json", 1, "bake it first");
}

}  // namespace
}  // namespace wend::cli
