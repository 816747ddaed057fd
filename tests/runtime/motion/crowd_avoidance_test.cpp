#include <thread>

#include <gtest/gtest.h>

#include <wend/motion/internal/avoid/solver.hpp>

#include "support/crowd_trial.hpp"
#include "support/random_blockers.hpp"

namespace wend::test {
namespace {

constexpr std::string_view yards = R"({"floors": [{"name": "a", "outline": [[0, 0], [30, 0], [30, 20], [0, 20]]},
                                                 {"name": "b", "outline": [[0, 0], [30, 0], [30, 20], [0, 20]]}]})";

struct Swerves {
    double first = 0;
    double second = 0;
    double overlap = 0;
};

/// How far each of two strays from the line as they swap places.
Swerves swap_places(const Manners& first, const Manners& second, FloorId seconds_floor = FloorId{0}) {
    CrowdTrial trial{yards};
    const AgentHandle a = trial.send({.position = {5, 10}, .manners = first}, {25, 10});
    const AgentHandle b = trial.send({.position = {25, 10, seconds_floor}, .manners = second}, {5, 10, seconds_floor});
    Swerves swerves;
    EXPECT_TRUE(trial.run_until(
        [&] {
            swerves.first = std::max(swerves.first, std::abs(trial.point(a).y - 10));
            swerves.second = std::max(swerves.second, std::abs(trial.point(b).y - 10));
            return trial.count(Activity::arrived) == 2;
        },
        9));
    swerves.overlap = trial.deepest_overlap;
    return swerves;
}

TEST(Avoidance, EqualsShareTheSwerve) {
    const auto [first, second, overlap] = swap_places({}, {});
    EXPECT_NEAR(first, 0.4, 0.1);
    EXPECT_NEAR(second, 0.4, 0.1);
    EXPECT_LT(overlap, 0.001);
}

TEST(Avoidance, AHigherPriorityAndAPlayerKeepTheirLine) {
    for (const Manners& grand : {Manners{.priority = 1}, Manners{.yields = false}, Manners{.avoids = 0}}) {
        const auto [first, second, overlap] = swap_places(grand, {});
        EXPECT_LT(first, 0.05);
        EXPECT_GT(second, 0.76);
        EXPECT_LT(overlap, 0.05);
    }
}

TEST(Avoidance, OtherGroupsAndOtherFloorsAreIgnored) {
    for (const Swerves& swerves :
         {swap_places({.groups = 1, .avoids = 1}, {.groups = 2, .avoids = 2}), swap_places({}, {}, FloorId{1})})
        EXPECT_EQ(swerves.first + swerves.second, 0);
}

TEST(Avoidance, AStandingCrowdPartsForAPlayerAndClosesAgain) {
    CrowdTrial trial{yards};
    std::vector<Vec2> homes;
    for (int row = 0; row < 7; ++row) {
        for (int column = 0; column < 7; ++column)
            homes.push_back(trial.point(trial.add({.position = {11 + 1.3 * column, 6 + 1.3 * row}})));
    }
    const AgentHandle player = trial.add({.position = {3, 10}, .manners = {.yields = false}});
    trial.crowd.drive(player, {3, 0});
    trial.run(8);
    EXPECT_LT(distance(trial.point(player), {27, 10}), 1e-6);
    trial.run(10);
    EXPECT_LT(trial.deepest_overlap, 0.1);
    for (std::size_t i = 0; i < homes.size(); ++i) EXPECT_LT(distance(trial.point(trial.agents[i]), homes[i]), 0.21);
}

TEST(Avoidance, MiceAndElephantsCross) {
    CrowdTrial trial{yards};
    for (int i = 0; i < 4; ++i)
        trial.send({.position = {3, 3 + 4.5 * i}, .radius = 1.8, .max_speed = 2}, {27, 3 + 4.5 * i});
    for (int i = 0; i < 120; ++i) {
        const Vec2 place{std::floor(i / 30.0) * 0.5, 2 + i % 30 * 0.55};
        trial.send({.position = {21 + place.x, place.y}, .radius = 0.12, .max_speed = 5}, {7 + place.x, place.y});
    }
    EXPECT_TRUE(trial.run_until_all(Activity::arrived, 60));
    EXPECT_LT(trial.deepest_overlap, 0.1);
}

TEST(Avoidance, AgentsThatAreAddedOnOnePointByAWallComeApart) {
    CrowdTrial trial{yards};
    for (int i = 0; i < 60; ++i) trial.add({.position = {0.5, 10}});
    trial.run(15);
    trial.deepest_overlap = 0;
    trial.run(1);
    EXPECT_LT(trial.deepest_overlap, 0.1);
    EXPECT_LT(trial.deepest_in_wall, 0.005);
    for (const AgentHandle agent : trial.agents) EXPECT_EQ(trial.crowd.motion(agent).velocity, Vec2{});
}

