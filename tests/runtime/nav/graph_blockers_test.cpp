#include <map>
#include <thread>

#include <gtest/gtest.h>

#include <wend/baked/internal/level_file.hpp>

#include "support/cut_graph_oracle.hpp"
#include "support/levels.hpp"
#include "support/on_graph.hpp"

namespace wend::test {
namespace {

/// A random level, agent and scene with blockers, and the oracle's view of them.
struct BlockedTrial {
    explicit BlockedTrial(std::uint64_t seed)
        : make{seed}, source{world(seed)}, scene{level(seed)}, blockers{make, scene} {
        if (make.random().one_in(2)) make.shuffle(scene);
        if (make.random().one_in(3)) change_area_costs();
        blockers.add(seed % 7 == 3 ? 28 : 1 + make.random().below(8));
        oracle.emplace(source, scene, AgentId{0}, blockers);
    }

    /// Some have a lattice of many pages, and some are nearly bare.
    source::Level world(std::uint64_t seed) {
        source::Level made = make.world();
        made.agents = {made.agents[make.random().below(3)]};
        if (seed % 11 == 5) made.spacing = {0.25, 0.25};
        for (source::Floor& floor : made.floors) {
            if (make.random().one_in(2)) floor.walls.resize(2);
            if (make.random().one_in(2)) floor.areas.clear();
        }
        return made;
    }

    /// Some have an index too small for labels.
    Level level(std::uint64_t seed) const {
        const Level full = baked(source);
        const baked::GraphIndex& index = full.baked().indexes.front();
        const baked::GraphIndex light{index.straights, index.diagonals, index.subgoals,
                                      index.turns,     index.arcs,      index.approaches};
        return seed % 5 == 4 ? baked(source, {.index_budget = stored_size(light)}) : full;
    }

    void change_area_costs() {
        AreaId id{0};
        for (source::Floor& floor : source.floors) {
            for (source::Area& area : floor.areas) {
                area.cost = std::array{area.cost, 0.3, 7.0, infinity}[make.random().below(4)];
                scene.set_cost(id, area.cost);
                ++id.index;
            }
        }
    }

    void stir() {
        for (std::size_t i = 1 + make.random().below(3); i > 0; --i) blockers.stir();
        oracle->cut();
    }

    Position position() {
        for (Random& random = make.random();;) {
            const bool is_node = random.one_in(2) && !oracle->nodes().empty();
            const Position at = is_node ? oracle->nodes()[random.below(oracle->nodes().size())]
                                        : on_floor(make.point(), FloorId{random.below(2)});
            if (!oracle->is_on_surface(at)) return at;
        }
    }

