#include <gtest/gtest.h>

#include <wend/baked/internal/level_file.hpp>

#include "support/describe.hpp"
#include "support/graph_oracle.hpp"
#include "support/levels.hpp"
#include "support/random_levels.hpp"

namespace wend::test {
namespace {

/// A random level, agent, scene and filter, and the oracle's view of them.
class Trial {
public:
    explicit Trial(std::uint64_t seed)
        : make_{seed}, source_{make_.world()}, agent_{make_.random().below(3)}, scene_{baked(source_)} {
        if (!make_.random().one_in(4)) make_.shuffle(scene_);
        if (make_.random().one_in(3)) change_area_costs();
        GraphOracle::Costs costs;
        for (const char* name : {"water", "mud", "ladder"}) {
            const Result<KindId> kind = scene_.level().kind(name);
            if (!kind || !make_.random().one_in(4)) continue;
            if (make_.random().one_in(2)) {
                forbidden_.push_back(*kind);
                costs[name] = infinity;
            } else {
                costs_.push_back({*kind, make_.random().between(0.2, 6)});
                costs[name] = costs_.back().cost;
            }
        }

        Scene as_agent_sees_it = scene_;
        can_open_.emplace_back(make_.random().below(scene_.level().catalog().doors.size()));
        as_agent_sees_it.set_open(can_open_.front(), true);
        oracle_.emplace(changed_, as_agent_sees_it, *source_.agents[agent_.index].radius, costs);
    }

    const GraphOracle& oracle() const { return *oracle_; }
    const Scene& scene() const { return scene_; }
    Pathfinder finder() const { return Pathfinder{scene_, agent_}; }
    PathOptions options() const { return {.via = Via::graph, .filter = {costs_, forbidden_, can_open_}}; }

    /// The same scene over the same level, baked with an index too small for labels.
    Scene without_labels() const {
        const baked::GraphIndex& index = scene_.level().baked().indexes[agent_.index];
        const std::size_t budget = stored_size(baked::GraphIndex{index.straights, index.diagonals, index.subgoals,
                                                                 index.turns, index.arcs, index.approaches});
        Scene scene{baked(source_, {.index_budget = budget})};
        for (DoorId door{0}; scene.level().catalog().doors.has(door); ++door.index)
            scene.set_open(door, scene_.is_open(door));
        for (LinkId link{0}; scene.level().catalog().links.has(link); ++link.index)
            scene.set_on(link, scene_.is_on(link));
        for (AreaId area{0}; scene.level().catalog().areas.has(area); ++area.index)
            scene.set_cost(area, scene_.cost(area));
        return scene;
    }
    AgentId agent() const { return agent_; }

    Position position() {
        Random& random = make_.random();
        if (random.one_in(2) && !oracle_->nodes().empty())
            return oracle_->nodes()[random.below(oracle_->nodes().size())];
        const Position at = on_floor(make_.point(), FloorId{random.below(2)});
        return oracle_->is_on_wall(at) ? position() : at;
    }

    /// Adds up the path again from its points alone. A leg that is not open makes it infinite.
    void expect_sound(const Path& path, const Position& from, const Position& to) const {
        ASSERT_EQ(path.points.size(), path.legs.size() + 1);
        EXPECT_EQ(path.points.front(), from);
        EXPECT_EQ(path.points.back(), to);
        double cost = 0;
        double walked = 0;
        for (std::size_t i = 0; i < path.legs.size(); ++i) {
            const Position& a = path.points[i];
            const Position& b = path.points[i + 1];
            if (path.legs[i].kind == LegKind::link) {
                const Link& link = scene_.level()[path.legs[i].link];
                EXPECT_TRUE(scene_.is_on(path.legs[i].link));
                EXPECT_TRUE((a == link.from && b == link.to) || (a == link.to && b == link.from && !link.one_way));
                cost += link.cost;
            } else {
                EXPECT_EQ(a.floor, b.floor);
                cost += oracle_->walk(a, b.point());
                walked += distance(a.point(), b.point());
            }
        }
        EXPECT_NEAR(path.cost, cost, 1e-4);
        EXPECT_NEAR(path.length, walked, 1e-9);
    }

private:
    /// In the scene, and in the source that the oracle reads.
    void change_area_costs() {
        AreaId id{0};
        for (source::Floor& floor : changed_.floors) {
            for (source::Area& area : floor.areas) {
                area.cost = std::array{area.cost, 0.3, 7.0, infinity}[make_.random().below(4)];
                scene_.set_cost(id, area.cost);
                ++id.index;
            }
        }
    }