TEST(Avoidance, ACartPloughsThroughThoseWhoStandInItsWay) {
    CrowdTrial trial{yards};
    for (int i = 0; i < 9; ++i) trial.add({.position = {10 + 0.85 * (i % 3), 9.15 + 0.85 * std::floor(i / 3.0)}});
    const BlockerHandle cart = trial.scene.add_blocker({.at = {5, 10}, .radius = 1.5});
    trial.run_until(
        [&] {
            for (const AgentHandle agent : trial.agents)
                EXPECT_GT(distance(trial.point(agent), trial.scene.blocker(cart)->at.point()), 1.85);
            return !trial.scene.move_blocker(cart, {5 + trial.time, 10});
        },
        12);
}

TEST(Avoidance, OneThatIsCorneredInANookGetsOut) {
    CrowdTrial trial{R"({"floors": [{"outline": [[0, 0], [10, 0], [10, 10], [0, 10]],
        "walls": [{"polygon": [[0, 0], [4.55, 0], [4.55, 3], [0, 3]]}, {"polygon": [[5.45, 0], [10, 0], [10, 3], [5.45, 3]]},
                  {"polygon": [[4, 0], [6, 0], [6, 2.3], [4, 2.3]]}]}]})"};
    trial.send({.position = {5, 2.75}}, {1, 6});
    trial.send({.position = {5.3, 3.5}}, {1, 3.4});
    EXPECT_TRUE(trial.run_until_all(Activity::arrived, 15));
}

TEST(Avoidance, ADoorThatShutsOnAnAgentPutsItOutOnItsOwnSide) {
    CrowdTrial trial{two_rooms};
    const AgentHandle agent = trial.add({.position = {20.1, 3.5}});
    trial.scene.set_open(*trial.scene.level().door("north"), false);
    trial.run(1);
    EXPECT_NEAR(trial.point(agent).x, 20.4, 0.01);
}

/// Agents of all sorts that come and go, and are sent, driven and steered at random, on a random level.
class Bustle {
public:
    Bustle(std::uint64_t seed, VectorCode code) : make_{seed}, trial{make_.world(), {.vector_code = code}} {
        make_.shuffle(trial.scene);
        blockers.add(3);
        trial.crowd.field(field_)->set_goal(anywhere());
    }

    /// Adds one where it touches nothing, if it finds such a place.
    void add_one(bool may_overlap_agents) {
        Random& random = make_.random();
        const Position at = anywhere();
        const double radius = random.between(0.1, 0.5);
        const PlainFloor floor{trial.source, trial.scene, at.floor};
        const auto touches = [&](AgentHandle other) { return distance(trial.point(other), at.point()) < 1; };
        if (!floor.is_open(at.point()) || floor.gap({at.point(), at.point()}) < radius ||
            blockers.gap(at, at.point()) < radius)
            return;
        if (!may_overlap_agents && std::ranges::any_of(trial.agents, touches)) return;
        give_order(trial.add(
            {.position = at,
             .radius = radius,
             .max_speed = random.between(1, 12),
             .handling = {.kind = random.one_in(4) ? BodyKind::vehicle : BodyKind::direct,
                          .max_force = random.one_in(3) ? 9 : infinity},
             .manners = {static_cast<Avoidance>(random.below(4)), static_cast<std::int8_t>(random.below(2))}}));
    }

    void stir() {
        if (trial.agents.empty()) return;
        const AgentHandle agent = trial.agents[make_.random().below(trial.agents.size())];
        if (make_.random().one_in(8)) {
            trial.crowd.remove(agent);
            std::erase(trial.agents, agent);
        } else if (trial.activity(agent) != Activity::on_link) {
            give_order(agent);
        }
    }

private:
    Position anywhere() { return on_floor(make_.point(), FloorId{make_.random().below(2)}); }

    void give_order(AgentHandle agent) {
        Random& random = make_.random();
        trial.crowd.set_behaviour(agent, Behaviour::wander, random.one_in(6) ? 1 : 0);
        switch (random.below(5)) {
            case 0: trial.crowd.drive(agent, direction_at(random.between(0, 2 * pi)) * 20); break;
            case 1: trial.crowd.follow(agent, field_); break;
            case 2: trial.crowd.stop(agent); break;
            default: trial.crowd.go_to(agent, anywhere(), {.path = {.allow_partial = true}});
        }
    }

    RandomLevels make_;

public:
    CrowdTrial trial;
    RandomBlockers blockers{make_, trial.scene};

private:
    FieldHandle field_ = trial.crowd.add_field(AgentId{2});
};

