#include <gtest/gtest.h>

#include <wend/baked/internal/container.hpp>

#include "support/brains.hpp"
#include "support/domains.hpp"
#include "support/random.hpp"

namespace wend::test {
namespace {

/// Brains of every kind of node, nested at random. `work` is the only action, and `flip` a random test.
class RandomBrain {
public:
    RandomBrain(std::uint64_t seed, bool has_parallels) : rng_{seed}, has_parallels_{has_parallels} {}

    std::string whole() {
        const std::string order = node(3);
        return brain_with(node(5), R"("orders": [{"name": "job", "do": )" + order + "}],");
    }

private:
    std::size_t pick(std::size_t count) { return rng_.next() % count; }
    std::string_view pick(std::initializer_list<std::string_view> choices) {
        return choices.begin()[pick(choices.size())];
    }

    std::string list(int depth, std::string_view before = "", std::string_view after = "") {
        std::string text = "[";
        for (std::size_t left = 1 + pick(3); left > 0; --left)
            text.append(before).append(node(depth - 1)).append(after).append(",");
        return text + ']';
    }

    std::string state(std::string_view name, int depth) {
        const std::string_view to = pick({"one", "two", "previous", "restart", "succeed", "fail"});
        return std::string{R"js({"enter": "enter()", "exit": "leave()", "name": ")js"}
            .append(name)
            .append(R"(", "do": )")
            .append(node(depth - 1))
            .append(R"js(, "transitions": [{"on": "poke", "to": "two"}, {"if": "done or chance(0.2)", "to": ")js")
            .append(to)
            .append("\"}]}");
    }

    std::string node(int depth) {
        if (depth == 0)
            return std::string{pick({R"js("work()")js", R"js("work()")js", R"js("chance(0.6)")js", R"("n += 1")"})};
        std::string text = "{";
        text += pick({"", "", "", R"("repeat": 2,)", R"("retry": 2,)", R"("timeout": 3,)", R"("delay": 1,)",
                      R"("cooldown": 2,)", R"("invert": true,)", R"js("while": "chance(0.9)",)js",
                      R"js("when": "chance(0.8)", "otherwise": "skipped",)js", R"("until_failure": true,)",
                      R"js("enter": "enter()", "exit": "leave()",)js"});
        switch (pick(has_parallels_ ? 11 : 10)) {
            case 0:
            case 1:
            case 2:
                text += pick({"", R"("mode": "reactive",)", R"("mode": "reactive",)", R"("mode": "memory",)",
                              R"("yields": true,)"});
                text += pick({R"("sequence": )", R"("selector": )"});
                return text + list(depth) + '}';
            case 3:
                text += pick({R"("goals": )", R"("best": )"});
                return text + list(depth, R"js({"score": "random() - 0.2", "do": )js", "}") + '}';
            case 4: text += pick({R"("random": )", R"("goal": )"}); return text + list(depth) + '}';
            case 5:
                text += R"("mode": "reactive", "if": [)" + node(depth - 1);
                return text + R"(], "then": )" + node(depth - 1) + R"(, "else": "work"})";
            case 6:
                text += R"("history": true, "machine": [)" + state("one", depth);
                return text + ',' + state("two", depth) + "]}";
            case 7: return text + R"("do": )" + node(0) + '}';
            case 8:
                text += R"("until_done": true, "htn": [{"name": "top", "methods": [{"if": "n % 3 == 0", "do": )" +
                        list(depth);
                return text + R"js(}, {"do": ["work()", "...", )js" + node(depth - 1) + "]}]}]}";
            case 9:
                text +=
                    R"("sensors": "q = n % 4 > 0", "wants": [{"name": "it", "state": "p"}], "goap": [{"name": "set", "if": "q", "effects": "p = true", "do": )";
                return text + node(depth - 1) + "}]}";
            default: return text + R"("successes": 1, "parallel": )" + list(depth) + '}';
        }
    }

