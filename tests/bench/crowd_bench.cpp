// A crowd's whole step beside DetourCrowd's, and how it scales. docs/benchmarks.md gives the method.
//
// usage: crowd_bench [arrivals | scaling | detour]...

#include <atomic>
#include <thread>

#include <fmt/core.h>

#include "bench.hpp"
#include "detour_crowd.hpp"
#include "race.hpp"
#include "support/crowd_trial.hpp"
#include "support/migration.hpp"
#include "support/random.hpp"

namespace wend::test {
namespace {

PublicMap brc202d() {
    return chosen_maps({}, {{"dao", "brc202d"}}).front();
}

void print_arrivals() {
    fmt::print("\n1,000 agents on brc202d\n{:<8}{:>10}{:>10}{:>10}{:>10}{:>10}{:>10}\n", "radius", "reversed",
               "paths, s", "in time", "delay", "overlap", "in wall");
    for (const double radius : {0.35, 0.4}) {
        for (const bool reverses : {false, true}) {
            const MigrationReport report = run({.radius = radius, .reverses_every_other = reverses}, brc202d());
            fmt::print("{:<8}{:>10}{:>10.2f}{:>10}{:>10.2f}{:>9.1f}%{:>9.1f}%\n", radius, reverses ? "half" : "none",
                       report.seconds_until_all_have_paths, report.arrived_in_time, report.mean_delay,
                       100 * report.deepest_overlap, 100 * report.deepest_in_wall);
        }
    }
}

/// Both crowds take the same steps, a simulated second each in turn, from the moment that they are sent.
double race_detour() {
    const PublicMap map = brc202d();
    Migration migration{.agents = std::numeric_limits<std::size_t>::max()};
    const source::Level level = migration.level_of(map);
    constexpr std::size_t count = 1000;
    DetourCrowd theirs{bake_with_recast(level.floors.front().tiles.front()), count,
                       static_cast<float>(migration.radius), Migration::speed};
    const Scene scene{baked(level)};
    Crowd ours{scene};
    std::vector<AgentHandle> agents;
    for (const auto& [from, to, length] : migration.routes_on(map)) {
        if (agents.size() == count || !theirs.can_go(from, to)) continue;
        theirs.send(from, to);
        ours.go_to(agents.emplace_back(ours.add({.position = from, .max_speed = Migration::speed})), to);
    }
    insist(agents.size() == count, "too few routes are short enough for DetourCrowd");

    constexpr int seconds = 60;
    constexpr int rate = 30;
    RaceTimes times;
    RaceTimes speeds;
    for (int second = 0; second < seconds; ++second) {
        times.peer += microseconds_spent([&] {
            for (int i = 0; i < rate; ++i) theirs.step(Migration::dt);
        });
        times.ours += microseconds_spent([&] {
            for (int i = 0; i < rate; ++i) ours.step(Migration::dt);
        });
        speeds.peer += theirs.speeds();
        for (const AgentHandle agent : agents) speeds.ours += length(ours.motion(agent).velocity);
    }
    const auto with_paths =
        std::ranges::count(agents, PathStatus::found, [&](AgentHandle agent) { return ours.progress(agent).status; });
    fmt::print("\nThe first {} s of {} agents on brc202d\n{:<14}{:>24}{:>14}{:>14}\n", seconds, count, "",
               "microseconds an agent", "mean speed", "with paths");
    const auto print = [&](std::string_view name, double time, double speed, std::ptrdiff_t paths) {
        fmt::print("{:<14}{:>24.3f}{:>14.2f}{:>14}\n", name, time / (seconds * rate * count), speed / (seconds * count),
                   paths);
    };
    print("DetourCrowd", times.peer, speeds.peer, theirs.with_paths());
    print("Wend", times.ours, speeds.ours, with_paths);
    return times.ratio();
}

/// The caller and one helper, which spins while it waits, as a game's job system does within a frame.
class TwoThreads {
public:
    void operator()(std::size_t count, Task task) {
        task_ = task;
        count_ = count;
        next_ = 0;
        has_work_ = true;
        take_tasks();
        while (has_work_) std::this_thread::yield();
    }

private:
    void take_tasks() {
        for (std::size_t number = next_++; number < count_; number = next_++) task_(number);
    }
    void help(const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            if (!has_work_) continue;
            take_tasks();
            has_work_ = false;
        }
    }

    Task task_;
    std::size_t count_ = 0;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<bool> has_work_ = false;
    std::jthread helper_{[this](const std::stop_token& stop) { help(stop); }};
};

/// A square with an agent to every four cells, and a pillar two cells wide in every ten each way. Agents are added in
/// no order, and each is sent to a random cell up to 60 away.
class Square {
public:
    static source::Level level_for(std::size_t agents) {
        return pillared_square(static_cast<std::uint32_t>(std::sqrt(4.0 * static_cast<double>(agents))));
    }

