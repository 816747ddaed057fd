#pragma once

#include <wend/space/scene.hpp>

#include "cutter.hpp"
#include "route.hpp"

namespace wend::mesh {

/// One agent on its mesh, in one scene under one filter, as they were at one moment.
///
/// It starts out blind to blockers, and cuts out only those that it is told to notice. Blockers only take ground away,
/// so an answer that comes near no others is the answer among them all.
class Visitor {
public:
    Visitor(const Scene& scene, Memory memory);
    Visitor(const Visitor&) = delete;
    Visitor& operator=(const Visitor&) = delete;
    ~Visitor() = default;

    /// `agent` must exist. This forgets all cuts.
    void become(AgentId agent, const Filter& filter);
    /// Whether the scene has changed since.
    bool is_stale() const { return rules_.is_stale(scene_); }

    const Scene& scene() const { return scene_; }
    const Catalog& catalog() const { return footing_.level.catalog; }
    const baked::Grid& grid() const { return footing_.grid(); }
    const baked::MeshIndex& index() const { return index_; }
    const Rules& rules() const { return rules_; }
    AgentId agent() const { return agent_; }
    const Footing& footing() const { return footing_; }
    const View& view() const { return view_; }
    const Landings& landings() const { return view_.is_cut() ? cut_landings_ : footing_.landings; }
    /// The mesh as the index knows it.
    const View& bare_view() const { return footing_.view; }
    const Landings& bare_landings() const { return footing_.landings; }

    /// These note the blockers within `margin` steps of a walk, near a route, and everywhere.
    void notice(FloorId floor, const Segment& walk, double margin = 0);
    void notice(FloorId floor, const Route& route);
    void notice_all();
    /// Cuts out those that are new, and returns whether there were any. Places must then be found again.
    bool cut_noticed();
    /// Nowhere, if it has been cut away.
    Place find_again(const Place& place) const;

    /// From going in at one end of a link to standing on the mesh at the other. Infinite if it cannot be taken.
    double cost_through(LandingId entrance) const;

    /// Where the agent stands when it is at `at`; or nowhere, if it does not fit. One that fits, but is in the part
    /// that a rounded corner takes off the mesh, gets the nearest place on it.
    Place locate(const Position& at) const;
    /// Likewise, having cut out all the blockers that could move that place.
    Place stand(const Position& at);
    /// The nearest open place on a floor, within `range` steps, that passes `will_do`. It cuts as it needs to.
    Place stand_near(FloorId floor, Vec2 point, double range, FunctionRef<bool(const Place&)> will_do = {});
    /// The cost, in the level's units, of the walk between `at` and the place that `locate` gave it.
    double stub_cost(const Position& at, const Place& place) const;
    /// A position that `locate` puts back at that place.
    Position position_of(const Place& place) const;

private:
    void note(const PlacedBlocker& blocker);
    bool is_clear(FloorId floor, const Segment& walk, double gap) const;

    const Scene& scene_;
    Rules rules_;
    AgentId agent_;
    Footing footing_;
    baked::MeshIndex index_;
    View view_;

    Cutter cutter_;
    Landings cut_landings_;
    SparseTable<std::uint8_t> is_noticed_;  ///< By slot.
    std::pmr::vector<PlacedBlocker> uncut_;
};

}  // namespace wend::mesh
