#include <thread>

#include <gmock/gmock.h>

#include <wend/base/maths.hpp>
#include <wend/decide/genome.hpp>
#include <wend/decide/neural_net.hpp>

#include "support/brains.hpp"

namespace wend::test {
namespace {

TEST(Neural, StepNeuronsMakeExclusiveOrInABrain) {
    Puppet puppet{brain_with(
        R"("r = gate.odd > 0")",
        R"("neural": [{"name": "gate", "inputs": ["p", "q"], "hidden": [2], "outputs": ["odd"], "activation": "step",
        "weights": [1, 1, -0.5, 1, 1, -1.5, 1, -1, -0.5]}],)")};
    for (const int bits : {0, 1, 2, 3}) {
        puppet.set("p", bits % 2 == 1).set("q", bits >= 2).tick();
        EXPECT_EQ(puppet["r"], bits == 1 || bits == 2);
    }
}

TEST(Neural, SmoothActivationsMatchTheLibrarys) {
    NeuralNet network = *NeuralNet::of(baked_brain(
        R"({"root": "idle", "neural": [{"name": "net", "inputs": ["x"], "outputs": ["y"], "weights": [2, 1, 3, -1, 1, 0],
        "hidden": [{"size": 1, "activation": "sigmoid"}, {"size": 1, "activation": "relu"}]}]})"));
    for (const double x : {-900.0, -0.3, 0.0, 2.0, 900.0}) {
        EXPECT_NEAR(network.evaluate(std::array{x})[0], std::tanh(std::max(3 / (1 + std::exp(-2 * x - 1)) - 1, 0.0)),
                    1e-14);
    }
}

double nearness_to_a_ramp(const Candidate& candidate) {
    double error = 0;
    for (std::size_t i = 0; i < candidate.genes.size(); ++i)
        error += std::abs(candidate.genes[i] - 0.2 * static_cast<double>(i));
    return -error;
}

TEST(Evolution, EverySelectionAndCrossoverImprovesAndNeverLosesTheBest) {
    for (const Selection selection : {Selection::tournament, Selection::roulette, Selection::elite}) {
        for (const Crossover crossover : {Crossover::uniform, Crossover::one_point, Crossover::blend}) {
            Evolution evolution{std::vector<Gene>(8), {.selection = selection, .crossover = crossover}};
            double best = evolution.step(nearness_to_a_ramp).best;
            EXPECT_LT(best, -2);
            while (evolution.generation() < 100) {
                const double next = evolution.step(nearness_to_a_ramp).best;
                ASSERT_GE(next, std::exchange(best, next));
            }
            EXPECT_GT(best, -0.3);
        }
    }
}

TEST(Evolution, IsTheSameOnThreadsAndAfterResuming) {
    const auto two_threads = [](std::size_t count, Task task) {
        const auto take_half = [&](std::size_t first) {
            for (std::size_t i = first; i < count; i += 2) task(count - 1 - i);
        };
        const std::jthread other{take_half, 1};
        take_half(0);
    };
    const std::vector<Gene> genes(5, {.least = -0.5});
    Evolution alone{genes, {.seed = 7}};
    Evolution threaded{genes, {.seed = 7}};
    Evolution resumed{genes, {.seed = 7}};
    for (int generation = 0; generation < 10; ++generation) {
        if (generation == 5) resumed.resume(threaded.generation(), threaded.population());
        alone.step(nearness_to_a_ramp);
        threaded.step(nearness_to_a_ramp, two_threads);
        resumed.step(nearness_to_a_ramp);
    }
    EXPECT_TRUE(std::ranges::equal(alone.population(), threaded.population()));
    EXPECT_TRUE(std::ranges::equal(alone.population(), resumed.population()));
    EXPECT_GE(std::ranges::min(alone.population()), -0.5);
    EXPECT_FALSE(
        std::ranges::equal(Evolution(genes, {.seed = 8}).population(), Evolution(genes, {.seed = 7}).population()));
}

