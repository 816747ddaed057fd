#include <filesystem>
#include <fstream>

#include <gtest/gtest.h>

#include <wend/import/read_level.hpp>

#include "support/levels.hpp"
#include "support/published_lengths.hpp"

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

/// Many of the ends lie on walls and corners, some where two walls touch.
class AnyAngle : public testing::TestWithParam<Benchmark> {
protected:
    /// Of a length. The arena's table has six digits.
    static constexpr double tolerance = 1e-5;

    void SetUp() override {
        const std::filesystem::path folder = std::filesystem::path{WEND_ROOT} / "../shared/data/anyangle";
        std::ifstream table{folder / GetParam().table};
        if (!table) GTEST_SKIP() << folder / GetParam().table << " is missing";

        for (std::string skipped; std::getline(table, skipped);) {
            for (int i = 0; i < GetParam().leading_columns; ++i) table >> skipped;
            PublicMap::Row row;
            if (table >> row.from.x >> row.from.y >> row.to.x >> row.to.y >> row.length) rows.push_back(row);
        }
        ASSERT_EQ(rows.size(), GetParam().rows);
        source::Diagnostics diagnostics;
        level = source::read_level((folder / GetParam().level).string(), diagnostics).value();
    }

    source::Level level;
    std::vector<PublicMap::Row> rows;
};

TEST_P(AnyAngle, SoundDistancesMatchEveryPublishedLength) {
    const Scene scene{baked(level, {.quick = true})};
    Hearing hearing{scene};
    for (const auto& [from, to, length] : rows) {
        ASSERT_NEAR(hearing.hear(from, to).distance, length, tolerance * length)
            << from.x << "," << from.y << " to " << to.x << "," << to.y;
    }
}

TEST_P(AnyAngle, MeshPathsMatchEveryPublishedLength) {
    expect_mesh_lengths(baked(level), rows, tolerance);
}

TEST_P(AnyAngle, MeshPathsMatchWithNoIndex) {
    expect_mesh_lengths(baked(level, {.quick = true}), sample(rows, 250), tolerance);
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
