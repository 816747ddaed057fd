#include "visitor.hpp"

#include <wend/core/internal/round_corner.hpp>
#include <wend/nav/internal/clearance.hpp>
#include <wend/space/internal/ground.hpp>
#include <wend/space/internal/mesh_walk.hpp>
#include <wend/space/internal/shared_work.hpp>

#include "cutter.hpp"
#include "places.hpp"

namespace wend::mesh {

Visitor::Visitor(const Scene& scene, Memory memory)
    : scene_{scene},
      level_{scene.level().baked()},
      rules_{memory},
      landings_{memory},
      cuts_{memory},
      cut_landings_{memory} {}

void Visitor::become(AgentId agent, const Filter& filter) {
    rules_.capture(scene_, filter);
    const Blockers& blockers = scene_.blockers();
    if (agent == agent_ && blockers.revision() == cuts_revision_) return;

    const baked::Navmesh& mesh = level_.meshes[agent.index];
    if (std::exchange(agent_, {}) != agent) {
        clearance_ = clearance_for(catalog().agents[agent].radius, grid());
        index_ = level_.mesh_indexes.empty() ? baked::MeshIndex{} : level_.mesh_indexes[agent.index];
        bare_view_ = View{mesh};
        landings_.place(bare_view_, level_);
    }
    view_ = View{mesh, blockers.empty() ? nullptr : &cuts_, &rules_};
    if (view_.is_cut()) {
        const auto cut = [&](Cutter& cutter) { cutter.cut(mesh, grid(), blockers, clearance_); };
        cuts_ = scene_.shared_work().get<Cutter>(SharedWork::Topic::mesh_cuts, agent, blockers.revision(), cut).cuts();
        cut_landings_.place(view_, level_);
    }
    agent_ = agent;
    cuts_revision_ = blockers.revision();
}

double Visitor::cost_through(LandingId entrance) const {
    const LandingId exit = other_end(entrance);
    const Landings& ends = landings();
    if (!ends[entrance] || !ends[exit] || !can_enter(catalog(), entrance)) return infinity;
    const double rate_in = view_.rate(ends[entrance].polygon);
    const double rate_out = view_.rate(ends[exit].polygon);
    if (rate_in == infinity || rate_out == infinity) return infinity;
    return rate_in * ends.stub(entrance) + rules_.cost(link_of(entrance)) / grid().step + rate_out * ends.stub(exit);
}

Place Visitor::locate(const Position& at) const {
    if (!catalog().floors.has(at.floor) || !grid().bounds().contains(at.point())) return {};
    const Vec2 point = to_steps(grid(), at.point());
    const double touching = 2 * grid().tolerance;
    if (const Place place = place_near(view_, at.floor, point, touching / grid().step)) return place;

    double excess = rounding_excess * clearance_;
    const Box near = Box{at.point(), at.point()}.grown(2 * clearance_);
    const bool is_in_blocker = scene_.blockers().any_in(
        at.floor, [&](const Box& box) { return box.overlaps(near); },
        [&](const PlacedBlocker& blocker) {
            excess = std::max(excess, excess_of(blocker, clearance_));
            return nearest_surface(blocker.hull(), at.point()).gap < clearance_ - touching;
        });
    if (is_in_blocker || rules_.rate(area_under(level_.space, at)) == infinity) return {};

    const Place place = place_near(view_, at.floor, point, (excess + touching) / grid().step);
    const bool fits = place && is_clear(at.floor, {at.point(), at.point()}, clearance_) &&
                      is_clear(at.floor, {at.point(), to_level(grid(), place.at)}, clearance_ / 2);
    return fits ? place : Place{};
}

Place Visitor::locate_near(const Position& at, double range) const {
    if (!catalog().floors.has(at.floor) || !is_finite(at.point())) return {};
    return nearest_place(view_, at.floor, to_steps(grid(), at.point()), range,
                         [this](PolygonId polygon) { return view_.is_open(polygon); });
}

double Visitor::stub_cost(const Position& at, const Place& place) const {
    return view_.rate(place.polygon) * distance(at.point(), to_level(grid(), place.at));
}

bool Visitor::is_clear(FloorId floor, const Segment& walk, double gap) const {
    return !any_wall_near(level_.space.floors[floor.index], walk, gap,
                          [&](const baked::Wall& wall) { return !wall.door || !rules_.passes(wall.door); });
}

Position Visitor::position_of(const Place& place) const {
    // An agent of no size that is on a thin wall could be on either side of it.
    const bool has_size = clearance_ > grid().tolerance;
    const Place inside = has_size ? place : place_in(view_, place.polygon, place.at, 2 * rounding_reach);
    return on_floor(to_level(grid(), inside.at), view_[place.polygon].floor);
}

void Visitor::flood(Reach& reach, PolygonId from, PolygonId enough) const {
    baked::MeshRegions regions = view_.baked().regions;
    if (view_.is_cut()) {
        const auto divide = [this](Divider& divider) { divider.divide(view_, cut_landings_, catalog()); };
        regions = scene_.shared_work()
                      .get<Divider>(SharedWork::Topic::mesh_regions, agent_, cuts_revision_, divide)
                      .regions();
    }
    reach.flood(regions, view_, rules_, from, enough);
}

}  // namespace wend::mesh
