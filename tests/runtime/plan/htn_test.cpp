#include <gmock/gmock.h>

#include "../act/playhouse.hpp"
#include "support/domains.hpp"

namespace wend::test {
namespace {

using testing::ElementsAre;

Plan plan_of(const Puppet& puppet) {
    return puppet.brains.plans(puppet.self).front();
}

TEST(Htn, BacktracksOverACopyOfTheWorld) {
    Puppet puppet{brain_with(R"js({"htn": [
        {"name": "top", "methods": [{"do": ["earn", "pruned"]}, {"do": ["earn", "earn", "spend"]}, {"do": ["earn", "earn", "earn", "spend"]}]},
        {"name": "pruned", "if": "p", "methods": [{"do": ["a()"]}]},
        {"name": "earn", "do": "b", "effects": "n += 1"}, {"name": "spend", "if": "n == 3", "do": "c", "effects": "n -= 3"}]})js"),
                  {{'b', "RS"}}};
    EXPECT_EQ(puppet.tick(), "B:R");
    EXPECT_EQ(to_string(plan_of(puppet)), "htn, for top: earn, earn, earn, spend [2]");
    EXPECT_EQ(puppet["n"], 0);
    EXPECT_EQ(puppet.tick(), "b B B C:R");
    EXPECT_EQ(puppet["n"], 3);
}

constexpr std::string_view ranked = R"js({"htn": [
    {"name": "top", "methods": [{"do": ["middle"]}, {"do": ["e()"]}]},
    {"name": "middle", "methods": [{"if": "p", "do": ["low"]}, {"if": "false", "do": []}, {"if": "false", "do": []}, {"if": "not r", "do": ["other"]}]},
    {"name": "low", "methods": [{"if": "false", "do": []}, {"do": ["a()"]}]},
    {"name": "other", "methods": [{"do": ["work"]}]}, {"name": "work", "if": "n < 10", "do": "b"}]})js";

TEST(Htn, OnlyABetterPlanDisplacesTheRunningOne) {
    Puppet puppet{brain_with(ranked)};
    EXPECT_EQ(puppet.tick(), "B:R");
    EXPECT_THAT(plan_of(puppet).record, ElementsAre(0, 3, 0));
    EXPECT_EQ(puppet.set("r", true).tick(), "b:R");
    EXPECT_EQ(puppet.set("p", true).tick(), "!b A:R");
    EXPECT_THAT(plan_of(puppet).record, ElementsAre(0, 0, 1));
    EXPECT_EQ(puppet.set("p", false).set("r", false).tick(), "a:R");
}

TEST(Htn, ReplansOnlyWhenSomethingMattersAndDropsAPlanThatCannotGoOn) {
    Puppet puppet{brain_with(ranked)};
    puppet.ticks(5);
    puppet.set("q", true).set("n", 9).ticks(5);
    EXPECT_EQ(plan_of(puppet).searches, 1);
    EXPECT_EQ(puppet.set("n", 10).tick(), "!b E:R");
    EXPECT_EQ(plan_of(puppet).searches, 2);
}

TEST(Htn, ReplansOnFailureAndOnCompletionAndWaitsWhenThereIsNoPlan) {
    Puppet puppet{brain_with(R"js({"htn": [{"name": "top", "methods": [{"if": "not p", "do": ["a()"]}]}]})js"),
                  {{'a', "FS"}}};
    EXPECT_EQ(puppet.ticks(3), "A:R | A:R | A:R");
    EXPECT_EQ(plan_of(puppet).searches, 3);
    puppet.set("p", true).ticks(5);
    EXPECT_EQ(plan_of(puppet).searches, 4);
    EXPECT_EQ(plan_of(puppet).unmet, "not p");
    EXPECT_EQ(puppet.set("p", false).tick(), "A:R");
}

TEST(Htn, AnExpectedEffectIsOnlyImaginedUntilASensorBearsItOut) {
    Puppet puppet{brain_with(R"js({"sensors": "q = p", "htn": [{"name": "top", "methods": [{"do": ["seek", "roar"]}]},
        {"name": "seek", "do": "a", "expects": "q = true"}, {"name": "roar", "if": "q", "do": "b"}]})js"),
                  {{'a', "RSRS"}}};
    EXPECT_EQ(puppet.ticks(3), "A:R | a:R | A:R");
    EXPECT_EQ(puppet.set("p", true).tick(), "a B:R");
}

TEST(Htn, PlansWithTheTestsAndAssignmentsAmongItsSubtasks) {
    Puppet puppet{brain_with(
        R"js({"htn": [{"name": "top", "methods": [{"do": ["p", "a()"]}, {"do": ["n += 1", "n > 0", "b()"]}]}]})js")};
    EXPECT_EQ(puppet.tick(), "B:R");
    EXPECT_EQ(puppet["n"], 1);
}

