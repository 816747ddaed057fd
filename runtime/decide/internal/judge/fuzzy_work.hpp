#pragma once

#include <wend/baked/internal/models.hpp>
#include <wend/core/random.hpp>

namespace wend::decide {

/// Mamdani inference, in memory that it is lent.
class FuzzyWork {
public:
    static std::size_t scratch_size(const baked::Fuzzy& engine);
    /// What must last from one evaluation to the next, and starts as zeros.
    static std::size_t memory_size(const baked::Fuzzy& engine);

    FuzzyWork(const baked::Fuzzy& engine, std::span<double> scratch, std::span<double> memory);

    /// Tries the rules, in order. There is an input for each of the engine's.
    void fire(std::span<const double> inputs);

    /// Of an input's set, how far the input is in it. Of an output's, how strongly the rules have concluded it.
    double degree(std::uint32_t set) const { return degrees_[set]; }
    double strength(std::size_t rule) const { return strengths_[rule]; }
    /// For one whose result is a set, that one's place among its own, or -1 if no rule fired.
    double value(std::uint32_t output, Rng& rng, bool remembers = true);

private:
    double strength_of(const baked::FuzzyRule& rule) const;
    double choose_set(const baked::FuzzyVariable& output, Rng& rng) const;
    double from_singletons(const baked::FuzzyVariable& output) const;
    double from_curve(std::uint32_t output);

    const baked::Fuzzy& engine_;
    std::span<double> degrees_;
    std::span<double> strengths_;
    std::span<double> conclusions_;
    std::span<double> curve_;
    std::span<double> memory_;
};

}  // namespace wend::decide
