#include <gmock/gmock.h>

#include "support/brains.hpp"

namespace wend::test {
namespace {

TEST(Goals, TheMostDesirableWinsWithSomeInertiaAndAPersonalBias) {
    Puppet puppet{brain_with(
        R"({"inertia": 0.5, "goals": [{"name": "eat", "score": 10, "do": "a"}, {"name": "play", "score": "n", "do": "b"}]})")};
    EXPECT_EQ(puppet.tick(), "A:R");
    EXPECT_EQ(puppet.set("n", 14).tick(), "a:R");
    EXPECT_EQ(puppet.set("n", 16).tick(), "!a B:R");
    EXPECT_EQ(puppet.brains.doing(puppet.self).goal, "play");
    EXPECT_EQ(puppet.set("bias.eat", 3).tick(), "!b A:R");
}

TEST(Goals, WhenEveryScoreIsZeroItIdlesOrFallsBack) {
    Puppet idler{brain_with(R"({"goals": [{"score": "n", "do": "a"}]})")};
    EXPECT_EQ(idler.set("n", 1).tick(), "A:R");
    EXPECT_EQ(idler.set("n", 0).ticks(2), "!a:R | :R");
    Puppet other{brain_with(R"({"goals": ["b", {"score": "n / 0 * 0 + n", "do": "a"}]})")};
    EXPECT_EQ(other.tick(), "B:R");
    EXPECT_EQ(other.set("n", 1).tick(), "!b A:R");
}

TEST(Goals, OneThatFailsRestsButOneThatCannotStartDisturbsNothing) {
    Puppet puppet{
        brain_with(
            R"({"goals": [{"score": 3, "when": "p", "do": "c"}, {"score": 2, "rest": 3, "do": "a"}, {"score": 1, "do": "b"}]})"),
        {{'a', "FR"}}};
    EXPECT_EQ(puppet.ticks(4), "A B:R | b:R | b:R | !b A:R");
    EXPECT_EQ(puppet.set("p", true).tick(), "!a C:R");
}

TEST(Goals, ACompositeReplansWhenASubgoalFails) {
    Puppet puppet{
        brain_with(
            R"js({"goal": ["a", "b"], "plan": "log('plan')", "replans": 1, "enter": "log('activate')", "exit": "log('terminate')"})js"),
        {{'a', "S"}, {'b', "RFRF"}}};
    EXPECT_EQ(puppet.ticks(3), "activate plan A B:R | b plan A B:R | b terminate:F");
}

constexpr std::string_view errands = R"js("orders": [
    {"name": "scene", "do": ["log('curtain')", ["b", "c"]]},
    {"name": "say", "parameters": [{"name": "word", "type": "name", "default": "hi"}], "do": "log(word)"}],)js";

TEST(Orders, AreQueuedAndThenTheRootCarriesOn) {
    Puppet puppet{brain_with(R"("a")", errands), {{'d', "RF"}}};
    EXPECT_EQ(puppet.tick(), "A:R");
    EXPECT_TRUE(puppet.brains.order(puppet.self, "say", {"curtain"}));
    EXPECT_TRUE(puppet.brains.order(puppet.self, "d"));
    EXPECT_TRUE(puppet.brains.order(puppet.self, "say"));
    EXPECT_EQ(puppet.brains.orders(puppet.self), 3);
    EXPECT_EQ(puppet.ticks(5), "!a curtain:S | D:R | d:F | hi:S | A:R");
    ASSERT_EQ(puppet.events.size(), 3);
    EXPECT_EQ(puppet.events[1].kind, BrainEventKind::order_failed);
    EXPECT_EQ(puppet.events[1].name, "d");
}

TEST(Orders, OneThatIsPushedAsideResumesAtItsStep) {
    Puppet puppet{brain_with(R"("a")", errands), {{'b', "S"}, {'c', "RS"}, {'d', "S"}}};
    puppet.brains.order(puppet.self, "scene");
    EXPECT_EQ(puppet.tick(), "curtain B C:R");
    puppet.brains.order(puppet.self, "d", {}, Queue::front);
    puppet.brains.order(puppet.self, "scene");
    EXPECT_EQ(puppet.ticks(3), "!c D:S | C:S | curtain B C:S");
}

TEST(Orders, CanBeReplacedDroppedAndRefused) {
    Puppet puppet{brain_with(R"("a")", errands)};
    puppet.brains.order(puppet.self, "d");
    puppet.brains.order(puppet.self, "scene");
    EXPECT_EQ(puppet.tick(), "D:R");
    puppet.brains.order(puppet.self, "e", {}, Queue::instead);
    EXPECT_EQ(puppet.tick(), "!d E:R");
    EXPECT_EQ(puppet.brains.doing(puppet.self).order, "e");
    puppet.brains.drop_orders(puppet.self);
    EXPECT_EQ(puppet.tick(), "!e A:R");
    EXPECT_FALSE(puppet.brains.order(puppet.self, "dance"));
    EXPECT_FALSE(puppet.brains.order(puppet.self, "say", {3}));
    EXPECT_FALSE(puppet.brains.order(puppet.self, "wait"));
}

TEST(Orders, ResumeWithinABranchAndARoundAndEachEndsInOneEvent) {
    Puppet puppet{
        brain_with(
            R"("a")",
            R"js("orders": [{"name": "job", "do": {"repeat": 2, "if": "not p", "then": ["log('give')", "b"]}}],)js"),
        {{'b', "SRS"}}};
    const OrderId job = puppet.brains.order(puppet.self, "job");
    EXPECT_EQ(puppet.ticks(2), "give B:R | give B:R");
    const OrderId aside = puppet.brains.order(puppet.self, "succeed", {}, Queue::front);
    EXPECT_EQ(puppet.set("p", true).ticks(2), "!b:S | B:S");
    const OrderId dropped = puppet.brains.order(puppet.self, "c");
    puppet.brains.drop_orders(puppet.self);
    puppet.tick();
    using testing::Field;
    EXPECT_THAT(puppet.events, testing::ElementsAre(Field(&BrainEvent::order, aside), Field(&BrainEvent::order, job),
                                                    Field(&BrainEvent::order, dropped)));
    EXPECT_EQ(puppet.events.back().kind, BrainEventKind::order_dropped);
}

TEST(Orders, ABrainCanDirectAnother) {
    Puppet puppet{brain_with(
        R"js({"machine": [{"name": "director", "do": ["order(self, 'wait', 2)", "a"]}], "history": true})js")};
    EXPECT_EQ(puppet.ticks(4), "A:R | !a:R | :R | :S");
}

}  // namespace
}  // namespace wend::test
