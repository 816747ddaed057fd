#include <gmock/gmock.h>

#include "support/brains.hpp"

namespace wend::test {
namespace {

std::string played(std::string_view root, int ticks, Puppet::Scripts scripts = {}) {
    return Puppet{brain_with(root), std::move(scripts)}.ticks(ticks);
}

TEST(Sequence, GoesOnWithinATickAndStartsOverAfterAFailure) {
    EXPECT_EQ(played(R"(["a", "b", "c"])", 4, {{'a', "S"}, {'b', "RFS"}, {'c', "RS"}}), "A B:R | b:F | A B C:R | c:S");
}

TEST(Sequence, PassesOverWhatIsSkippedAndIsSkippedIfAllAre) {
    EXPECT_EQ(played(R"(["a", "b"])", 3, {{'a', "K"}, {'b', "SRK"}}), "A B:S | A B:R | b:K");
}

TEST(Sequence, WithMemoryRetriesTheChildThatFailedOrWasInterrupted) {
    Puppet puppet{brain_with(R"({"while": "not p", "mode": "memory", "sequence": ["a", "b"]})"),
                  {{'a', "S"}, {'b', "FRS"}}};
    EXPECT_EQ(puppet.ticks(2), "A B:F | B:R");
    EXPECT_EQ(puppet.set("p", true).tick(), "!b:F");
    EXPECT_EQ(puppet.set("p", false).ticks(2), "B:S | A B:S");
}

TEST(Sequence, ReactiveTestsAgainInEveryTick) {
    Puppet puppet{brain_with(R"js({"mode": "reactive", "sequence": ["not p", "log('seen')", "a"]})js")};
    EXPECT_EQ(puppet.ticks(2), "seen A:R | seen a:R");
    EXPECT_EQ(puppet.set("p", true).tick(), "!a:F");
}

TEST(Sequence, ThatYieldsLetsATickPassAfterAChildThatEndsAtOnce) {
    EXPECT_EQ(played(R"({"yields": true, "sequence": ["a", "b", "c"]})", 3, {{'a', "S"}, {'b', "RS"}, {'c', "S"}}),
              "A:R | B:R | b C:S");
}

TEST(Selector, TriesEachUntilOneSucceeds) {
    EXPECT_EQ(played(R"({"selector": ["a", "b"]})", 3, {{'a', "F"}, {'b', "RSF"}}), "A B:R | b:S | A B:F");
}

TEST(Selector, WithMemoryDoesNotGoBackAfterAnInterruption) {
    Puppet puppet{brain_with(R"({"while": "not p", "mode": "memory", "selector": ["a", "b"]})"),
                  {{'a', "F"}, {'b', "RS"}}};
    EXPECT_EQ(puppet.tick(), "A B:R");
    EXPECT_EQ(puppet.set("p", true).tick(), "!b:F");
    EXPECT_EQ(puppet.set("p", false).ticks(2), "B:S | A B:S");
}

TEST(Selector, ReactiveStopsWhatItInterruptsBeforeTheSuccessorStarts) {
    Puppet puppet{
        brain_with(
            R"js({"mode": "reactive", "selector": [["n += 1", "p", "log('cry')", "a"], ["q", "log('sigh')"], "b"]})js"),
        {{'a', "RF"}}};
    EXPECT_EQ(puppet.ticks(2), "B:R | b:R");
    EXPECT_EQ(puppet.set("p", true).tick(), "!b cry A:R");
    EXPECT_EQ(puppet.tick(), "a B:R");
    EXPECT_EQ(puppet.set("p", false).set("q", true).tick(), "!b sigh:S");
    EXPECT_EQ(puppet["n"], 4);
}

TEST(Selector, AnEffectBeforeAWrappedActionComesAfterTheRivalsExit) {
    Puppet puppet{brain_with(
        R"({"mode": "reactive", "selector": [["p", "n = 2", {"timeout": 3, "do": "a"}], {"do": "b", "exit": "n = 1"}]})")};
    puppet.tick();
    EXPECT_EQ(puppet.set("p", true).tick(), "!b A:R");
    EXPECT_EQ(puppet["n"], 2);
}

TEST(Parallel, NeedsAllByDefaultAndStopsTheRestAtAFailure) {
    EXPECT_EQ(played(R"({"parallel": ["a", "b"]})", 4, {{'a', "SR"}, {'b', "RRSF"}}), "A B:R | b:R | b:S | A B !a:F");
}

TEST(Parallel, EndsAtItsThresholds) {
    EXPECT_EQ(played(R"({"successes": 1, "failures": 3, "parallel": ["a", "b", "c"]})", 2, {{'a', "F"}, {'b', "RS"}}),
              "A B C:R | b !c:S");
    EXPECT_EQ(played(R"({"successes": 2, "failures": 3, "parallel": ["a", "b", "c"]})", 1, {{'a', "F"}, {'b', "F"}}),
              "A B:F");
}

TEST(Parallel, CanWaitForAll) {
    EXPECT_EQ(played(R"({"wait_for_all": true, "parallel": ["a", "b"]})", 2, {{'a', "F"}, {'b', "RS"}}), "A B:R | b:F");
}

TEST(Branch, ChoosesOnceOrInEveryTick) {
    Puppet plain{brain_with(R"({"if": "p", "then": "a", "else": "b"})")};
    Puppet reactive{brain_with(R"({"if": "p", "then": "a", "else": "b", "mode": "reactive"})")};
    EXPECT_EQ(plain.tick() + reactive.tick(), "B:RB:R");
    EXPECT_EQ(plain.set("p", true).tick(), "b:R");
    EXPECT_EQ(reactive.set("p", true).tick(), "!b A:R");
    EXPECT_EQ(played(R"({"if": "p", "then": "a"})", 1), ":F");
}

TEST(Decorators, InvertAndForceChangeOnlyAnEnd) {
    EXPECT_EQ(played(R"({"invert": true, "do": "a"})", 4, {{'a', "RSFK"}}), "A:R | a:F | A:S | A:K");
    EXPECT_EQ(played(R"({"force": "success", "do": "a"})", 3, {{'a', "RFK"}}), "A:R | a:S | A:K");
    EXPECT_EQ(played(R"({"force": "failure", "do": "a"})", 1, {{'a', "S"}}), "A:F");
}

TEST(Decorators, RepeatCountsSuccessesAndTakesOneInstantRoundATick) {
    EXPECT_EQ(played(R"({"repeat": 3, "do": "a"})", 5, {{'a', "SRSSSF"}}), "A:R | A:R | a A:S | A:R | A:F");
    EXPECT_EQ(played(R"({"repeat": "forever", "do": "a"})", 3, {{'a', "S"}}), "A:R | A:R | A:R");
    EXPECT_EQ(played(R"({"repeat": 0, "do": "a"})", 1), ":S");
}

TEST(Decorators, RetryCountsAttempts) {
    EXPECT_EQ(played(R"({"retry": 2, "do": "a"})", 4, {{'a', "FFFS"}}), "A:R | A:F | A:R | A:S");
}

TEST(Decorators, UntilFailureStartsAgainInTheNextTick) {
    EXPECT_EQ(played(R"({"until_failure": true, "do": "a"})", 4, {{'a', "RSKF"}}), "A:R | a:R | A:R | A:F");
}

TEST(Decorators, CooldownStartsWhenItsChildHasDoneSomething) {
    EXPECT_EQ(played(R"({"cooldown": 2, "do": "a"})", 7, {{'a', "FSRFS"}}), "A:F | A:S | :F | A:R | a:F | :F | A:S");
    Puppet puppet{brain_with(R"({"while": "not p", "do": {"cooldown": 2, "do": "a"}})")};
    puppet.tick();
    EXPECT_EQ(puppet.set("p", true).tick(), "!a:F");
    EXPECT_EQ(puppet.set("p", false).ticks(2), ":F | A:R");
}

TEST(Decorators, TimeoutAndDelayGoByGameTime) {
    EXPECT_EQ(played(R"({"timeout": 2, "do": "a"})", 4), "A:R | a:R | !a:F | A:R");
    EXPECT_EQ(played(R"({"delay": 2, "do": "a"})", 5, {{'a', "RS"}}), ":R | :R | A:R | a:S | :R");
    Puppet puppet{brain_with(R"js("wait(1)")js")};
    EXPECT_EQ(puppet.ticks(10, 0.1), ":R | :R | :R | :R | :R | :R | :R | :R | :R | :R");
    EXPECT_EQ(puppet.ticks(2, 0), ":R | :R");
    EXPECT_EQ(puppet.tick(0.1), ":S");
}

TEST(Decorators, OnceIsSkippedAfterwardsOrSaysTheSame) {
    EXPECT_EQ(played(R"({"once": true, "do": "a"})", 3, {{'a', "RF"}}), "A:R | a:F | :K");
    EXPECT_EQ(played(R"({"once": "same", "do": "a"})", 3, {{'a', "KFS"}}), "A:K | A:F | :F");
}

TEST(Decorators, WhenTestsAtTheStartAndWhileThroughout) {
    Puppet puppet{brain_with(R"({"when": "p", "otherwise": "skipped", "do": {"while": "not q", "do": "a"}})")};
    EXPECT_EQ(puppet.tick(), ":K");
    EXPECT_EQ(puppet.set("p", true).tick(), "A:R");
    EXPECT_EQ(puppet.set("p", false).tick(), "a:R");
    EXPECT_EQ(puppet.set("q", true).tick(), "!a:F");
}

TEST(Hooks, RunRoundTheirNodeHoweverItEnds) {
    Puppet puppet{
        brain_with(
            R"js({"while": "not p", "do": "a", "enter": "log('in')", "exit": "log('out')", "on_success": "log('yes')",
                                   "on_failure": "log('no')", "on_interrupt": "log('cut')"})js"),
        {{'a', "SFR"}}};
    EXPECT_EQ(puppet.ticks(3), "in A yes out:S | in A no out:F | in A:R");
    EXPECT_EQ(puppet.set("p", true).tick(), "!a cut out:F");
}

TEST(Best, TriesTheHighestScoreFirstAndNeverOneOfZero) {
    EXPECT_EQ(played(R"({"best": [{"score": 1, "do": "a"}, {"score": 3, "do": "b"}, {"score": 0, "do": "c"}]})", 2,
                     {{'a', "F"}, {'b', "RF"}}),
              "B:R | b A:F");
}

TEST(Random, FollowsItsWeights) {
    Puppet puppet{
        brain_with(R"js({"random": [{"weight": 3, "do": "n += 1"}, "succeed", {"weight": 0, "do": "p = true"}]})js")};
    puppet.ticks(4000);
    EXPECT_NEAR(puppet["n"].number(), 3000, 110);  // four standard deviations
    EXPECT_EQ(puppet["p"], false);
}

TEST(Random, TriesTheOthersAfterAFailureAndCanLearnWhichWorks) {
    const auto tries_of_the_dud = [](std::string_view learn) {
        Puppet puppet{
            brain_with(std::string{R"({"random": [["n += 1", "fail"], "succeed"], "learn": )"}.append(learn) + '}')};
        EXPECT_EQ(puppet.ticks(1000).find('F'), std::string::npos);
        return puppet["n"].integer();
    };
    EXPECT_NEAR(static_cast<double>(tries_of_the_dud("false")), 500, 65);
    EXPECT_THAT(tries_of_the_dud("true"), testing::AllOf(testing::Gt(5), testing::Lt(60)));
}

TEST(Parts, TakeArgumentsByPlaceOrNameAndHaveKeysOfTheirOwn) {
    Puppet puppet{brain_with(R"js(["count(n)", "count(step: 10, total: n)", "log(n)"])js", R"js("parts": [
        {"name": "count", "parameters": [{"name": "total", "type": "integer"}, {"name": "step", "type": "integer", "default": 1}],
         "keys": [{"name": "calls", "type": "integer"}], "do": ["total += step; calls += 1", "log(calls)"]}],)js")};
    EXPECT_EQ(puppet.ticks(2), "1 1 11:S | 2 2 22:S");
}

struct RoundRobin {
    Status tick(int& /*unused*/, Call& call) {
        const Status status = call.tick_child(next);
        if (status != Status::running) next = (next + 1) % call.children();
        return status;
    }
    std::size_t next = 0;
};

struct Spinner {
    static Status tick(int& ticks, Call& call) {
        while (call.tick_child(0) == Status::success) ++ticks;
        return Status::failure;
    }
};

TEST(Controls, AreTheGamesOwnAndRememberBetweenRuns) {
    int unused = 0;
    Puppet puppet{brain_with(R"({"while": "not p", "control": "take_turns", "children": ["a", "b"]})"),
                  {{'a', "S"}, {'b', "RFR"}},
                  [&](Registry& registry) { registry.control<RoundRobin>("take_turns", {}, &unused); }};
    EXPECT_EQ(puppet.ticks(5), "A:S | B:R | b:F | A:S | B:R");
    EXPECT_EQ(puppet.set("p", true).tick(), "!b:F");
}

// It has no state, and the brain no keys, so its place is the very end of the thinker's memory.
TEST(Controls, ThatAreStoodInForRunForEver) {
    Registry registry;
    registry.stand_in("later", {});
    Brains brains{registry};
    const auto brain = brains.bind(baked_brain(R"({"root": {"control": "later", "children": ["later"]}})"));
    ASSERT_TRUE(brain);
    const ThinkerHandle thinker = brains.add({.brain = *brain});
    brains.update(1);
    EXPECT_EQ(brains.doing(thinker).status, Status::running);
}

TEST(Controls, ThatLoopOnAChildAreCutShortWithAnEvent) {
    int ticks = 0;
    Puppet puppet{brain_with(R"({"control": "spin", "children": ["succeed"]})"), {}, [&](Registry& registry) {
                      registry.control<Spinner>("spin", {}, &ticks);
                  }};
    EXPECT_EQ(puppet.tick(), ":F");
    EXPECT_EQ(ticks, BrainSettings{}.most_steps);
    ASSERT_EQ(puppet.events.size(), 1);
    EXPECT_EQ(puppet.events[0].kind, BrainEventKind::overran);
}

}  // namespace
}  // namespace wend::test
