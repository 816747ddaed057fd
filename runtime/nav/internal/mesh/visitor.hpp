#pragma once

#include <optional>

#include <wend/space/scene.hpp>

#include "regions.hpp"

namespace wend::mesh {

/// One agent on its mesh, in one scene under one filter, as they were at one moment. It has its own copy of the cuts,
/// so that a sliced search can go on while blockers move.
class Visitor {
public:
    Visitor(const Scene& scene, Memory memory);
    Visitor(const Visitor&) = delete;
    Visitor& operator=(const Visitor&) = delete;
    ~Visitor() = default;

    /// `agent` must exist.
    void become(AgentId agent, const Filter& filter);
    /// The same in two halves. Between them it has no cuts, and has paid for none.
    void become_ignoring_blockers(AgentId agent, const Filter& filter);
    void heed_blockers();
    /// Whether cutting the blockers out would leave a walk alone, and the ground by its ends.
    bool is_far_from_blockers(FloorId floor, const Segment& walk) const;
    /// Whether the scene has changed since.
    bool is_stale() const { return rules_.is_stale(scene_); }

    const Scene& scene() const { return scene_; }
    const Catalog& catalog() const { return level_.catalog; }
    const baked::Grid& grid() const { return level_.space.grid; }
    const baked::MeshIndex& index() const { return index_; }
    const Rules& rules() const { return rules_; }
    double clearance() const { return clearance_; }
    /// It changes whenever the polygons do.
    std::optional<std::uint64_t> cuts_revision() const { return view_.is_cut() ? cuts_revision_ : std::nullopt; }
    const View& view() const { return view_; }
    const Landings& landings() const { return view_.is_cut() ? cut_landings_ : landings_; }
    /// The mesh as the index knows it.
    const View& bare_view() const { return bare_view_; }
    const Landings& bare_landings() const { return landings_; }

    /// From going in at one end of a link to standing on the mesh at the other. Infinite if it cannot be taken.
    double cost_through(LandingId entrance) const;

    /// Where the agent stands when it is at `at`; or nowhere, if it does not fit. One that fits, but is in the part
    /// that a rounded corner takes off the mesh, gets the nearest place on it.
    Place locate(const Position& at) const;
    /// The nearest open place within `range` steps.
    Place locate_near(const Position& at, double range) const;
    /// The cost, in the level's units, of the walk between `at` and the place that `locate` gave it.
    double stub_cost(const Position& at, const Place& place) const;
    /// A position that `locate` puts back at that place.
    Position position_of(const Place& place) const;

    /// Floods from a place. The visitor must not be stale.
    void flood(Reach& reach, PolygonId from, PolygonId enough = {}) const;

private:
    Place land_among_blockers(LandingId landing) const;
    std::optional<double> excess_at(const Position& at) const;
    bool is_clear(FloorId floor, const Segment& walk, double gap) const;

    const Scene& scene_;
    const baked::Level& level_;
    Rules rules_;
    AgentId agent_;
    double clearance_ = 0;
    baked::MeshIndex index_;
    View bare_view_;
    View view_;
    Landings landings_;

    std::optional<std::uint64_t> cuts_revision_;
    Cuts cuts_;
    Landings cut_landings_;
};

}  // namespace wend::mesh
