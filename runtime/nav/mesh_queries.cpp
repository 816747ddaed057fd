#include "mesh_queries.hpp"

#include <wend/base/internal/name_in.hpp>
#include <wend/space/casts.hpp>

#include "internal/mesh/borders.hpp"
#include "internal/mesh/lottery.hpp"
#include "internal/mesh/places.hpp"
#include "internal/mesh/refuge.hpp"

namespace wend {

using mesh::Place;

struct MeshQueries::State {
    State(const Scene& scene, AgentId id, Memory memory)
        : agent{id},
          visitor{scene, memory},
          reach{visitor, memory},
          borders{visitor.view(), memory},
          surroundings{visitor, memory},
          lottery{visitor, surroundings, memory},
          refuge{visitor, surroundings, memory},
          goals{memory},
          costs{memory},
          keys{memory} {}

    /// Catches up with the scene. Returns whether there is such an agent.
    bool arrive(Filter filter) {
        if (!visitor.catalog().agents.has(agent)) return false;
        if (const std::span<const KeyId> own = visitor.catalog().agents[agent].keys; !own.empty()) {
            keys.assign(own.begin(), own.end());
            keys.insert(keys.end(), filter.keys.begin(), filter.keys.end());
            filter.keys = keys;
        }
        visitor.become(agent, filter);
        return true;
    }
    Place stand(const Position& at, const Filter& filter) { return arrive(filter) ? visitor.stand(at) : Place{}; }

    double steps(double length) const { return length / visitor.grid().step; }
    /// The end of a straight walk, on the mesh if the agent can stand there. This cuts the blockers within `margin` of
    /// the way, and finds `start` again.
    Place aim(Place& start, const Position& from, Vec2 to, double margin) {
        const Vec2 end = mesh::within_reach(start.at, mesh::to_steps(visitor.grid(), to));
        visitor.notice(from.floor, {start.at, end}, margin);
        visitor.cut_noticed();
        const Place there = visitor.stand(on_floor(to, from.floor));
        start = visitor.find_again(start);
        return there ? there : Place{end};
    }
    MeshBorder describe(const std::optional<mesh::Border>& border, const Place& start) const {
        if (!border) return {};
        return {MeshStatus::found, visitor.position_of(border->place), border->normal,
                distance(start.at, border->place.at) * visitor.grid().step};
    }

    /// Answers with `choose(start)`, if `is_askable`. An answer that is the start is given as it was asked.
    MeshPoint point_from(const Position& from, const Filter& filter, bool is_askable, auto choose) {
        const Place start = stand(from, filter);
        if (!start) return {MeshStatus::start_blocked, from};
        const Place place = is_askable ? choose(start) : Place{};
        if (!place) return {MeshStatus::not_found, from};
        const bool is_at_start = visitor.view()[place.polygon].floor == from.floor && distance(place.at, start.at) < 1;
        return {MeshStatus::found, is_at_start ? from : visitor.position_of(place)};
    }