    RandomLevels make;
    source::Level source;
    Scene scene;
    RandomBlockers blockers;
    std::optional<CutGraphOracle> oracle;
};

/// Calls `check(trial, finder, from, to)`, and changes the blockers after every few calls.
void for_queries_among_blockers(std::uint64_t levels, auto check) {
    for (std::uint64_t seed = 0; seed < seeds(levels); ++seed) {
        BlockedTrial trial{seed};
        Pathfinder finder{trial.scene};
        for (int i = 1; i <= 24 && !testing::Test::HasFailure(); ++i) {
            const Position from = trial.position();
            const Position to = trial.position();
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", query " << i << ": " << from.x << "," << from.y
                                            << " to " << to.x << "," << to.y);
            check(trial, finder, from, to);
            if (i % 8 == 0) trial.stir();
        }
    }
}

TEST(GraphBlockers, PathsCostWhatBruteForceFindsAndNoWayThereTakesNoSearch) {
    std::map<PathStatus, std::size_t> counts;
    Path path;
    for_queries_among_blockers(70, [&](BlockedTrial& trial, Pathfinder& finder, const Position& from,
                                       const Position& to) {
        const GraphOracle::Answer expected = trial.oracle->ask(from, to);
        ++counts[expected.status];
        for (const Method method : {Method::fastest, Method::astar, Method::dijkstra}) {
            ASSERT_EQ(to_string(finder.find(from, to, path, on_graph({.method = method}))), to_string(expected.status));
            ASSERT_NEAR(path.cost, expected.cost, 1e-4);
            ASSERT_NEAR(trial.oracle->cost_of(path), expected.cost, 1e-4);
            ASSERT_TRUE(expected.status == PathStatus::found || finder.expanded() == 0);
        }
        for (const Smoothing smoothing : {Smoothing::quick, Smoothing::precise}) {
            ASSERT_EQ(finder.find(from, to, path, on_graph({.smoothing = smoothing})), expected.status);
            ASSERT_NEAR(trial.oracle->cost_of(path), path.cost, 1e-4);
            ASSERT_LE(path.cost, expected.cost + 1e-4);
        }
    });
    EXPECT_GT(counts[PathStatus::found], 400);
    EXPECT_GT(counts[PathStatus::unreachable], 150);
    EXPECT_GT(counts[PathStatus::goal_blocked], 150);
}

TEST(GraphBlockers, PartialPathsAndNearestTargetsGoOnlyWhereTheAgentCan) {
    std::size_t partial = 0;
    Path path;
    for_queries_among_blockers(20, [&](BlockedTrial& trial, Pathfinder& finder, const Position& from,
                                       const Position& to) {
        const std::array targets{Target{to}, Target{trial.position()}};
        double least = infinity;
        for (const Target& target : targets) {
            const GraphOracle::Answer answer = trial.oracle->ask(from, target.at);
            if (answer.status == PathStatus::found) least = std::min(least, answer.cost);
        }
        ASSERT_EQ(finder.find_nearest(from, targets, path, {}, on_graph()) == PathStatus::found, least < infinity);
        ASSERT_NEAR(trial.oracle->cost_of(path), least < infinity ? least : 0, 1e-4);

        if (finder.find(from, to, path, on_graph({.allow_partial = true})) != PathStatus::partial) return;
        ++partial;
        const auto rank = [&](const Position& at) {
            return (at.floor == to.floor ? 0 : 1000) + distance(at.point(), to.point());
        };
        EXPECT_NEAR(rank(path.points.back()), rank(std::ranges::min(trial.oracle->reached_from(from), {}, rank)), 1e-9);
        EXPECT_NEAR(trial.oracle->cost_of(path), trial.oracle->ask(from, path.points.back()).cost, 1e-4);
    });
    EXPECT_GT(partial, 50);
}

TEST(GraphBlockers, ASlicedSearchGivesTheSamePathOrElseOneThatIsStillOpen) {
    std::size_t overtaken = 0;
    Path whole;
    Path sliced;
    for_queries_among_blockers(
        20, [&](BlockedTrial& trial, Pathfinder& finder, const Position& from, const Position& to) {
            Random& random = trial.make.random();
            const PathOptions options = on_graph({.smoothing = random.one_in(2) ? Smoothing::none : Smoothing::precise,
                                                  .method = random.one_in(3) ? Method::astar : Method::fastest});
            finder.find(from, to, whole, options);
            for (finder.begin(from, to, options); finder.advance(7, sliced) == PathStatus::searching;) {
            }
            ASSERT_TRUE(sliced.points == whole.points);

            finder.begin(from, to, options);
            if (finder.advance(70, sliced) != PathStatus::searching) return;
            for (int i = 0; i < 4; ++i) trial.blockers.stir();
            trial.oracle->cut();
            Pathfinder{trial.scene}.find(to, from, whole, on_graph({.method = Method::astar}));
            while (finder.advance(20, sliced) == PathStatus::searching) {
            }
            if (trial.oracle->is_on_surface(from) || trial.oracle->is_on_surface(to)) return;
            ++overtaken;
            ASSERT_EQ(to_string(sliced.status), to_string(trial.oracle->ask(from, to).status));
            ASSERT_NEAR(trial.oracle->cost_of(sliced), sliced.cost, 1e-4);
        });
    EXPECT_GT(overtaken, 50);
}

TEST(GraphBlockers, TheSamePathsComeWhateverWasAskedBeforeAndOnAnyThread) {
    for (std::uint64_t seed = 0; seed < seeds(6); ++seed) {
        BlockedTrial trial{seed};
        std::array<Position, 20> ends;
        std::ranges::generate(ends, [&] { return trial.position(); });
        const auto walk_round = [&](const Scene& scene) {
            Pathfinder finder{scene};
            Path path;
            std::vector<Position> points;
            for (std::size_t i = 1; i < ends.size(); ++i) {
                finder.find(ends[i - 1], ends[i], path, on_graph({.allow_partial = true}));
                points.insert(points.end(), path.points.begin(), path.points.end());
            }
            return points;
        };
        const Scene saved = trial.scene;
        for (int i = 0; i < 5; ++i) {
            walk_round(trial.scene);
            trial.blockers.stir();
        }
        ASSERT_TRUE(trial.scene.restore(saved));

        std::vector<Position> beside;
        std::thread other{[&] { beside = walk_round(trial.scene); }};
        const std::vector<Position> here = walk_round(trial.scene);
        other.join();
        EXPECT_TRUE(here == walk_round(saved) && here == beside) << "seed " << seed;
    }
}

TEST(GraphBlockers, AFenceAcrossALongHallSealsItUnlessTheAgentFitsThrough) {
    const Level hall = baked(R"({"agents": [{"name": "a", "radius": 0.5}],
                                 "floors": [{"outline": [[0, 0], [400, 0], [400, 41], [0, 41]]}]})");
    Scene scene{hall};
    Pathfinder finder{scene};
    Path path;
    const std::array<Vec2, 2> fence{{{0, 0}, {0, 30}}};
    scene.add_blocker({.at = {200, 0}, .points = fence});
    const BlockerHandle gate = scene.add_blocker({.at = {200, 31}, .points = fence});
    ASSERT_EQ(finder.find({0.5, 0.5}, {399.5, 0.5}, path, on_graph()), PathStatus::found);
    EXPECT_NEAR(path.length, 399 + 60 * (std::sqrt(2.0) - 1), 1e-9);
    EXPECT_LT(finder.expanded(), 40);

    scene.move_blocker(gate, {200, 30.99});
    EXPECT_EQ(finder.find({0.5, 0.5}, {399.5, 0.5}, path, on_graph()), PathStatus::unreachable);
    EXPECT_EQ(finder.expanded(), 0);

    scene.remove_blocker(gate);
    EXPECT_EQ(finder.find({0.5, 0.5}, {399.5, 0.5}, path, on_graph()), PathStatus::found);
}

TEST(GraphBlockers, AnAgentOfNoSizeMayStandOnOneButNotInIt) {
    Scene scene{baked(R"({"agents": [{"name": "a", "radius": 0}],
                          "floors": [{"outline": [[0, 0], [10, 0], [10, 10], [0, 10]]}]})")};
    scene.add_blocker({.points = rectangle({3.5, 3.5}, {6.5, 6.5})});
    Pathfinder finder{scene};
    Path path;
    ASSERT_EQ(finder.find({3.5, 4.5}, {0.5, 4.5}, path, on_graph()), PathStatus::found);
    EXPECT_NEAR(path.cost, 3, 1e-9);
    EXPECT_EQ(finder.find({0.5, 4.5}, {3.51, 4.5}, path, on_graph()), PathStatus::goal_blocked);
}

}  // namespace
}  // namespace wend::test
