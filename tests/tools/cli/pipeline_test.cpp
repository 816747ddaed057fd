// `wend bake` as a build pipeline uses it, and `wend import`.

#include "command.hpp"

namespace wend::cli {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view level_with_misspelt_key = R"({"floors": [{"outline": [[0, 0], [4, 0], [4, 4], [0, 4]],
    "wals": []}]})";

constexpr std::string_view tileset = R"(<tileset name="brick" tilewidth="16" tileheight="16" tilecount="1" columns="1">
<tile id="0"><properties><property name="isSpike" type="bool" value="true"/></properties></tile></tileset>)";

std::string map_with_layer(const std::string& name) {
    return R"(<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="../砖 块.tsx"/><layer width="3" height="2" name=")" +
           name + R"("><data encoding="csv">1,1,0,0,0,0</data></layer></map>)";
}

/// The folder "my maps" holds a level of our own, and further down a Tiled map whose tileset lies above it.
class Pipeline : public Command {
protected:
    void SetUp() override {
        Command::SetUp();
        ASSERT_EQ(shell("mkdir -p 'my maps/城 镇' && mv house.level.json 'my maps'").exit, 0);
        write("my maps/砖 块.tsx", tileset);
        write(town, map_with_layer("Walls"));
    }

    /// Each level's status, from a run that must end with that code.
    std::vector<std::string> statuses(const std::string& options = "", int exit = 0) const {
        const Outcome outcome = wend("bake 'my maps' -o out --json " + options);
        EXPECT_EQ(outcome.exit, exit) << outcome.err;
        std::vector<std::string> found;
        for (const Json& line : outcome.lines()) found.push_back(line["status"]);
        return found;
    }

    std::string outputs() const { return shell("cd out && find . -name '*.wend' | LC_ALL=C sort").out; }

    const std::string town = "my maps/城 镇/town.tmx";
};

TEST_F(Pipeline, MirrorsAFolderAndGoesOnPastABadSource) {
    write("my maps/bad.level.json", R"({"floors": 3})");
    write("my maps/tiles.json", R"({"type": "tileset", "name": "t", "tilewidth": 8, "tileheight": 8, "tilecount": 1})");
    const Outcome outcome = wend("bake 'my maps' -o out --jobs 3");
    EXPECT_EQ(outcome.exit, 1);
    EXPECT_THAT(outcome.err, HasSubstr("my maps/bad.level.json:1: error: "));
    EXPECT_THAT(outcome.out, HasSubstr("2 baked, 1 failed, 1 passed over"));
    EXPECT_EQ(outputs(), "./house.wend\n./城 镇/town.wend\n");
    EXPECT_EQ(wend("bake 'my maps' -o out").err, outcome.err) << "what is remembered is said again";
    EXPECT_EQ(wend("check 'my maps' --json").lines().size(), 3);
}

TEST_F(Pipeline, PassesOverBackupsAndWhatIsExcludedButNotAMisspeltLevel) {
    ASSERT_EQ(shell("mkdir -p 'my maps/world/backups' 'my maps/rules'").exit, 0);
    for (const std::string name : {"world.ldtk", "world/backups/a.ldtk", "rules/a.tmx"}) write("my maps/" + name, "?");
    EXPECT_THAT(statuses("--exclude 'w*d.l*' --exclude 'my maps/rules/'"), ElementsAre("baked", "baked"));
    write("my maps/z.json", R"({"flors": [{"outline": [[0, 0], [4, 0], [4, 4]]}]})");
    EXPECT_THAT(statuses("--exclude 'w*d.l*' --exclude rules", 1), ElementsAre("skipped", "failed", "skipped"));
}

TEST_F(Pipeline, SettingsTooFarAboveLeaveABakeUpToDate) {
    ASSERT_EQ(shell("mkdir -p 1/2/3/4/5 && mv 'my maps' 1/2/3/4/5").exit, 0);
    write("wend.json", "{}");
    ASSERT_EQ(wend("bake 1").exit, 0);
    EXPECT_EQ(wend("bake 1 --stale").exit, 0);
}

TEST_F(Pipeline, SettingsThatNoMapReadsAreWarnedOf) {
    write("my maps/城 镇/town.wend.json", "{}");
    EXPECT_EQ(wend("check 'my maps' --strict").exit, 0);
    write(town + ".wend.json", "{}");
    EXPECT_EQ(wend("check 'my maps'").exit, 0);
    EXPECT_THAT(wend("bake 'my maps'").err, HasSubstr("town.tmx.wend.json: warning: no map reads these settings"));
    EXPECT_EQ(wend("check 'my maps' --strict").exit, 1);
}

TEST_F(Pipeline, ImportKeepsAFileThatHasBeenEdited) {
    const std::string call = "import '" + town + "'";
    write("my maps/城 镇/town.level.json", "edited");
    expect_refusal(call, 1, "--force");
    EXPECT_EQ(read("my maps/城 镇/town.level.json"), "edited");
    EXPECT_EQ(wend(call + " --force").exit, 0);
    EXPECT_EQ(wend(call).exit, 0);
}