TEST(Evolution, TunesTheNamedNumbersOfAnyBrain) {
    const Brain brain =
        baked_brain(R"js({"keys": [{"name": "range", "start": 4}, {"name": "score", "start": 0}], "root": {"goals": [
        {"name": "sulk", "score": 1, "do": "score = -100"}, {"name": "play", "score": 0.8, "do": "score = -abs(range - 7)"}]}})js");
    EXPECT_THAT(Genome::of(brain, {"rnage"}).error().message, testing::HasSubstr(R"(did you mean "range"?)"));
    Genome genome = *Genome::of(brain, {"range", "bias.play"});
    const auto score_of = [](const Brain& variant) {
        const Registry registry;
        Brains brains{registry};
        const ThinkerHandle thinker = brains.add({.brain = *brains.bind(variant)});
        brains.update(1);
        return brains.get(thinker, "score").number();
    };
    Evolution evolution{genome.genes()};
    Generation last;
    while (evolution.generation() < 30)
        last = evolution.step([&](const Candidate& one) { return score_of(genome.express(one.genes)); });
    EXPECT_EQ(score_of(brain), -100);
    EXPECT_GT(score_of(*Brain::load(genome.express(last.fittest).bytes())), -0.05);
}

/// A cart with a wheel, a throttle and three feelers, with four rows of round obstacles between it and its target.
/// Gives 1 if it arrives, and otherwise less than a half, by how near it got. Touching an obstacle ends the run.
double drive(NeuralNet& pilot, Rng course) {
    const Vec2 along = direction_at(2 * pi * course.unit());
    const Vec2 target = along * 20;
    std::array<Vec2, 8> rocks;
    for (std::size_t row = 0; row < 4; ++row) {
        const double aside = 2 * course.unit() - 1;
        rocks[2 * row] = along * (4 + 4 * static_cast<double>(row)) + perpendicular(along) * aside;
        rocks[2 * row + 1] = rocks[2 * row] + perpendicular(along) * (course.unit() < 0.5 ? 3.2 : -3.2);
    }
    Vec2 at;
    Vec2 heading = rotated(along, direction_at(3 * course.unit() - 1.5));
    const auto feel = [&](Vec2 way) {
        double nearest = 3;
        for (const Vec2 rock : rocks) {
            const double ahead = dot(rock - at, way);
            const double aside = cross(rock - at, way);
            if (ahead > 0 && std::abs(aside) < 1) nearest = std::min(nearest, ahead - std::sqrt(1 - aside * aside));
        }
        return nearest / 3;
    };
    const Vec2 left = direction_at(0.5);
    double nearest = 20;
    for (int step = 0; step < 80 && nearest > 0.8; ++step) {
        const Vec2 toward = normalized(target - at);
        const std::array inputs{cross(heading, toward), dot(heading, toward), feel(rotated(heading, left)),
                                feel(heading), feel(rotated(heading, {left.x, -left.y}))};
        const std::span<const double> controls = pilot.evaluate(inputs);
        heading = normalized(heading + perpendicular(heading) * (0.5 * controls[0]));
        at = at + heading * (0.4 * controls[1]);
        if (std::ranges::any_of(rocks, [&](Vec2 rock) { return distance(rock, at) < 1; })) break;
        nearest = std::min(nearest, distance(at, target));
    }
    return nearest <= 0.8 ? 1 : (20 - nearest) / 40;
}

TEST(Evolution, ANetworkLearnsToSteerRoundObstaclesFromStartsThatItHasNotSeen) {
    const Brain random = baked_brain(
        R"({"root": "idle", "neural": [{"name": "pilot", "inputs": ["side", "ahead", "left", "middle", "right"], "hidden": [4], "outputs": ["turn", "throttle"]}]})");
    Genome genome = *Genome::of(random, {"pilot"});
    const auto fitness = [&](const Candidate& candidate) {
        NeuralNet pilot = *NeuralNet::of(genome.express(candidate.genes));
        double sum = 0;
        for (std::uint64_t course = 0; course < 24; ++course) sum += drive(pilot, {Rng{course}.next()});
        return sum;
    };
    const auto unseen_arrivals = [&](const Brain& brain) {
        NeuralNet pilot = *NeuralNet::of(brain);
        int arrivals = 0;
        for (std::uint64_t course = 1000; course < 1200; ++course) arrivals += drive(pilot, {Rng{course}.next()}) == 1;
        return arrivals;
    };
    Evolution evolution{genome.genes(), {.population = 50}};
    const int first = unseen_arrivals(genome.express(evolution.step(fitness).fittest));
    Generation last;
    while (evolution.generation() < 60) last = evolution.step(fitness);
    const int evolved = unseen_arrivals(genome.express(last.fittest));
    std::cout << "of 200 unseen courses: random " << unseen_arrivals(random) << ", the first generation's best "
              << first << ", evolved " << evolved << '\n';
    EXPECT_GE(evolved, 160);
    EXPECT_GE(evolved, std::max(first, unseen_arrivals(random)) + 60);
}

}  // namespace
}  // namespace wend::test
