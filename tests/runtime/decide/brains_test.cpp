#include "support/brains.hpp"

#include <gmock/gmock.h>

namespace wend::test {
namespace {

using testing::HasSubstr;

Value value_of(std::string_view expression) {
    Puppet puppet{
        std::string{
            R"({"keys": [{"name": "out", "type": "any"}, {"name": "far", "start": [3, 4]}, {"name": "up", "start": [3, 4, 1]},
        {"name": "mood", "start": "calm"}, {"name": "foe", "type": "entity"}, {"name": "odd key", "start": 2}], "root": "out = )"}
            .append(expression) +
        "\"}"};
    puppet.tick();
    return puppet["out"];
}

TEST(Expressions, FollowTheUsualPrecedence) {
    EXPECT_EQ(value_of("1 + 2 * 3 - -4"), 11);
    EXPECT_EQ(value_of("7 / 2"), 3.5);
    EXPECT_EQ(value_of("-7 % 3"), 2);
    EXPECT_EQ(value_of("not 1 > 2 and (false or 2 >= 2)"), true);
    EXPECT_EQ(value_of("!true || 1 != 1 && true"), false);
    EXPECT_EQ(value_of("1 < 0 ? 1 : 2 <= 2 ? 0x10 : 3"), 16);
    EXPECT_EQ(value_of("`odd key` * .5e1"), 10);
}

TEST(Expressions, KnowVectorsNamesAndEntities) {
    EXPECT_EQ(value_of("length(far) + distance(far, [3, 0]) + dot(far, [1, 1]) + x(far) * y(far)"), 28);
    EXPECT_EQ(value_of("2 * up - [1, 1] + normalized([0, 5])"), (Position{5, 8, FloorId{1}}));
    EXPECT_EQ(value_of("distance(far, up)"), infinity);
    EXPECT_EQ(value_of("mood == 'calm' and mood != '' and foe == nobody and self != nobody"), true);
    EXPECT_EQ(value_of("clamp(9, 0, 5) + min(1, 2.5) + max(1, 2) + abs(-3) + floor(-0.5) + round(2.5) + sqrt(16) + "
                       "lerp(0, 10, 0.5)"),
              22);
}

TEST(Expressions, HaveAnAnswerWhereArithmeticHasNone) {
    EXPECT_EQ(value_of("0 / 0 + sqrt(-1) + 5 % 0"), 0);
    EXPECT_EQ(value_of("9223372036854775807 + 1"), std::numeric_limits<std::int64_t>::min());
    EXPECT_GT(value_of("floor(infinity)").integer(), 1LL << 62);
}

TEST(Blackboard, RefusesTheWrongTypeAndAnUnknownKey) {
    Puppet puppet{brain_with(R"("a")")};
    EXPECT_FALSE(puppet.brains.set(puppet.self, "n", 1.5));
    EXPECT_FALSE(puppet.brains.set(puppet.self, "m", 1));
    EXPECT_FALSE(puppet["m"].is_set());
    EXPECT_FALSE(puppet.brains.set(ThinkerHandle{}, "n", 1));
}

TEST(Blackboard, ASquadSharesItsBoardAcrossBrains) {
    const Registry registry;
    Brains brains{registry};
    const BrainId adder = *brains.bind(
        baked_brain(R"({"keys": [{"name": "alarm", "start": 10, "shared": true}], "root": "alarm += 1"})"));
    const BoardId squad = brains.add_board();
    const BrainId reader = *brains.bind(baked_brain(
        R"({"keys": [{"name": "seen", "start": 0}, {"name": "alarm", "start": 0, "shared": true}], "root": "seen = alarm"})"));
    for (const BoardId board : {squad, squad, BoardId{0}}) brains.add({.brain = adder, .board = board});
    const ThinkerHandle watcher = brains.add({.brain = reader, .board = squad});
    brains.update(1);
    EXPECT_EQ(brains.get(watcher, "seen"), 12);
    EXPECT_EQ(brains.get(BoardId{0}, "alarm"), 11);
    const auto clash =
        brains.bind(baked_brain(R"({"keys": [{"name": "alarm", "type": "bool", "shared": true}], "root": "alarm"})"));
    EXPECT_THAT(clash.error().message, HasSubstr(R"(the shared key "alarm" is a bool)"));
}

TEST(Binding, NamesWhatIsMissingOrDoesNotFit) {
    Registry registry;
    registry.action("bark", {{"volume", ValueType::number, 1}}, [](Call&) { return Status::running; });
    registry.decision("hunger", {}, [](Call&) { return 0.5; });
    Brains brains{registry};
    const auto error_of = [&](std::string_view root) {
        return brains.bind(baked_brain("\n\n" + brain_with(root))).error().message;
    };
    EXPECT_EQ(error_of(R"("brak")"), R"(test.brain.json:3: nothing is registered as "brak"; did you mean "bark"?)");
    EXPECT_THAT(error_of(R"js("bark('loud')")js"),
                HasSubstr(R"("volume" of "bark" is given a name; make it a number)"));
    EXPECT_THAT(error_of(R"js("bark(volum: 1)")js"), HasSubstr(R"(did you mean "volume"?)"));
    EXPECT_THAT(error_of(R"js("p and hunger()")js"), HasSubstr("gives a number, and the brain needs a bool"));
    EXPECT_THAT(error_of(R"js({"do": "idle", "enter": "bark"})js"), HasSubstr("cannot be used in this expression"));
    EXPECT_THAT(error_of(R"js({"control": "bark", "children": ["idle"]})js"),
                HasSubstr("cannot be used with children"));
    EXPECT_EQ(error_of(R"js(["hunger() > 0.3", "bark(hunger())"])js"), "");
}

TEST(Calls, SeeLiveArgumentsDefaultsAndOutputs) {
    std::vector<double> seen;
    Puppet puppet{
        brain_with(R"js("probe(n * 2, result: n)")js"), {}, [&](Registry& registry) {
            registry.action(
                "probe", {{"first"}, {"second", ValueType::number, 7}, {"result", ValueType::integer, unset, true}},
                [&](Call& call) {
                    seen.insert(seen.end(), {call[0].number(), call["second"].number(), call.dt()});
                    return call.set("result", call.key("n").integer() + 1) ? Status::running : Status::failure;
                });
        }};
    EXPECT_EQ(puppet.ticks(2, 0.5), ":R | :R");
    EXPECT_THAT(seen, testing::ElementsAre(0, 7, 0.5, 2, 7, 0.5));
}

TEST(Thinking, IsStaggeredAndKeepsItsRate) {
    Registry registry;
    int thinks = 0;
    registry.action("count", {}, [&](Call&) { ++thinks; });
    Brains brains{registry};
    const BrainId id = *brains.bind(baked_brain(R"({"think_interval": 0.1, "root": "count"})"));
    for (int i = 0; i < 600; ++i) brains.add({.brain = id});
    int total = 0;
    for (int frame = 0; frame < 600; ++frame) {
        brains.update(1. / 60);
        EXPECT_NEAR(thinks, 100, 3);
        total += std::exchange(thinks, 0);
    }
    EXPECT_NEAR(total, 60'000, 1);
}

TEST(Thinking, AnActionMayAddAndRemoveThinkers) {
    Brains* all = nullptr;
    Puppet puppet{brain_with(R"(["split", "a"])"), {}, [&](Registry& registry) {
                      registry.action("split", {}, [&](Call& call) {
                          if (call.self().user != 1) return;
                          for (std::uint64_t user = 100; user < 200; ++user) all->add({.user = user});
                          EXPECT_TRUE(all->remove(call.thinker()));
                          EXPECT_FALSE(all->think(all->find(100)));
                      });
                  }};
    all = &puppet.brains;
    EXPECT_EQ(puppet.tick(), ":R");
    EXPECT_EQ(all->size(), 100);
    EXPECT_FALSE(all->contains(puppet.self));
}

constexpr std::string_view listener = R"js({"machine": [
    {"name": "calm", "do": {"do": "a", "on": [{"message": "ping", "if": "message == 1", "do": "log('leaf')"}]},
     "on": [{"message": "ping", "if": "message == 2", "do": "log('state')"}], "transitions": [{"on": "alarm", "to": "alert"}]},
    {"name": "alert", "do": "b"}],
    "global": {"on": [{"message": "ping", "if": "message <= 3", "do": "log('global')"}]}})js";

