#include <gtest/gtest.h>

#include "support/crowd_trial.hpp"
#include "support/migration.hpp"

namespace wend::test {
namespace {

/// A disc may come this much of its radius nearer to a wall than its radius.
constexpr double wall_allowance = 0.005;

source::Level hall(Vec2 size, const std::vector<std::vector<Vec2>>& blocks = {}) {
    source::Level level{.floors = {{.outline = rectangle({0, 0}, size)}}};
    for (const std::vector<Vec2>& block : blocks) level.floors[0].walls.push_back({.shape = {block, true}});
    return level;
}

void expect_no_harm(const CrowdTrial& trial) {
    EXPECT_LE(trial.deepest_in_wall, wall_allowance);
    EXPECT_LE(trial.deepest_overlap, 0.1);
}

void expect_stillness(CrowdTrial& trial) {
    trial.run(8);
    std::vector<Vec2> settled;
    settled.reserve(trial.agents.size());
    for (const AgentHandle agent : trial.agents) settled.push_back(trial.point(agent));
    const auto has_anyone_moved = [&] {
        return !std::ranges::equal(trial.agents, settled, {}, [&](AgentHandle agent) { return trial.point(agent); });
    };
    EXPECT_FALSE(trial.run_until(has_anyone_moved, 10));
}

TEST(CrowdCases, AFastAgentStopsDeadInNearlyTheSameTimeAtAnyRate) {
    source::Level level = hall({2000, 400});
    level.spacing = {25, 25};
    for (const Handling& handling :
         {Handling{}, Handling{.max_force = 2000}, Handling{.kind = BodyKind::vehicle, .max_force = 2000}}) {
        const double ideal = 1500. / 550 + 550 / handling.max_force;
        for (const double rate : {10, 30, 60, 144}) {
            SCOPED_TRACE(testing::Message() << rate << " Hz, force " << handling.max_force);
            CrowdTrial trial{level};
            trial.dt = 1 / rate;
            const AgentHandle agent =
                trial.send({.position = {100, 200}, .radius = 10, .max_speed = 550, .handling = handling}, {1600, 200});
            double last_x = 100;
            ASSERT_TRUE(trial.run_until(
                [&] {
                    const Vec2 at = trial.point(agent);
                    EXPECT_TRUE(at.x >= last_x && at.x <= 1600 + 1e-6 && at.y == 200) << at.x << "," << at.y;
                    last_x = at.x;
                    return trial.activity(agent) == Activity::arrived;
                },
                5));
            EXPECT_NEAR(trial.time, ideal, 0.15);
            EXPECT_NEAR(last_x, 1600, 0.1);
            trial.run(2);
            EXPECT_EQ(trial.point(agent).x, last_x);
        }
    }
}

TEST(CrowdCases, FiftyGoRoundACornerAndThroughADoorToOnePoint) {
    constexpr std::string_view level = R"({"floors": [{"outline": [[0, 0], [34, 0], [34, 22], [0, 22]],
        "walls": [{"polygon": [[0, 8], [12, 8], [12, 22], [0, 22]]}, {"polygon": [[18, 0], [34, 0], [34, 8], [18, 8]]},
                  {"line": [[18, 8], [18, 16]]}, {"line": [[18, 17.6], [18, 22]]}],
        "doors": [{"name": "door", "line": [[18, 16], [18, 17.6]]}]}]})";
    const Position goal{27, 14};
    for (const std::string_view means : {"mesh", "graph", "field"}) {
        SCOPED_TRACE(means);
        CrowdTrial trial{level};
        const FieldHandle field = trial.crowd.add_field();
        trial.crowd.field(field)->set_goal(goal);
        for (int row = 0; row < 5; ++row) {
            for (int column = 0; column < 10; ++column) {
                const AgentHandle agent = trial.send({.position = {1. + column, 2. + row}}, goal,
                                                     {.path = {.via = means == "graph" ? Via::graph : Via::mesh}});
                if (means == "field") trial.crowd.follow(agent, field);
            }
        }
        ASSERT_TRUE(trial.run_until_all(Activity::arrived, 60));
        expect_stillness(trial);
        expect_no_harm(trial);
        for (const AgentHandle agent : trial.agents) EXPECT_LT(distance(trial.point(agent), goal.point()), 6);
    }
}

class CrowdMeetings : public testing::TestWithParam<Avoidance> {
protected:
    static CrowdAgent at(Vec2 point) { return {.position = on_floor(point, FloorId{0}), .manners = {GetParam()}}; }
    static constexpr double free_time = 14 / 3.5;
};

TEST_P(CrowdMeetings, TwoExactlyHeadOnPass) {
    CrowdTrial trial{hall({20, 10})};
    trial.send(at({3, 5}), {17, 5});
    trial.send(at({17, 5}), {3, 5});
    EXPECT_TRUE(trial.run_until_all(Activity::arrived, 2 * free_time));
    EXPECT_LT(trial.deepest_overlap, GetParam() == Avoidance::none ? 0.05 : 0.005);
}

