#include "trial.hpp"

namespace wend::sandbox {

Result<std::unique_ptr<Game>> play_once(const Brain& brain, const Trial& trial, std::uint64_t seed) {
    Result<std::unique_ptr<Game>> started = Game::start(trial.level, {seed, brain, trial.spawn});
    if (!started) return started;
    Game& game = **started;
    while (static_cast<double>(game.world().ticks()) < trial.seconds * ticks_a_second) game.step(game.script());
    return started;
}

Result<double> fitness_of(const Brain& brain, const Trial& trial, std::uint64_t seed) {
    const auto& [health, hits, kills, idling, death] = trial.weights;
    double sum = 0;
    double judged = 0;
    for (std::uint32_t run = 0; run < trial.runs; ++run) {
        const auto played = play_once(brain, trial, mixed(seed, run));
        if (!played) return played.error();
        for (const Life& life : (*played)->lives()) {
            if (life.spawn != trial.spawn) continue;
            sum += health * life.health + hits * life.hits + kills * life.kills + idling * life.idle_seconds +
                   death * life.deaths;
            ++judged;
        }
    }
    return judged > 0 ? sum / judged : 0;
}

}  // namespace wend::sandbox
