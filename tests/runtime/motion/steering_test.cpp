#include <gmock/gmock.h>

#include "support/crowd_trial.hpp"
#include "support/random.hpp"

namespace wend::test {
namespace {

using testing::ElementsAre;

constexpr double tick = 1. / 60;

Mover mover_at(Vec2 point, double max_speed = 4) {
    return {.body = {.radius = 0.5, .max_speed = max_speed}, .motion = {.position = on_floor(point, FloorId{0})}};
}

Vec2 point_of(const Mover& mover) {
    return mover.motion.position.point();
}

/// Drives it by `pull()` for a time.
void pull_for(double seconds, Mover& mover, auto pull) {
    for (int step = 0; step * tick < seconds; ++step) move(mover, {pull()}, tick);
}

TEST(Steer, SeekAndFleeAreAtTopSpeedAlongTheLine) {
    const Mover mover = mover_at({1, 1}, 10);
    EXPECT_EQ(steer::seek(mover, {1, 4}), (Vec2{0, 10}));
    EXPECT_EQ(steer::flee(mover, {1, 4}), (Vec2{0, -10}));
    EXPECT_EQ(steer::flee(mover, {1, 4}, 2.9), Vec2{});
    EXPECT_EQ(length(steer::flee(mover, {1, 1})), 10);
}

TEST(Steer, PursuitInterceptsAtTheEarliestMoment) {
    for (std::uint64_t seed = 0; seed < seeds(100); ++seed) {
        Random random{seed};
        const Mover hunter = mover_at({0, 0});
        const Figure quarry{{random.between(-9, 9), random.between(-9, 9)},
                            {random.between(-4, 4), random.between(-4, 4)}};
        double time = 0;
        while (time < 50 && length(quarry.point + quarry.velocity * time) > 4 * time) time += 1e-3;
        const Vec2 velocity = steer::pursue(hunter, quarry);
        ASSERT_NEAR(length(velocity), 4, 1e-9);
        if (time < 50) {
            ASSERT_LT(distance(velocity * time, quarry.point + quarry.velocity * time), 0.02) << seed;
        }
    }
}

TEST(Steer, EvasionIsFromWhereTheThreatWillBe) {
    const Figure threat{{-4, 1}, {4, 0}};
    const Vec2 evading = steer::evade(mover_at({0, 0}), threat);
    EXPECT_LT(evading.y, steer::flee(mover_at({0, 0}), threat.point).y - 0.5);
    EXPECT_EQ(steer::evade(mover_at({0, 0}), threat, 3), Vec2{});
}

TEST(Steer, InterposingKeepsPaceWithTheMidpoint) {
    Mover guard = mover_at({0, 9});
    Figure first{{-3, 0}, {1, 0}};
    Figure second{{5, 2}, {1, 1}};
    pull_for(6, guard, [&] {
        const Vec2 pull = steer::interpose(guard, first, second, tick);
        for (Figure* figure : {&first, &second}) figure->point = figure->point + figure->velocity * tick;
        return pull;
    });
    EXPECT_LT(distance(point_of(guard), lerp(first.point, second.point, 0.5)), 1e-3);
}

TEST(Steer, HidingPutsTheNearestObstacleInTheLineOfSight) {
    const std::array<Figure, 2> rocks{{{.point = {20, 0}, .radius = 2}, {.point = {4, 3}, .radius = 1}}};
    Mover thief = mover_at({3, 6});
    pull_for(3, thief, [&] { return steer::hide(thief, {}, rocks, tick); });
    EXPECT_LT(gap_between(rocks[1].point, Side{{0, 0}, point_of(thief)}), 1e-6);
    EXPECT_GT(distance(point_of(thief), rocks[1].point), 1.5);
    EXPECT_GT(dot(steer::hide(thief, {}, {}, tick), point_of(thief)), 0);
}

TEST(Steer, FormationsKeepTheirSpacing) {
    using enum steer::Formation;
    for (const steer::Formation formation : {line, column, wedge, ring}) {
        for (std::size_t count = 1; count < 20; ++count) {
            std::vector<Disc> places{{{0, 0}, 1}};
            for (std::size_t i = 0; i < count; ++i)
                places.push_back({on_floor(steer::offset_in(formation, i, count, 2), FloorId{0}), 1});
            EXPECT_LT(deepest_overlap(places), 1e-9);
        }
    }
}

TEST(Steer, ObstacleAvoidanceClearsADiscThatIsDeadAhead) {
    const std::array<Figure, 1> pillar{{{.point = {10, 0}, .radius = 1}}};
    Mover mover = mover_at({0, 0});
    Steering steering;
    steering.set(Behaviour::avoid_obstacles, 2).set(Behaviour::arrive).target.point = {20, 0};
    double nearest = infinity;
    pull_for(10, mover, [&] {
        nearest = std::min(nearest, distance(point_of(mover), pillar[0].point));
        return steering.pull(mover, {.obstacles = pillar}, tick);
    });
    EXPECT_GE(nearest, 1.5);
    EXPECT_LT(distance(point_of(mover), {20, 0}), 1e-6);
}

TEST(Steer, FeelersKeepAWandererInItsRoom) {
    const Scene scene{baked(R"({"floors": [{"outline": [[0, 0], [20, 0], [20, 12], [0, 12]]}]})")};
    for (std::uint64_t seed = 1; seed <= seeds(10); ++seed) {
        Mover mover = mover_at({10, 6});
        Steering steering;
        steering.set(Behaviour::avoid_walls, 2).set(Behaviour::wander).wander.rng.state = seed;
        double furthest = 0;
        pull_for(60, mover, [&] {
            furthest = std::max({furthest, std::abs(point_of(mover).x - 10) / 10, std::abs(point_of(mover).y - 6) / 6});
            return steering.pull(mover, {.scene = &scene}, tick);
        });
        EXPECT_LT(furthest, 1) << seed;
        EXPECT_GT(furthest, 0.7) << seed;
    }
}

TEST(Steer, WanderingCurvesAlikeAtAnyFrameRate) {
    const auto mean_turn_rate = [](double dt) {
        Mover mover = mover_at({0, 0});
        steer::Wander state;
        double turned = 0;
        for (int step = 0; step * dt < 2000; ++step) {
            const Vec2 before = mover.motion.heading;
            move(mover, {steer::wander(mover, state, dt)}, dt);
            turned += std::abs(std::asin(cross(before, mover.motion.heading)));
        }
        return turned / 2000;
    };
    EXPECT_GT(mean_turn_rate(1. / 20), 0.3);
    EXPECT_NEAR(mean_turn_rate(1. / 20) / mean_turn_rate(1. / 144), 1, 0.1);
}

TEST(Steer, APathIsFollowedOnceInALoopOrBackAndForth) {
    const std::array<Position, 3> points{{{0, 0}, {4, 0}, {4, 4}}};
    const auto visits = [&](steer::Repeat repeat) {
        Mover mover = mover_at({-4, 0});
        steer::Patrol patrol{repeat};
        std::vector<std::size_t> order;
        pull_for(20, mover, [&] {
            for (std::size_t i = 0; i < points.size() && order.size() < 6; ++i) {
                if (distance(point_of(mover), points[i].point()) < 0.3 && (order.empty() || order.back() != i))
                    order.push_back(i);
            }
            return steer::follow_path(mover, points, patrol, tick);
        });
        return order;
    };
    EXPECT_THAT(visits(steer::Repeat::once), ElementsAre(0, 1, 2));
    EXPECT_THAT(visits(steer::Repeat::loop), ElementsAre(0, 1, 2, 0, 1, 2));
    EXPECT_THAT(visits(steer::Repeat::back_and_forth), ElementsAre(0, 1, 2, 1, 0, 1));
}

TEST(Steer, TheFlockingPullsPointAwayAlongAndToward) {
    const Mover bird = mover_at({0, 0});
    const std::array<Figure, 2> others{{{{2, 0}, {0, 1}, {}, 0.5}, {{6, 0}, {0, 3}, {}, 0.5}}};
    EXPECT_EQ(steer::separation(bird, others, 2), (Vec2{-2, 0}));
    EXPECT_EQ(steer::alignment(others), (Vec2{0, 2}));
    EXPECT_EQ(steer::cohesion(bird, others, 8), (Vec2{2, 0}));
}

TEST(Steering, ASumWeighsAllAndPrioritySpendsTheBudgetInOrder) {
    const Mover mover = mover_at({0, 0});
    Steering steering;
    steering.threat.point = {-1, 0};
    steering.target.point = {0, 9};
    steering.set(Behaviour::flee, 0.75).set(Behaviour::seek, 1);
    EXPECT_EQ(steering.pull(mover, {}, tick), (Vec2{3, 1}));
    steering.blend = Blend::sum;
    EXPECT_LT(distance(steering.pull(mover, {}, tick), {2.4, 3.2}), 1e-12);
    steering.force_budget = 0.5;
    EXPECT_EQ(steering.clear(Behaviour::flee).pull(mover, {}, tick), (Vec2{0, 2}));
}

constexpr std::string_view meadow = R"({"floors": [{"outline": [[0, 0], [200, 0], [200, 200], [0, 200]]}]})";

TEST(Steering, FollowersInACrowdHoldAWedgeBehindTheirLeader) {
    CrowdTrial trial{meadow};
    const AgentHandle leader = trial.send({.position = {20, 20}, .max_speed = 2}, {20, 150});
    for (std::size_t i = 0; i < 4; ++i) {
        Steering steering;
        steering.set(Behaviour::keep_offset).offset = steer::offset_in(steer::Formation::wedge, i, 4, 1.5);
        trial.crowd.steer(trial.add({.position = {14. + 3 * static_cast<double>(i), 24}}), steering,
                          {.leader = leader});
    }
    trial.run(20);
    const std::array<Vec2, 4> places{{{-1.5, -1.5}, {1.5, -1.5}, {-3, -3}, {3, -3}}};
    for (std::size_t i = 0; i < 4; ++i)
        EXPECT_LT(distance(trial.point(trial.agents[i + 1]), trial.point(leader) + places[i]), 0.1);
    EXPECT_GT(trial.point(leader).y, 55);
}

TEST(Steering, AFlockInACrowdComesToShareAHeading) {
    CrowdTrial trial{meadow};
    Random random{3};
    Steering flocking;
    flocking.blend = Blend::sum;
    flocking.set(Behaviour::separation).set(Behaviour::alignment).set(Behaviour::cohesion).set(Behaviour::wander, 0.3);
    for (int row = 0; row < 5; ++row) {
        for (int column = 0; column < 5; ++column)
            trial.crowd.steer(
                trial.add({.position = {100. + row, 100. + column}, .facing = direction_at(random.between(0, 2 * pi))}),
                flocking);
    }
    trial.run(15);
    Vec2 headings;
    for (const AgentHandle bird : trial.agents) headings = headings + trial.crowd.motion(bird).heading;
    EXPECT_GT(length(headings) / 25, 0.9);
    EXPECT_LT(trial.deepest_overlap, 0.1);
}

TEST(Steering, AWedgeThatIsAlsoSentAfterItsLeaderGetsThroughADoor) {
    CrowdTrial trial{two_rooms};
    const AgentHandle leader = trial.send({.position = {10, 16.5}, .max_speed = 2}, {35, 16.5});
    for (std::size_t i = 0; i < 6; ++i) {
        Steering steering;
        steering.set(Behaviour::keep_offset).offset = steer::offset_in(steer::Formation::wedge, i, 6, 1);
        trial.crowd.steer(trial.add({.position = {5, 12. + static_cast<double>(i)}}), steering, {.leader = leader});
    }
    trial.run_until(
        [&] {
            for (const AgentHandle soldier : std::span{trial.agents}.subspan(1))
                trial.crowd.go_to(soldier, trial.crowd.motion(leader).position, {.within = 2});
            return false;
        },
        25);
    for (const AgentHandle agent : trial.agents) EXPECT_LT(distance(trial.point(agent), {35, 16.5}), 4.5);
}

TEST(Steering, ThoseWhoCannotAllArriveComeToRest) {
    CrowdTrial trial{meadow};
    Steering arriving;
    arriving.set(Behaviour::arrive).set(Behaviour::separation, 0.5).target.point = {50, 50};
    for (int i = 0; i < 6; ++i) trial.crowd.steer(trial.add({.position = {40. + i, 40}}), arriving);
    for (int i = 0; i < 6; ++i)
        trial.crowd.steer(trial.send({.position = {90. + i, 40}}, {80. + 4 * i, 60}),
                          Steering{}.set(Behaviour::alignment).set(Behaviour::cohesion));
    trial.run(25);
    EXPECT_EQ(trial.count(Activity::arrived), 6);
    for (const AgentHandle agent : trial.agents) EXPECT_EQ(trial.crowd.motion(agent).velocity, Vec2{});
}

TEST(Steering, ABehaviourThatIsSwitchedOffHandsBackToTheOrder) {
    CrowdTrial trial{meadow};
    const AgentHandle wolf = trial.add({.position = {50, 50}});
    const AgentHandle sheep = trial.send({.position = {53, 50}}, {53, 45});
    trial.crowd.set_behaviour(sheep, Behaviour::flee, 1);
    trial.crowd.set_figure(sheep, SteeringRole::threat, wolf);
    trial.run(4);
    trial.crowd.set_figure(sheep, SteeringRole::threat, Figure{{99, 50}});
    trial.run(1);
    EXPECT_NEAR(trial.point(sheep).x, 53 + 3 * 3.5, 0.1);
    trial.crowd.set_behaviour(sheep, Behaviour::flee, 0);
    EXPECT_TRUE(trial.run_until([&] { return trial.activity(sheep) == Activity::arrived; }, 5));
}

}  // namespace
}  // namespace wend::test
