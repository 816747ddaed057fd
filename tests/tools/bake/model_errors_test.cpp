#include <gmock/gmock.h>

#include "support/brains.hpp"

namespace wend::test {
namespace {

using Mistakes = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// Each mistake is put in place of the #.
void expect_errors(std::string_view frame, Mistakes mistakes) {
    for (const auto& [mistake, expected] : mistakes) {
        std::string text{frame};
        text.replace(text.find('#'), 1, mistake);
        EXPECT_THAT(said_of_brain(text),
                    testing::AllOf(testing::HasSubstr(expected), testing::HasSubstr(":1: error: ")))
            << mistake;
    }
}

TEST(ModelErrors, OfABayesianNetwork) {
    expect_errors(
        R"({"root": "idle", "bayes": [{"name": "net", "variables": [{"name": "a", "table": 0.5}, #]}]})",
        {{R"({"name": "b", "table": [0.5, 0.4]})", "its table sums to 0.9; make it sum to 1"},
         {R"({"name": "b", "parents": ["a"], "table": {"true": 0.5, "false": [0.7, 0.7]}})",
          R"(the row "false" sums to 1.4)"},
         {R"({"name": "b", "parents": ["a"], "table": {"true": 0.5}})", R"(the row "false" is missing)"},
         {R"({"name": "b", "parents": ["a"], "table": {"yes": 0.5}})", "names no states of its parents"},
         {R"({"name": "b", "table": 1.5})", "from 0 to 1"},
         {R"({"name": "b", "parents": ["aa"], "learn": true})", R"(did you mean "a"?)"},
         {R"({"name": "b", "parents": ["c"], "learn": true}, {"name": "c", "parents": ["a", "b"], "learn": true})",
          "has a cycle (b > c > b)"}});
    expect_errors(
        R"({"bayes": [{"name": "net", "variables": [{"name": "a", "table": 0.5}, {"name": "b", "table": 0.5}]}], "root": "# > 0"})",
        {{"net.a(b: 'ture')", R"(did you mean "true"?)"},
         {"net.a(c: true)", R"(has no variable "c")"},
         {"net.a(true)", "must name its variable"},
         {"net.aa", R"(did you mean "net.a"?)"}});
}

TEST(ModelErrors, AGridThatIsTooWideToInferIsRefused) {
    std::string variables;
    const auto name = [](int cell) { return "\"v" + std::to_string(cell) + '"'; };
    for (int cell = 0; cell < 900; ++cell) {
        variables += R"({"learn": true, "name": )" + name(cell) + R"(, "parents": [)" +
                     (cell % 30 > 0 ? name(cell - 1) + ',' : "") + (cell >= 30 ? name(cell - 30) : "") + "]},";
    }
    expect_errors(R"({"root": "idle", "bayes": [{"name": "grid", "variables": [#]}]})",
                  {{variables, "too wide to infer exactly"}});
}

TEST(ModelErrors, OfAFuzzyEngine) {
    expect_errors(
        R"({"root": "idle", "fuzzy": [{"name": "f", "inputs": [{"name": "range", "sets": {"near": ["ramp", 9, 0]}}], "outputs": [{"name": "urge", "sets": ["flee"]}], "rules": ["#"]}]})",
        {{"if rnage is near then urge is flee", R"(did you mean "range"?)"},
         {"if range is very naer then urge is flee", R"(did you mean "near"?)"},
         {"if (range is near then urge is flee", "\"then\" is out of place; \")\" could follow"},
         {"if range is near then range is near", R"(there is no output "range")"},
         {"if range is near then urge is flee with lots", "a weight"}});
    expect_errors(
        R"({"root": "idle", "fuzzy": [{"name": "f", "inputs": [], "rules": [], "outputs": [{"name": "urge", #}]}]})",
        {{R"("sets": {"a": ["triangel", 0, 1, 2]})", R"(did you mean "triangle"?)"},
         {R"("sets": {"a": ["triangle", 0, 2, 1]})", "must not go down"},
         {R"("sets": {"a": ["triangle", 0, 1]})", "a triangle takes 3"},
         {R"("sets": {"a": ["ramp", 0, 1]})", R"(give it a "range")"},
         {R"("result": "average", "sets": {"a": ["ramp", 0, 1]})", "is of singletons"}});
}

TEST(ModelErrors, OfANeuralNetworkAndItsInputs) {
    expect_errors(R"({"root": "net.y > 0", "neural": [{"name": "net", "inputs": ["x"], "outputs": ["y"], #}]})",
                  {{R"("weights": [1])", "its layers need 2"},
                   {R"("seed": 1)", R"(the input "x" of "net" is missing)"},
                   {R"("from": {"x": "net.y"})", "takes an input from itself"},
                   {R"("from": {"x": "'word'"})", "make it a number"},
                   {R"("hidden": [1000, 1000])", "make its layers smaller"}});
}

TEST(ModelErrors, OfAPlanner) {
    expect_errors(
        brain_with(
            R"({"wants": [{"name": "it", "state": "p"}], "goap": [{"name": "a", "effects": "p = true; q = true; n += 1"}, {"name": "b", #}]})"),
        {{R"("if": "p or q", "effects": "r = true")", R"(in "p or q": a condition of GOAP can test only one key)"},
         {R"("if": "n % 2 == 0", "effects": "r = true")", "can only be compared"},
         {R"("effects": "n *= 2")", "depends on what the actions change"},
         {R"("effects": "succeed")", "can imagine only assignments"},
         {R"("effects": "r = true", "cost": -1)", "0 or more"}});
    expect_errors(brain_with(R"({"htn": [{"name": "top", "methods": [{"do": ["#"]}]}, {"name": "strike"}]})"),
                  {{"strkie", R"(did you mean "strike"?)"}});
    EXPECT_THAT(said_of_brain(brain_with(R"({"htn": [{"name": "top"}, {"name": "lost"}]})")),
                testing::HasSubstr(R"(warning: task "lost" can never be reached)"));
}

}  // namespace
}  // namespace wend::test