TEST_F(Pipeline, SkipsByContentAndSettings) {
    EXPECT_THAT(statuses(), ElementsAre("baked", "baked"));
    write("my maps/砖 块.tsx", tileset);
    EXPECT_THAT(statuses("--jobs 1"), ElementsAre("skipped", "skipped"));
    write("my maps/砖 块.tsx", std::string{tileset} + '\n');
    EXPECT_THAT(statuses(), ElementsAre("skipped", "baked"));
    write("out/house.wend", read("out/house.wend").replace(400, 4, "oops"));
    EXPECT_THAT(statuses(), ElementsAre("baked", "skipped"));
    write("wend.json", R"({"solid": ["layer:Walls"]})");
    EXPECT_EQ(statuses().at(1), "baked") << "settings have appeared in a folder above";
    EXPECT_THAT(statuses("--force"), ElementsAre("baked", "baked"));
    EXPECT_THAT(statuses("--quick"), ElementsAre("baked", "baked"));
}

TEST_F(Pipeline, ARefusalIsForgottenWhenItsCauseIsMended) {
    ASSERT_EQ(shell("rm 'my maps/砖 块.tsx'").exit, 0);
    EXPECT_THAT(statuses("", 1), ElementsAre("baked", "failed"));
    write("my maps/砖 块.tsx", tileset);
    write(town, map_with_layer("Walls"));
    EXPECT_THAT(statuses(), ElementsAre("skipped", "baked"));
    write(town, map_with_layer("Hedge"));
    EXPECT_THAT(statuses("", 1), ElementsAre("skipped", "failed"));
    EXPECT_THAT(statuses("--solid layer:Hedge"), ElementsAre("baked", "baked"));
    EXPECT_EQ(shell("ls -A out").out.find(".wend-refusals"), std::string::npos);
}

TEST_F(Pipeline, TheBytesDoNotDependOnWhereOrHowASourceIsBaked) {
    write("my maps/odd.json", level_with_misspelt_key);
    ASSERT_EQ(shell("mkdir -p a/b && cp -R 'my maps' a/b/copy").exit, 0);
    ASSERT_EQ(wend("bake 'my maps' -o out --jobs 1").exit, 0);
    ASSERT_EQ(wend("bake \"$PWD/a/b/copy\" -o a/far --jobs 4").exit, 0);
    EXPECT_EQ(shell("diff -r out a/far").exit, 0);
    ASSERT_EQ(shell("cd 'my maps/城 镇' && '" WEND_COMMAND "' bake town.tmx").exit, 0);
    EXPECT_EQ(read("my maps/城 镇/town.wend"), read("out/城 镇/town.wend"));
    EXPECT_THAT(wend("bake a/b/copy -o out").out, HasSubstr("\n3 up to date\n"));
}

TEST_F(Pipeline, RefusesTwoSourcesWithOneOutput) {
    write("my maps/house.json", level_with_misspelt_key);
    const Outcome outcome = wend("bake 'my maps' 'my maps/house.json' -o out");
    EXPECT_EQ(outcome.exit, 1);
    EXPECT_THAT(outcome.err, HasSubstr(R"("out/house.wend" is also that of "my maps/house.level.json")"));
    EXPECT_EQ(outputs(), "./城 镇/town.wend\n");
    expect_refusal("bake 'my maps' -o all.wend", 2, "-o must be a folder");
    expect_refusal("bake '" + town + "' -o 'my maps/砖 块.tsx'", 1, "would overwrite a file that is read");
    expect_refusal("bake out", 1, "there is no level here");
}

TEST_F(Pipeline, ASkippedBakeRepeatsItsWarningsAndStrictFailsOnThem) {
    write("odd.json", level_with_misspelt_key);
    expect_refusal("bake odd.json --strict", 1, "--strict allows no warnings");
    EXPECT_THAT(files(), ElementsAre("my maps", "odd.json"));

    const Outcome first = wend("bake odd.json --json");
    const Outcome second = wend("bake odd.json --json");
    EXPECT_EQ(second.json()["status"], "skipped");
    EXPECT_THAT(second.err, HasSubstr("odd.json:2: warning: "));
    EXPECT_EQ(second.err, first.err);
    for (const char* key : {"warnings", "agents", "bytes"}) EXPECT_EQ(second.json()[key], first.json()[key]) << key;
    expect_refusal("bake odd.json --strict", 1, "--strict allows no warnings");
    EXPECT_EQ(wend("check odd.json --strict").exit, 1);
}

