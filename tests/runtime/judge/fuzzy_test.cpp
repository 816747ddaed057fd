#include <filesystem>
#include <fstream>

#include <gmock/gmock.h>

#include <wend/baked/internal/brain.hpp>
#include <wend/decide/fuzzy_engine.hpp>

#include "support/brains.hpp"
#include "support/domains.hpp"

namespace wend::test {
namespace {

/// The inputs are the degrees of "yes": a of the first, and so on.
std::string engine_with(std::string_view output, std::string_view rules) {
    return std::string{
        R"("fuzzy": [{"name": "mood", "inputs": [{"name": "a", "sets": {"yes": ["ramp", 0, 1]}}, {"name": "b", "sets": {"yes": ["ramp", 0, 1]}},
        {"name": "c", "sets": {"yes": ["ramp", 0, 1]}}], "outputs": [{"name": "urge", )"}
        .append(output)
        .append(R"(}], "rules": [)")
        .append(rules)
        .append("]}],");
}

constexpr std::string_view one_rule_each =
    R"("if a is yes then urge is flee", "if b is yes then urge is idle", "if c is yes then urge is attack")";

FuzzyEngine engine_of(std::string_view output, std::string_view rules = one_rule_each) {
    return *FuzzyEngine::of(baked_brain(brain_with(R"("idle")", engine_with(output, rules))));
}

TEST(Fuzzy, AveragesSingletonsByTheirDegrees) {
    EXPECT_NEAR(engine_of(R"("sets": {"flee": -10, "idle": 1, "attack": 10})").evaluate(std::array{0.7, 0.4, 0.2})[0],
                -3.538, 0.0005);
}

TEST(Fuzzy, ChoosesTheStrongestOrDrawsByDegree) {
    FuzzyEngine strongest = engine_of(R"("sets": ["flee", "idle", "attack"])");
    strongest.evaluate(std::array{0.3, 0.4, 0.2});
    EXPECT_EQ(strongest.choice(0), std::string_view{"idle"});
    EXPECT_THAT(strongest.explain(), testing::HasSubstr("0.4: if b is yes then urge is idle"));
    EXPECT_EQ(strongest.evaluate(std::array{0.0, 0.0, 0.0})[0], -1);

    FuzzyEngine random = engine_of(R"("result": "random", "sets": ["flee", "idle", "attack"])");
    std::array<int, 3> counts{};
    for (int draw = 0; draw < 4000; ++draw)
        ++counts.at(static_cast<std::size_t>(random.evaluate(std::array{0.6, 0.0, 0.2})[0]));
    EXPECT_NEAR(counts[0], 3000, 110);
    EXPECT_EQ(counts[1], 0);
}

TEST(Fuzzy, RulesHaveHedgesBracketsAndWeights) {
    const auto strength = [](std::string_view condition, std::string_view rest = "") {
        const std::string rule =
            std::string{"\"if "}.append(condition).append(" then urge is one").append(rest).append("\"");
        return engine_of(R"("result": "sum", "sets": {"one": 1})", rule).evaluate(std::array{0.25, 0.5, 0.75})[0];
    };
    EXPECT_EQ(strength("a is very yes"), 0.0625);
    EXPECT_EQ(strength("a is somewhat yes"), 0.5);
    EXPECT_EQ(strength("b is not very yes"), 0.75);
    EXPECT_EQ(strength("c is yes or a is yes and b is yes"), 0.75);
    EXPECT_EQ(strength("(c is yes or a is yes) and b is yes", " with 0.5"), 0.25);
}

TEST(Fuzzy, TheResultsOfACurveAreWhereGeometryPutsThem) {
    // A triangle from 0 to 6 with its peak at 0, cut at a half: level to 3, and then sloping.
    const auto result = [](std::string_view kind) {
        const std::string output =
            std::string{R"("range": [0, 6], "samples": 6000, "sets": {"low": ["triangle", 0, 0, 6]}, "result": ")"}
                .append(kind) +
            '"';
        return engine_of(output, R"("if a is yes then urge is low")").evaluate(std::array{0.5, 0.0, 0.0})[0];
    };
    EXPECT_NEAR(result("centroid"), (1.5 * 1.5 + 0.75 * 4) / 2.25, 1e-6);
    EXPECT_NEAR(result("bisector"), 2.25, 1e-6);
    EXPECT_NEAR(result("mean_of_maxima"), 1.5, 1e-3);
    EXPECT_NEAR(result("smallest_of_maxima"), 0, 1e-3);
    EXPECT_NEAR(result("largest_of_maxima"), 3, 1e-3);
}

TEST(Fuzzy, WithNoRuleFiringItGivesItsDefaultOrItsLastValue) {
    FuzzyEngine engine =
        engine_of(R"("default": 7, "keep_previous": true, "sets": {"flee": -10, "idle": 1, "attack": 10})");
    EXPECT_EQ(engine.evaluate(std::array{0.0, 0.0, 0.0})[0], 7);
    EXPECT_EQ(engine.evaluate(std::array{0.0, 0.0, 1.0})[0], 10);
    EXPECT_EQ(engine.evaluate(std::array{0.0, std::nan(""), 0.0})[0], 10);
    EXPECT_TRUE(engine.evaluate(std::array{0.0}).empty());
}

TEST(Fuzzy, AScoreCanDecideATransition) {
    Puppet puppet{brain_with(
        R"js({"machine": [{"name": "calm", "do": "a", "transitions": [{"if": "mood.urge(n / 10, c: 0.5, b: p) < 0", "to": "run"}]}, {"name": "run", "do": "b"}]})js",
        engine_with(R"("sets": {"flee": -10, "idle": 1, "attack": 10})", one_rule_each))};
    EXPECT_EQ(puppet.set("n", 4).ticks(2), "A:R | a:R");
    puppet.brains.set_traced(puppet.self, true);
    EXPECT_EQ(puppet.set("n", 6).tick(), "!a B:R");
    EXPECT_EQ(to_string(puppet.brains.trace().front()), "mood.urge: judged 0.6 (if a is yes then urge is flee)");
}

TEST(Fuzzy, ReproducesEveryPublishedTable) {
    const std::filesystem::path folder = WEND_ROOT "/../shared/data/fuzzy";
    if (!exists(folder)) GTEST_SKIP() << "there is no " << folder;
    int rows = 0;
    double worst = 0;
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        if (entry.path().extension() != ".fll") continue;
        const Brain brain = brain_from_file(entry.path().string());
        FuzzyEngine engine = *FuzzyEngine::of(brain);
        std::ifstream table{std::filesystem::path{entry.path()}.replace_extension(".fld")};
        std::string word;
        std::getline(table, word);
        std::vector<double> row;
        while (table >> word) {
            row.push_back(std::stod(word));
            if (row.size() < engine.inputs().size() + engine.outputs().size()) continue;
            const std::span<const double> ours = engine.evaluate(std::span{row}.first(engine.inputs().size()));
            for (std::size_t i = 0; i < ours.size(); ++i) {
                const baked::FuzzyVariable& output = brain.baked().fuzzy.front().outputs[i];
                const double theirs = row[engine.inputs().size() + i];
                const double error = std::isnan(theirs) && std::isnan(ours[i])
                                         ? 0
                                         : std::abs(ours[i] - theirs) / (output.most - output.least);
                ASSERT_LE(error, 1e-4) << entry.path() << " at " << testing::PrintToString(row);
                worst = std::max(worst, error);
            }
            row.clear();
            ++rows;
        }
    }
    EXPECT_EQ(rows, 7 * 1024);
    std::cout << "the worst error is " << worst << " of an output's range\n";
}

}  // namespace
}  // namespace wend::test
