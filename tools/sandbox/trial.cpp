#include "trial.hpp"

namespace wend::sandbox {

Result<double> fitness_of(const Brain& brain, const Trial& trial, std::uint64_t seed) {
    const auto& [health, hits, kills, idling, death] = trial.weights;
    double sum = 0;
    double judged = 0;
    for (std::uint32_t run = 0; run < trial.runs; ++run) {
        const auto started = Game::start(trial.level, {mixed(seed, run), brain, trial.level[trial.spawn].brain});
        if (!started) return started.error();
        Game& game = **started;
        while (static_cast<double>(game.world().ticks()) < trial.seconds * ticks_a_second) game.step(game.script());
        for (const Life& life : game.lives()) {
            if (life.spawn != trial.spawn) continue;
            sum += health * life.health + hits * life.hits + kills * life.kills + idling * life.idle_seconds +
                   death * life.deaths;
            ++judged;
        }
    }
    return judged > 0 ? sum / judged : 0;
}

}  // namespace wend::sandbox