TEST_F(Pipeline, StaleSaysWhyAndWritesNothing) {
    EXPECT_THAT(statuses("--stale", 1), ElementsAre("stale", "stale"));
    EXPECT_THAT(files(), ElementsAre("my maps"));
    statuses();
    EXPECT_THAT(statuses("--stale"), ElementsAre("skipped", "skipped"));
    write("my maps/砖 块.tsx", std::string{tileset} + '\n');
    EXPECT_THAT(wend("bake 'my maps' -o out --stale").out, HasSubstr("砖 块.tsx\" has changed"));
    EXPECT_THAT(statuses("--stale", 1), ElementsAre("skipped", "stale"));
}

TEST_F(Pipeline, TheDepfileListsEveryFileReadEvenIfNothingIsBaked) {
    for (const char* status : {"baked", "skipped"}) {
        write("deps", "");
        EXPECT_EQ(ask("bake '" + town + "' -o 'a#$.wend' --depfile deps")["status"], status);
        EXPECT_THAT(read("deps"), testing::StartsWith(R"(a\#$$.wend: \
  my\ maps/城\ 镇/town.tmx \
  my\ maps/砖\ 块.tsx
)"));
    }
    expect_refusal("bake '" + town + "' --depfile '" + town + "'", 1, "would overwrite");
}

TEST_F(Pipeline, WatchBakesWhatIsSavedOrAdded) {
    const Outcome outcome = shell("'" WEND_COMMAND R"(' bake 'my maps' -o out --watch >log 2>notes & watcher=$!
        await() { for i in $(seq 400); do test $(grep -c ^baked log) = $1 && return; sleep 0.05; done; false; }
        : >>log; await 2 && echo >>'my maps/砖 块.tsx' && await 3 &&
            cp 'my maps/城 镇/town.tmx' 'my maps/城 镇/new.tmx' && await 4
        seen=$?; kill $watcher; grep ^baked log | tail -2; exit $seen)");
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_THAT(outcome.out, testing::ContainsRegex("town.tmx to .*new.tmx to "));
    EXPECT_THAT(read("log"), Not(HasSubstr("skipped")));
}

TEST_F(Pipeline, EveryVerbThatImportsTellsItsRulesAndWhatWasUnmapped) {
    write(town, map_with_layer("Hedge"));
    for (const std::string verb : {"bake", "check", "import"}) {
        const std::string call = verb + " '" + town + "' --solid layer:Hedge";
        EXPECT_THAT(wend(call).out, HasSubstr("layer:Hedge took 2\n")) << verb;
        const Json report = ask(call);
        EXPECT_EQ(report["rules"], Json::parse(R"([{"rule": "layer:Hedge", "count": 2, "automatic": false}])")) << verb;
        EXPECT_THAT(report["unmapped"].dump(), HasSubstr("isSpike")) << verb;
    }
    EXPECT_EQ(ask("bake 'my maps/城 镇/town.level.json' -o again.wend")["agents"][0]["nodes"], 4);
    expect_refusal("import 'my maps/house.level.json'", 2, "would overwrite");
}

TEST_F(Pipeline, ALinearWorldGivesAFileForEachLevel) {
    const auto level = [](const std::string& name) {
        return R"({"identifier": ")" + name + R"(", "iid": ")" + name + R"(", "worldX": -1, "worldY": -1,
            "pxWid": 32, "pxHei": 16, "layerInstances": [{"__identifier": "Walls", "__type": "IntGrid", "__cWid": 2,
            "__cHei": 1, "__gridSize": 16, "layerDefUid": 1, "intGridCsv": [1, 0]}]})";
    };
    write("run.ldtk", R"({"jsonVersion": "1.5.3", "worldLayout": "LinearHorizontal", "defs": {"layers": [{"uid": 1,
        "identifier": "Walls", "__type": "IntGrid", "intGridValues": [{"value": 1, "identifier": "wall"}]}]},
        "levels": [)" + level("One") +
                          ',' + level("Two/b") + "]}");
    expect_refusal("bake run.ldtk -o run.wend", 1, R"(choose from "One", "Two/b" with --level)");
    expect_refusal("import run.ldtk -o run.level.json", 1, R"(choose from "One", "Two/b" with --level)");
    EXPECT_THAT(wend("bake run.ldtk -o out/").out, HasSubstr("\n2 baked\n"));
    EXPECT_EQ(outputs(), "./run.One.wend\n./run.Two_b.wend\n");
    EXPECT_THAT(wend("bake run.ldtk -o out").out, HasSubstr("\n2 up to date\n"));
    ASSERT_EQ(shell("rm out/run.Two_b.wend").exit, 0);
    EXPECT_THAT(wend("bake run.ldtk -o out").out, HasSubstr("to out/run.Two_b.wend"));
    EXPECT_EQ(ask("bake run.ldtk --level One -o one.wend")["agents"][0]["nodes"], 1);
    EXPECT_EQ(wend("import run.ldtk --json").lines().at(1)["output"], "run.Two_b.level.json");
}

}  // namespace
}  // namespace wend::cli
