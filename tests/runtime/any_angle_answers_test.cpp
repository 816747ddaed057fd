#include <filesystem>
#include <fstream>

#include <gtest/gtest.h>

#include <wend/import/read_level.hpp>

#include "support/levels.hpp"

namespace wend::test {
namespace {

/// A level of ../shared/data/anyangle, and a table with one heading line whose rows end `x1 y1 x2 y2 length`.
struct Benchmark {
    const char* name;
    const char* level;
    const char* table;
    int leading_columns;
    std::size_t rows;
};

std::ostream& operator<<(std::ostream& out, const Benchmark& benchmark) {
    return out << benchmark.name;
}

class AnyAngle : public testing::TestWithParam<Benchmark> {};

// Many of these ends lie on walls and corners, some where two walls touch.
TEST_P(AnyAngle, SoundDistancesMatchEveryPublishedLength) {
    const std::filesystem::path folder = std::filesystem::path{WEND_ROOT} / "../shared/data/anyangle";
    std::ifstream table{folder / GetParam().table};
    if (!table) GTEST_SKIP() << folder / GetParam().table << " is missing";

    source::Diagnostics diagnostics;
    const Scene scene{
        baked(source::read_level((folder / GetParam().level).string(), diagnostics).value(), {.quick = true})};
    Hearing hearing{scene};
    std::size_t rows = 0;
    for (std::string skipped; std::getline(table, skipped); ++rows) {
        for (int i = 0; i < GetParam().leading_columns; ++i) table >> skipped;
        Position from;
        Position to;
        double length = 0;
        if (!(table >> from.x >> from.y >> to.x >> to.y >> length)) break;
        ASSERT_NEAR(hearing.hear(from, to).distance, length, 1e-5 * length) << "row " << rows + 1;
    }
    EXPECT_EQ(rows, GetParam().rows);
}

INSTANTIATE_TEST_SUITE_P(
    Published, AnyAngle,
    testing::Values(Benchmark{"Triangles", "polyanya/arena.mesh", "polyanya/arena.euclidean.tsv", 0, 160},
                    Benchmark{"Polygons", "polyanya/arena-merged.mesh", "polyanya/arena.euclidean.tsv", 0, 160},
                    Benchmark{"IronHarvest", "iron-harvest/scene_mp_2p_01.mesh",
                              "iron-harvest/scene_mp_2p_01.mesh.scen", 4, 2000},
                    Benchmark{"Gppc", "gppc/AcrosstheCape.map", "gppc/AcrosstheCape.map.scen", 4, 201}));

}  // namespace
}  // namespace wend::test
