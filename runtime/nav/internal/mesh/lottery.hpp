#pragma once

#include <wend/core/random.hpp>

#include "surroundings.hpp"

namespace wend::mesh {

/// Draws reachable places, evenly by area. It draws from more than that, and rejects the rest.
class Lottery {
public:
    Lottery(const Visitor& visitor, Surroundings& surroundings, Memory memory)
        : visitor_{visitor},
          surroundings_{surroundings},
          reach_{visitor, memory},
          all_{memory},
          some_{memory},
          tickets_{memory},
          corners_{memory},
          scratch_{memory} {}

    Place draw(Place start, double limit, Rng& rng);

private:
    Place draw_anywhere(const Place& start, Rng& rng);
    Place draw_within(Place start, double limit, Rng& rng);
    Place draw_in(const View& view, const Patch& patch, Rng& rng);
    bool has_room(const Place& baked_place) const;
    double list_corners(const View& view, const Patch& patch);

    const Visitor& visitor_;
    Surroundings& surroundings_;
    Reach reach_;
    std::pmr::vector<double> all_;  ///< Running totals of area, over the baked polygons.
    std::pmr::vector<double> some_;
    Sites tickets_;
    std::pmr::vector<Vec2> corners_;
    std::pmr::vector<Vec2> scratch_;
};

}  // namespace wend::mesh