    RandomLevels make_;
    source::Level source_;
    source::Level changed_ = source_;
    AgentId agent_;
    Scene scene_;
    std::vector<KindCost> costs_;
    std::vector<KindId> forbidden_;
    std::vector<DoorId> can_open_;
    std::optional<GraphOracle> oracle_;
};

void for_random_queries(std::uint64_t levels, auto check) {
    for (std::uint64_t seed = 0; seed < seeds(levels) && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        Trial trial{seed};
        check(trial);
    }
}

TEST(Pathfinder, MatchesBoostDijkstraByEveryMethod) {
    std::map<PathStatus, std::size_t> counts;
    for_random_queries(90, [&](Trial& trial) {
        const Scene lighter = trial.without_labels();
        ASSERT_TRUE(lighter.level().baked().indexes[trial.agent().index].labels.empty());
        Pathfinder with_labels = trial.finder();
        Pathfinder with_subgoals{lighter, trial.agent()};
        Path path;
        for (int i = 0; i < 30; ++i) {
            const Position from = trial.position();
            const Position to = trial.position();
            SCOPED_TRACE(describe(from, to));
            const GraphOracle::Answer expected = trial.oracle().ask(from, to);
            ++counts[expected.status];
            for (const auto& [finder, method] : {std::pair{&with_labels, Method::fastest},
                                                 {&with_subgoals, Method::fastest},
                                                 {&with_labels, Method::astar},
                                                 {&with_labels, Method::dijkstra}}) {
                PathOptions options = trial.options();
                options.method = method;
                ASSERT_EQ(to_string(finder->find(from, to, path, options)), to_string(expected.status));
                ASSERT_NEAR(path.cost, expected.cost, 1e-4);
                if (expected.status == PathStatus::found) {
                    trial.expect_sound(path, from, to);
                } else {
                    ASSERT_EQ(finder->expanded(), 0);
                }
            }
        }
    });
    EXPECT_GT(counts[PathStatus::found], 800);
    EXPECT_GT(counts[PathStatus::unreachable], 200);
    EXPECT_GT(counts[PathStatus::goal_blocked], 200);
}

std::vector<std::array<double, 4>> door_and_link_legs(const Path& path) {
    std::vector<std::array<double, 4>> legs;
    for (std::size_t i = 0; i < path.legs.size(); ++i) {
        if (!path.legs[i].door && !path.legs[i].link) continue;
        legs.push_back({path.points[i].x, path.points[i].y, path.points[i + 1].x, path.points[i + 1].y});
    }
    return legs;
}

TEST(Smoothing, KeepsClearanceAndDoorsAndNeverCostsMoreHoweverSliced) {
    std::map<Smoothing, double> totals;
    for_random_queries(60, [&](Trial& trial) {
        Pathfinder finder = trial.finder();
        Path rough;
        Path smooth;
        Path sliced;
        for (std::size_t i = 1; i <= 30; ++i) {
            const Position from = trial.position();
            const Position to = trial.position();
            SCOPED_TRACE(describe(from, to));
            PathOptions options = trial.options();
            if (finder.find(from, to, rough, options) != PathStatus::found) continue;
            for (const Smoothing smoothing : {Smoothing::none, Smoothing::quick, Smoothing::precise}) {
                options.smoothing = smoothing;
                ASSERT_EQ(finder.find(from, to, smooth, options), PathStatus::found);
                trial.expect_sound(smooth, from, to);
                EXPECT_LE(smooth.cost, rough.cost);
                EXPECT_EQ(door_and_link_legs(smooth), door_and_link_legs(rough));
                totals[smoothing] += smooth.cost;

                finder.begin(from, to, options);
                while (finder.advance(i, sliced) == PathStatus::searching) {
                }
                EXPECT_TRUE(sliced.points == smooth.points);
            }
        }
    });
    EXPECT_LT(totals[Smoothing::quick], 0.99 * totals[Smoothing::none]);
    EXPECT_LT(totals[Smoothing::precise], 0.99 * totals[Smoothing::none]);
}

TEST(Pathfinder, FindsTheNearestAcceptedTargetAsBruteForceDoes) {
    for_random_queries(40, [](Trial& trial) {
        Pathfinder finder = trial.finder();
        Path path;
        for (int i = 0; i < 8; ++i) {
            const Position from = trial.position();
            std::vector<Target> targets;
            double least = infinity;
            for (std::uint64_t id = 0; id < 6; ++id) {
                targets.push_back({trial.position(), id});
                const GraphOracle::Answer answer = trial.oracle().ask(from, targets.back().at);
                if (id % 3 != 0 && answer.status == PathStatus::found) least = std::min(least, answer.cost);
            }
            const auto accept = [](const Target& target) { return target.user % 3 != 0; };
            ASSERT_EQ(finder.find_nearest(from, targets, path, accept, trial.options()) == PathStatus::found,
                      least < infinity);
            if (least == infinity) continue;
            EXPECT_NEAR(path.cost, least, 1e-4);
            trial.expect_sound(path, from, targets[path.target.user].at);
        }
    });
}

TEST(Pathfinder, APartialPathEndsAtTheNearestReachableNode) {
    std::size_t checked = 0;
    for_random_queries(20, [&](Trial& trial) {
        Pathfinder finder = trial.finder();
        Path path;
        Path other;
        PathOptions options = trial.options();
        options.allow_partial = true;
        for (int i = 0; i < 10; ++i) {
            const Position from = trial.position();
            const Position to = trial.position();
            if (finder.find(from, to, path, options) != PathStatus::partial) continue;
            ++checked;
            trial.expect_sound(path, from, path.points.back());
            const auto rank = [&](const Position& at) {
                return (at.floor == to.floor ? 0 : 1000) + distance(at.point(), to.point());
            };
            for (const Position& node : trial.oracle().nodes()) {
                if (rank(node) > rank(path.points.back()) - 1e-9) continue;
                ASSERT_NE(finder.find(from, node, other, trial.options()), PathStatus::found) << describe(from, to);
            }
        }
    });
    EXPECT_GT(checked, 20);
}

}  // namespace
}  // namespace wend::test