TEST(Messages, AreOfferedToWhatIsInnermostFirst) {
    Puppet puppet{
        brain_with(listener, R"js("on": [{"message": "ping", "if": "message <= 4", "do": "log('brain')"}],)js")};
    for (int value = 1; value <= 5; ++value) puppet.brains.send(puppet.self, {"ping", value});
    EXPECT_EQ(puppet.tick(), "A leaf state global brain a:R");
    ASSERT_EQ(puppet.events.size(), 1);
    EXPECT_EQ(puppet.events[0].kind, BrainEventKind::unheeded);
    puppet.brains.send(puppet.self, {"alarm"});
    EXPECT_EQ(puppet.tick(), "!a B:R");
}

TEST(Messages, ComeInOrderOfTimeAndThenOfSendingAfterTheReactionDelay) {
    Puppet puppet{
        brain_with(R"("idle")", R"js("reaction_delay": 1, "on": [{"message": "say", "do": "log(message)"}],)js")};
    for (const auto& [number, delay] : {std::pair{1, 2.0}, {2, 0.5}, {3, 2.0}, {4, 0.0}})
        puppet.brains.send(puppet.self, {"say", number, {}, delay});
    EXPECT_EQ(puppet.ticks(3), "4:R | 2:R | 1 3:R");
}

