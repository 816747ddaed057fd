#pragma once

#include <wend/baked/internal/level_file.hpp>

#include "sites.hpp"

namespace wend::mesh {

const Position& position_of(const Catalog& catalog, LandingId landing);

/// False for the far end of a one-way link.
inline bool can_enter(const Catalog& catalog, LandingId landing) {
    return is_start(landing) || !catalog.links[link_of(landing)].one_way;
}

/// Where the ends of the links are on a mesh. One that is under a blocker is nowhere.
class Landings : public Sites {
public:
    explicit Landings(Memory memory) : Sites{memory}, stubs_{memory} {}

    /// Where the bake put them. `view` has no cuts.
    void place(const View& view, const baked::Level& level);
    /// Wherever `find(landing, end of the link)` says.
    void place(const View& view, const baked::Level& level, FunctionRef<Place(LandingId, Vec2)> find);

    using Sites::operator[];
    const Place& operator[](LandingId landing) const { return (*this)[landing.index]; }
    /// The walk between the mesh and an end that the rounding of a corner has left just off it.
    double stub(LandingId landing) const { return stubs_[landing.index]; }
    /// What the index counts for taking its link: the authored cost, and both stubs.
    double span_of(LandingId landing, const baked::Level& level) const {
        return level.catalog.links[link_of(landing)].cost / level.space.grid.step + stub(landing) +
               stub(other_end(landing));
    }

private:
    std::pmr::vector<double> stubs_;
};

}  // namespace wend::mesh
