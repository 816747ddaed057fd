#include <numeric>

#include <fmt/core.h>

#include <wend/world/world.hpp>

#include "bench.hpp"
#include "support/brains.hpp"
#include "support/levels.hpp"
#include "support/random.hpp"

// The steps of a world of full agents: each has a brain, senses, paths and avoidance.
namespace wend::test {
namespace {

constexpr double dt = 1. / 30;
constexpr int steps = 600;
/// More than one step in a hundred gives orders, or else the 99th percentile would not see them.
constexpr int steps_between_orders = 60;

constexpr std::string_view roamer = R"json({"think_interval": 0.1, "root": {"mode": "reactive", "selector": [
    {"while": "sees_target", "cooldown": 10, "timeout": 3, "do": "chase"},
    {"when": "has_interest", "cooldown": 10, "timeout": 5, "do": "investigate(seconds: 1)"},
    ["explore(range: 30)", "wait(1)"]]}})json";

/// A square with an agent to every 25 cells, and a pillar in every ten each way. One in twenty is of another team.
Level square_for(std::size_t agents) {
    const auto side = static_cast<std::uint32_t>(5 * std::sqrt(static_cast<double>(agents)));
    return baked(pillared_square(side), {.quick = true});
}

struct Times {
    double mean = 0;
    double p99 = 0;
    double worst = 0;
};

Times times_of(std::vector<double> seconds) {
    std::ranges::sort(seconds);
    return {std::accumulate(seconds.begin(), seconds.end(), 0.0) / static_cast<double>(seconds.size()),
            seconds[seconds.size() * 99 / 100], seconds.back()};
}

/// The seconds of each step, with the giving of any orders before it.
std::vector<double> run(const Level& level, std::size_t agents, bool sends_all,
                        std::array<double, subsystems>& shares) {
    World world{level};
    insist(bool{world.bind(baked_brain(roamer), "roamer")}, "the brain binds");
    Random random{1};
    const Box bounds = level[FloorId{0}].bounds;
    const auto place_in = [&](const Box& box) {
        Position at{-1, -1};
        while (!is_in_open_space(world.scene(), at))
            at = {random.between(box.min.x, box.max.x), random.between(box.min.y, box.max.y)};
        return at;
    };
    for (std::size_t i = 0; i < agents; ++i) {
        const Spawn spawn{
            .at = place_in(bounds), .observer = ObserverId{0}, .team = i % 20 == 0 ? 1U : 0U, .brain = "roamer"};
        insist(bool{world.spawn(spawn)}, "an agent is spawned");
    }
    for (int step = 0; step < 150; ++step) world.step(dt);

    std::vector<double> seconds;
    std::vector<Position> goals;
    for (int step = 0; step < steps; ++step) {
        goals.clear();
        for (std::size_t i = 0; sends_all && step % steps_between_orders == 0 && i < agents; ++i) {
            const Vec2 here = world.motion({i}).position.point();
            goals.push_back(place_in(Box{here, here}.grown(40)));
        }
        const Position noise = place_in(bounds);
        auto last = std::chrono::steady_clock::now();
        const auto lap = [&](Subsystem done) {
            const auto now = std::chrono::steady_clock::now();
            shares[static_cast<std::size_t>(done)] +=
                std::chrono::duration<double>(now - std::exchange(last, now)).count();
        };
        seconds.push_back(seconds_taken([&] {
            for (std::size_t i = 0; i < goals.size(); ++i)
                world.brains().order(world.inhabitants()[i].thinker, "move_to", {goals[i]}, Queue::instead);
            world.senses().add_source({.kind = *level.interest("quiet_noise"), .at = noise});
            world.step(dt, {.on_done = lap});
        }));
    }
    const auto is_moving = [&](const Inhabitant& one) { return length(world.motion({one.user}).velocity) > 1; };
    insist(std::cmp_greater(std::ranges::count_if(world.inhabitants(), is_moving), agents / 3),
           "the agents are on the move");
    return seconds;
}

void run_all() {
    fmt::print("{:>6} {:9} {:>8} {:>8} {:>8} {:>9}   ms in senses, brains, crowd, troupe\n", "agents", "", "mean ms",
               "p99 ms", "worst ms", "p99/mean");
    double widest = 0;
    for (const std::size_t agents : {1'000U, 10'000U}) {
        const Level level = square_for(agents);
        for (const bool sends_all : {false, true}) {
            // The runs do the same work, so each step's least time leaves out whatever else the machine was doing.
            std::array<double, subsystems> shares{};
            std::vector<double> least(steps, infinity);
            constexpr int runs = 2;
            for (int turn = 0; turn < runs; ++turn)
                std::ranges::transform(least, run(level, agents, sends_all, shares), least.begin(), std::ranges::min);
            const auto [mean, p99, worst] = times_of(least);
            widest = std::max(widest, p99 / mean);
            fmt::print("{:6} {:9} {:8.2f} {:8.2f} {:8.2f} {:9.2f}  ", agents, sends_all ? "all sent" : "roaming",
                       1e3 * mean, 1e3 * p99, 1e3 * worst, p99 / mean);
            for (const double share : std::span{shares}.first(4)) fmt::print(" {:.2f}", 1e3 * share / (runs * steps));
            fmt::print("\n");
        }
    }
    print_ratio("world", 1 / widest);
}

}  // namespace
}  // namespace wend::test

int main() {
    wend::test::run_all();
}
