#pragma once

#include "surveyor.hpp"

namespace wend::bake {

struct Seed {
    Position at;  ///< If the marker is on a wall, a hair off it, in the first open sector from +x toward +y.
    std::string name;
    int line = 0;
};

std::vector<Seed> list_seeds(const Job& job, const Surveyor& surveyor);

}  // namespace wend::bake
