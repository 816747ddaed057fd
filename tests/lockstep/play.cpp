// Plays a baked sample game and prints its hash. It needs only the runtime, so it can be built for any machine.

#include <atomic>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include <wend/base/internal/files.hpp>

#include "watchdog.hpp"

namespace {

[[noreturn]] void give_up(const std::string& why) {
    std::fprintf(stderr, "play: %s\n", why.c_str());
    std::exit(EXIT_FAILURE);
}

void insist(const auto& result) {
    if (!result) give_up(result.error().message);
}

void share_out(std::size_t threads, std::size_t count, wend::Task task) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < count; i = next++) task(i);
    };
    std::vector<std::thread> helpers(threads - 1);
    for (std::thread& helper : helpers) helper = std::thread{work};
    work();
    for (std::thread& helper : helpers) helper.join();
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto option = [&](std::string_view name) {
        const auto found = std::ranges::find(words, name);
        return words.end() - found > 1 ? found[1].c_str() : nullptr;
    };
    if (!option("--until"))
        give_up("usage: play FILE.wend --until TICK [--threads N] [--resume IN] [--save OUT] [--watch]");
    const std::uint64_t until = std::strtoull(option("--until"), nullptr, 10);
    const std::size_t threads = option("--threads") ? std::max(std::strtoul(option("--threads"), nullptr, 10), 1UL) : 1;
    const bool watches = std::ranges::count(words, "--watch") > 0;

    const auto level = wend::Level::load(words.front());
    insist(level);
    const auto started = wend::sandbox::Game::start(*level);
    insist(started);
    wend::sandbox::Game& game = **started;
    wend::Snapshot& snapshot = game.world().snapshot();
    if (option("--resume")) {
        const auto bytes = wend::read_file(option("--resume"), 1'000'000'000);
        insist(bytes);
        insist(snapshot.restore(*bytes));
    }

    wend::test::Watchdog watchdog{game};
    const auto in_parallel = [threads](std::size_t count, wend::Task task) { share_out(threads, count, task); };
    while (game.world().ticks() < until) {
        game.step(game.script(), {.parallel_for = in_parallel});
        if (const std::string complaint = watches ? watchdog.inspect() : ""; !complaint.empty()) give_up(complaint);
    }
    if (option("--save")) insist(wend::write_file(option("--save"), snapshot.save()));
    std::printf("%016" PRIx64 "\n", snapshot.hash());
}
