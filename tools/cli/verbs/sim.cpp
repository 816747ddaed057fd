#include <chrono>

#include <fmt/core.h>

#include <wend/bake/support/workers.hpp>
#include <wend/baked/internal/container.hpp>
#include <wend/base/internal/files.hpp>

#include "json_line.hpp"
#include "sim/event_log.hpp"
#include "sim/recording.hpp"
#include "sim/trails.hpp"
#include "source_arguments.hpp"
#include "words.hpp"

namespace wend::cli {
namespace sim_verb {
namespace {

struct Arguments {
    std::string file;
    source::ReadOptions source;
    std::optional<std::uint64_t> ticks;
    std::optional<std::uint64_t> seed;
    std::size_t threads = 1;
    std::optional<std::string> save;
    std::optional<std::string> resume;
    std::optional<std::string> record;
    std::optional<std::string> replay;
    std::optional<std::string> trails;
    bool events = false;
    bool times = false;
    bool json = false;
};

Arguments parse(const Call& call) {
    Arguments arguments;
    Options options;
    options.file("FILE", "A level that has spawns, as a source or baked", arguments.file);
    options.value({"--ticks", "N", "How many to run, at 30 a second; with --replay, by default to its end"},
                  arguments.ticks, read_whole);
    options.value({"--seed", "S", "For all that is random; by default 0, or the replay's. A snapshot overrules it"},
                  arguments.seed, read_whole);
    options.value({"-j,--jobs,--threads", "N", "By default 1. Any number gives the same hash"}, arguments.threads,
                  read_threads);
    options.value({"--save", "OUT", "Write a snapshot at the end"}, arguments.save, read_text);
    options.value({"--resume", "IN", "Start from a snapshot"}, arguments.resume, read_text);
    options.value({"--record", "OUT", "Write each tick's input and hashes"}, arguments.record, read_text);
    options.value({"--replay", "IN", "Take the input from a recording or a script, and stop at any hash that differs"},
                  arguments.replay, read_text);
    options.value({"--trails", "OUT.svg", "Draw where everyone went"}, arguments.trails, read_text);
    options.flag("--events", "Print each event as a line of JSON", arguments.events);
    options.flag("--times", "Report the time that each subsystem took", arguments.times);
    add_source_options(options, arguments.source);
    options.flag("--json", "Report in JSON", arguments.json);
    options.parse(call);

    if (!arguments.ticks && !arguments.replay) throw BadUsage{"say how long to run, as in --ticks 300"};
    return arguments;
}

/// Runs ticks, and times or hashes each subsystem as it ends.
class Runner {
public:
    Runner(sandbox::Game& game, std::size_t threads) : game_{game}, workers_{static_cast<unsigned>(threads)} {}

    void step(const sandbox::Input& input, bool wants_hashes) {
        World& world = game_.world();
        auto start = std::chrono::steady_clock::now();
        const auto lap = [&](std::size_t stage) {
            seconds[stage] += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
            if (wants_hashes)
                hashes[stage] = static_cast<std::uint32_t>(
                    stage < subsystems ? world.hash(static_cast<Subsystem>(stage)) : world.snapshot().hash());
            start = std::chrono::steady_clock::now();
        };
        const auto on_done = [&](Subsystem subsystem) { lap(static_cast<std::size_t>(subsystem)); };
        const auto in_parallel = [&](std::size_t count, wend::Task task) {
            workers_.for_each(count, [&](std::size_t i, std::size_t) { task(i); });
        };
        game_.step(input, {.parallel_for = in_parallel, .on_done = on_done});
        lap(subsystems);
    }

