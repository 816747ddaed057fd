#pragma once

#include <wend/base/ids.hpp>
#include <wend/decide/brain.hpp>

namespace wend {

using VariableId = Id<struct RandomVariable>;

/// That a variable of a `BayesNet` is in the state at that place among its own.
struct Evidence {
    VariableId variable{};
    std::uint32_t state = 0;
};

enum class InferenceStatus : std::uint8_t {
    found,
    impossible,  ///< The evidence has a probability of 0.
    unknown,     ///< A variable or a state is not the network's.
};

/// As it is spelt in code.
std::string_view to_string(InferenceStatus status);

struct Posterior {
    InferenceStatus status = InferenceStatus::unknown;
    std::span<const double> probabilities;  ///< Of each state, until the next call. `Rng::roulette` picks one.

    explicit operator bool() const { return status == InferenceStatus::found; }
};

/// One of a brain's Bayesian networks, for a game to ask directly, with counts of its own. Use one on each thread.
class BayesNet {
public:
    /// With no name, the brain's only one.
    static Result<BayesNet> of(const Brain& brain, std::string_view name = {}, Memory memory = default_memory());
    BayesNet(BayesNet&&) noexcept;
    BayesNet& operator=(BayesNet&&) noexcept;
    ~BayesNet();

    /// These search lists: look names up once.
    Result<VariableId> variable(std::string_view name) const;
    Result<Evidence> evidence(std::string_view variable, std::string_view state) const;

    std::size_t size() const;
    /// For a variable that is not the network's, nothing.
    std::string_view name(VariableId variable) const;
    std::span<const std::string_view> states(VariableId variable) const;

    /// Exact, from any evidence.
    Posterior ask(VariableId variable, std::span<const Evidence> given = {});
    /// Counts one case in each table that learns, and whose variable and parents were all seen. False, and it does
    /// nothing, if a variable or a state is not the network's, or the weight is not a positive number.
    bool observe(std::span<const Evidence> seen, double weight = 1);
    /// All that it has learnt, to save or restore: for each variable that learns, in order, a count for each cell of
    /// its table.
    std::span<double> counts();

private:
    struct State;
    explicit BayesNet(Owned<State> state);

    Owned<State> state_;
};

}  // namespace wend
