#include <fmt/core.h>

#include "bench.hpp"
#include "metered_memory.hpp"
#include "race.hpp"
#include "support/brains.hpp"
#include "support/domains.hpp"

/// The time and memory of each planner as its domain grows tenfold. Every operator ends at once, and the world is put
/// back, so each think is one whole search and the running of its plan.
namespace wend::test {
namespace {

constexpr std::size_t thinkers = 64;

/// Gives microseconds a plan.
double measure(std::string_view planner, int tasks, const std::string& domain) {
    const Registry registry;
    MeteredMemory memory;
    Brains brains{registry, &memory};
    const BrainId id = *brains.bind(baked_brain(domain));
    const std::size_t bound = memory.bytes;
    std::vector<ThinkerHandle> all(thinkers);
    for (ThinkerHandle& thinker : all) thinker = brains.add({.brain = id});
    const std::size_t added = memory.bytes;

    const ThinkerHandle first = all.front();
    const Plan plan = brains.try_plans(first).front();
    if (plan.status != PlanStatus::found) {
        fmt::print("{:24}{:8}  {}\n", planner, tasks, to_string(plan.status));
        return infinity;
    }
    std::vector<Name> made;
    made.reserve(plan.steps.size());
    for (const std::string_view step : plan.steps)
        made.emplace_back(std::string{"has"}.append(step.substr(step.find_first_of("0123456789"))));
    std::uint32_t thinks = 0;
    const auto think = [&] {
        for (const Name key : made) brains.set(first, key, false);
        brains.think(first);
        ++thinks;
    };
    const double once = microseconds_spent(think);
    think();
    const std::size_t warm = memory.calls;
    const int rounds = static_cast<int>(std::clamp(2e4 / (once + 1), 1.0, 2000.0));
    const double microseconds = 1e6 * typical_seconds([&] {
                                    for (int round = 0; round < rounds; ++round) think();
                                }) /
                                rounds;
    const std::size_t allocations = memory.calls - warm;
    const std::size_t scratch = memory.bytes - added;
    insist(brains.plans(first).front().searches == thinks, "each think made one search");
    fmt::print("{:24}{:8}{:8}{:12.1f}{:12}{:12}{:12}{:8}\n", planner, tasks, plan.steps.size(), microseconds, bound,
               scratch, (added - bound) / thinkers, allocations);
    return microseconds;
}

void run() {
    fmt::print("{:24}{:>8}{:>8}{:>12}{:>12}{:>12}{:>12}{:>8}\n", "", "tasks", "steps", "us a plan", "bound", "search",
               "a thinker", "allocs");
    for (const int size : {10, 100, 1000}) measure("HTN", 2 * size + 3, errand_domain(size));
    std::array<double, 2> largest{};
    for (const bool is_forward : {false, true}) {
        const std::string search = is_forward ? "forward" : "backward";
        for (const int size : {10, 100, 1000})
            largest[is_forward] = measure("GOAP " + search, 2 * size, crafting_domain(size, search));
        for (const int size : {100, 1000})
            measure("GOAP " + search + ", deep", 2 * size, crafting_domain(size, search, size));
    }
    print_ratio("planner", largest[1] / largest[0]);
}

}  // namespace
}  // namespace wend::test

int main() {
    wend::test::run();
}
