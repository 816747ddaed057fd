#include "mesh_queries.hpp"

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
          reach{memory},
          borders{visitor.view(), memory},
          surroundings{visitor, memory},
          lottery{visitor, surroundings, memory},
          refuge{visitor, surroundings, memory},
          goals{memory},
          costs{memory} {}

    /// Catches up with the scene. Returns whether there is such an agent.
    bool arrive(const Filter& filter) {
        if (!visitor.catalog().agents.has(agent)) return false;
        visitor.become(agent, filter);
        return true;
    }
    Place stand(const Position& at, const Filter& filter) { return arrive(filter) ? visitor.locate(at) : Place{}; }

    double steps(double length) const { return length / visitor.grid().step; }
    /// The end of a straight walk, on the mesh if the agent can stand there.
    Place aim(const Position& from, Vec2 to) const {
        const Place there = visitor.locate(on_floor(to, from.floor));
        return there ? there : Place{mesh::to_steps(visitor.grid(), to)};
    }
    MeshBorder describe(const mesh::Border& border, const Place& start) const {
        return {visitor.position_of(border.place), border.normal,
                distance(start.at, border.place.at) * visitor.grid().step};
    }
    /// An answer that is the start is given as it was asked.
    std::optional<Position> describe(const Place& place, const Place& start, const Position& from) const {
        if (!place) return std::nullopt;
        return place.at == start.at && place.polygon == start.polygon ? from : visitor.position_of(place);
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
};

MeshQueries::MeshQueries(const Scene& scene, AgentId agent, Memory memory)
    : state_{make_owned<State>(memory, scene, agent, memory)} {}
MeshQueries::MeshQueries(MeshQueries&&) noexcept = default;
MeshQueries& MeshQueries::operator=(MeshQueries&&) noexcept = default;
MeshQueries::~MeshQueries() = default;

std::optional<Position> MeshQueries::nearest_point(const Position& at, double range, const Filter& filter) {
    if (!(range >= 0) || !state_->arrive(filter)) return std::nullopt;
    if (state_->visitor.locate(at)) return at;
    const Place place = state_->visitor.locate_near(at, state_->steps(range));
    return place ? std::optional{state_->visitor.position_of(place)} : std::nullopt;
}

bool MeshQueries::is_reachable(const Position& from, const Position& to, const Filter& filter) {
    const Place start = state_->stand(from, filter);
    const Place goal = start ? state_->visitor.locate(to) : Place{};
    if (!goal) return false;
    state_->visitor.flood(state_->reach, start.polygon, goal.polygon);
    return state_->reach.holds(goal.polygon);
}

StraightWalk MeshQueries::walk_straight(const Position& from, Vec2 to, const Filter& filter) {
    const Place start = state_->stand(from, filter);
    if (!start || !is_finite(to)) return {.stop = {from}};
    const std::optional<mesh::Border> stop = state_->borders.first_toward(start, state_->aim(from, to));
    return stop ? StraightWalk{.stop = state_->describe(*stop, start)} : StraightWalk{.arrives = true};
}

std::optional<Position> MeshQueries::move_along(const Position& from, Vec2 to, const Filter& filter) {
    const Place start = state_->stand(from, filter);
    if (!start || !is_finite(to)) return std::nullopt;
    const std::optional<Place> end = state_->borders.slide_toward(start, state_->aim(from, to));
    return end ? state_->describe(*end, start, from) : on_floor(to, from.floor);
}

std::optional<MeshBorder> MeshQueries::distance_to_wall(const Position& from, double range, const Filter& filter) {
    const Place start = state_->stand(from, filter);
    const std::optional<mesh::Border> border =
        start ? state_->borders.nearest(start, state_->steps(range)) : std::nullopt;
    return border ? std::optional{state_->describe(*border, start)} : std::nullopt;
}

std::span<const double> MeshQueries::distances(const Position& from, std::span<const Position> goals, double most_cost,
                                               const Filter& filter) {
    State& state = *state_;
    state.costs.assign(goals.size(), infinity);
    const Place start = state.stand(from, filter);
    if (!start || !(most_cost >= 0)) return state.costs;

    state.goals.reset(state.visitor.view());
    for (const Position& goal : goals) state.goals.add(state.visitor.locate(goal));
    state.surroundings.measure(
        start, state.goals, state.steps(most_cost), [&](std::size_t goal, double /*rough_cost*/) {
            const double cost = state.surroundings.improved_cost(start, state.goals[goal]);
            const double whole = cost * state.visitor.grid().step + state.visitor.stub_cost(from, start) +
                                 state.visitor.stub_cost(goals[goal], state.goals[goal]);
            if (whole <= most_cost) state.costs[goal] = goals[goal] == from ? 0 : whole;
            return true;
        });
    return state.costs;
}

std::optional<Position> MeshQueries::random_point(const Position& from, Rng& rng, double most_cost,
                                                  const Filter& filter) {
    const Place start = state_->stand(from, filter);
    if (!start || !(most_cost >= 0)) return std::nullopt;
    return state_->describe(state_->lottery.draw(start, state_->steps(most_cost), rng), start, from);
}

std::optional<Position> MeshQueries::flee_point(const Position& from, const Position& threat, double most_cost,
                                                const Filter& filter) {
    const Place start = state_->stand(from, filter);
    if (!start || !(most_cost >= 0) || !is_finite(threat.point())) return std::nullopt;
    return state_->describe(state_->refuge.far_from(threat, start, state_->steps(most_cost)), start, from);
}

std::optional<Position> MeshQueries::hiding_point(const Position& from, const Position& threat, double most_cost,
                                                  const Filter& filter) {
    const Place start = state_->stand(from, filter);
    if (!start || !(most_cost >= 0) || !is_finite(threat.point())) return std::nullopt;
    return state_->describe(state_->refuge.hidden_from(threat, start, state_->steps(most_cost)), start, from);
}

double MeshQueries::walkable_area(const Filter& filter) {
    if (!state_->arrive(filter)) return 0;
    const mesh::View& view = state_->visitor.view();
    double area = 0;
    for (mesh::PolygonId id{0}; id.index < view.polygon_count(); ++id.index) {
        if (view.is_open(id)) area += area_of(view, id);
    }
    return area * state_->visitor.grid().step * state_->visitor.grid().step;
}

}  // namespace wend
