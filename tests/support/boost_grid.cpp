#include "boost_grid.hpp"

#include <numbers>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "plain_floor.hpp"

namespace wend::test {
namespace {

using Vertex = std::uint32_t;

struct Move {
    double length = 0;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Move, boost::no_property, Vertex,
                                                 std::uint32_t>;

struct Arrived {};

struct StopAt : boost::default_astar_visitor {
    explicit StopAt(Vertex at) : goal{at} {}
    void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
        if (vertex == goal) throw Arrived{};
    }
    Vertex goal;
};

}  // namespace

struct BoostGrid::State {
    Vertex vertex_at(Vec2 point) const {
        const bool is_on_map = point.x > 0 && point.y > 0 && point.x < width && point.y < height;
        return is_on_map ? vertices[static_cast<std::size_t>(point.y) * width + static_cast<std::size_t>(point.x)]
                         : no_index;
    }

    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::vector<Vertex> vertices;
    std::vector<Vec2> centres;
    Graph graph;
    std::vector<std::pair<Graph::edge_descriptor, Move>> closed;

    std::vector<Vertex> parents;
    std::vector<double> distances;
    std::vector<double> ranks;
    std::vector<boost::default_color_type> colours;
    std::vector<Vec2> path;
};

BoostGrid::BoostGrid(const source::Tiles& tiles) : state_{std::make_unique<State>()} {
    State& state = *state_;
    state.width = tiles.width;
    state.height = tiles.height;
    for (std::uint32_t y = 0; y < tiles.height; ++y) {
        for (std::uint32_t x = 0; x < tiles.width; ++x) {
            const bool is_solid = tiles.solid[state.vertices.size()];
            state.vertices.push_back(is_solid ? no_index : static_cast<Vertex>(state.centres.size()));
            if (!is_solid) state.centres.push_back({x + 0.5, y + 0.5});
        }
    }

    std::vector<std::pair<Vertex, Vertex>> edges;
    std::vector<Move> moves;
    for (const Vec2 centre : state.centres) {
        const auto is_open = [&](Vec2 step) { return state.vertex_at(centre + step) != no_index; };
        for (const Vec2 step : {Vec2{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
            if (!is_open(step) || !is_open({step.x, 0}) || !is_open({0, step.y})) continue;
            edges.emplace_back(state.vertex_at(centre), state.vertex_at(centre + step));
            moves.push_back({length(step)});
        }
    }
    const auto count = static_cast<Vertex>(state.centres.size());
    state.graph = Graph{boost::edges_are_sorted, edges.begin(), edges.end(), moves.begin(), count};
    state.parents.resize(count);
    state.distances.resize(count);
    state.ranks.resize(count);
    state.colours.resize(count);
}

BoostGrid::~BoostGrid() = default;

double BoostGrid::find(const Position& from, const Position& to) {
    State& state = *state_;
    const Vertex start = state.vertex_at(from.point());
    const Vertex goal = state.vertex_at(to.point());
    const auto octile = [&state, end = to.point()](Vertex vertex) {
        const double across = std::abs(state.centres[vertex].x - end.x);
        const double down = std::abs(state.centres[vertex].y - end.y);
        return std::max(across, down) + (std::numbers::sqrt2 - 1) * std::min(across, down);
    };
    try {
        boost::astar_search(state.graph, start, octile, StopAt{goal}, state.parents.data(), state.ranks.data(),
                            state.distances.data(), get(&Move::length, state.graph),
                            get(boost::vertex_index, state.graph), state.colours.data(), std::less<>{}, std::plus<>{},
                            infinity, 0.0);
    } catch (const Arrived&) {
        state.path.assign(1, to.point());
        for (Vertex at = goal; at != start; at = state.parents[at])
            state.path.push_back(state.centres[state.parents[at]]);
        std::ranges::reverse(state.path);
        return state.distances[goal];
    }
    return infinity;
}

void BoostGrid::close_door(Vec2 from, Vec2 to) {
    State& state = *state_;
    for (const auto& [edge, move] : state.closed) state.graph[edge] = move;
    state.closed.clear();
    const Box reach = Box::around(from, to).grown(2);
    for (Vertex vertex = 0; vertex < state.centres.size(); ++vertex) {
        if (!reach.contains(state.centres[vertex])) continue;
        for (auto [edge, end] = out_edges(vertex, state.graph); edge != end; ++edge) {
            const Side move{state.centres[vertex], state.centres[target(*edge, state.graph)]};
            if (gap_between(move, {from, to}) > 1e-9) continue;
            state.closed.emplace_back(*edge, std::exchange(state.graph[*edge], {infinity}));
        }
    }
}

}  // namespace wend::test