TEST(Messages, AStormOfRepliesIsBoundedInEachUpdate) {
    const Registry registry;
    Brains brains{registry, {.most_messages = 1000}};
    const BrainId id = *brains.bind(baked_brain(brain_with(
        R"("idle")", R"js("on": [{"message": "echo", "do": "n += 1; broadcast('echo'); send(sender, 'echo')"}],)js")));
    for (std::uint64_t user = 0; user < 5; ++user) brains.add({.brain = id, .user = user});
    const ThinkerHandle loner = brains.add({.brain = id, .user = 9, .board = brains.add_board()});
    brains.send(brains.find(0), {"echo"});
    brains.update(1);
    EXPECT_EQ(brains.get(brains.find(0), "n"), 1);
    EXPECT_EQ(brains.get(brains.find(3), "n"), 1);
    for (int update = 0; update < 20; ++update) brains.update(1);
    EXPECT_EQ(brains.update(1).back().name, "most_messages");
    EXPECT_EQ(brains.get(loner, "n"), 0);
}

TEST(Reload, StopsWhatRanAndKeepsKeysStatesAndOrders) {
    Puppet puppet{
        brain_with(R"({"machine": [{"name": "one", "transitions": [{"to": "two"}]}, {"name": "two", "do": "a"}]})")};
    EXPECT_EQ(puppet.set("n", 7).set("p", true).ticks(2), ":R | A:R");
    EXPECT_FALSE(puppet.brains.reload(BrainId{0}, baked_brain(brain_with(R"("missing")"))));
    EXPECT_EQ(puppet.tick(), "a:R");

    const Brain edited =
        baked_brain(R"js({"keys": [{"name": "p", "start": 0.5}, {"name": "n", "start": 0}], "root": {"machine": [
        {"name": "zero", "transitions": [{"to": "two"}]}, {"name": "two", "do": ["log(n)", "b"]}]}})js");
    ASSERT_TRUE(puppet.brains.reload(BrainId{0}, edited));
    EXPECT_EQ(puppet.tick(), "!a 7 B:R");
    EXPECT_EQ(puppet["p"], 0.5);
    puppet.brains.order(puppet.self, "c");
    puppet.tick();
    ASSERT_TRUE(puppet.brains.reload(BrainId{0}, edited));
    EXPECT_EQ(puppet.tick(), "!c C:R");
}

TEST(Reload, TakesNewStartsForUntouchedKeysAndKeepsTheWayBack) {
    const auto version = [](std::string_view start) {
        return std::string{R"({"keys": [{"name": "p", "start": false}, {"name": "range", "start": )"}
                   .append(start)
                   .append(R"(}, {"name": "alarm", "shared": true, "start": )")
                   .append(start) +
               R"(}], "root": {"any": [{"if": "p", "to": "hurt"}], "machine": [{"name": "one", "transitions": [{"to": "two"}]}, {"name": "two", "do": "a"},
                  {"name": "hurt", "transitions": [{"if": "not p", "to": "previous"}]}]}})";
    };
    Puppet puppet{version("3")};
    puppet.ticks(2);
    puppet.set("p", true).tick();
    for (const std::string_view start : {"5", "9"})
        ASSERT_TRUE(puppet.brains.reload(BrainId{0}, baked_brain(version(start))));
    EXPECT_EQ(puppet["range"], 9);
    EXPECT_EQ(puppet["alarm"], 9);
    puppet.tick();
    EXPECT_EQ(puppet.brains.doing(puppet.self).state, "hurt");
    EXPECT_EQ(puppet.set("p", false).tick(), "A:R");
}

TEST(Messages, AreNotLostBetweenOneRunOfTheRootAndTheNext) {
    Puppet puppet{brain_with(R"js({"do": "wait(1)", "on": [{"message": "m", "do": "n += 1"}]})js")};
    for (int update = 0; update < 10; ++update) {
        puppet.brains.send(puppet.self, {"m"});
        puppet.tick();
    }
    EXPECT_EQ(puppet["n"], 10);
}

TEST(Trace, SaysWhatRanAndWhy) {
    Puppet puppet{brain_with(
        R"({"name": "top", "goals": [{"name": "rest", "score": 1, "do": "a"}, {"name": "work", "score": "n", "when": "not p", "do": "idle"}]})")};
    puppet.tick();
    puppet.brains.set_traced(puppet.self, true);
    puppet.set("n", 2).tick();
    std::string text;
    for (const TraceEntry& entry : puppet.brains.trace()) text += to_string(entry) + '\n';
    EXPECT_EQ(text,
              "  rest: scored 1.1\n  work: scored 2\n  work: started\n    when not p: started\n"
              "    a: stopped (work)\n  rest: stopped (work)\n      idle: started\n");
    EXPECT_THAT(puppet.brains.explain(puppet.self),
                testing::AllOf(HasSubstr("rest, scoring 1.1: not chosen"), HasSubstr("n = 2")));
}

}  // namespace
}  // namespace wend::test