TEST(Htn, APartialPlanLeavesTheRestUntilItGetsThere) {
    Puppet puppet{brain_with(R"js({"htn": [{"name": "top", "methods": [{"do": ["a()", "...", "choose"]}]},
        {"name": "choose", "methods": [{"if": "p", "do": ["b()"]}, {"do": ["c()"]}]}]})js"),
                  {{'a', "RS"}}};
    EXPECT_EQ(puppet.tick(), "A:R");
    EXPECT_THAT(plan_of(puppet).later, ElementsAre("choose"));
    EXPECT_EQ(puppet.set("p", true).ticks(2), "a:R | B:R");
}

TEST(Htn, TwoDomainsShareOneWorldAndAnOperatorMayBeATree) {
    Puppet puppet{brain_with(R"js({"parallel": [
        {"name": "legs", "htn": [{"name": "go", "methods": [{"if": "not p", "do": ["walk"]}, {"do": []}]}, {"name": "walk", "do": {"selector": ["q", "a"]}, "effects": "p = true"}]},
        {"name": "arms", "htn": [{"name": "aim", "methods": [{"if": "p", "do": ["b()"]}, {"do": ["c()"]}]}]}]})js"),
                  {{'a', "RS"}}};
    EXPECT_EQ(puppet.ticks(3), "A C:R | a !c B:R | b:R");
}

TEST(Htn, RecursionIsBoundedAndAPlannerCanEndAsALeaf) {
    Puppet puppet{
        brain_with(
            R"js({"selector": [{"until_done": true, "htn": [{"name": "loop", "methods": [{"do": ["loop", "loop"]}, {"do": ["loop"]}]}]},
                                             {"until_done": true, "htn": [{"name": "step", "do": "a"}]}]})js"),
        {{'a', "RS"}}};
    EXPECT_EQ(puppet.ticks(3), "A:R | a:S | A:S");
    EXPECT_EQ(plan_of(puppet).status, PlanStatus::gave_up);
    EXPECT_EQ(plan_of(puppet).searches, 1);
}

TEST(Htn, ATrollThrowsWalksSlamsAndFetchesANewTrunk) {
    Playhouse house{
        drill_hall(R"("markers": [{"kind": "tree", "at": [12, 7]}],)"), baked_brain(sample_brain("troll")), {3, 3}};
    house.add_thief({14.5, 3});
    house.brains.set_temperament(house.self, {});
    std::vector<std::string_view> story;
    house.run_until(20, [&] {
        if (const std::string_view task = house.brains.doing(house.self).goal;
            !task.empty() && (story.empty() || story.back() != task))
            story.push_back(task);
        return story.size() == 5;
    });
    EXPECT_THAT(story, ElementsAre("patrol(pace: 0.5)", "throw a rock", "walk to the enemy", "slam", "fetch a trunk"));
    EXPECT_EQ(house.brains.get(house.self, "trunk"), 0);
    EXPECT_TRUE(house.run_until(5, [&] { return house.brains.get(house.self, "trunk") == 3; }));
    EXPECT_LT(house.gap_to({12, 7}), 0.5);
}

TEST(Planners, OneThatIsNotThinkingHoldsUpNoOther) {
    const Registry registry;
    Brains brains{registry, {.planning_steps = 10}};
    const BrainId id = *brains.bind(baked_brain(errand_domain(10)));
    const ThinkerHandle dozer = brains.add({.brain = id, .think_interval = 1000});
    const ThinkerHandle other = brains.add({.brain = id});
    for (int update = 0; update < 40; ++update) brains.update(1);
    EXPECT_GE(brains.plans(dozer).front().searches, 1);
    EXPECT_GT(brains.get(other, "coins").number(), 0);
}

TEST(Planners, AreSlicedUnderABudgetAndServeEveryoneInTurn) {
    for (const std::string& domain :
         {errand_domain(20), crafting_domain(30, "backward"), crafting_domain(10, "forward")}) {
        const Registry registry;
        Brains brains{registry, {.planning_steps = 7}};
        const BrainId id = *brains.bind(baked_brain(domain));
        std::vector<ThinkerHandle> waiting(4);
        for (ThinkerHandle& thinker : waiting) thinker = brains.add({.brain = id});
        const Plan whole = brains.try_plans(waiting.front()).front();
        ASSERT_EQ(whole.status, PlanStatus::found);
        brains.update(1);
        EXPECT_EQ(brains.plans(waiting.back()).front().status, PlanStatus::searching);
        brains.remove(waiting.front());
        waiting.erase(waiting.begin());
        for (int update = 0; update < 1000 && !waiting.empty(); ++update) {
            brains.update(1);
            std::erase_if(waiting,
                          [&](ThinkerHandle thinker) { return brains.plans(thinker).front().steps == whole.steps; });
        }
        EXPECT_TRUE(waiting.empty());
    }
}

}  // namespace
}  // namespace wend::test
