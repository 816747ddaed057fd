#include <gmock/gmock.h>

#include <wend/bake/brain/bake_brain.hpp>

#include "support/brains.hpp"

namespace wend::test {
namespace {

using testing::HasSubstr;

TEST(BrainErrors, NameTheFileTheLineAndTheRemedy) {
    EXPECT_EQ(said_of_brain(R"({"keys": [{"name": "health", "start": 1}],
        "root": {"machine": [
            {"name": "calm", "transitions": [
                {"if": "helth < 0.3", "to": "flee"},
                {"if": "health", "to": "chsae"}]},
            {"name": "flee", "do": "health = 'low'"},
            {"name": "chase"}]}})"),
              R"(test.brain.json:4: error: in "helth < 0.3": there is no key "helth"; did you mean "health"?
test.brain.json:5: error: in "health": it is a number; make it a bool
test.brain.json:5: error: there is no state "chsae"; did you mean "chase"?
test.brain.json:6: error: in "health = 'low'": the value for "health" is a name; make it a number
)");
}

TEST(BrainErrors, AnUnreachableStateAndAnUnknownActionAreWarnings) {
    const std::string text = brain_with(R"({"machine": [{"name": "one", "do": "patrl"},
        {"name": "lost", "transitions": [{"to": "one"}]}]})");
    EXPECT_THAT(said_of_brain(text), testing::AllOf(HasSubstr(R"(:2: warning: state "lost" can never be reached)"),
                                                    HasSubstr(R"(did you mean "patrol"?)")));
    EXPECT_NO_THROW(baked_brain(text));
}

TEST(BrainErrors, EachMistakeIsNamed) {
    const std::pair<std::string_view, std::string_view> cases[]{
        {R"("n +")", "it ends where a value should be"},
        {R"js("(p")js", "it ends where \")\" should be"},
        {R"({"if": "n = 1"})", "to compare, use =="},
        {R"("0 < n < 2")", "chained comparisons are not supported"},
        {R"("p & q")", "the bitwise operator & is not supported"},
        {R"("n = 0.5")", "make it an integer, as with round( )"},
        {R"("p + 1 > 0")", "+ is given (bool, integer); give it (number, number) or (vector, vector)"},
        {R"("p ? 1 : 'a'")", "one side of : is an integer and the other a name"},
        {R"("time = 1")", R"("time" is not a key here)"},
        {R"("done")", "only within a machine"},
        {R"("message == 1")", "only in a handler"},
        {R"("move_to")", R"(the parameter "place" of "move_to" is missing)"},
        {R"js("wait(1, 2)")js", "too many arguments"},
        {R"js("wait(seconds=1)")js", "write seconds: and not seconds="},
        {R"("target_distance")", "gives a number; compare it with something"},
        {R"({"if": "chase"})", R"("chase" is an action, which gives no value)"},
        {R"js({"do": "idle", "enter": "wait(1)"})js", "an effect can call only instants"},
        {R"({"sequence": []})", "a list of one node or more"},
        {R"({"sequence": ["idle"], "selector": ["idle"]})", R"(it has both "sequence" and "selector")"},
        {R"({"sequnce": ["idle"]})", R"(did you mean "sequence"?)"},
        {R"({"sequence": ["idle"], "mode": "fast"})", R"(one of "plain", "reactive", "memory")"},
        {R"({"parallel": ["idle"], "successes": 2})", "no more than the number of children"},
        {R"({"do": "idle", "timeout": -1})", "a number of seconds, from 0"},
        {R"({"machine": [{"name": "a"}, {"name": "a"}]})", R"(two states are named "a")"},
        {R"({"machine": [{"name": "remain"}]})", "has a meaning of its own"},
        {R"({"machine": [{"name": "a", "colour": "red"}]})", "a colour such as"},
        {R"({"machine": [3], "start": "previous"})", "make it an object"},
        {"3", "a node is 3"},
    };
    for (const auto& [root, expected] : cases) {
        EXPECT_THAT(said_of_brain(brain_with(root)), testing::AllOf(HasSubstr(expected), HasSubstr(":1: error: ")))
            << root;
    }
}

TEST(BrainErrors, APartIsCheckedEvenIfUnusedAndMayNotContainItself) {
    EXPECT_THAT(said_of_brain(brain_with(R"("idle")", R"("parts": [{"name": "spare", "do": "m = 1"}],)")),
                HasSubstr(R"(there is no key "m")"));
    EXPECT_THAT(said_of_brain(brain_with(R"("one")", R"("parts": [{"name": "one", "do": ["two"]},
        {"name": "two", "do": "one"}],)")),
                HasSubstr(R"(:2: error: the part "one" contains itself (one > two > one))"));
}

TEST(BrainErrors, WhatIsPastALimitIsRefused) {
    const auto chain_of_parts = [](int count, const std::string& body) {
        std::string parts = R"("parts": [)";
        for (int i = 0; i < count; ++i) {
            std::string written = body;
            for (std::size_t at = written.find('#'); at != std::string::npos; at = written.find('#'))
                written.replace(at, 1, std::to_string(i + 1));
            parts += R"({"name": "part)" + std::to_string(i) + R"(", "parameters": [{"name": "x"}], "do": )" + written +
                     "},";
        }
        return said_of_brain(
            brain_with(R"js("part0(1)")js", parts + R"({"name": "part)" + std::to_string(count) +
                                                R"(", "parameters": [{"name": "x"}], "do": "n = x"}],)"));
    };
    EXPECT_THAT(chain_of_parts(40, R"js(["part#(1)", "part#(1)"])js"), HasSubstr("simplify it"));
    EXPECT_THAT(chain_of_parts(60, R"js("part#(x + x)")js"), HasSubstr("nodes and terms"));
    std::string handlers;
    for (int i = 0; i < 3000; ++i) handlers += R"({"message": "m"},)";
    EXPECT_THAT(chain_of_parts(12, R"js({"do": ["part#(1)", "part#(1)"], "on": [)js" + handlers + "]}"),
                HasSubstr("nodes and terms"));
    EXPECT_THAT(chain_of_parts(200, R"js("part#(1)")js"), HasSubstr("parts are nested more than 128 deep"));
    EXPECT_THAT(said_of_brain(brain_with(std::string(129, '[') + R"("idle")" + std::string(129, ']'))),
                HasSubstr(":1: error: nodes are nested more than 128 deep"));
    EXPECT_EQ(said_of_brain(brain_with(std::string(127, '[') + R"("idle")" + std::string(127, ']'))), "");
    EXPECT_THAT(said_of_brain(brain_with('"' + std::string(5000, '(') + '"')), HasSubstr("nested more than 100 deep"));
}

TEST(Registry, IsExportedAsTheToolsReadIt) {
    Registry registry;
    registry.decision(
        "say \"what\"", {{"loud", ValueType::flag, true}, {"out", ValueType::vector, unset, true}},
        [](Call&) { return Entity{}; }, "Two\nlines.");
    source::Diagnostics diagnostics;
    source::Vocabulary read;
    source::read_registry_json(*source::parse_json(registry.to_json(), diagnostics), read, diagnostics);
    EXPECT_TRUE(diagnostics.all().empty());
    EXPECT_EQ(read.all().size(), registry.signatures().size());
    const Signature* const signature = read.find("say \"what\"");
    ASSERT_TRUE(signature);
    EXPECT_EQ(signature->gives, ValueType::entity);
    EXPECT_EQ(signature->about, "Two\nlines.");
    EXPECT_EQ(signature->parameters[0].fallback, Value{true});
    EXPECT_TRUE(signature->parameters[1].is_output);
}

}  // namespace
}  // namespace wend::test