    TickHashes hashes{};
    std::array<double, subsystems + 1> seconds{};

private:
    sandbox::Game& game_;
    bake::Workers workers_;
};

void print_times(std::span<const double> seconds, std::uint64_t ticks, bool as_json) {
    const auto name_of = [](std::size_t i) { return i < subsystems ? to_string(static_cast<Subsystem>(i)) : "rules"; };
    const auto mean_of = [&](std::size_t i) {
        return std::round(1e8 * seconds[i] / static_cast<double>(std::max<std::uint64_t>(ticks, 1))) / 100;
    };
    if (!as_json) {
        for (std::size_t i = 0; i < seconds.size(); ++i)
            print(fmt::format("  {:10}{:10.2f} µs a tick\n", name_of(i), mean_of(i)));
        return;
    }
    JsonLine json;
    json.key("mean_us").object([&] {
        for (std::size_t i = 0; i < seconds.size(); ++i) json.key(name_of(i)).value(mean_of(i));
    });
    json.print();
}

void print_end(World& world, std::string_view parted_in, bool as_json) {
    const std::string hash = fmt::format("{:016x}", world.snapshot().hash());
    if (!as_json) return print(fmt::format("{}, hash {}\n", count_text(world.ticks(), "tick"), hash));
    JsonLine json;
    json.key("ticks").value(world.ticks());
    json.key("hash").value(hash);
    if (!parted_in.empty()) json.key("parted_in").value(parted_in);
    json.print();
}

void resume(World& world, const std::string& path) {
    const auto bytes = read_file(path, baked::largest_file);
    if (!bytes) fail(path, bytes.error().message);
    if (const Result<void> restored = world.snapshot().restore(*bytes); !restored) fail(path, restored.error().message);
}

void guard_files(const Arguments& arguments, std::vector<std::string> inputs) {
    if (arguments.replay) inputs.push_back(*arguments.replay);
    require_apart(inputs, {{"--save", arguments.save}, {"--record", arguments.record}, {"--trails", arguments.trails}});
    // A game may be saved where it was loaded from.
    if (arguments.resume)
        require_apart({&*arguments.resume, 1}, {{"--record", arguments.record}, {"--trails", arguments.trails}});
}

/// Stops the command if the replay cannot start here, and says what else would make it mislead.
void check_replay(const std::string& path, const Recording& replay, const sandbox::Game& game) {
    const auto remark = [&](std::string_view words) { note(fmt::format("{}: note: {}\n", printable(path), words)); };
    const World& world = game.world();
    if (world.ticks() < replay.start)
        fail(path, fmt::format("it was recorded from a snapshot of tick {}; give that with --resume", replay.start));
    if (replay.level && *replay.level != fingerprint_of(world.level()))
        remark("it was recorded in another level, or this one or its brains have been edited since");
    if (world.ticks() >= replay.entries.rbegin()->first && replay.hashes_at(replay.entries.rbegin()->first))
        remark("the snapshot is from after its end, so no hash is compared");
    const auto is_idle = [](const auto& entry) { return entry.second.input == sandbox::Input{}; };
    if (!game.player() && !std::ranges::all_of(replay.entries, is_idle))
        remark("no spawn is of kind \"player\", so its inputs move no one");
}

Exit run(const Call& call) {
    const Arguments arguments = parse(call);
    const LevelFile file = load_or_bake(arguments.file, arguments.source);
    guard_files(arguments, file.inputs);
    if (file.level.catalog().spawns.empty())
        note(fmt::format("{}: note: it has no \"spawns\", so no one will move\n", printable(file.path)));
    const Recording replay = arguments.replay ? read_recording(*arguments.replay, file.level) : Recording{};
    const std::uint64_t seed = arguments.seed.value_or(replay.seed.value_or(0));
    const auto started = sandbox::Game::start(file.level, {.seed = seed});
    if (!started) fail(file.path, started.error().message);
    sandbox::Game& game = **started;
    World& world = game.world();
    if (arguments.resume) resume(world, *arguments.resume);
    if (arguments.replay) check_replay(*arguments.replay, replay, game);

    const std::uint64_t first = world.ticks();
    const std::uint64_t count =
        arguments.ticks ? *arguments.ticks : std::max(replay.entries.rbegin()->first, first) - first;
    Runner runner{game, arguments.threads};
    Recorder recorder{file.level, seed, first};
    Trails trails{game};
    std::string_view parted_in;
    while (world.ticks() - first < count && parted_in.empty()) {
        const std::uint64_t tick = world.ticks() + 1;
        const sandbox::Input input = arguments.replay ? replay.input_at(tick) : game.script();
        const TickHashes* const expected = replay.hashes_at(tick);
        runner.step(input, expected || arguments.record);
        if (expected) parted_in = first_difference(*expected, runner.hashes);
        if (arguments.record) recorder.add(tick, input, runner.hashes);
        if (arguments.trails) trails.follow();
        if (arguments.events) print_events(game);
    }

    // The recording comes first, since the others can be made again from it.
    if (arguments.record) save(*arguments.record, recorder.bytes());
    if (arguments.save) save(*arguments.save, world.snapshot().save());
    if (arguments.trails)
        save_text(*arguments.trails, trails.draw(fmt::format("from tick {} to {}", first, world.ticks())));
    if (arguments.times) print_times(runner.seconds, world.ticks() - first, arguments.json);
    print_end(world, parted_in, arguments.json);
    if (arguments.replay && !parted_in.empty())
        fail(*arguments.replay,
             fmt::format("this run parts from the recording at tick {}, in the {}", world.ticks(), parted_in));
    return Exit::answered;
}

}  // namespace
}  // namespace sim_verb

const Verb verbs::sim{"sim", "Run a level's spawns with no display, and save, record or replay the run",
                      "wend sim levels/heist.level.json --ticks 1800 --trails heist.svg", sim_verb::run};

}  // namespace wend::cli
