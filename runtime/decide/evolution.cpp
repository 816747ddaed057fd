#include "evolution.hpp"

#include <algorithm>
#include <numeric>

namespace wend {
namespace {

/// Past which sums of fitnesses could overflow.
constexpr double extreme_fitness = 1e290;

/// Each generation has generators of its own, so that none need be saved.
Rng generator(std::uint64_t seed, std::uint32_t generation, std::uint64_t purpose) {
    return {Rng{Rng{seed}.next() + (std::uint64_t{generation} << 2U) + purpose}.next()};
}

double within(const Gene& gene, double value) {
    return std::max(std::min(value, gene.most), gene.least);
}

template <class T>
std::span<T> individual(std::span<T> population, std::size_t index, std::size_t genes) {
    return population.subspan(index * genes, genes);
}

}  // namespace

Evolution::Evolution(std::span<const Gene> genes, const EvolutionSettings& settings, Memory memory)
    : settings_{settings},
      genes_(genes.begin(), genes.end(), memory),
      population_{memory},
      judged_{memory},
      fitnesses_{memory},
      ranking_{memory} {
    const std::uint32_t count = settings_.population = std::max(settings.population, 2U);
    settings_.survivors = std::min(settings.survivors, count - 1);
    settings_.tournament = std::clamp(settings.tournament, 1U, count);
    Rng rng = generator(settings.seed, 0, 0);
    for (std::uint32_t index = 0; index < count; ++index) {
        for (const Gene& gene : genes_)
            population_.push_back(within(gene, gene.start + (index == 0 ? 0 : gene.spread * (2 * rng.unit() - 1))));
    }
    judged_.resize(population_.size());
    fitnesses_.resize(count);
    ranking_.resize(count);
}

bool Evolution::resume(std::uint32_t generation, std::span<const double> population) {
    if (population.size() != population_.size()) return false;
    generation_ = generation;
    if (population.data() != population_.data()) std::ranges::copy(population, population_.begin());
    return true;
}

Generation Evolution::step(Fitness fitness, ParallelFor parallel_for) {
    std::ranges::copy(population_, judged_.begin());
    const std::span<const double> judged = judged_;
    const std::uint64_t trials = generator(settings_.seed, generation_, 1).next();
    const auto judge = [&](std::size_t index) {
        const double score =
            fitness({individual(judged, index, genes_.size()), generation_, static_cast<std::uint32_t>(index), trials});
        fitnesses_[index] = std::isnan(score) ? -extreme_fitness : std::clamp(score, -extreme_fitness, extreme_fitness);
    };
    if (parallel_for) parallel_for(fitnesses_.size(), judge);
    for (std::size_t index = 0; !parallel_for && index < fitnesses_.size(); ++index) judge(index);

    std::iota(ranking_.begin(), ranking_.end(), 0U);
    std::ranges::sort(ranking_, {}, [&](std::uint32_t index) { return std::pair{-fitnesses_[index], index}; });
    Generation report{generation_, fitnesses_[ranking_.front()], 0, fitnesses_[ranking_.front()],
                      individual(judged, ranking_.front(), genes_.size())};
    double counted = 0;
    for (const double score : fitnesses_) {
        if (score == -extreme_fitness) continue;
        report.mean += (score - report.mean) / ++counted;
        report.worst = std::min(report.worst, score);
    }

    for (double& score : fitnesses_) score -= report.worst;
    Rng rng = generator(settings_.seed, generation_++, 2);
    for (std::size_t index = 0; index < ranking_.size(); ++index) {
        const std::span<double> child = individual(std::span{population_}, index, genes_.size());
        if (index < settings_.survivors) {
            std::ranges::copy(individual(judged, ranking_[index], genes_.size()), child.begin());
        } else {
            breed(child, rng);
        }
    }
    return report;
}

std::span<const double> Evolution::parent(Rng& rng) const {
    const std::size_t count = ranking_.size();
    std::size_t chosen = 0;
    if (settings_.selection == Selection::roulette) {
        chosen = rng.roulette(fitnesses_);
    } else if (settings_.selection == Selection::elite) {
        const double share = settings_.elite_share > 0 ? std::min(settings_.elite_share, 1.0) : 0;
        chosen =
            ranking_[rng.below(std::max<std::size_t>(static_cast<std::size_t>(share * static_cast<double>(count)), 1))];
    } else {
        std::size_t rank = count;
        for (std::uint32_t round = 0; round < settings_.tournament; ++round) rank = std::min(rank, rng.below(count));
        chosen = ranking_[rank];
    }
    return individual(std::span{judged_}, chosen, genes_.size());
}

void Evolution::breed(std::span<double> child, Rng& rng) const {
    const std::span<const double> mother = parent(rng);
    const std::span<const double> father = rng.unit() < settings_.crossover_rate ? parent(rng) : mother;
    const std::size_t cut = rng.below(child.size() + 1);
    for (std::size_t i = 0; i < child.size(); ++i) {
        double value = 0;
        if (settings_.crossover == Crossover::blend) {
            value = mother[i] + (father[i] - mother[i]) * (1.5 * rng.unit() - 0.25);
        } else {
            value = (settings_.crossover == Crossover::one_point ? i < cut : rng.unit() < 0.5) ? mother[i] : father[i];
        }
        if (rng.unit() < settings_.mutation_rate) value += settings_.mutation_size * genes_[i].spread * rng.normal();
        child[i] = within(genes_[i], value);
    }
}

}  // namespace wend
