#pragma once

#include <span>

#include "support/public_maps.hpp"

namespace wend::test {

/// A query, and a door that lies across its best route without cutting it off.
struct Diversion {
    PublicMap::Row row;  ///< With the length while the door is open.
    DoorId door;
};

/// Adds a door to `level` for each of about `count` rows, evenly spread through the scenario. Each runs from wall to
/// wall at the narrowest place, in the middle half of the row's best route, that leaves another way round.
std::vector<Diversion> add_doors_across(source::Level& level, std::span<const PublicMap::Row> rows, std::size_t count);

}  // namespace wend::test
