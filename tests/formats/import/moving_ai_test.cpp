#include <algorithm>
#include <filesystem>

#include <gmock/gmock.h>

#include <wend/import/moving_ai.hpp>
#include <wend/import/read_level.hpp>
#include <wend/source/check.hpp>

#include "formats/source/messages.hpp"

namespace wend::source {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string header = "type octile\nheight 2\nwidth 4\nmap\n";

Messages refusal(const std::string& text) {
    Diagnostics diagnostics;
    EXPECT_FALSE(parse_moving_ai(text, diagnostics));
    return messages(diagnostics);
}

TEST(MovingAi, AMapIsOneFloorOfUnitTilesForAPointAgent) {
    Diagnostics diagnostics;
    const std::optional<Level> level = parse_moving_ai(header + ".GS@\nOTW.\n", diagnostics);
    ASSERT_TRUE(level && check(*level, diagnostics));
    ASSERT_EQ(level->agents.size(), 1U);
    ASSERT_EQ(level->floors.size(), 1U);
    EXPECT_EQ(level->agents[0].radius, 0.0);
    EXPECT_THAT(level->floors[0].outline, ElementsAre(Vec2{0, 0}, Vec2{4, 0}, Vec2{4, 2}, Vec2{0, 2}));

    const Tiles& tiles = level->floors[0].tiles.at(0);
    EXPECT_EQ(tiles.origin, (Vec2{0, 0}));
    EXPECT_EQ(tiles.size, (Vec2{1, 1}));
    EXPECT_EQ(tiles.width, 4U);
    EXPECT_EQ(tiles.solid, (std::vector{false, false, false, true, true, true, true, false}));
}

TEST(MovingAi, ForgivesHowAFileWasSavedOrTyped) {
    Diagnostics diagnostics;
    const auto level =
        parse_moving_ai("\uFEFF\r\nType  OCTILE\r\nWidth\t2 \r\nheight 2\r\nMAP\r\n.@ \r\n\r\n@.", diagnostics);
    ASSERT_TRUE(level);
    EXPECT_EQ(level->floors.at(0).tiles.at(0).solid, (std::vector{false, true, true, false}));
}

TEST(MovingAi, AHugeClaimIsRefusedAtTheHeader) {
    EXPECT_THAT(refusal("height 1000000000\nwidth 1\nmap\n"),
                ElementsAre(HasSubstr("line 1: error: the map's height")));
    EXPECT_THAT(refusal("height 99999999999999999999\n"), ElementsAre(HasSubstr("from 1 to 64000000")));
    EXPECT_THAT(refusal("height 65536\nwidth 65536\nmap\n"), ElementsAre(HasSubstr("the limit is 64000000 tiles")));
}

TEST(MovingAi, AWrongHeaderIsExplained) {
    EXPECT_THAT(refusal(""), ElementsAre(HasSubstr("ends before its map begins")));
    EXPECT_THAT(refusal("version 1\n"), ElementsAre(HasSubstr(R"(starts with the lines "type octile")")));
    EXPECT_THAT(refusal("type hex\n"), ElementsAre(HasSubstr(R"(only "octile")")));
    EXPECT_THAT(refusal("width 2\nmap\n"), ElementsAre(HasSubstr("has no height")));
    EXPECT_THAT(refusal("width 2\nwidth 3\n"), ElementsAre(HasSubstr("given twice")));
    for (const std::string width : {"", "0", "-4", "4.5", "four"}) {
        EXPECT_THAT(refusal("width " + width), ElementsAre(HasSubstr("give a whole number"))) << width;
    }
}

TEST(MovingAi, EachWrongRowIsReportedAtItsLine) {
    EXPECT_THAT(refusal(header + "...\n..#.\n"), ElementsAre(HasSubstr("line 5: error: row 1 is 3 wide"),
                                                             HasSubstr(R"(line 6: error: row 2 has "#" in column 3)")));
}

TEST(MovingAi, TheRowsMustNumberTheHeight) {
    EXPECT_THAT(refusal(header + "....\n"), ElementsAre(HasSubstr("ends after 1 of its 2 rows")));
    EXPECT_THAT(refusal(header + "....\n....\n....\n"), ElementsAre(HasSubstr("line 7: error: the map goes on")));
}

TEST(MovingAi, ReadsEveryPublishedMap) {
    const std::filesystem::path folder = WEND_ROOT "/../shared/data/movingai";
    if (!exists(folder)) GTEST_SKIP() << "needs the benchmark maps in " << folder;

    std::ptrdiff_t open_in_arena = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        const std::filesystem::path& path = entry.path();
        if (path.extension() != ".map") continue;
        Diagnostics diagnostics{path.string()};
        const Level level = read_level(path.string(), diagnostics).value_or(Level{});
        check(level, diagnostics);
        ASSERT_THAT(messages(diagnostics), IsEmpty());
        const std::vector<bool>& solid = level.floors[0].tiles[0].solid;
        if (path.stem() == "arena") open_in_arena = std::count(solid.begin(), solid.end(), false);
    }
    EXPECT_EQ(open_in_arena, 2054);  // the area of the mesh published for that map
}

}  // namespace
}  // namespace wend::source
