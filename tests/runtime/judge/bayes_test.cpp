#include <filesystem>

#include <gmock/gmock.h>

#include <wend/baked/internal/brain.hpp>
#include <wend/decide/bayes_net.hpp>

#include "support/brains.hpp"
#include "support/domains.hpp"

namespace wend::test {
namespace {

std::string network_with(std::string_view variables) {
    return std::string{R"("bayes": [{"name": "net", "variables": [)"}.append(variables).append("]}],");
}

BayesNet network_of(std::string_view variables) {
    return *BayesNet::of(baked_brain(brain_with(R"("idle")", network_with(variables))));
}

double chance_of(BayesNet& network, std::string_view asked, std::string_view given, std::string_view state = "true") {
    return network.ask(*network.variable(asked), std::array{*network.evidence(given, state)}).probabilities[0];
}

TEST(Bayes, ARareDiseaseIsStillUnlikelyAfterAPositiveTest) {
    BayesNet network = network_of(
        R"({"name": "ill", "table": 0.01}, {"name": "positive", "parents": ["ill"], "table": {"true": 0.95, "false": 0.05}})");
    EXPECT_NEAR(chance_of(network, "ill", "positive"), 0.1610, 0.00005);
}

TEST(Bayes, ALockSaysSomethingOfTheTrapAndTheTreasure) {
    BayesNet network = network_of(
        R"({"name": "treasure", "table": 0.5}, {"name": "trap", "parents": ["treasure"], "table": [0.8, 0.4]},
                                     {"name": "locked", "parents": ["trap"], "table": [[0.7, 0.3], [0.3, 0.7]]})");
    EXPECT_NEAR(chance_of(network, "trap", "locked"), 0.7778, 0.00005);
    EXPECT_NEAR(chance_of(network, "treasure", "locked"), 0.5741, 0.00005);
}

TEST(Bayes, AThinkerLearnsByCountingTheChestsThatItMeets) {
    const std::string text =
        R"({"keys": [{"name": "if_locked", "start": 0}, {"name": "if_not", "start": 0}], )" +
        network_with(R"({"name": "trap", "learn": true}, {"name": "locked", "parents": ["trap"], "learn": true})") +
        R"js("on": [{"message": "chest", "do": "net.observe(trap: x(message) > 0, locked: y(message) > 0)"}],
            "root": "if_locked = net.trap(locked: true); if_not = net.trap.true(locked: 'false')"})js";
    Puppet puppet{text};
    const ThinkerHandle novice = puppet.brains.add({.user = 2});
    for (int chest = 0; chest < 100; ++chest)
        puppet.brains.send(puppet.self, {"chest", Vec2{chest < 37 ? 1. : 0., chest < 29 || chest >= 82 ? 1. : 0.}});
    puppet.tick();
    ASSERT_TRUE(puppet.brains.reload(BrainId{0}, baked_brain(text)));
    puppet.set("if_locked", 0).tick();
    EXPECT_NEAR(puppet["if_locked"].number(), 0.6170, 0.00005);
    EXPECT_NEAR(puppet["if_not"].number(), 0.1509, 0.00005);
    EXPECT_EQ(puppet.brains.get(novice, "if_locked"), 0.5);
}

TEST(Bayes, ARouletteFollowsThePosteriorAndImpossibleEvidenceIsReported) {
    Puppet puppet{brain_with(
        R"js("n += net.move.pick(calm: not p) == 'kick' ? 1 : 0")js",
        network_with(
            R"({"name": "calm", "table": 1}, {"name": "move", "states": ["punch", "kick", "bite"], "table": [0.25, 0.75, 0]})"))};
    puppet.ticks(4000);
    EXPECT_NEAR(puppet["n"].number(), 3000, 110);
    puppet.set("p", true).tick();
    ASSERT_EQ(puppet.events.size(), 1);
    EXPECT_EQ(puppet.events[0].kind, BrainEventKind::impossible);
}

TEST(Bayes, AProbabilityCanBeAFuzzyInput) {
    Puppet puppet{sample_brain("looter")};
    const auto choice = [&] {
        puppet.brains.send(puppet.self, {"chest"});
        puppet.tick();
        return puppet.brains.spelling(puppet.events.back().name);
    };
    puppet.set("health", 0.3).set("locked", true);
    EXPECT_EQ(choice(), "open");
    for (int chest = 0; chest < 3; ++chest) puppet.brains.send(puppet.self, {"opened", true});
    EXPECT_EQ(choice(), "leave");
}

