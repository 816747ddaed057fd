#pragma once

#include <cstdlib>

#include <gtest/gtest.h>

#include <wend/nav/pathfinder.hpp>

#include "public_maps.hpp"

namespace wend::test {

/// At most `count` rows, evenly spread; or all of them if WEND_EVERY_ROW is set.
inline std::vector<PublicMap::Row> sample(std::span<const PublicMap::Row> rows, std::size_t count) {
    return spread(rows, std::getenv("WEND_EVERY_ROW") ? rows.size() : count);
}

/// Each row's path on the navmesh has the row's length, to within `share` of it plus 1e-5. A sample of them are also
/// found in slices, which must give the same points.
inline void expect_mesh_lengths(const Level& level, std::span<const PublicMap::Row> rows, double share) {
    const Scene scene{level};
    Pathfinder finder{scene};
    Path whole;
    for (const auto& [from, to, length] : rows) {
        finder.find(from, to, whole);
        ASSERT_NEAR(whole.status == PathStatus::found ? whole.length : -1, length, share * length + 1e-5)
            << from.x << "," << from.y << " to " << to.x << "," << to.y << ": " << to_string(whole.status);
    }
    Path sliced;
    for (const auto& [from, to, length] : sample(rows, 30)) {
        finder.find(from, to, whole);
        finder.begin(from, to);
        while (finder.advance(7, sliced) == PathStatus::searching) {
        }
        ASSERT_TRUE(sliced.points == whole.points) << from.x << "," << from.y << " to " << to.x << "," << to.y;
    }
}

}  // namespace wend::test
