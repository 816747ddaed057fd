#include <filesystem>

#include <gmock/gmock.h>

#include <wend/bake/brain/bake_brain.hpp>
#include <wend/import/read_level.hpp>

#include "support/brains.hpp"

namespace wend::test {
namespace {

using testing::HasSubstr;

TEST(TreeImport, SwitchHaltsTheOldBranchAndFallsToTheLast) {
    Puppet puppet{tree_with(R"(<Switch2 variable="{mode}" case_1="1" case_2="walk"><a/><b/><c/></Switch2>)")};
    EXPECT_EQ(puppet.tick(), "C:R");
    EXPECT_EQ(puppet.set("mode", 1.0).ticks(2), "!c A:R | a:R");
    EXPECT_EQ(puppet.set("mode", "walk").tick(), "!a B:R");
}

TEST(TreeImport, TryCatchFailsAfterItsHandler) {
    EXPECT_EQ(Puppet(tree_with("<TryCatch><a/><b/><c/></TryCatch>"), {{'a', "S"}, {'b', "SF"}, {'c', "RS"}}).ticks(3),
              "A B:S | A B C:R | c:F");
}

TEST(TreeImport, TimesAreInMilliseconds) {
    Puppet puppet{tree_with(
        R"(<Sequence><Sleep msec="2000"/><Delay delay_msec="{t}"><Timeout msec="1000"><a/></Timeout></Delay></Sequence>)")};
    EXPECT_EQ(puppet.set("t", 1000).ticks(5), ":R | :R | :R | A:R | !a:F");
}

TEST(TreeImport, RunOncePreconditionAndTheBuiltInLeaves) {
    Puppet puppet{tree_with(
        R"(<Sequence><RunOnce><Script code="n := 0; s := 'go'"/></RunOnce><Script code="n += 1"/><log word="{n}"/>
        <SetBlackboard output_key="copy" value="{n}"/><ScriptCondition code="copy &lt; 3 &amp;&amp; s == 'go'"/>
        <Precondition if="n == 1" else="SKIPPED"><AlwaysFailure/></Precondition><AlwaysSuccess/></Sequence>)")};
    EXPECT_EQ(puppet.ticks(3), "1:F | 2:S | 3:F");
}

TEST(TreeImport, ScriptAttributesGateANodeAndFollowIt) {
    Puppet puppet{tree_with(R"(<a _failureIf="k == 1" _successIf="k == 2" _skipIf="k == 3" _while="k != 4"
        _onSuccess="seen := 'yes'" _onFailure="seen := 'no'" _onHalted="seen := 'halted'" _post="posts += 1"/>)")};
    const auto step = [&](int k) {
        const std::string log = puppet.set("k", k).tick();
        return log + std::string{puppet.brains.spelling(puppet["seen"].name())};
    };
    EXPECT_EQ(step(1), ":Fno");
    EXPECT_EQ(step(2), ":Syes");
    EXPECT_EQ(step(3), ":Kyes");
    EXPECT_EQ(step(0), "A:Ryes");
    EXPECT_EQ(step(1), "a:Ryes");
    EXPECT_EQ(step(4), "!a:Khalted");
    EXPECT_EQ(puppet["posts"], 2);
}

TEST(TreeImport, ASubtreeHasItsOwnBlackboardButForWhatIsMapped) {
    Puppet puppet{R"(<root BTCPP_format="4">
        <BehaviorTree ID="Main"><Sequence><Script code="x := 10; v := 20; g := 0"/>
            <SubTree ID="Bump" v="{x}"/><SubTree ID="Bump" v="5"/><SubTree ID="Bump" _autoremap="true"/><SubTree ID="Bump"/>
            <log word="{x}"/><log word="{v}"/><log word="{g}"/></Sequence></BehaviorTree>
        <BehaviorTree ID="Bump"><Sequence><Script code="v += 1; @g += 1"/><log word="{v}"/></Sequence></BehaviorTree>
        <TreeNodesModel><SubTree ID="Bump"><input_port name="v" default="100"/></SubTree></TreeNodesModel></root>)"};
    EXPECT_EQ(puppet.tick(), "11 6 21 101 11 21 4:S");
}

TEST(TreeImport, Version3MapsBareKeysAndHasItsOwnNames) {
    Puppet puppet{
        R"(<root main_tree_to_execute="Main"><BehaviorTree ID="Main"><SequenceStar><SetBlackboard output_key="m" value="hello"/>
        <SubTree ID="Say" text="m"/><BlackboardCheckString value_A="{m}" value_B="bye" return_on_mismatch="SUCCESS"><a/></BlackboardCheckString>
        <Parallel success_threshold="1"><Action ID="b"/><Action ID="c"/></Parallel></SequenceStar></BehaviorTree>
        <BehaviorTree ID="Say"><log word="{text}"/></BehaviorTree></root>)",
        {{'c', "S"}}};
    EXPECT_EQ(puppet.tick(), "hello B C !b:S");
}

TEST(TreeImport, ALiteralBecomesWhatItsParameterIs) {
    Puppet puppet{tree_with(R"(<Use word="12" count="12" flag="1" at="1.5; 2"/>)"), {}, [](Registry& registry) {
                      using enum ValueType;
                      registry.decision("Use", {{"word", name}, {"count", number}, {"flag", flag}, {"at", vector}},
                                        [](Call& call) {
                                            return call[0] == Name{"12"} && call[1] == 12 && call[2] == true &&
                                                   call[3] == Vec2{1.5, 2};
                                        });
                  }};
    EXPECT_EQ(puppet.tick(), ":S");
}

TEST(TreeImport, WhatIsNotSupportedIsRefusedByNameAndLine) {
    const std::pair<std::string_view, std::string_view> cases[]{
        {R"(<LoopInt queue="1;2"><a/></LoopInt>)", "<LoopInt>: this node is not supported"},
        {R"(<TryCatch catch_on_halt="true"><a/><b/></TryCatch>)", "catch_on_halt is not supported"},
        {R"(<Script code="a := 'x' .. 'y'"/>)", "joining text with .. is not supported"},
        {"<Inverter><a/><b/></Inverter>", "it has 2 children; give it 1"},
        {"<Repeat><a/></Repeat>", R"(the port "num_cycles" is missing)"},
        {R"(<Sequence speed="2"><a/></Sequence>)", R"(it has no port "speed")"},
        {R"(<SubTree ID="Mian"/>)", R"(did you mean "Main"?)"},
        {R"(<SubTree ID="Main"/>)", "contains itself"},
        {"<Sequence><a></Sequence>", "the XML is broken"},
    };
    for (const auto& [node, expected] : cases) {
        EXPECT_THAT(said_of_brain(tree_with('\n' + std::string{node})),
                    testing::AllOf(HasSubstr(expected), HasSubstr("test.xml:2: error: ")))
            << node;
    }
}

TEST(TreeImport, EveryPublishedTreeBakesOrIsRefusedForANamedFeature) {
    const std::filesystem::path folder = WEND_ROOT "/../shared/data/btxml";
    if (!exists(folder)) GTEST_SKIP() << "there is no " << folder;
    int passed = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        if (entry.path().extension() != ".xml") continue;
        source::Diagnostics diagnostics{entry.path().string()};
        const source::Reading reading = source::read_source(entry.path().string(), {}, diagnostics);
        if (reading.brain && bake::bake(*reading.brain, diagnostics)) {
            ++passed;
            EXPECT_NO_THROW(baked_brain(source::write_brain_json(*reading.brain))) << entry.path();
        }
        for (const source::Diagnostic& said : diagnostics.all()) {
            if (said.severity != source::Severity::error) continue;
            EXPECT_THAT(to_string(said), HasSubstr("is not supported"));
        }
    }
    EXPECT_GE(passed, 25);
}

}  // namespace
}  // namespace wend::test
