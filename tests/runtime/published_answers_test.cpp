#include <gtest/gtest.h>

#include <wend/baked/internal/level_file.hpp>

#include "support/boost_grid.hpp"
#include "support/levels.hpp"
#include "support/on_graph.hpp"
#include "support/published_lengths.hpp"

namespace wend::test {
namespace {

class Published : public testing::TestWithParam<PublicMap> {
protected:
    void SetUp() override {
        if (!GetParam().is_present()) GTEST_SKIP() << GetParam().file() << " is missing";
    }

    /// 55 rows of battleground list a length that no path on the map has: they are up to 1.42 too short. For those the
    /// answer is Boost.Graph's.
    static std::vector<PublicMap::Row> grid_rows() {
        std::vector<PublicMap::Row> rows = GetParam().grid_rows();
        if (GetParam().name != "battleground") return rows;
        BoostGrid peer{GetParam().read().floors.front().tiles.front()};
        std::size_t corrected = 0;
        for (PublicMap::Row& row : rows) {
            if (const double least = peer.find(row.from, row.to); least > row.length + 0.01) {
                row.length = least;
                ++corrected;
            }
        }
        EXPECT_EQ(corrected, 55);
        return rows;
    }

    static void expect_grid_lengths(const Level& level, const std::vector<PublicMap::Row>& rows) {
        ASSERT_FALSE(rows.empty());
        const bool has_two_decimals = GetParam().folder == "bg512" || GetParam().folder == "wc3maps512";
        const Scene scene{level};
        Pathfinder finder{scene};
        Path whole;
        Path sliced;
        for (const auto& [from, to, length] : rows) {
            ASSERT_EQ(finder.find(from, to, whole, on_graph()), PathStatus::found);
            ASSERT_NEAR(whole.length, length, has_two_decimals ? 0.01 : 1e-5 * length)
                << from.x << "," << from.y << " to " << to.x << "," << to.y;

            finder.begin(from, to, on_graph());
            while (finder.advance(7, sliced) == PathStatus::searching) {
            }
            ASSERT_TRUE(sliced.points == whole.points);
        }
    }
};

TEST_P(Published, PathLengthsMatchWithTheIndex) {
    const Level level = baked(GetParam().read());
    const baked::GraphIndex& index = level.baked().indexes.front();
    EXPECT_LE(stored_size(index), 32'000'000);
    EXPECT_EQ(index.labels.empty(), GetParam().name == "random512-10-0");
    const baked::Navgraph& graph = level.baked().graphs.front();
    EXPECT_LE(stored_size(graph), 16 * graph.nodes.size());

    const std::vector<PublicMap::Row> rows = grid_rows();
    expect_grid_lengths(level, index.labels.empty() ? sample(rows, 400) : rows);
    expect_mesh_lengths(level, GetParam().any_angle_rows(), 1e-6);
}

TEST_P(Published, PathLengthsMatchWithNoIndex) {
    const Level level = baked(GetParam().read(), {.quick = true});
    expect_grid_lengths(level, sample(grid_rows(), 80));
    expect_mesh_lengths(level, sample(GetParam().any_angle_rows(), 80), 1e-6);
}

TEST_P(Published, SoundDistancesMatchTheAnyAngleLengths) {
    const std::vector<PublicMap::Row> rows = sample(GetParam().any_angle_rows(), 400);
    if (rows.empty()) GTEST_SKIP() << "no any-angle lengths are published for this map";

    const Scene scene{baked(GetParam().read(), {.quick = true})};
    Hearing hearing{scene};
    for (const auto& [from, to, length] : rows) {
        ASSERT_NEAR(hearing.hear(from, to).distance, length, 1e-6 * length + 1e-5)
            << from.x << "," << from.y << " to " << to.x << "," << to.y;
    }
}

INSTANTIATE_TEST_SUITE_P(MovingAi, Published, testing::ValuesIn(all_maps()));

}  // namespace
}  // namespace wend::test