TEST(Avoidance, WallsBlockersAndOtherAgentsAreHardLimitsWhateverIsOrdered) {
    std::size_t agents = 0;
    for (std::uint64_t seed = 0; seed < seeds(24); ++seed) {
        SCOPED_TRACE(seed);
        Bustle bustle{seed, VectorCode::widest};
        CrowdTrial& trial = bustle.trial;
        for (int step = 0; step < 300; ++step) {
            bustle.add_one(false);
            bustle.stir();
            trial.step();
            for (const AgentHandle agent : trial.agents) {
                const Position at = trial.crowd.motion(agent).position;
                ASSERT_GT(bustle.blockers.gap(at, at.point()), 0.995 * trial.crowd.body(agent).radius);
            }
        }
        ASSERT_LT(trial.deepest_in_wall, 0.005);
        ASSERT_LT(trial.deepest_overlap, 0.1);
        agents += trial.agents.size();
    }
    EXPECT_GT(agents, 400);
}

TEST(Avoidance, EveryVectorCodeAndAnyThreadsGiveTheSameBits) {
    const auto backward_on_three_threads = [](std::size_t count, Task task) {
        std::array<std::jthread, 3> threads;
        for (std::size_t first = 0; first < threads.size(); ++first) {
            threads[first] = std::jthread{[=] {
                for (std::size_t i = first; i < count; i += 3) task(count - 1 - i);
            }};
        }
    };
    const auto outcome = [](std::uint64_t seed, VectorCode code, ParallelFor parallel_for) {
        Bustle bustle{seed, code};
        for (int i = 0; i < 3000 && bustle.trial.agents.size() < 600; ++i) bustle.add_one(true);
        std::vector<double> numbers;
        for (int step = 0; step < 90; ++step) {
            bustle.stir();
            for (const CrowdEvent& event : bustle.trial.crowd.step(1. / 30, parallel_for))
                numbers.push_back(event.agent.slot);
        }
        for (const AgentHandle agent : bustle.trial.agents)
            numbers.insert(numbers.end(), {bustle.trial.point(agent).x, bustle.trial.point(agent).y});
        return numbers;
    };
    for (std::uint64_t seed = 0; seed < seeds(2); ++seed) {
        const std::vector<double> expected = outcome(seed, VectorCode::scalar, {});
        ASSERT_GT(expected.size(), 1100);
        for (const VectorCode code : {VectorCode::sse2, VectorCode::avx2, VectorCode::neon})
            EXPECT_EQ(outcome(seed, code, {}), expected);
        EXPECT_EQ(outcome(seed, VectorCode::widest, backward_on_three_threads), expected);
    }
#if defined(__x86_64__) || defined(__aarch64__)
    EXPECT_NE(CrowdTrial{yards}.crowd.vector_code(), VectorCode::scalar);
#endif
}

TEST(Avoidance, TheSolverMatchesASearchOfAllVelocities) {
    std::size_t impossible = 0;
    for (std::uint64_t seed = 0; seed < seeds(150); ++seed) {
        Random random{seed};
        Limits limits;
        Bits among = 0;
        for (std::size_t count = random.below(9); count > 0; --count) {
            const std::size_t line = random.below(64);
            const double angle = random.between(0, 2 * pi);
            limits.x[line] = static_cast<float>(std::cos(angle));
            limits.y[line] = static_cast<float>(std::sin(angle));
            limits.most[line] = static_cast<float>(random.between(-0.4, 0.8));
            among |= Bits{1} << line;
        }
        const auto excess = [&](Vec2 velocity) {
            double most = length(velocity) - 1;
            for (std::uint32_t line = 0; line < 64; ++line) {
                if (has_bit(among, line)) most = std::max(most, dot(limits.normal(line), velocity) - limits.most[line]);
            }
            return most;
        };
        const Vec2 wish{random.between(-1.5, 1.5), random.between(-1.5, 1.5)};
        double least = infinity;
        for (int x = -40; x <= 40; ++x) {
            for (int y = -40; y <= 40; ++y) {
                if (const Vec2 velocity{x / 40.0, y / 40.0}; excess(velocity) <= 0)
                    least = std::min(least, distance(velocity, wish));
            }
        }
        const std::optional<Vec2> best = nearest_within(limits, among, wish, 1, kernels_for(VectorCode::widest));
        impossible += best ? 0U : 1U;
        ASSERT_TRUE(best ? excess(*best) < 1e-4 && distance(*best, wish) <= least + 1e-6 : least == infinity) << seed;
    }
    EXPECT_GT(impossible, 10);
}

}  // namespace
}  // namespace wend::test
