#include <gtest/gtest.h>

#include "support/describe.hpp"
#include "support/graph_oracle.hpp"
#include "support/levels.hpp"
#include "support/random_levels.hpp"
#include "support/recorder.hpp"

namespace wend::test {
namespace {

TEST(FlowField, CostsLieBetweenTheMeshsAndTheGraphs) {
    std::size_t reached = 0;
    for (std::uint64_t seed = 0; seed < seeds(24); ++seed) {
        RandomLevels make{seed};
        const source::Level source = make.world();
        Scene scene{baked(source)};
        make.shuffle(scene);
        const AgentId agent{1 + seed / 2 % 2};
        const GraphOracle oracle{source, scene, scene.level()[agent].radius};
        if (oracle.nodes().empty()) continue;
        const auto any_node = [&] { return oracle.nodes()[make.random().below(oracle.nodes().size())]; };
        const std::array goals{Target{any_node()}, Target{any_node()}};
        FlowField field{scene, agent};
        field.set_goals(goals);
        field.update();

        Pathfinder finder{scene, agent};
        Path path;
        for (int i = 0; i < 20; ++i) {
            const Position from = any_node();
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", " << describe(from, goals[0].at));
            double on_graph = infinity;
            for (const Target& goal : goals) {
                const auto [status, cost] = oracle.ask(from, goal.at);
                if (status == PathStatus::found) on_graph = std::min(on_graph, cost);
            }
            const Flow flow = field.at(from);
            if (on_graph == infinity) continue;
            ASSERT_TRUE(flow);
            ++reached;
            EXPECT_LE(flow.cost, 1.03 * on_graph + 0.15);
            if (finder.find_nearest(from, goals, path) == PathStatus::found) {
                // The graph may squeeze between two corners that the mesh will not.
                EXPECT_GE(flow.cost, std::min(0.95 * path.cost, 0.9 * on_graph) - 0.15);
            }
        }
    }
    EXPECT_GT(reached, 200);
}

TEST(FlowField, OverOpenGroundItPointsAtTheGoalAtAnyAngle) {
    const Scene scene{baked(R"({"floors": [{"outline": [[0, 0], [60, 0], [60, 60], [0, 60]]}]})")};
    FlowField field{scene};
    const Vec2 goal{30.2, 29.1};
    field.set_goal(on_floor(goal, FloorId{0}));
    field.update();
    for (const double range : {1, 5, 25}) {
        for (int degrees = 0; degrees < 360; ++degrees) {
            const Vec2 out = direction_at(degrees * pi / 180);
            const Flow flow = field.at(on_floor(goal + out * range, FloorId{0}));
            ASSERT_GT(dot(flow.direction, -out), std::cos(0.1)) << range << " at " << degrees;
            ASSERT_NEAR(flow.cost, range, 0.03 * range);
        }
    }
}

TEST(FlowField, ItLeadsToTheCheapestOfSeveralGoals) {
    const Scene scene{baked(two_rooms)};
    FlowField field{scene};
    field.set_goals(*scene.level().kind("health"));
    field.update();
    EXPECT_EQ(field.at({19, 10}).goal.at, (Position{10.5, 10.5}));
    EXPECT_EQ(field.at({3, 15}).goal.at, (Position{2.5, 18.5}));
    EXPECT_EQ(field.at({39, 1}).goal.at, (Position{21.5, 10.5}));
}

TEST(FlowField, ItFollowsTheSceneAndKeepsTheOldFieldMeanwhile) {
    Scene scene{baked(two_rooms)};
    FlowField field{scene};
    const Position from{17, 3.5};
    EXPECT_EQ(field.at(from).status, PathStatus::none);
    field.set_goal({23, 3.5});
    EXPECT_EQ(field.at(from).status, PathStatus::searching);
    field.update();
    EXPECT_NEAR(field.at(from).cost, 6, 0.1);

    scene.set_open(*scene.level().door("north"), false);
    EXPECT_FALSE(field.is_current());
    EXPECT_FALSE(field.update(100));
    EXPECT_NEAR(field.at(from).cost, 6, 0.1);
    EXPECT_TRUE(field.update());
    EXPECT_NEAR(field.at(from).cost, 25.4, 0.6);

    const BlockerHandle cart = scene.add_blocker({.at = {20, 16.5}, .radius = 1.2});
    field.update();
    EXPECT_EQ(field.at(from).status, PathStatus::unreachable);
    scene.remove_blocker(cart);
    field.set_goal({99, 3});
    field.update();
    EXPECT_EQ(field.at(from).status, PathStatus::goal_blocked);
}

TEST(FlowField, ItGoesRoundDearGroundUnlessTheFilterCheapensIt) {
    const Scene scene{baked(two_rooms)};
    FlowField field{scene};
    field.set_goal({34.5, 9.5});
    field.update();
    EXPECT_LT(field.at({24.5, 9.5}).direction.y, -0.7);
    const std::array swims{KindCost{*scene.level().kind("water"), 0.5}};
    field.set_goal({34.5, 9.5}, {.costs = swims});
    field.update();
    EXPECT_GT(field.at({24.5, 9.5}).direction.x, 0.99);
    EXPECT_NEAR(field.at({24.5, 9.5}).cost, 7, 0.05);
}

TEST(FlowField, AnySlicingGivesTheSameField) {
    const Scene scene{baked(two_rooms)};
    const auto arrows_in_slices_of = [&](std::size_t steps) {
        FlowField field{scene};
        field.set_goal({34.2, 9.7});
        std::size_t slices = 1;
        while (!field.update(steps)) ++slices;
        EXPECT_GE(slices * steps, 800);
        return Recorder::of([&](Canvas& canvas) { field.draw(FloorId{0}, canvas); }).lines;
    };
    EXPECT_GT(arrows_in_slices_of(10'000).size(), 2000);
    EXPECT_EQ(arrows_in_slices_of(1), arrows_in_slices_of(10'000));
    EXPECT_EQ(arrows_in_slices_of(37), arrows_in_slices_of(10'000));
}

}  // namespace
}  // namespace wend::test
