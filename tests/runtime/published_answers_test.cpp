#include <cstdlib>

#include <gtest/gtest.h>

#include <wend/baked/internal/level_file.hpp>

#include "support/boost_grid.hpp"
#include "support/levels.hpp"
#include "support/on_graph.hpp"
#include "support/public_maps.hpp"

namespace wend::test {
namespace {

class Published : public testing::TestWithParam<PublicMap> {
protected:
    void SetUp() override {
        if (!GetParam().is_present()) GTEST_SKIP() << GetParam().file() << " is missing";
    }

    /// About `count` rows, evenly spread; or all of them if WEND_EVERY_ROW is set.
    static std::vector<PublicMap::Row> sample(const std::vector<PublicMap::Row>& rows, std::size_t count) {
        const std::size_t stride = std::getenv("WEND_EVERY_ROW") ? 1 : rows.size() / count + 1;
        std::vector<PublicMap::Row> chosen;
        for (std::size_t i = 0; i < rows.size(); i += stride) chosen.push_back(rows[i]);
        return chosen;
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

TEST_P(Published, GridLengthsMatchWithTheIndex) {
    const Level level = baked(GetParam().read());
    const baked::GraphIndex& index = level.baked().indexes.front();
    EXPECT_LE(stored_size(index), 32'000'000);
    EXPECT_EQ(index.labels.empty(), GetParam().name == "random512-10-0");
    const baked::Navgraph& graph = level.baked().graphs.front();
    EXPECT_LE(stored_size(graph), 16 * graph.nodes.size());

    const std::vector<PublicMap::Row> rows = grid_rows();
    expect_grid_lengths(level, index.labels.empty() ? sample(rows, 400) : rows);
}

TEST_P(Published, GridLengthsMatchWithNoIndex) {
    expect_grid_lengths(baked(GetParam().read(), {.quick = true}), sample(grid_rows(), 80));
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
