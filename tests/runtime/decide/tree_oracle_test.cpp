#include <algorithm>

#include <gtest/gtest.h>

#include "support/brains.hpp"
#include "support/random.hpp"

/// Imported trees, against a plain interpreter of BehaviorTree.CPP's own rules: stored statuses, resets and halts.
namespace wend::test {
namespace {

constexpr Status running = Status::running;
constexpr Status success = Status::success;
constexpr Status failure = Status::failure;

/// What the leaves say depends only on which they are and on the tick.
struct Leaves {
    Status answer(std::int64_t leaf, bool is_condition, bool is_first) {
        log += (is_first && !is_condition ? " +" : " ") + std::to_string(leaf);
        const std::uint64_t dice = Rng{static_cast<std::uint64_t>(leaf) * 1000 + tick}.next() % 10;
        return dice < 2 ? failure : dice < 6 || is_condition ? success : running;
    }

    std::uint64_t tick = 0;
    std::string log;
};

struct PlainNode {
    std::string type;
    std::int64_t number = 0;
    std::vector<PlainNode> children;
    bool is_running = false;
    std::size_t index = 0;
    std::int64_t count = 0;
    std::vector<Status> ends;

    void reset(Leaves& leaves) {
        if (!std::exchange(is_running, false)) return;
        if (type == "Work") leaves.log += " !" + std::to_string(number);
        finish(leaves, failure);
    }

    Status finish(Leaves& leaves, Status status) {
        for (PlainNode& child : children) child.reset(leaves);
        if (type != "SequenceWithMemory" || status == success) index = 0;
        count = 0;
        ends.clear();
        return status;
    }

    Status tick(Leaves& leaves) {
        const Status status = work(leaves);
        is_running = status == running;
        return is_running ? status : finish(leaves, status);
    }

    Status work(Leaves& leaves) {
        if (children.empty()) return leaves.answer(number, type == "Test", !is_running);
        if (type.find("Sequence") != std::string::npos) return in_turn(leaves, success);
        if (type.find("Fallback") != std::string::npos) return in_turn(leaves, failure);
        if (type.starts_with("Parallel")) return at_once(leaves);
        if (type == "Repeat" || type == "RetryUntilSuccessful")
            return rounds(leaves, type == "Repeat" ? success : failure);
        if (type == "IfThenElse" || type == "WhileDoElse") {
            if (index == 0 || type == "WhileDoElse") index = children[0].tick(leaves) == success ? 1 : 2;
            children[3 - index].reset(leaves);
            return children[index].tick(leaves);
        }
        const Status status = children[0].tick(leaves);
        if (status == running || (type == "KeepRunningUntilFailure" && status == success)) return running;
        return type == "ForceSuccess" || (type == "Inverter" && status == failure) ? success : failure;
    }

    Status in_turn(Leaves& leaves, Status go_on) {
        if (type.starts_with("Reactive")) index = 0;
        while (index < children.size()) {
            const bool was_idle = !children[index].is_running;
            const Status status = children[index].tick(leaves);
            if (status != go_on) return status;
            ++index;
            if ((type.starts_with("Async") || type == "SequenceWithMemory") && was_idle && index < children.size())
                return running;
        }
        return go_on;
    }

    Status at_once(Leaves& leaves) {
        ends.resize(children.size(), running);
        const auto all = std::ssize(children);
        for (std::size_t i = 0; i < children.size(); ++i) {
            if (ends[i] == running) ends[i] = children[i].tick(leaves);
            if (type == "ParallelAll") continue;
            if (std::ranges::count(ends, success) >= number) return success;
            if (std::ranges::count(ends, failure) == 2 || all - std::ranges::count(ends, failure) < number)
                return failure;
        }
        return std::ranges::count(ends, running) > 0         ? running
               : std::ranges::count(ends, failure) >= number ? failure
                                                             : success;
    }

    Status rounds(Leaves& leaves, Status again) {
        while (count < number) {
            const bool was_idle = !children[0].is_running;
            const Status status = children[0].tick(leaves);
            if (status != again) return status;
            if (++count < number && was_idle) return running;
        }
        return again;
    }

    std::string xml() const {
        const std::map<std::string, std::string> ports{{"Work", "id"},
                                                       {"Test", "id"},
                                                       {"Repeat", "num_cycles"},
                                                       {"RetryUntilSuccessful", "num_attempts"},
                                                       {"Parallel", R"(failure_count="2" success_count)"},
                                                       {"ParallelAll", "max_failures"}};
        std::string text =
            '<' + type + (ports.contains(type) ? ' ' + ports.at(type) + "=\"" + std::to_string(number) + "\">" : ">");
        for (const PlainNode& child : children) text += child.xml();
        return text + "</" + type + '>';
    }
};

PlainNode random_tree(Rng& rng, int depth, std::int64_t& leaves) {
    if (depth == 0) return {rng.next() % 4 == 0 ? "Test" : "Work", ++leaves};
    constexpr std::array types{"Inverter",      "ForceSuccess",         "ForceFailure",       "KeepRunningUntilFailure",
                               "Repeat",        "RetryUntilSuccessful", "Sequence",           "Fallback",
                               "AsyncSequence", "AsyncFallback",        "SequenceWithMemory", "Parallel",
                               "ParallelAll",   "ReactiveSequence",     "ReactiveFallback",   "IfThenElse",
                               "WhileDoElse"};
    const std::size_t type = rng.next() % types.size();
    PlainNode node{types[type], static_cast<std::int64_t>(1 + rng.next() % 3)};
    if (type >= 13) node.children.push_back({"Test", ++leaves});
    const std::size_t count = type < 6 ? 1 : type == 13 || type == 14 ? 2 : 3;
    while (node.children.size() < count)
        node.children.push_back(random_tree(rng, static_cast<int>(rng.next() % static_cast<unsigned>(depth)), leaves));
    return node;
}

struct LoggedWork {
    static Status tick(Leaves& leaves, Call& call) { return leaves.answer(call[0].integer(), false, call.is_first()); }
    static void stop(Leaves& leaves, Call& call) {
        if (call.outcome() == running) leaves.log += " !" + std::to_string(call[0].integer());
    }
};

TEST(ImportedTrees, TickAndHaltTheirLeavesAsBehaviorTreeCppWould) {
    for (std::uint64_t seed = 0; seed < seeds(500); ++seed) {
        Rng rng{seed};
        std::int64_t count = 0;
        PlainNode oracle = random_tree(rng, 7, count);
        SCOPED_TRACE(oracle.xml());
        Leaves ours;
        Leaves theirs;
        Registry registry;
        registry.action<LoggedWork>("Work", {{"id", ValueType::integer}}, &ours);
        registry.decision("Test", {{"id", ValueType::integer}},
                          [&](Call& call) { return ours.answer(call[0].integer(), true, false) == success; });
        Brains brains{registry};
        const ThinkerHandle thinker = brains.add({.brain = *brains.bind(baked_brain(tree_with(oracle.xml())))});
        for (; ours.tick < 40; theirs.tick = ++ours.tick) {
            brains.update(1);
            ASSERT_EQ(brains.doing(thinker).status, oracle.tick(theirs));
            ASSERT_EQ(ours.log, theirs.log);
        }
    }
}

}  // namespace
}  // namespace wend::test
