#pragma once

#include <span>
#include <vector>

#include <wend/base/vec2.hpp>
#include <wend/core/memory.hpp>
#include <wend/core/parallel.hpp>
#include <wend/core/random.hpp>

namespace wend {

/// One number to evolve.
struct Gene {
    double start = 0;
    double spread = 1;  ///< The first generation is within this of the start, and mutations are in proportion to it.
    double least = -infinity;
    double most = infinity;
};

/// How parents are chosen.
enum class Selection : std::uint8_t {
    tournament,  ///< The fittest of a few taken at random.
    roulette,    ///< In proportion to how much fitter each is than the least fit.
    elite,       ///< At random from the fittest few.
};

enum class Crossover : std::uint8_t {
    uniform,    ///< Each gene from either parent.
    one_point,  ///< Those before a random place from one, and the rest from the other.
    blend,      ///< Each gene from anywhere between the parents', or a little beyond.
};

/// What is out of range is brought into it.
struct EvolutionSettings {
    std::uint64_t seed = 0;
    std::uint32_t population = 64;
    Selection selection = Selection::tournament;
    std::uint32_t tournament = 3;  ///< How many are in one.
    double elite_share = 0.2;      ///< Of the population, for `Selection::elite`.
    std::uint32_t survivors = 2;   ///< So many of the fittest go on unchanged, whatever the selection.
    Crossover crossover = Crossover::uniform;
    double crossover_rate = 0.7;  ///< The chance that a child has two parents.
    double mutation_rate = 0.1;   ///< The chance for each gene.
    double mutation_size = 0.3;   ///< The standard deviation, as a share of the gene's spread.
};

/// One individual, to be judged.
struct Candidate {
    std::span<const double> genes;
    std::uint32_t generation = 0;
    std::uint32_t index = 0;
    std::uint64_t seed = 0;  ///< The same for a whole generation, so that all can face the same trials.
};

struct Generation {
    std::uint32_t number = 0;  ///< From 0.
    double best = 0;
    double mean = 0;  ///< This and the next leave out any that are not numbers.
    double worst = 0;
    std::span<const double> fittest;  ///< Its genes, until the next step.
};

/// A genetic algorithm. The same seed and fitnesses give the same bits, on any machine and with any number of threads.
class Evolution {
public:
    /// Higher is fitter. What is not a number is the least fit.
    using Fitness = FunctionRef<double(const Candidate&)>;

    /// The first individual is the genes' starts, and the rest are random.
    explicit Evolution(std::span<const Gene> genes, const EvolutionSettings& settings = {},
                       Memory memory = default_memory());

    /// Judges this generation, side by side if it is given threads, and breeds the next.
    Generation step(Fitness fitness, ParallelFor parallel_for = {});

    /// With the settings, these two are its whole state. The population is each individual's genes in turn.
    std::uint32_t generation() const { return generation_; }
    std::span<const double> population() const { return population_; }
    /// False, and it does nothing, if the population is not of this one's size.
    bool resume(std::uint32_t generation, std::span<const double> population);

private:
    std::span<const double> parent(Rng& rng) const;
    void breed(std::span<double> child, Rng& rng) const;

    EvolutionSettings settings_;
    std::uint32_t generation_ = 0;
    std::pmr::vector<Gene> genes_;
    std::pmr::vector<double> population_;
    std::pmr::vector<double> judged_;  ///< The last generation.
    std::pmr::vector<double> fitnesses_;
    std::pmr::vector<std::uint32_t> ranking_;  ///< The fittest first.
};

}  // namespace wend