    AgentId agent;
    mesh::Visitor visitor;
    mesh::Reach reach;
    mesh::Borders borders;
    mesh::Surroundings surroundings;
    mesh::Lottery lottery;
    mesh::Refuge refuge;
    mesh::Sites goals;
    std::pmr::vector<double> costs;
    std::pmr::vector<KeyId> keys;  ///< The agent's own and the filter's.
};

MeshQueries::MeshQueries(const Scene& scene, AgentId agent, Memory memory)
    : state_{make_owned<State>(memory, scene, agent, memory)} {}
MeshQueries::MeshQueries(MeshQueries&&) noexcept = default;
MeshQueries& MeshQueries::operator=(MeshQueries&&) noexcept = default;
MeshQueries::~MeshQueries() = default;

MeshPoint MeshQueries::nearest_point(const Position& at, double range, const Filter& filter) {
    if (!(range >= 0) || !state_->arrive(filter)) return {.at = at};
    if (state_->visitor.stand(at)) return {MeshStatus::found, at};
    const Place place =
        state_->visitor.stand_near(at.floor, mesh::to_steps(state_->visitor.grid(), at.point()), state_->steps(range));
    return place ? MeshPoint{MeshStatus::found, state_->visitor.position_of(place)} : MeshPoint{.at = at};
}

PathStatus MeshQueries::reachability(const Position& from, const Position& to, const Filter& filter) {
    const Place start = state_->stand(from, filter);
    if (!start) return PathStatus::start_blocked;
    const Place goal = state_->visitor.stand(to);
    if (!goal) return PathStatus::goal_blocked;
    state_->reach.flood(start, goal);
    return state_->reach.holds(goal) ? PathStatus::found : PathStatus::unreachable;
}

StraightWalk MeshQueries::walk_straight(const Position& from, Vec2 to, const Filter& filter) {
    Place start = state_->stand(from, filter);
    if (!start || !is_finite(to))
        return {false, {start ? MeshStatus::not_found : MeshStatus::start_blocked, from, {}, 0}};
    const Place end = state_->aim(start, from, to, 0);
    if (!start) return {false, {MeshStatus::start_blocked, from, {}, 0}};
    const std::optional<mesh::Border> stop = state_->borders.first_toward(start, end);
    return {!stop, state_->describe(stop, start)};
}

MeshPoint MeshQueries::move_along(const Position& from, Vec2 to, const Filter& filter) {
    bool arrives = false;
    const MeshPoint end = state_->point_from(from, filter, is_finite(to), [&](Place start) {
        const double length = std::min(state_->steps(distance(from.point(), to)), 4.0 * baked::grid_reach);
        const Place aim = state_->aim(start, from, to, length);
        if (!start) return start;
        const std::optional<Place> stop = state_->borders.slide_toward(start, aim);
        arrives = !stop;
        return stop.value_or(start);
    });
    return arrives ? MeshPoint{MeshStatus::found, on_floor(to, from.floor)} : end;
}

MeshBorder MeshQueries::distance_to_wall(const Position& from, double range, const Filter& filter) {
    Place start = state_->stand(from, filter);
    if (!start) return {MeshStatus::start_blocked, from, {}, 0};
    if (!(range >= 0)) return {};
    std::optional<mesh::Border> border = state_->borders.nearest(start, state_->steps(range));
    state_->visitor.notice(from.floor, {start.at, start.at},
                           border ? distance(start.at, border->place.at) : state_->steps(range));
    if (state_->visitor.cut_noticed()) {
        start = state_->visitor.find_again(start);
        if (!start) return {MeshStatus::start_blocked, from, {}, 0};
        border = state_->borders.nearest(start, state_->steps(range));
    }
    return state_->describe(border, start);
}

Distances MeshQueries::distances(const Position& from, std::span<const Position> goals, double most_cost,
                                 const Filter& filter) {
    State& state = *state_;
    state.costs.assign(goals.size(), infinity);
    const Place start = state.stand(from, filter);
    if (!start || !(most_cost >= 0)) return {start ? MeshStatus::not_found : MeshStatus::start_blocked, state.costs};

    state.goals.reset(state.visitor.view());
    for (const Position& goal : goals) state.goals.add(state.visitor.stand(goal));
    state.surroundings.cost_all(start, state.goals, state.steps(most_cost), mesh::Surroundings::Care::taut,
                                state.costs);
    const Place still = state.visitor.find_again(start);
    if (!still) return {MeshStatus::start_blocked, state.costs};
    const double first_stub = state.visitor.stub_cost(from, still);
    for (std::size_t i = 0; i < goals.size(); ++i) {
        double& cost = state.costs[i];
        if (cost == infinity) continue;
        cost = goals[i] == from
                   ? 0
                   : first_stub + cost * state.visitor.grid().step + state.visitor.stub_cost(goals[i], state.goals[i]);
        if (cost > most_cost) cost = infinity;
    }
    return {MeshStatus::found, state.costs};
}

MeshPoint MeshQueries::random_point(const Position& from, Rng& rng, double most_cost, const Filter& filter) {
    return state_->point_from(from, filter, most_cost >= 0, [&](const Place& start) {
        return state_->lottery.draw(start, state_->steps(most_cost), rng);
    });
}

MeshPoint MeshQueries::flee_point(const Position& from, const Position& threat, double most_cost,
                                  const Filter& filter) {
    return state_->point_from(from, filter, most_cost >= 0 && is_finite(threat.point()), [&](const Place& start) {
        return state_->refuge.far_from(threat, start, state_->steps(most_cost));
    });
}

MeshPoint MeshQueries::hiding_point(const Position& from, const Position& threat, double most_cost,
                                    const Filter& filter) {
    Place cover;
    MeshPoint found =
        state_->point_from(from, filter, most_cost >= 0 && is_finite(threat.point()), [&](const Place& start) {
            return cover = state_->refuge.hidden_from(threat, start, state_->steps(most_cost));
        });
    // An agent of no size may be on the very edge of a shadow, with its place just inside.
    if (found && can_see(state_->visitor.scene(), threat, found.at)) found.at = state_->visitor.position_of(cover);
    return found;
}

double MeshQueries::walkable_area(const Filter& filter) {
    if (!state_->arrive(filter)) return 0;
    state_->visitor.notice_all();
    state_->visitor.cut_noticed();
    const mesh::View& view = state_->visitor.view();
    double area = 0;
    for (mesh::PolygonId id{0}; id.index < view.polygon_count(); ++id.index) {
        if (view.is_open(id)) area += area_of(view, id);
    }
    return area * state_->visitor.grid().step * state_->visitor.grid().step;
}

std::string_view to_string(MeshStatus status) {
    return name_in({"found", "start_blocked", "not_found"}, status);
}

}  // namespace wend
