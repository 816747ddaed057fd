#pragma once

#include <wend/sandbox/game.hpp>

namespace wend::sandbox {

/// What each is worth to a brain that is being trained. Give what is bad a negative weight.
struct FitnessWeights {
    double health = 0;  ///< The share of it that is left at the end.
    double hits = 0;
    double kills = 0;
    double idling = 0;  ///< Each second in which it moves less than a metre.
    double death = 0;

    friend bool operator==(const FitnessWeights&, const FitnessWeights&) = default;
};

/// Some runs of a level, with a scripted player, in which one spawn has the brain that is to be judged.
struct Trial {
    Level level;
    SpawnId spawn;
    double seconds = 60;
    std::uint32_t runs = 1;
    FitnessWeights weights;
};

/// The game as it is at the end of one run.
Result<std::unique_ptr<Game>> play_once(const Brain& brain, const Trial& trial, std::uint64_t seed);

/// The mean over the runs, and over all who come from that spawn. Any number of threads may call this.
Result<double> fitness_of(const Brain& brain, const Trial& trial, std::uint64_t seed);

}  // namespace wend::sandbox
