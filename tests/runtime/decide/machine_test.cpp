#include <gmock/gmock.h>

#include <wend/decide/state_machine.hpp>

#include "support/brains.hpp"

namespace wend::test {
namespace {

TEST(Machine, TakesTheFirstTransitionThatChangesTheState) {
    Puppet puppet{brain_with(R"js({"machine": [
        {"name": "one", "colour": "#102030", "do": "a", "exit": "log('out')",
         "transitions": [{"if": "true", "to": "remain"}, {"if": "p", "to": "one"}, {"if": "p", "to": "two", "do": "log('via')"}, {"if": "p", "to": "three"}]},
        {"name": "two", "do": "b", "enter": "log('in')", "transitions": [{"if": "p", "to": "remain", "else": "three"}]},
        {"name": "three", "do": "c", "transitions": [{"to": "one"}]}]})js")};
    EXPECT_EQ(puppet.ticks(2), "A:R | a:R");
    EXPECT_EQ(puppet.brains.doing(puppet.self).colour, 0x102030);
    EXPECT_EQ(puppet.set("p", true).ticks(2), "!a out via in B:R | b:R");
    EXPECT_EQ(puppet.brains.doing(puppet.self).state, "two");
    EXPECT_EQ(puppet.set("p", false).ticks(2), "!b C:R | !c A:R");
}

TEST(Machine, ATransitionMayNeedAllOrAnyOfAList) {
    Puppet puppet{
        brain_with(R"({"machine": [{"name": "one", "do": "a", "transitions": [{"all": ["p", "q"], "to": "two"}]},
                                             {"name": "two", "do": "b", "transitions": [{"any": ["r", "not q"], "to": "one"}]}]})")};
    EXPECT_EQ(puppet.set("p", true).ticks(2), "A:R | a:R");
    EXPECT_EQ(puppet.set("q", true).ticks(2), "!a B:R | b:R");
    EXPECT_EQ(puppet.set("q", false).tick(), "!b A:R");
}

TEST(Machine, ACircleOfStatesTakesOneStepAThink) {
    Puppet puppet{brain_with(R"js({"machine": [{"name": "one", "enter": "log(1)", "transitions": [{"to": "two"}]},
                                               {"name": "two", "enter": "log(2)", "transitions": [{"to": "one"}]}]})js")};
    EXPECT_EQ(puppet.ticks(3), "1:R | 2:R | 1:R");
}

TEST(Machine, DoRunsOnceAndActionsInEveryThink) {
    Puppet puppet{brain_with(R"({"machine": [{"name": "one", "do": "a", "actions": ["b"],
        "transitions": [{"if": "succeeded", "to": "succeed"}, {"if": "failed and time_in_state >= 3", "to": "restart"}]}]})"),
                  {{'a', "FS"}, {'b', "S"}}};
    EXPECT_EQ(puppet.ticks(6), "A B:R | B:R | B:R | A B:R | :S | A B:R");
}

TEST(Machine, HasAGlobalStateAnyStateTransitionsAndAWayBack) {
    Puppet puppet{brain_with(
        R"({"start": "two", "global": {"actions": ["n += 1"]}, "any": [{"if": "p", "to": "blip"}], "machine": [
        {"name": "blip", "do": "a", "transitions": [{"if": "not p", "to": "previous"}]}, {"name": "two", "do": "b"}]})")};
    EXPECT_EQ(puppet.tick(), "B:R");
    EXPECT_EQ(puppet.set("p", true).ticks(2), "!b A:R | a:R");
    EXPECT_EQ(puppet.set("p", false).tick(), "!a B:R");
    EXPECT_EQ(puppet["n"], 4);
}

TEST(Machine, ANestedOneGoesBackToWhereItWasIfItHasHistory) {
    for (const bool history : {false, true}) {
        Puppet puppet{brain_with(
            std::string{R"({"machine": [{"name": "away", "do": "c", "transitions": [{"if": "not p", "to": "work"}]},
            {"name": "work", "transitions": [{"if": "p", "to": "away"}], "do": {"history": )"} +
            (history ? "true" : "false") + R"(, "machine": [
                {"name": "one", "do": "a", "transitions": [{"to": "two"}]}, {"name": "two", "do": ["b"]}]}}], "start": "work"})")};
        EXPECT_EQ(puppet.ticks(2), "A:R | !a B:R");
        EXPECT_EQ(puppet.set("p", true).tick(), "!b C:R");
        EXPECT_EQ(puppet.set("p", false).tick(), history ? "!c B:R" : "!c A:R");
    }
}

TEST(Machine, OfTwoAnyStateTransitionsThatHoldTheFirstKeepsIt) {
    Puppet puppet{brain_with(R"({"any": [{"if": "p", "to": "dead", "do": "n += 1"}, {"if": "p", "to": "flee"}],
        "machine": [{"name": "flee", "do": "a"}, {"name": "dead", "do": "b"}]})")};
    EXPECT_EQ(puppet.set("p", true).ticks(4), "A:R | !a B:R | b:R | b:R");
    EXPECT_EQ(puppet["n"], 1);
    puppet.brains.order(puppet.self, "succeed");
    EXPECT_EQ(puppet.set("p", false).ticks(2), "!b:S | B:R");
}

TEST(Machine, CanBeALeafOfATree) {
    Puppet puppet{brain_with(
        R"({"selector": [{"machine": [{"name": "one", "do": "a", "transitions": [{"if": "time_in_state >= 2", "to": "fail"}]}]}, "b"]})")};
    EXPECT_EQ(puppet.ticks(3), "A:R | a:R | !a B:R");
}

enum class Mood : std::uint8_t { calm, angry };

struct Dog {
    std::string diary;
    bool is_teased = false;
};

using Moods = StateMachine<Dog, Mood>;

constexpr Moods::State each_mood[]{
    {.update =
         [](Dog& dog, Moods& moods, double) {
             if (dog.is_teased) moods.change(Mood::angry);
         },
     .exit = [](Dog& dog, Moods&) { dog.diary += "up "; }},
    {.enter = [](Dog& dog, Moods&) { dog.diary += "bark "; },
     .update =
         [](Dog&, Moods& moods, double) {
             if (moods.time_in_state() >= 2) moods.revert();
         },
     .receive = [](Dog& dog, Moods&,
                   const Message& message) { return message.name == "pat" && !(dog.diary += "bite ").empty(); }}};

TEST(LightMachine, ChangesRevertsAndOffersMessagesToTheCurrentStateFirst) {
    const Moods::States states{
        each_mood, {.receive = [](Dog& dog, Moods&, const Message&) { return !(dog.diary += "wag ").empty(); }}};
    Dog dog{.is_teased = true};
    Moods moods;
    EXPECT_TRUE(moods.receive(states, dog, {"pat"}));
    moods.update(states, dog, 1);
    dog.is_teased = false;
    moods.receive(states, dog, {"pat"});
    moods.update(states, dog, 1);
    EXPECT_EQ(moods.current(), Mood::angry);
    moods.update(states, dog, 1);
    EXPECT_EQ(moods.current(), Mood::calm);
    EXPECT_EQ(dog.diary, "wag up bark bite ");
}

}  // namespace
}  // namespace wend::test