TEST_P(CrowdMeetings, OneExactlyInLineWithARoundPillarPasses) {
    std::vector<Vec2> rim(32);
    for (std::size_t i = 0; i < rim.size(); ++i) rim[i] = Vec2{10, 5} + direction_at(pi * static_cast<double>(i) / 16);
    for (const std::string_view pillar : {"wall", "blocker", "agent"}) {
        SCOPED_TRACE(pillar);
        CrowdTrial trial{pillar == "wall" ? hall({20, 10}, {rim}) : hall({20, 10})};
        if (pillar == "blocker") trial.scene.add_blocker({.at = {10, 5}, .radius = 1});
        if (pillar == "agent") trial.add({.position = {10, 5}, .radius = 1, .manners = {.yields = false}});
        const AgentHandle agent = trial.send(at({3, 5}), {17, 5});
        EXPECT_TRUE(trial.run_until(
            [&] {
                EXPECT_GT(distance(trial.point(agent), {10, 5}), pillar == "agent" ? 1.33 : 1.39);
                return trial.activity(agent) == Activity::arrived;
            },
            2 * free_time));
    }
}

TEST_P(CrowdMeetings, TwoHundredAndFiftyOnACircleSwapSides) {
    CrowdTrial trial{hall({100, 100})};
    const Vec2 centre{50, 50};
    for (int i = 0; i < 250; ++i) {
        const Vec2 out = direction_at(2 * pi * i / 250) * 40;
        trial.send(at(centre + out), on_floor(centre - out, FloorId{0}));
    }
    EXPECT_TRUE(trial.run_until_all(Activity::arrived, GetParam() == Avoidance::none ? 150 : 3 * 80 / 3.5));
    expect_no_harm(trial);
}

TEST_P(CrowdMeetings, TwoGroupsPassInACorridor) {
    for (const double width : {4.0, 2.5}) {
        CrowdTrial trial{
            hall({44, 12}, {rectangle({12, 0}, {32, 6 - width / 2}), rectangle({12, 6 + width / 2}, {32, 12})})};
        for (int row = 0; row < 5; ++row) {
            for (int column = 0; column < 5; ++column) {
                const Position west{3 + column * 1.2, 3.6 + row * 1.2};
                const Position east{west.x + 33.2, west.y};
                trial.send(at(west.point()), east);
                trial.send(at(east.point()), west);
            }
        }
        EXPECT_TRUE(trial.run_until_all(Activity::arrived, 50)) << width;
        expect_stillness(trial);
        expect_no_harm(trial);
    }
}

constexpr std::array avoidances{"Orca", "Rvo", "Vo", "None"};
INSTANTIATE_TEST_SUITE_P(, CrowdMeetings,
                         testing::Values(Avoidance::orca, Avoidance::rvo, Avoidance::vo, Avoidance::none),
                         [](const auto& test) { return avoidances[test.index]; });

TEST(CrowdCases, OneGroupBacksOutOfAPassageThatIsOneAgentWide) {
    CrowdTrial trial{hall({30, 12}, {rectangle({10, 0}, {20, 5.5}), rectangle({10, 6.5}, {20, 12})})};
    for (const Position west : {Position{3, 4}, {3, 6}, {3, 8}, {5, 4}, {5, 6}, {5, 8}}) {
        trial.send({.position = west}, {west.x + 22, west.y});
        trial.send({.position = {west.x + 22, west.y}}, west);
    }
    EXPECT_TRUE(trial.run_until_all(Activity::arrived, 60));
    expect_no_harm(trial);
}

TEST(CrowdCases, ADoorShutsOnTenAndAllGoRoundByTheOther) {
    for (const std::string_view means : {"mesh", "graph", "field"}) {
        SCOPED_TRACE(means);
        CrowdTrial trial{two_rooms};
        const FieldHandle field = trial.crowd.add_field();
        trial.crowd.field(field)->set_goal({30, 3});
        for (const double x : {8, 9, 10, 11, 12}) {
            for (const double y : {3, 4}) {
                const AgentHandle agent = trial.send({.position = {x, y}}, {x + 18, y},
                                                     {.path = {.via = means == "graph" ? Via::graph : Via::mesh}});
                if (means == "field") trial.crowd.follow(agent, field);
            }
        }
        const auto is_at_door = [&](AgentHandle agent) { return trial.point(agent).x > 19.45; };
        ASSERT_TRUE(trial.run_until([&] { return std::ranges::any_of(trial.agents, is_at_door); }, 5));
        trial.scene.set_open(*trial.scene.level().door("north"), false);
        ASSERT_TRUE(trial.run_until_all(Activity::arrived, 30));
        for (const AgentHandle agent : trial.agents) {
            EXPECT_EQ(std::ranges::count(trial.story_of(agent), "door_left south"), 1);
            EXPECT_GT(trial.point(agent).x, 24);
        }
        expect_no_harm(trial);
    }
}

class CrowdMigration : public testing::TestWithParam<bool> {};

TEST_P(CrowdMigration, AThousandCrossBrc202d) {
    const PublicMap map{"dao", "brc202d"};
    if (!map.is_present()) GTEST_SKIP() << map.file() << " is missing";
    const Migration migration{.reverses_every_other = GetParam()};
    ASSERT_EQ(migration.routes_on(map).size(), 1000);
    const MigrationReport report = run(migration, map);
    EXPECT_LE(report.seconds_until_all_have_paths, 1);
    EXPECT_GE(report.arrived_in_time, 990);
    EXPECT_LE(report.deepest_overlap, 0.1);
    EXPECT_LE(report.deepest_in_wall, wall_allowance);
}

INSTANTIATE_TEST_SUITE_P(, CrowdMigration, testing::Bool(),
                         [](const auto& test) { return test.param ? "HalfReversed" : "AsListed"; });

}  // namespace
}  // namespace wend::test
