#include "neural_net.hpp"

#include <wend/baked/internal/brain.hpp>

#include "internal/judge/feed_forward.hpp"
#include "internal/judge/find_named.hpp"

namespace wend {

Result<NeuralNet> NeuralNet::of(const Brain& brain, std::string_view name, Memory memory) {
    const auto found = decide::find_model(brain.baked().neural, "neural network", name);
    if (!found) return found.error();
    return NeuralNet{brain, brain.baked().neural[*found], memory};
}

NeuralNet::NeuralNet(Brain brain, const baked::Neural& network, Memory memory)
    : brain_{std::move(brain)},
      network_{&network},
      weights_(network.weights.begin(), network.weights.end(), memory),
      scratch_(decide::scratch_size(network), memory) {}

std::span<const std::string_view> NeuralNet::inputs() const {
    return network_->inputs;
}

std::span<const std::string_view> NeuralNet::outputs() const {
    return network_->outputs;
}

std::span<const double> NeuralNet::evaluate(std::span<const double> inputs) {
    if (inputs.size() != network_->inputs.size()) return {};
    return decide::feed_forward(*network_, weights_, inputs, scratch_);
}

}  // namespace wend
