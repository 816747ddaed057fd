// The Tiled and LDtk files of ../shared/data, which a bare clone does not have.

#include <filesystem>
#include <fstream>
#include <map>
#include <random>

#include <gmock/gmock.h>

#include <wend/import/read_level.hpp>
#include <wend/source/write_level_json.hpp>

#include "support/levels.hpp"

namespace wend::test {
namespace {

using source::Diagnostics;
using source::Reading;

const std::string data = WEND_ROOT "/../shared/data/";

class RealMaps : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(data + "tiled")) GTEST_SKIP() << data << "tiled is missing";
    }
};

struct MarkedMap {
    std::string file;
    std::vector<std::string> rules;  ///< What its makers meant.
    double area = 0;                 ///< Of open space, in square pixels, over all its levels.
};

const std::vector<MarkedMap> marked_maps{
    {"ldtk/bevy_ecs_ldtk/tile-based-game.ldtk", {"intgrid:Walls=1"}, 100'864},
    {"ldtk/nuclear-blaze/world.ldtk", {"intgrid:Collisions=1"}, 963'584},
    {"ldtk/samples/AutoLayers_1_basic.ldtk", {"intgrid:IntGrid_layer=1"}, 30'592},
    {"ldtk/samples/Entities.ldtk", {"intgrid:Collisions=1"}, 104'960},
    {"ldtk/samples/SeparateLevelFiles.ldtk", {"intgrid:IntGrid=1"}, 159'744},
    {"ldtk/samples/Test_file_for_API_showing_all_features.ldtk", {"intgrid:IntGrid_with_rules=1"}, 488'384},
    {"ldtk/samples/Typical_2D_platformer_example.ldtk", {"intgrid:Collisions=1,3"}, 211'200},
    {"ldtk/samples/Typical_TopDown_example.ldtk", {"intgrid:Collisions=1"}, 169'216},
    {"ldtk/samples/WorldMap_GridVania_layout.ldtk", {"intgrid:Collisions=1"}, 1'657'344},
    {"ldtk/tests/0.5.0 demo.ldtk", {"intgrid:Collisions=1"}, 162'304},
    {"ldtk/tests/multiWorldsTest.ldtk", {"intgrid:IntGrid=1"}, 1'271'808},
    {"tiled/bevy_ecs_tiled/demo_platformer/demo.tmx", {"shapes in Terrain"}, 2'366'985},
    {"tiled/bevy_ecs_tiled/maps/hexagonal/finite_flat_top_even.tmx", {"shapes"}, 1'019'197},
    {"tiled/bevy_ecs_tiled/maps/isometric/finite_diamond.tmx", {"shapes"}, 1'075'859},
    {"tiled/bevy_ecs_tiled/maps/orthogonal/group_layers.tmx", {"shapes", "layer:Collisions"}, 33'485},
    {"tiled/bevy_ecs_tiled/maps/orthogonal/infinite.tmx", {"shapes", "layer:Collisions"}, 868'452},
    {"tiled/bevy_ecs_tiled/maps/orthogonal/multiple_layers_with_colliders.tmx", {"shapes", "layer:Colliders"}, 345'194},
    {"tiled/dottiled/DotTiled.Examples/DotTiled.Example.Raylib/assets/world.tmx", {"layer:Collisions"}, 505'861},
    {"tiled/dottiled/DotTiled.Tests/TestData/Maps/vinhui-firstgid-problem-map/vinhui-firstgid-problem-map.tmj",
     {"shapes"},
     1'761'632},
    {"tiled/phaser-tutorials/post-1/assets/tilemaps/tuxemon-town.json", {"property:collides=true"}, 930'816},
    {"tiled/phaser-tutorials/post-1/assets/tilemaps/tuxemon-town.tmx", {"property:collides=true"}, 930'816},
    {"tiled/phaser-tutorials/post-2/assets/tilemaps/platformer.tmx", {"property:collides=true"}, 595'968},
    {"tiled/phaser-tutorials/post-5/assets/tilemaps/level.json", {"property:collides=true", "shapes"}, 1'482'334},
    {"tiled/rs-tiled/templates/example.tmx", {"class:wall"}, 3'382'016},
    {"tiled/themanaworld/maps/001-1.tmx", {"layer:Collision"}, 4'849'664},
    {"tiled/themanaworld/maps/007-2.tmx", {"layer:Collision"}, 216'064},
    {"tiled/tiled-examples/forest/forest.tmx", {"layer:platforms"}, 158'208},
    {"tiled/tiled-examples/perspective_walls.tmx", {"layer:Walls*"}, 909'106},
    {"tiled/tiled-examples/sticker-knight/map/sandbox.tmx", {"property:bodyType=static"}, 3'195'968},
    {"tiled/tileson/issues/Preluda3.json", {"shapes"}, 2'526'480},
    {"tiled/tileson/ultimate_test.tmx", {"shapes"}, 86'768},
    {"tiled/tileson/ultimate_test_v1.5.tmj", {"shapes"}, 84'464},
    {"tiled/tileson/ultimate_test_v1.9.json", {"shapes"}, 84'464},
    {"tiled/tmxlite/maps/platform.tmx", {"layer:Objects"}, 31'522'284},
    {"tiled/tuxemon/maps/taba_town.tmx", {"class:collision"}, 654'592},
};

/// Where the conventions give another area, and the code of the warning that says so.
struct Departure {
    double area = 0;
    std::string code;
};
const std::map<std::string, Departure> departures{
    {"tiled/phaser-tutorials/post-2/assets/tilemaps/platformer.tmx", {654'204, "shapes-in-solid-tile"}},
    {"tiled/tmxlite/maps/platform.tmx", {32'612'352, "shapes-left"}},
};

/// With every door open.
double open_area(Reading reading) {
    double area = 0;
    for (auto& [name, level] : reading.levels) {
        level.agents = {{"point", 0}};
        for (source::Floor& floor : level.floors) {
            floor.doors.clear();
            floor.switches.clear();
        }
        area += MeshQueries{Scene{baked(level, {.quick = true})}}.walkable_area();
    }
    return area;
}

TEST_F(RealMaps, EachHasItsAreaByItsMakersRuleAndByConventionOrElseAWarning) {
    for (const auto& [file, rules, area] : marked_maps) {
        Diagnostics diagnostics;
        EXPECT_NEAR(open_area(source::read_source(data + file, {rules}, diagnostics)), area, 1) << file;
        Diagnostics by_convention;
        const double automatic = open_area(source::read_source(data + file, {}, by_convention));
        EXPECT_FALSE(diagnostics.failed() || by_convention.failed()) << file;
        const auto departure = departures.find(file);
        EXPECT_NEAR(automatic, departure == departures.end() ? area : departure->second.area, 1) << file;
        if (departure == departures.end()) continue;
        EXPECT_THAT(by_convention.all(),
                    testing::Contains(testing::Field(&source::Diagnostic::code, departure->second.code)))
            << file;
    }
}

TEST_F(RealMaps, EveryOtherIsRefusedWithTheRulesThatWouldDo) {
    std::size_t refused = 0;
    for (const char* folder : {"tiled", "ldtk"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator{data + folder}) {
            const std::string path = entry.path().string();
            const auto is_it = [&](const MarkedMap& map) { return data + map.file == path; };
            if (!source::has_source_extension(path) || std::ranges::any_of(marked_maps, is_it)) continue;
            Diagnostics diagnostics;
            if (source::read_source(path, {}, diagnostics).is_other_json) continue;
            ASSERT_TRUE(diagnostics.failed()) << path;
            EXPECT_THAT(diagnostics.all().front().message, testing::ContainsRegex("says what is solid.*--solid"))
                << path;
            ++refused;
        }
    }
    EXPECT_EQ(refused, 30);
}

TEST_F(RealMaps, OneMapInTwoEncodingsOrSyntaxesIsOneLevel) {
    const auto walls_of = [](const std::string& file, const std::string& rule) {
        Diagnostics diagnostics;
        source::Level level = source::read_level(data + "tiled/" + file, diagnostics, {{rule}}).value();
        level.properties.clear();
        return write_level_json(level);
    };
    for (const std::string encoding : {"base64", "base64_zlib", "base64_gzip", "base64_zstandard"}) {
        EXPECT_EQ(walls_of("rs-tiled/tiled_" + encoding + ".tmx", "layer:Tile Layer 1"),
                  walls_of("rs-tiled/tiled_csv.tmx", "layer:Tile Layer 1"));
    }
    const std::string town = "phaser-tutorials/post-1/assets/tilemaps/tuxemon-town";
    EXPECT_EQ(walls_of(town + ".tmx", "property:collides"), walls_of(town + ".json", "property:collides"));
}

TEST_F(RealMaps, LdtksLockedRoomsNeedTheirKeys) {
    Diagnostics diagnostics;
    const std::string folder = testing::TempDir() + "wend-" + std::to_string(std::random_device{}()) + "/";
    std::filesystem::create_directories(folder);
    std::filesystem::copy_file(data + "ldtk/samples/Typical_TopDown_example.ldtk", folder + "a.ldtk");
    std::ofstream{folder + "a.wend.json"} << R"({"classes": {"Player": "seed"}})";
    Scene scene{baked(source::read_level(folder + "a.ldtk", diagnostics).value())};
    std::filesystem::remove_all(folder);
    const Level& level = scene.level();
    ASSERT_EQ(level.catalog().doors.size(), 8);
    for (SwitchId button{0}; level.catalog().switches.has(button); ++button.index) scene.press(button);

    const auto can_fetch = [&](std::string_view item, std::initializer_list<std::string_view> held) {
        std::vector<KeyId> keys;
        for (const std::string_view name : held) keys.push_back(*level.key(name));
        const auto is_it = [&](const Marker& marker) { return marker.properties.text("type") == item; };
        const Position player = level[level[*level.kind("seed")].markers[0]].at;
        Path path;
        return Pathfinder{scene}.find(player, std::ranges::find_if(level.catalog().markers, is_it)->at, path,
                                      {.filter = {.keys = keys}}) == PathStatus::found;
    };
    EXPECT_TRUE(can_fetch("KeyA", {}));
    EXPECT_FALSE(can_fetch("KeyB", {}));
    EXPECT_TRUE(can_fetch("KeyB", {"KeyA"}));
    EXPECT_FALSE(can_fetch("Rifle", {"KeyA"}));
    EXPECT_TRUE(can_fetch("Rifle", {"KeyA", "KeyB"}));
}

}  // namespace
}  // namespace wend::test
