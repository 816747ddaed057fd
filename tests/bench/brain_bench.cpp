#include <fmt/core.h>

#include "bench.hpp"
#include "metered_memory.hpp"
#include "race.hpp"
#include "support/brains.hpp"

/// A tree of 20 nodes that ticks 15 trivial leaves, against calling those leaves through function pointers.
namespace wend::test {
namespace {

constexpr std::size_t instances = 10'000;
constexpr int leaves_per_tick = 15;
constexpr int updates_per_round = 20;
constexpr std::size_t rounds = 51;

constexpr std::string_view tree = R"({"root": {"sequence": [
    {"sequence": ["pass", "pass", "pass", "pass"]},
    {"selector": ["miss", "miss", "miss", "pass"]},
    {"sequence": ["pass", "pass", "pass", "pass"]},
    {"selector": ["miss", "miss", "pass"]}]}})";

struct Tally {
    std::uint64_t calls = 0;
};

Status pass(Tally& tally) {
    ++tally.calls;
    return Status::success;
}

Status miss(Tally& tally) {
    ++tally.calls;
    return Status::failure;
}

void run() {
    Tally ours;
    Registry registry;
    registry.action("pass", {}, [&ours](Call&) { return pass(ours); });
    registry.action("miss", {}, [&ours](Call&) { return miss(ours); });
    MeteredMemory memory;
    Brains brains{registry, &memory};
    const BrainId id = *brains.bind(baked_brain(tree));
    const std::size_t shared_bytes = memory.bytes;
    for (std::uint64_t user = 0; user < instances; ++user) brains.add({.brain = id, .user = user});
    brains.update(0.1);
    const std::size_t allocations = memory.calls;

    // Read through a volatile pointer, so that the compiler cannot tell which functions they are.
    using Leaf = Status (*)(Tally&);
    std::array<Leaf, leaves_per_tick> table{pass, pass, pass, pass, miss, miss, miss, pass,
                                            pass, pass, pass, pass, miss, miss, pass};
    Leaf* volatile hidden = table.data();
    const std::span leaves{static_cast<Leaf*>(hidden), table.size()};
    Tally theirs;

    std::vector<double> direct;
    std::vector<double> through_tree;
    std::vector<double> ratios;
    const auto nanoseconds_a_tick = [](auto update) {
        return 1e3 * microseconds_spent([&] {
                   for (int i = 0; i < updates_per_round; ++i) update();
               }) /
               (updates_per_round * instances);
    };
    ours = {};
    for (std::size_t round = 0; round < rounds; ++round) {
        direct.push_back(nanoseconds_a_tick([&] {
            for (std::size_t instance = 0; instance < instances; ++instance) {
                for (const Leaf leaf : leaves) leaf(theirs);
            }
        }));
        through_tree.push_back(nanoseconds_a_tick([&] { brains.update(0.1); }));
        ratios.push_back(through_tree.back() / direct.back());
    }
    insist(ours.calls == theirs.calls && ours.calls == rounds * updates_per_round * instances * leaves_per_tick,
           "both made every call");

    fmt::print("{} instances of a tree of 20 nodes, ticking {} leaves each\n", instances, leaves_per_tick);
    fmt::print("  direct calls   {:6.1f} ns a tick\n", median(direct));
    fmt::print("  the tree       {:6.1f} ns a tick, {:.2f} times as long\n", median(through_tree), median(ratios));
    fmt::print("  memory         {:6.1f} bytes an instance, and {} shared\n",
               static_cast<double>(memory.bytes - shared_bytes) / instances, shared_bytes);
    fmt::print("  allocations    {:6} while timed\n", memory.calls - allocations);
    print_ratio("brain", 1 / median(ratios));
}

}  // namespace
}  // namespace wend::test

int main() {
    wend::test::run();
}
