#include "feed_forward.hpp"

#include <utility>

#include <wend/base/maths.hpp>

namespace wend::decide {
namespace {

double activated(baked::Activation activation, double x) {
    if (std::isnan(x)) x = 0;
    switch (activation) {
        case baked::Activation::tanh: return 1 - 2 / (1 + exponential(2 * x));
        case baked::Activation::sigmoid: return 1 / (1 + exponential(-x));
        case baked::Activation::step: return x > 0 ? 1 : 0;
        case baked::Activation::relu: return std::max(x, 0.0);
        default: return x;
    }
}

}  // namespace

std::size_t scratch_size(const baked::Neural& network) {
    std::size_t neurons = 0;
    for (const baked::Layer& layer : network.layers) neurons += layer.size;
    return neurons;
}

std::span<const double> feed_forward(const baked::Neural& network, std::span<const double> weights,
                                     std::span<const double> inputs, std::span<double> scratch) {
    auto weight = weights.begin();
    for (const auto& [size, activation] : network.layers) {
        const std::span<double> neurons = std::exchange(scratch, scratch.subspan(size)).first(size);
        for (double& neuron : neurons) {
            double sum = 0;
            for (const double input : inputs) sum += input * *weight++;
            neuron = activated(activation, sum + *weight++);
        }
        inputs = neurons;
    }
    return inputs;
}

}  // namespace wend::decide
