#pragma once

#include "surveyor.hpp"

namespace wend::bake {

struct Seed {
    Position at;  ///< Off any wall that its marker is on.
    Subject marker;
};

inline bool is_seed(const source::Marker& marker) {
    return marker.kind == "seed";
}
bool has_seed(const source::Level& level);

/// `at` or, if that is on a wall, a hair off it, in the first open sector from +x toward +y.
Position off_walls(const Position& at, const Surveyor& surveyor, double tolerance);

std::vector<Seed> list_seeds(const Job& job, const Surveyor& surveyor);

}  // namespace wend::bake
