#include "visitor.hpp"

#include <wend/core/internal/round_corner.hpp>
#include <wend/nav/internal/clearance.hpp>
#include <wend/space/internal/ground.hpp>

#include "places.hpp"

namespace wend::mesh {

Visitor::Visitor(const Scene& scene, Memory memory)
    : scene_{scene},
      rules_{memory},
      footing_{scene.level().baked(), memory},
      cutter_{memory},
      cut_landings_{memory},
      is_noticed_{memory},
      uncut_{memory} {}

void Visitor::become(AgentId agent, const Filter& filter) {
    rules_.capture(scene_, filter);
    if (agent != agent_) {
        agent_ = {};  // in case the host's memory throws
        footing_.become(agent);
        const std::span indexes = footing_.level.mesh_indexes;
        index_ = indexes.empty() ? baked::MeshIndex{} : indexes[agent.index];
        agent_ = agent;
    }
    view_ = View{footing_.view.baked(), nullptr, &rules_};
    is_noticed_.reset(0);
    uncut_.clear();
}

void Visitor::note(const PlacedBlocker& blocker) {
    is_noticed_.widen(scene_.blockers().slots());
    if (std::exchange(is_noticed_[blocker.handle.slot], 1) == 0) uncut_.push_back(blocker);
}

void Visitor::notice(FloorId floor, const Segment& walk, double margin) {
    footing_.for_each_near(scene_.blockers(), floor, {to_level(grid(), walk.from), to_level(grid(), walk.to)},
                           margin * grid().step, [this](const PlacedBlocker& blocker) { note(blocker); });
}

void Visitor::notice(FloorId floor, const Route& route) {
    if (scene_.blockers().empty()) return;
    for (std::size_t i = 1; i < route.size(); ++i) {
        if (const LandingId exit = route[i].landing) {
            const Position& way_in = mesh::position_of(catalog(), other_end(exit));
            const Position& way_out = mesh::position_of(catalog(), exit);
            notice(floor, {route[i - 1].at, to_steps(grid(), way_in.point())});
            floor = way_out.floor;
            notice(floor, {route[i].at, to_steps(grid(), way_out.point())});
        } else {
            notice(floor, {route[i - 1].at, route[i].at});
        }
    }
}

void Visitor::notice_all() {
    scene_.blockers().for_each([this](const PlacedBlocker& blocker) { note(blocker); });
}

bool Visitor::cut_noticed() {
    if (uncut_.empty()) return false;
    if (!view_.is_cut()) cutter_.begin(footing_);
    std::ranges::sort(uncut_, {}, [](const PlacedBlocker& blocker) { return blocker.handle.slot; });
    for (const PlacedBlocker& blocker : uncut_) cutter_.cut(blocker);
    uncut_.clear();
    cutter_.land_links(scene_.blockers(), cut_landings_);
    view_ = View{footing_.view.baked(), &cutter_.cuts(), &rules_};
    return true;
}

Place Visitor::find_again(const Place& place) const {
    return place ? piece_near(view_, view_.origin_of(place.polygon), place.at) : Place{};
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
    const std::optional<double> excess = footing_.excess_at(scene_.blockers(), at);
    if (!excess) return {};
    const Vec2 point = to_steps(grid(), at.point());
    const double touching = 2 * grid().tolerance;
    if (const Place place = place_near(view_, at.floor, point, touching / grid().step)) return place;

    const double clearance = footing_.clearance;
    if (rules_.rate(area_under(footing_.level.space, at)) == infinity) return {};
    if (!is_clear(at.floor, {at.point(), at.point()}, clearance)) return {};
    const Place place = place_near(view_, at.floor, point, (wedge_reach * *excess + touching) / grid().step);
    if (!place) return {};

    // A stub longer than the excess could be a way through a gap that the agent does not fit.
    const Segment stub{at.point(), to_level(grid(), place.at)};
    if (distance(stub.from, stub.to) <= *excess + touching)
        return is_clear(at.floor, stub, clearance / 2) ? place : Place{};
    const bool fits =
        is_clear(at.floor, stub, 0.996 * clearance) && !scene_.blockers().any_near(at.floor, stub, 0.996 * clearance);
    return fits ? place : Place{};
}

Place Visitor::stand(const Position& at) {
    if (catalog().floors.has(at.floor) && grid().bounds().contains(at.point())) {
        const Vec2 point = to_steps(grid(), at.point());
        notice(at.floor, {point, point});
    }
    cut_noticed();
    for (;;) {
        const Place place = locate(at);
        if (place) notice(at.floor, {place.at, place.at});
        if (!cut_noticed()) return place;
    }
}

Place Visitor::stand_near(FloorId floor, Vec2 point, double range, FunctionRef<bool(const Place&)> will_do) {
    if (!catalog().floors.has(floor) || !is_finite(point)) return {};
    point = within_reach({}, point);
    for (;;) {
        const Place place = nearest_place(view_, floor, point, range, [&](PolygonId polygon) {
            return view_.is_open(polygon) && (!will_do || will_do(place_in(view_, polygon, point)));
        });
        // With no test, only what is by the place can move it. A test may have failed for a blocker that is nearer.
        if (will_do) {
            notice(floor, {point, point}, std::min(place ? distance(point, place.at) : range, 0x1p42));
        } else if (place) {
            notice(floor, {place.at, place.at});
        }
        if (!cut_noticed()) return place;
    }
}

double Visitor::stub_cost(const Position& at, const Place& place) const {
    return view_.rate(place.polygon) * distance(at.point(), to_level(grid(), place.at));
}

bool Visitor::is_clear(FloorId floor, const Segment& walk, double gap) const {
    return !any_wall_near(footing_.level.space.floors[floor.index], walk, gap,
                          [&](const baked::Wall& wall) { return !wall.door || !rules_.passes(wall.door); });
}

Position Visitor::position_of(const Place& place) const {
    return on_floor(to_level(grid(), off_walls(view_, place)), view_[place.polygon].floor);
}

}  // namespace wend::mesh