    Rng rng_;
    bool has_parallels_;
};

struct Ledger {
    std::set<std::uint64_t> running;
    std::uint64_t starts = 0;
    std::size_t most_at_once = 0;
    int open_scopes = 0;
};

struct Audited {
    void start(Ledger& ledger, Call& /*call*/) {
        ledger.running.insert(ticket = ++ledger.starts);
        ledger.most_at_once = std::max(ledger.most_at_once, ledger.running.size());
    }
    Status tick(Ledger& ledger, Call& call) const {
        EXPECT_TRUE(ledger.running.contains(ticket));
        return std::array{Status::running, Status::running, Status::running, Status::success,
                          Status::failure}[call.rng().next() % 5];
    }
    void stop(Ledger& ledger, Call& /*call*/) const { EXPECT_EQ(ledger.running.erase(ticket), 1); }

    std::uint64_t ticket = 0;
};

Registry audited_registry(Ledger& ledger) {
    Registry registry;
    registry.action<Audited>("work", {}, &ledger);
    registry.action("enter", {}, [&](Call&) { ++ledger.open_scopes; });
    registry.action("leave", {}, [&](Call&) { --ledger.open_scopes; });
    return registry;
}

TEST(RandomBrains, StopEveryActionOnceAndBeforeItsSuccessorStarts) {
    std::uint64_t starts = 0;
    for (std::uint64_t seed = 0; seed < seeds(400); ++seed) {
        const bool has_parallels = seed % 2 == 1;
        const std::string text = RandomBrain{seed, has_parallels}.whole();
        SCOPED_TRACE(text);
        Ledger ledger;
        const Registry registry = audited_registry(ledger);
        Brains brains{registry, {.seed = seed, .planning_steps = 1 + seed % 20}};
        const Brain brain = baked_brain(text);
        const ThinkerHandle thinker = brains.add({.brain = *brains.bind(brain), .is_traced = seed % 3 == 0});
        Rng rng{seed};
        for (int update = 0; update < 100; ++update) {
            const std::uint64_t dice = rng.next() % 40;
            if (dice < 3) brains.order(thinker, dice == 0 ? "work" : "job", {}, static_cast<Queue>(rng.next() % 3));
            if (dice == 3) brains.drop_orders(thinker);
            ASSERT_TRUE(dice != 4 || brains.reload(BrainId{0}, brain));
            if (dice > 35) brains.send(thinker, {"poke"});
            brains.update(1);
        }
        brains.remove(thinker);
        ASSERT_TRUE(ledger.running.empty());
        ASSERT_EQ(ledger.open_scopes, 0);
        ASSERT_TRUE(has_parallels || ledger.most_at_once <= 1);
        starts += ledger.starts;
    }
    EXPECT_GT(starts, 10'000);
}

TEST(RandomBrains, AFileThatIsAlteredUnderItsChecksumIsRefusedOrRunsSafely) {
    int refused = 0;
    int run = 0;
    for (std::uint64_t seed = 0; seed < seeds(20); ++seed) {
        const std::vector<std::byte> file =
            brain_bytes(seed % 4 == 0 ? sample_brain("looter") : RandomBrain{seed, true}.whole());
        EXPECT_FALSE(Brain::load(std::span{file}.first(file.size() - 1)));
        baked::Store store;
        const baked::Container container = *baked::open_container(file, store);
        Rng rng{seed};
        for (int trial = 0; trial < 150; ++trial) {
            baked::Section section = container.sections.front();
            std::vector<std::byte> bytes{section.bytes.begin(), section.bytes.end()};
            bytes[rng.next() % bytes.size()] =
                static_cast<std::byte>(rng.next() % 4 == 0 ? rng.next() : rng.next() % 26);
            section.bytes = bytes;
            const Result<Brain> brain = Brain::load(baked::write_container({container.content, {&section, 1}}));
            Ledger ledger;
            const Registry registry = audited_registry(ledger);
            Brains brains{registry};
            if (!brain || !brains.bind(*brain)) {
                ++refused;
                continue;
            }
            const ThinkerHandle thinker = brains.add({.is_traced = true});
            for (const Name message : {"opened", "chest"}) brains.send(thinker, {message, true});
            for (int update = 0; update < 10; ++update) brains.update(1);
            brains.remove(thinker);
            ++run;
        }
    }
    EXPECT_GT(refused, 500);
    EXPECT_GT(run, 100);
}

}  // namespace
}  // namespace wend::test
