#pragma once

#include "view.hpp"

namespace wend::mesh {

/// A point of a path as a search finds it.
struct Stop {
    Vec2 at;
    LandingId landing;  ///< Set if it is reached by a link: this end of it.
    EdgeId crossing;    ///< Set if the ground changes its cost here: the edge that is left by.
};

/// From the place of the start to the place of the goal.
using Route = std::pmr::vector<Stop>;

}  // namespace wend::mesh
