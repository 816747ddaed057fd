#include <numbers>

#include <gtest/gtest.h>

#include "support/levels.hpp"
#include "support/mesh_trial.hpp"

namespace wend::test {
namespace {

constexpr double rounding = 1e-4;

Position found(const MeshPoint& point) {
    EXPECT_EQ(point.status, MeshStatus::found);
    return point.at;
}

class Queries : public testing::Test {
protected:
    static void expect_at(const Position& at, Vec2 expected) {
        EXPECT_LT(distance(at.point(), expected), rounding) << at.x << "," << at.y;
    }

    Scene scene{baked(two_rooms)};
    MeshQueries queries{scene};
    KindId water = *scene.level().kind("water");
    Filter dry{.forbidden = {&water, 1}};
    Rng rng{1};
};

TEST_F(Queries, TheNearestPointKeepsTheAgentsRadiusFromWalls) {
    EXPECT_EQ(found(queries.nearest_point({3.3, 4.4})), (Position{3.3, 4.4}));
    expect_at(found(queries.nearest_point({20.1, 10})), {20.4, 10});
    expect_at(found(queries.nearest_point({-500, 8})), {0.4, 8});
    expect_at(found(queries.nearest_point({27, 10}, 2, dry)), {26, 10});
    EXPECT_FALSE(queries.nearest_point({-500, 8}, 500));
}

TEST_F(Queries, AStraightWalkSaysWhereItIsStopped) {
    EXPECT_TRUE(queries.walk_straight({15, 3.5}, {35, 3.5}).arrives);
    scene.set_open(*scene.level().door("north"), false);
    const StraightWalk walk = queries.walk_straight({15, 3.5}, {1e300, 3.5});
    EXPECT_FALSE(walk.arrives);
    expect_at(walk.stop.at, {19.6, 3.5});
    EXPECT_EQ(walk.stop.normal, (Vec2{-1, 0}));
    EXPECT_NEAR(walk.stop.distance, 4.6, rounding);
    expect_at(queries.walk_straight({22, 10}, {38, 10}, dry).stop.at, {26, 10});
}

TEST_F(Queries, AMoveSlidesAlongAWallAndStopsInACorner) {
    EXPECT_EQ(found(queries.move_along({5, 5}, {6, 7})), (Position{6, 7}));
    expect_at(found(queries.move_along({19, 8}, {21, 10})), {19.6, 10});
    expect_at(found(queries.move_along({1, 2}, {-3, -3})), {0.4, 0.4});
}

TEST_F(Queries, SmallMovesSlipRoundABarrel) {
    scene.add_blocker({.at = {10, 10}, .radius = 1});
    Position at{6, 10.3};
    for (int frame = 0; frame < 200; ++frame) at = found(queries.move_along(at, at.point() + Vec2{0.05, 0}));
    EXPECT_GT(at.x, 12);
}

TEST_F(Queries, TheDistanceToAWallIsTheRoomToSpare) {
    const MeshBorder border = queries.distance_to_wall({17, 10});
    EXPECT_NEAR(border.distance, 2.6, rounding);
    expect_at(border.at, {19.6, 10});
    EXPECT_NEAR(border.normal.x, -1, rounding);
    EXPECT_FALSE(queries.distance_to_wall({17, 10}, 2.5));
    EXPECT_NEAR(queries.distance_to_wall({25, 10}, infinity, dry).distance, 1, rounding);
}

TEST_F(Queries, RandomPointsAreSpreadEvenlyOverWhatIsInReach) {
    scene.set_open(DoorId{0}, false);
    scene.set_open(DoorId{1}, false);
    constexpr int draws = 4000;
    std::array<int, 4> quarters{};
    int inner = 0;
    for (int i = 0; i < draws; ++i) {
        const Position anywhere = found(queries.random_point({3, 3}, rng));
        ASSERT_LT(anywhere.x, 20);
        ++quarters[(anywhere.x < 10 ? 0U : 1U) + (anywhere.y < 10 ? 0U : 2U)];

        const double gap = distance(found(queries.random_point({19, 10}, rng, 4)).point(), {19.6, 10});
        ASSERT_LE(gap, 4.6);
        inner += distance(found(queries.random_point({10, 10}, rng, 4)).point(), {10, 10}) < 2 ? 1 : 0;
    }
    // Four standard deviations.
    for (const int count : quarters) EXPECT_NEAR(count, draws / 4.0, 110);
    EXPECT_NEAR(inner, draws / 4.0, 110);
    EXPECT_EQ(found(queries.random_point({3, 3}, rng, 0)), (Position{3, 3}));
}

TEST_F(Queries, AnAgentFleesStraightAwayInTheOpenAndNeverPastTheThreat) {
    const Position open = found(queries.flee_point({10, 10}, {7, 10}, 5));
    EXPECT_LT(distance(open.point(), {15, 10}), 1);
    EXPECT_GT(distance(open.point(), {7, 10}), 8 - 0.4);
    // The rest of the room is further from the threat than the corner is.
    expect_at(found(queries.flee_point({1, 1}, {2, 2}, 1)), {0.4, 0.4});
    const Position cornered = found(queries.flee_point({1, 1}, {2, 2}, 30));
    EXPECT_LE(distance(cornered.point(), {1, 1}), distance(cornered.point(), {2, 2}));
}

TEST_F(Queries, AnAgentHidesBehindTheNearestCoverThatIsOpaque) {
    const Position threat{2, 10};
    const std::vector<Vec2> crate = rectangle({-1, -1}, {1, 1});
    const BlockerHandle glass = scene.add_blocker({.at = {10, 10}, .points = crate});
    EXPECT_GT(found(queries.hiding_point({12, 13}, threat, infinity)).x, 20);
    EXPECT_FALSE(queries.hiding_point({12, 13}, threat, 5));

    scene.remove_blocker(glass);
    scene.add_blocker({.at = {10, 10}, .points = crate, .opaque = true});
    // The shadow's edge is at y = 10 + 10 / 7 there, and the agent needs its radius more.
    EXPECT_NEAR(distance(found(queries.hiding_point({12, 13}, threat, infinity)).point(), {12, 13}), 1.95 + 0.15, 0.16);
    EXPECT_EQ(found(queries.hiding_point({13, 10}, threat, 5)), (Position{13, 10}));
}

TEST_F(Queries, NoneAnswersFromWhereTheAgentCannotStand) {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    const std::array goals{Position{5, 5}};
    MeshQueries nobody{scene, AgentId{9}};
    for (const auto& [asker, bad] : {std::pair{&queries, Position{20, 10}},
                                     {&queries, {nan, 3}},
                                     {&queries, {3, 3, FloorId{7}}},
                                     {&nobody, {3, 3}}}) {
        for (const MeshStatus status :
             {asker->walk_straight(bad, {5, 5}).stop.status, asker->move_along(bad, {5, 5}).status,
              asker->distance_to_wall(bad).status, asker->random_point(bad, rng).status,
              asker->flee_point(bad, goals[0], 5).status, asker->hiding_point(bad, goals[0], 5).status,
              asker->distances(bad, goals).status})
            EXPECT_EQ(status, MeshStatus::start_blocked);
        EXPECT_EQ(asker->reachability(bad, goals[0]), PathStatus::start_blocked);
        EXPECT_FALSE(asker->nearest_point(bad, 0.1));
    }
    EXPECT_FALSE(queries.move_along({3, 3}, {nan, 3}) || queries.random_point({3, 3}, rng, nan) ||
                 queries.flee_point({3, 3}, {nan, 3}, 5));
}

/// Calls `check(trial, queries, from)` for places where the agent can stand, in random levels as they change.
void for_each_start(MeshTrial::Costs costs, auto check) {
    for (std::uint64_t seed = 0; seed < seeds(12); ++seed) {
        MeshTrial trial{seed, costs};
        for (int round = 0; round < 4; ++round, trial.next_round()) {
            MeshQueries queries{trial.scene(), trial.agent()};
            for (int i = 0; i < 5 && !testing::Test::HasFailure(); ++i) {
                const Position from = trial.position();
                SCOPED_TRACE(testing::Message() << "seed " << seed << ", round " << round << ", from " << from.x << ","
                                                << from.y << "," << from.floor.index);
                if (trial.world().has_room(from) == true) check(trial, queries, from);
            }
        }
    }
}

double cost_between(MeshTrial& trial, const Position& from, const Position& to) {
    Path path;
    return trial.finder().find(from, to, path, trial.options()) == PathStatus::found ? path.cost : infinity;
}

TEST(QueriesAtRandom, DistancesToManyAreThoseOfSinglePaths) {
    for (const auto costs : {MeshTrial::Costs::equal, MeshTrial::Costs::unequal}) {
        for_each_start(costs, [&](MeshTrial& trial, MeshQueries& queries, const Position& from) {
            std::vector<Position> goals(8);
            std::ranges::generate(goals, [&] { return trial.position(); });
            const std::span<const double> all = queries.distances(from, goals, infinity, trial.options().filter).costs;
            const std::vector<double> many{all.begin(), all.end()};
            const std::span<const double> near = queries.distances(from, goals, 7.77, trial.options().filter).costs;
            for (std::size_t i = 0; i < goals.size(); ++i) {
                const double single = cost_between(trial, from, goals[i]);
                ASSERT_EQ(queries.reachability(from, goals[i], trial.options().filter) == PathStatus::found,
                          single < infinity);
                ASSERT_EQ(many[i] < infinity, single < infinity);
                if (single == infinity) continue;
                EXPECT_NEAR(many[i], single, rounding + (costs == MeshTrial::Costs::equal ? 0 : 0.1 * single));
                if (costs != MeshTrial::Costs::equal) continue;
                EXPECT_TRUE(many[i] <= 7.77 ? std::abs(near[i] - many[i]) < rounding : near[i] == infinity);
            }
        });
    }
}

TEST(QueriesAtRandom, WalksAndMovesKeepClearAndGoAsFarAsTheyCan) {
    for_each_start(MeshTrial::Costs::equal, [](MeshTrial& trial, MeshQueries& queries, const Position& from) {
        const Filter filter = trial.options().filter;
        const PlainWorld& world = trial.world();
        const double room = queries.distance_to_wall(from, infinity, filter).distance;
        for (int i = 0; i < 10; ++i) {
            const Vec2 way = normalized({trial.random().between(-1, 1), trial.random().between(-1, 1)});
            const double asked = trial.random().between(0, 6);
            const Position to = on_floor(from.point() + way * asked, from.floor);
            const StraightWalk walk = queries.walk_straight(from, to.point(), filter);
            ASSERT_TRUE(world.allows(from, walk.arrives ? to.point() : walk.stop.at.point()));
            if (!walk.arrives) {
                EXPECT_GE(walk.stop.distance, room - rounding);
                const double direct = cost_between(trial, from, to);
                EXPECT_TRUE(std::abs(direct - asked) > 1e-9) << "the path is straight";
            }

            const Position moved = found(queries.move_along(from, to.point(), filter));
            EXPECT_NE(world.has_room(moved), false);
            EXPECT_LE(cost_between(trial, from, moved), asked + 0.2 * world.radius + rounding);
            EXPECT_LE(distance(moved.point(), to.point()),
                      (walk.arrives ? 0 : distance(walk.stop.at.point(), to.point())) + rounding);
        }
    });
}

TEST(QueriesAtRandom, NoPlaceWithRoomIsNearerThanTheNearest) {
    for_each_start(MeshTrial::Costs::equal, [](MeshTrial& trial, MeshQueries& queries, const Position& from) {
        const Position at{trial.random().between(-2, 18), trial.random().between(-2, 18), from.floor};
        const Position nearest = found(queries.nearest_point(at, infinity, trial.options().filter));
        EXPECT_NE(trial.world().has_room(nearest), false);
        EXPECT_EQ(cost_between(trial, nearest, nearest), 0);
        const double gap = distance(at.point(), nearest.point()) - 0.001;
        for (int i = 0; i < 100 && gap > 0; ++i) {
            const Vec2 nearer = at.point() + Vec2{std::cos(i), std::sin(i)} * gap;
            ASSERT_NE(trial.world().has_room(on_floor(nearer, at.floor)), true);
        }
    });
}

TEST(QueriesAtRandom, ChosenPlacesAreWithinTheirCostAndServeTheirPurpose) {
    Rng rng;
    std::size_t hidden = 0;
    for_each_start(MeshTrial::Costs::equal, [&](MeshTrial& trial, MeshQueries& queries, const Position& from) {
        const Filter filter = trial.options().filter;
        const double most = trial.random().between(0.5, 12);
        const auto expect_in_reach = [&](const Position& at) {
            EXPECT_LE(cost_between(trial, from, at), most + 0.1 * trial.world().radius + rounding);
        };
        expect_in_reach(found(queries.random_point(from, rng, most, filter)));
        EXPECT_LT(cost_between(trial, from, found(queries.random_point(from, rng, infinity, filter))), infinity);

        const Position threat = trial.position();
        const Position refuge = found(queries.flee_point(from, threat, most, filter));
        expect_in_reach(refuge);
        if (trial.world().has_room(threat) == true) {
            EXPECT_GE(cost_between(trial, threat, refuge), cost_between(trial, threat, from) - rounding);
        }
        if (const MeshPoint cover = queries.hiding_point(from, threat, most, filter)) {
            expect_in_reach(cover.at);
            EXPECT_FALSE(can_see(trial.scene(), threat, cover.at));
            hidden += cover.at != from ? 1U : 0U;
        }
    });
    EXPECT_TRUE(HasFailure() || hidden > 10) << hidden;
}

}  // namespace
}  // namespace wend::test
