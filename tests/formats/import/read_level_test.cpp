#include <filesystem>
#include <random>

#include <gmock/gmock.h>

#include <wend/base/internal/files.hpp>
#include <wend/import/read_level.hpp>

#include "formats/source/messages.hpp"

namespace wend::source {
namespace {

using testing::HasSubstr;

constexpr std::string_view least_json = R"({"floors": [{}]})";
constexpr std::string_view least_map = "type octile\nheight 1\nwidth 1\nmap\n.\n";

class ReadLevel : public testing::Test {
protected:
    void SetUp() override { std::filesystem::create_directory(folder); }
    void TearDown() override { std::filesystem::remove_all(folder); }

    /// Which reader took the file, or else the first message.
    static std::string outcome(const std::string& path) {
        Diagnostics diagnostics;
        const std::optional<Level> level = read_level(path, diagnostics);
        if (!level) return messages(diagnostics).at(0);
        return level->floors.at(0).tiles.empty() ? "json" : "map";
    }

    std::string outcome(const std::string& name, std::string_view bytes) const {
        EXPECT_TRUE(write_file(folder + name, std::as_bytes(std::span{bytes})));
        return outcome(folder + name);
    }

    std::string folder = testing::TempDir() + "wend-" + std::to_string(std::random_device{}()) + "/";
};

TEST_F(ReadLevel, GoesByTheExtensionInAnyCase) {
    EXPECT_EQ(outcome("old keep 门.level.json", least_json), "json");
    EXPECT_EQ(outcome("keep.map", least_map), "map");
    EXPECT_THAT(outcome("KEEP.JSON", least_map), HasSubstr("not valid JSON"));
    EXPECT_THAT(outcome("KEEP.Map", least_json), HasSubstr("Moving AI map starts with"));
}

TEST_F(ReadLevel, GoesByTheContentOtherwise) {
    EXPECT_EQ(outcome("keep", least_json), "json");
    EXPECT_EQ(outcome("keep.jsonc", "\uFEFF\n// The keep.\n" + std::string{least_json}), "json");
    EXPECT_EQ(outcome("keep.map.txt", least_map), "map");
}

TEST_F(ReadLevel, ABakedFileIsToldApartWhateverItsName) {
    EXPECT_THAT(outcome("keep.wend", "WEND\x01\xFF"), HasSubstr("already baked"));
    EXPECT_THAT(outcome("keep.json", "WEND\x01\xFF"), HasSubstr("already baked"));
}

TEST_F(ReadLevel, AnyOtherFileGetsTheListOfFormats) {
    for (const char* bytes : {"", "hello", "\x89PNG\r\n"}) {
        EXPECT_THAT(outcome("keep.png", bytes), HasSubstr("give a .level.json, .tmx, .tmj, .ldtk, .map"));
    }
}

TEST_F(ReadLevel, AMissingFileOrAFolderIsAnError) {
    EXPECT_THAT(outcome(folder + "lost.json"), HasSubstr("cannot read"));
    EXPECT_THAT(outcome(folder), HasSubstr("cannot read"));
}

}  // namespace
}  // namespace wend::source
