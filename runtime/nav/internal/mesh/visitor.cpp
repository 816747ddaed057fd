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
    become_ignoring_blockers(agent, filter);
    heed_blockers();
}

void Visitor::become_ignoring_blockers(AgentId agent, const Filter& filter) {
    rules_.capture(scene_, filter);
    const baked::Navmesh& mesh = level_.meshes[agent.index];
    if (agent != agent_) {
        agent_ = {};  // in case the host's memory throws
        cuts_revision_.reset();
        clearance_ = clearance_for(catalog().agents[agent].radius, grid());
        index_ = level_.mesh_indexes.empty() ? baked::MeshIndex{} : level_.mesh_indexes[agent.index];
        bare_view_ = View{mesh};
        landings_.place(bare_view_, level_);
        agent_ = agent;
    }
    view_ = View{mesh, nullptr, &rules_};
}

void Visitor::heed_blockers() {
    const Blockers& blockers = scene_.blockers();
    if (blockers.empty()) return;
    view_ = View{bare_view_.baked(), &cuts_, &rules_};
    if (cuts_revision_ == blockers.revision()) return;

    cuts_revision_.reset();
    const auto cut = [&](Cutter& cutter) { cutter.cut(bare_view_.baked(), grid(), blockers, clearance_); };
    cuts_ = scene_.shared_work().get<Cutter>(SharedWork::Topic::mesh_cuts, agent_, blockers.revision(), cut).cuts();
    cut_landings_.place(view_, level_,
                        [this](LandingId landing, Vec2 /*end*/) { return land_among_blockers(landing); });
    cuts_revision_ = blockers.revision();
}

/// As `locate`, but with no regard to the rules, which may change while the cuts do not.
Place Visitor::land_among_blockers(LandingId landing) const {
    const Place& baked_place = landings_[landing];
    const Position& end = mesh::position_of(catalog(), landing);
    const std::optional<double> excess = baked_place ? excess_at(end) : std::nullopt;
    if (!excess) return {};
    const double reach = landings_.stub(landing) + (*excess + 2 * grid().tolerance) / grid().step;
    Place nearest;
    double least = reach;
    const auto consider = [&](PolygonId piece) {
        const double gap = distance(nearest_in(view_, piece, baked_place.at), baked_place.at);
        if (view_[piece].terrain == blocked_ground || gap >= least) return;
        least = gap;
        nearest = place_in(view_, piece, baked_place.at);
    };
    view_.for_each_piece(baked_place.polygon, consider);
    bare_view_.for_each_edge(baked_place.polygon, [&](EdgeId id, const Segment&) {
        if (bare_view_[id].terrain == view_.baked().polygons[baked_place.polygon].terrain)
            view_.for_each_piece(bare_view_[id].beyond, consider);
    });
    return nearest;
}

/// How far the rounding of corners may have put the mesh from a point. Nothing, if a blocker leaves no room there.
std::optional<double> Visitor::excess_at(const Position& at) const {
    double excess = rounding_excess * clearance_;
    const Box near = Box{at.point(), at.point()}.grown(2 * clearance_);
    const bool is_in_blocker = scene_.blockers().any_in(
        at.floor, [&](const Box& box) { return box.overlaps(near); },
        [&](const PlacedBlocker& blocker) {
            excess = std::max(excess, excess_of(blocker, clearance_));
            return nearest_surface(blocker.hull(), at.point()).gap < clearance_ - 2 * grid().tolerance;
        });
    return is_in_blocker ? std::nullopt : std::optional{excess};
}

bool Visitor::is_far_from_blockers(FloorId floor, const Segment& walk) const {
    const Segment in_level{to_level(grid(), walk.from), to_level(grid(), walk.to)};
    const double margin = (1 + 2 * rounding_excess) * clearance_ + 4 * grid().tolerance;
    const Sweep sweep{in_level, margin};
    // A round blocker's corners stray by a share of its own radius, which is less than that of its box.
    return !scene_.blockers().any_in(
        floor, [&](const Box& box) { return sweep.may_touch(box.grown(0.005 * box.size().x)); },
        [&](const PlacedBlocker& blocker) {
            return comes_within(blocker.hull(), in_level, margin + 0.005 * blocker.radius);
        });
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

    const std::optional<double> excess = excess_at(at);
    if (!excess || rules_.rate(area_under(level_.space, at)) == infinity) return {};

    const Place place = place_near(view_, at.floor, point, (*excess + touching) / grid().step);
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
                      .get<Divider>(SharedWork::Topic::mesh_regions, agent_, *cuts_revision_, divide)
                      .regions();
    }
    reach.flood(regions, view_, rules_, from, enough);
}

}  // namespace wend::mesh
