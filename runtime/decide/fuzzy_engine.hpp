#pragma once

#include <optional>
#include <string>

#include <wend/core/random.hpp>
#include <wend/decide/brain.hpp>

namespace wend {

/// One of a brain's fuzzy engines, for a game to ask directly. It owns its scratch memory; use one on each thread.
class FuzzyEngine {
public:
    /// With no name, the brain's only one.
    static Result<FuzzyEngine> of(const Brain& brain, std::string_view name = {}, Memory memory = default_memory());
    FuzzyEngine(FuzzyEngine&&) noexcept;
    FuzzyEngine& operator=(FuzzyEngine&&) noexcept;
    ~FuzzyEngine();

    std::span<const std::string_view> inputs() const;
    std::span<const std::string_view> outputs() const;

    /// A value for each output, until the next call; or none, unless there is one for each input. An output that no
    /// rule fires for has its default, which may be NaN. One whose result is a set gives that set's place, or -1.
    std::span<const double> evaluate(std::span<const double> inputs);
    /// For such an output, the name of the set that the last evaluation chose, which is empty if no rule fired.
    std::optional<std::string_view> choice(std::size_t output) const;
    /// What a `random` result draws from.
    Rng& rng();

    /// Lines for a person: the degree of each set, and the strength of each rule that fired, in the last evaluation.
    std::string explain() const;

private:
    struct State;
    explicit FuzzyEngine(Owned<State> state);

    Owned<State> state_;
};

}  // namespace wend
