#pragma once

#include <wend/space/internal/blockers.hpp>

#include "view.hpp"

namespace wend::mesh {

/// Cuts blockers out of a mesh. A chord parts a convex polygon into two more, so the result is a mesh like any other.
class Cutter {
public:
    explicit Cutter(Memory memory) : cuts_{memory}, sides_{memory}, touched_{memory}, part_{memory}, rest_{memory} {}

    void cut(const baked::Navmesh& mesh, const baked::Grid& grid, const Blockers& blockers, double clearance);
    const Cuts& cuts() const { return cuts_; }

private:
    /// A grown blocker is where none of its sides has a positive height.
    struct Side {
        Vec2 normal;
        double offset = 0;

        double height_of(Vec2 point) const;
    };

    void list_sides(const baked::Grid& grid, const PlacedBlocker& blocker, double clearance);
    bool overlaps(PolygonId polygon);
    void carve(PolygonId polygon);
    void cut_off(PolygonId polygon, const Side& side);
    void split(EdgeId id, Vec2 at);
    void close_up(PolygonId polygon);

    Cuts cuts_;
    View view_;
    std::pmr::vector<Side> sides_;
    Box bounds_;  ///< Of the grown blocker.
    std::pmr::vector<PolygonId> touched_;
    std::pmr::vector<Vec2> part_;
    std::pmr::vector<Vec2> rest_;
};

/// How far a blocker's rounded corners may reach past its true shape, when grown by `clearance`.
double excess_of(const PlacedBlocker& blocker, double clearance);

}  // namespace wend::mesh
