#pragma once

#include <wend/decide/genome.hpp>
#include <wend/source/brain.hpp>

#include "regimen.hpp"

namespace wend::training {

/// The brain that a training starts from, and what in it is to evolve.
struct Pedigree {
    /// Reads and bakes it. On failure there is an error in `diagnostics`.
    static std::optional<Pedigree> of(const Regimen& regimen, source::Diagnostics& diagnostics);

    /// The text of a NAME.brain.json at `path`: the source, with those genes.
    std::string write_offspring(std::span<const double> genes, const std::string& path) const;

    source::Brain source;
    Brain parent;
    std::vector<std::string> names;
    Genome genome;
};

}  // namespace wend::training
