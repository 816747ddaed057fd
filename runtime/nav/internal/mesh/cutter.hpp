#pragma once

#include "footing.hpp"

namespace wend::mesh {

/// Cuts blockers out of a mesh. A chord parts a convex polygon into two more, so the result is a mesh like any other.
class Cutter {
public:
    explicit Cutter(Memory memory)
        : cuts_{memory}, sides_{memory}, touched_{memory}, part_{memory}, rest_{memory}, baked_rim_{memory} {}

    /// `footing` must last as long as there is cutting to do.
    void begin(const Footing& footing);
    void cut(const PlacedBlocker& blocker);
    /// An end of a link that a cut has taken, but at which the agent fits, moves to the nearest place.
    void land_links(const Blockers& blockers, Landings& landings) const;

    const Cuts& cuts() const { return cuts_; }
    const View& view() const { return view_; }
    /// The edges that have open ground on their left and a blocker on their right.
    void list_rim(std::pmr::vector<EdgeId>& rim) const;

private:
    /// A grown blocker is where none of its sides has a positive height.
    struct Side {
        Vec2 normal;
        double offset = 0;

        double height_of(Vec2 point) const;
    };

    Place land(const Blockers& blockers, LandingId landing) const;
    void list_sides(const PlacedBlocker& blocker);
    bool overlaps(PolygonId polygon);
    void carve(PolygonId polygon);
    void cut_off(PolygonId polygon, const Side& side);
    void split(EdgeId id, Vec2 at);
    void close_up(PolygonId polygon);

    const Footing* footing_ = nullptr;
    Cuts cuts_;
    View view_;
    std::pmr::vector<Side> sides_;
    Box bounds_;  ///< Of the grown blocker.
    std::pmr::vector<PolygonId> touched_;
    std::pmr::vector<Vec2> part_;
    std::pmr::vector<Vec2> rest_;
    std::pmr::vector<EdgeId> baked_rim_;  ///< The baked edges that have been on the rim.
};

}  // namespace wend::mesh
