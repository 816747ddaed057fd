#pragma once

#include <wend/space/level.hpp>

#include "support/public_maps.hpp"

namespace wend::test {

/// What a moving blocker costs, in mean microseconds.
struct BlockerTimes {
    struct Query {
        double shared_pass = 0;  ///< What the first query after a move takes beyond the same query asked again.
        double again = 0;
    };

    double move = 0;
    Query diverted;  ///< A crate the size of a cell stands half way along the best route.
    Query sealed;    ///< A bar shuts the goal into a corner of the walls, near the row's own goal.
};

/// One of `blockers` moves. The rest are crates that stand on open cells drawn at random. `level` is `tiles`, baked.
BlockerTimes time_blockers(const Level& level, const source::Tiles& tiles, std::span<const PublicMap::Row> rows,
                           std::size_t blockers);

}  // namespace wend::test
