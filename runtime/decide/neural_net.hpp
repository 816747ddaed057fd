#pragma once

#include <vector>

#include <wend/decide/brain.hpp>

namespace wend {

namespace baked {
struct Neural;
}

/// One of a brain's neural networks, for a game to ask directly, with its own copy of the weights. Use one on each
/// thread.
class NeuralNet {
public:
    /// With no name, the brain's only one.
    static Result<NeuralNet> of(const Brain& brain, std::string_view name = {}, Memory memory = default_memory());

    std::span<const std::string_view> inputs() const;
    std::span<const std::string_view> outputs() const;
    /// For each neuron in turn: one for each of the layer before, and then its bias.
    std::span<double> weights() { return weights_; }

    /// A value for each output, until the next call; or none, unless there is one for each input.
    std::span<const double> evaluate(std::span<const double> inputs);

private:
    NeuralNet(Brain brain, const baked::Neural& network, Memory memory);

    Brain brain_;
    const baked::Neural* network_;
    std::pmr::vector<double> weights_;
    std::pmr::vector<double> scratch_;
};

}  // namespace wend
