#pragma once

#include <wend/baked/internal/models.hpp>

namespace wend::decide {

/// That a variable is in a state.
struct Finding {
    std::uint32_t variable = 0;
    std::uint32_t state = 0;
};

/// Exact inference and learning, in memory that it is lent.
class BayesWork {
public:
    static std::size_t scratch_size(const baked::Bayes& network);
    /// The counts of the tables that learn, which start as zeros.
    static std::size_t memory_size(const baked::Bayes& network);

    BayesWork(const baked::Bayes& network, std::span<double> scratch, std::span<double> counts);

    /// The probability of each state, which lasts until the next call. Empty if the evidence is impossible.
    std::span<const double> posterior(std::uint32_t variable, std::span<const Finding> evidence);
    /// Counts it in each table that learns, and whose variable and parents are all among the findings.
    void observe(std::span<const Finding> findings, double weight);

private:
    /// `fraction` × 2^`exponent`, since a product of many probabilities is too small for a double.
    struct Scaled {
        double fraction = 1;
        int exponent = 0;
    };

    /// False if two of them disagree.
    bool note(std::span<const Finding> findings);
    void load_tables();
    Scaled probability_of_findings();

    const baked::Bayes& network_;
    std::span<double> workspace_;
    std::span<double> product_;
    std::span<double> states_;  ///< Of each variable, or -1.
    std::span<double> answer_;
    std::span<double> counts_;
};

}  // namespace wend::decide