    Square(const Level& level, const source::Tiles& tiles, std::size_t count, VectorCode code)
        : scene_{level}, crowd_{scene_, {.vector_code = code}} {
        Random random{1};
        std::vector<bool> is_start = tiles.solid;
        std::vector<bool> is_goal = tiles.solid;
        const auto free_cell = [&](std::vector<bool>& is_taken, Vec2 low, double span) {
            while (true) {
                const Vec2 cell{std::floor(low.x + random.between(0, span)),
                                std::floor(low.y + random.between(0, span))};
                if (cell.x < 0 || cell.y < 0 || cell.x >= tiles.width || cell.y >= tiles.height) continue;
                auto taken = is_taken[static_cast<std::size_t>(cell.y * tiles.width + cell.x)];
                if (taken) continue;
                taken = true;
                return Position{cell.x + 0.5, cell.y + 0.5};
            }
        };
        while (agents_.size() < count) {
            const Position start = free_cell(is_start, {}, tiles.width);
            crowd_.go_to(agents_.emplace_back(crowd_.add({.position = start})),
                         free_cell(is_goal, start.point() - Vec2{60, 60}, 120));
        }
        const auto is_waiting = [&](AgentHandle agent) { return crowd_.progress(agent).activity == Activity::waiting; };
        run(30, {});
        insist(std::ranges::none_of(agents_, is_waiting), "an agent has no path after a second");
    }

    /// Gives the microseconds for each agent and step, by the wall clock.
    double run(int steps, ParallelFor parallel_for) {
        const double seconds = seconds_taken([&] {
            for (int i = 0; i < steps; ++i) crowd_.step(Migration::dt, parallel_for);
        });
        return 1e6 * seconds / (steps * static_cast<double>(agents_.size()));
    }
    std::vector<Position> positions() const {
        std::vector<Position> all;
        all.reserve(agents_.size());
        for (const AgentHandle agent : agents_) all.push_back(crowd_.motion(agent).position);
        return all;
    }

private:
    Scene scene_;
    Crowd crowd_;
    std::vector<AgentHandle> agents_;
};

/// All the crowds take turns, ten steps at a time, from their second simulated second to their sixth.
void print_scaling() {
    struct Entry {
        std::size_t agents = 0;
        VectorCode code = VectorCode::widest;
        int threads = 1;
        std::unique_ptr<Square> square;
        std::vector<double> times;
    };
    std::vector<Entry> entries;
    for (const std::size_t agents : {10'000U, 100'000U}) {
        const source::Level source = Square::level_for(agents);
        const Level level = baked(source, {.quick = true});
        for (const auto& [code, threads] :
             {std::pair{VectorCode::widest, 1}, {VectorCode::widest, 2}, {VectorCode::scalar, 1}})
            entries.push_back(
                {agents, code, threads, std::make_unique<Square>(level, source.floors[0].tiles[0], agents, code)});
    }
    for (int turn = 0; turn < 15; ++turn) {
        for (Entry& entry : entries) {
            std::optional<TwoThreads> pair;
            entry.times.push_back(
                entry.square->run(10, entry.threads == 2 ? ParallelFor{pair.emplace()} : ParallelFor{}));
        }
    }

    fmt::print("\nAn open square, microseconds an agent and step\n{:<10}{:>12}{:>14}{:>10}{:>10}\n", "agents",
               "one thread", "two threads", "gain", "scalar");
    for (std::size_t first = 0; first < entries.size(); first += 3) {
        const std::span<const Entry> row{&entries[first], 3};
        for (const Entry& entry : row)
            insist(entry.square->positions() == row[0].square->positions(), "the crowds differ");
        fmt::print("{:<10}{:>12.3f}{:>14.3f}{:>10.2f}{:>10.3f}\n", row[0].agents, median(row[0].times),
                   median(row[1].times), median(row[0].times) / median(row[1].times), median(row[2].times));
    }
    fmt::print("An agent costs {:.2f} times as much in the larger. Each row's three crowds ended with the same bits.\n",
               median(entries[3].times) / median(entries[0].times));
}

}  // namespace
}  // namespace wend::test

int main(int count, char** words) {
    using namespace wend::test;
    std::vector<std::string_view> parts{words + 1, words + count};
    if (parts.empty()) parts = {"arrivals", "scaling", "detour"};
    for (const std::string_view part : parts) {
        if (part == "arrivals") {
            print_arrivals();
        } else if (part == "scaling") {
            print_scaling();
        } else {
            insist(part == "detour", "the parts are arrivals, scaling and detour");
            print_ratio("crowd", race_detour());
        }
    }
}
