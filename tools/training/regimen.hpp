#pragma once

#include <wend/decide/evolution.hpp>
#include <wend/sandbox/trial.hpp>
#include <wend/source/diagnostics.hpp>

namespace wend::training {

/// A NAME.training.json. docs/sample-games.md gives its keys. The paths are ready to open.
struct Regimen {
    std::string level;
    std::string spawn;
    std::string brain;
    std::vector<std::string> genes;
    sandbox::FitnessWeights fitness;
    double seconds = 60;
    std::uint32_t runs = 3;
    std::uint32_t generations = 30;
    EvolutionSettings evolution;

    /// Of all in it that a run must keep when it is resumed.
    std::uint64_t fingerprint() const;
};

/// Going by its name.
bool is_regimen(std::string_view path);

/// These two are of the file that `diagnostics` is about.
std::optional<Regimen> read_regimen(source::Diagnostics& diagnostics);
std::optional<Regimen> parse_regimen(std::string_view text, source::Diagnostics& diagnostics);

/// How each candidate is to be tried in its level.
Result<sandbox::Trial> trial_in(const Level& level, const Regimen& regimen);

}  // namespace wend::training