TEST(Bayes, MuchEvidenceDoesNotUnderflow) {
    std::string variables = R"({"name": "cause", "table": 0.5},)";
    for (int i = 0; i < 1000; ++i)
        variables += R"({"parents": ["cause"], "name": "sign)" + std::to_string(i) +
                     (i % 2 == 0 ? R"(", "table": [0.002, 0.001]},)" : R"(", "table": [0.001, 0.002]},)");
    BayesNet network = network_of(variables);
    std::vector<Evidence> evidence(999);
    for (std::size_t i = 0; i < evidence.size(); ++i) evidence[i] = {VariableId{i + 1}, 0};
    EXPECT_NEAR(network.ask(VariableId{0}, evidence).probabilities[0], 2. / 3, 1e-9);
}

using Case = std::vector<std::uint32_t>;

std::span<const double> row_in(const baked::Bayes& network, std::size_t place, const Case& states) {
    const baked::BayesVariable& variable = network.variables[place];
    std::size_t row = 0;
    for (const std::uint32_t parent : variable.parents)
        row = row * network.variables[parent].states.size() + states[parent];
    return variable.table.subspan(row * variable.states.size(), variable.states.size());
}

/// Every case with its probability; or if there are too many, a sample of equal weights.
std::vector<std::pair<Case, double>> cases_of(const baked::Bayes& network, bool by_sampling) {
    const std::size_t count = network.variables.size();
    std::vector<std::pair<Case, double>> cases;
    Rng rng;
    for (std::size_t number = 0; number < (by_sampling ? 60'000 : std::size_t{1} << count); ++number) {
        auto& [states, weight] = cases.emplace_back(Case(count, no_index), 1);
        const auto draw = [&, &drawn = states](auto& again, std::size_t place) -> void {
            if (drawn[place] != no_index) return;
            for (const std::uint32_t parent : network.variables[place].parents) again(again, parent);
            drawn[place] = static_cast<std::uint32_t>(by_sampling ? rng.roulette(row_in(network, place, drawn))
                                                                  : number >> place & 1U);
        };
        for (std::size_t i = 0; i < count; ++i) draw(draw, i);
        for (std::size_t i = 0; i < count && !by_sampling; ++i) weight *= row_in(network, i, states)[states[i]];
    }
    return cases;
}

TEST(Bayes, PublishedNetworksMatchEnumerationOrSampling) {
    const std::filesystem::path folder = WEND_ROOT "/../shared/data/bayes";
    if (!exists(folder)) GTEST_SKIP() << "there is no " << folder;
    BayesNet asia = *BayesNet::of(brain_from_file((folder / "asia.bif").string()));
    const std::array labelled{*asia.evidence("bronc", "no"), *asia.evidence("either", "yes")};
    EXPECT_NEAR(asia.ask(*asia.variable("dysp"), labelled).probabilities[0], 0.7, 1e-12)
        << "as the file's row is labelled";

    for (const std::string name : {"asia", "cancer", "earthquake", "alarm"}) {
        const Brain brain = brain_from_file((folder / (name + ".bif")).string());
        BayesNet network = *BayesNet::of(brain);
        const bool by_sampling = name == "alarm";
        const auto cases = cases_of(brain.baked().bayes.front(), by_sampling);
        Rng rng;
        for (int question = 0; question < 300; ++question) {
            const VariableId asked{rng.below(network.size())};
            std::vector<Evidence> evidence(rng.below(5));
            const Case& witness = cases[rng.below(cases.size())].first;
            for (Evidence& one : evidence) {
                one.variable = VariableId{rng.below(network.size())};
                one.state = witness[one.variable.index];
            }
            std::vector<double> shares(network.states(asked).size());
            double total = 0;
            for (const auto& [states, weight] : cases) {
                if (!std::ranges::all_of(evidence, [&, &drawn = states](const Evidence& one) {
                        return drawn[one.variable.index] == one.state;
                    }))
                    continue;
                shares[states[asked.index]] += weight;
                total += weight;
            }
            const Posterior posterior = network.ask(asked, evidence);
            ASSERT_EQ(posterior.status, total > 0 ? InferenceStatus::found : InferenceStatus::impossible) << name;
            for (std::size_t state = 0; state < posterior.probabilities.size(); ++state) {
                const double p = posterior.probabilities[state];
                ASSERT_NEAR(p, shares[state] / total,
                            by_sampling ? 4.5 * std::sqrt(p * (1 - p) / total) + 2 / total : 1e-12)
                    << name;
            }
        }
    }
}

}  // namespace
}  // namespace wend::test
