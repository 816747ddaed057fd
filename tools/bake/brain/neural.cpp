#include <fmt/core.h>

#include <wend/core/random.hpp>

#include "models.hpp"

namespace wend::bake::brain {
namespace {

baked::Activation read_activation(Fields& owner, baked::Activation otherwise) {
    const auto place = owner.choice("activation", {"tanh", "sigmoid", "step", "relu", "linear"});
    return place ? static_cast<baked::Activation>(*place) : otherwise;
}

/// Each hidden layer is a size, or an object with a size and an activation.
std::vector<baked::Layer> read_layers(Script& script, Fields& network, std::size_t outputs, const Scope& scope) {
    const baked::Activation usual = read_activation(network, baked::Activation::tanh);
    std::vector<baked::Layer> layers;
    for (const JsonValue& item : network.list("hidden")) {
        const JsonValue whole =
            item.as<double>() ? JsonValue{source::JsonObject{{"size", item, item.line}}, item.line} : item;
        script.read(whole, "a layer", scope, [&](Fields& layer) {
            layer.require("size", "8");
            layers.push_back({read_count(layer, "size", 1, 1, baked::most_weights), read_activation(layer, usual)});
        });
    }
    layers.push_back({static_cast<std::uint32_t>(outputs), usual});
    return layers;
}

std::vector<double> read_weights(Fields& network, std::size_t count) {
    Rng rng{read_count(network, "seed", 0, 0, no_index)};
    std::vector<double> weights(count);
    const std::span<const JsonValue> given = network.list("weights");
    if (!network.find("weights")) {
        for (double& weight : weights) weight = 2 * rng.unit() - 1;
    } else if (given.size() != count) {
        network.error(
            network.find("weights")->line,
            fmt::format(
                "it has {} weights, and its layers need {}; give each neuron one for each input and then a bias",
                given.size(), count));
    }
    for (std::size_t i = 0; i < count && given.size() == count; ++i) {
        const double* const weight = given[i].as<double>();
        if (weight && std::abs(*weight) <= 1e30) {
            weights[i] = *weight;
        } else {
            network.reject(given[i], "a weight", "a number within 1e30");
        }
    }
    return weights;
}

}  // namespace

void add_neural(Script& script, Fields& network, ModelInfo& info, const Scope& scope) {
    for (const std::string_view key : {"inputs", "outputs"}) network.require(key, R"(["speed"])");
    const std::vector<std::string_view> inputs = read_distinct(script, network, "inputs", "input");
    const std::vector<std::string_view> outputs = read_distinct(script, network, "outputs", "output");
    if (network.find("outputs") && outputs.empty()) network.error(network.line(), "it has no outputs; name one");
    if (inputs.size() > baked::most_model_inputs)
        network.error(network.line(), fmt::format("it has more than {} inputs; remove some", baked::most_model_inputs));
    const std::vector<baked::Layer> layers = read_layers(script, network, outputs.size(), scope);
    const std::uint64_t count = baked::count_weights(inputs.size(), layers);
    if (count > baked::most_weights)
        script.past_limit(scope,
                          fmt::format("the network has over {} weights; make its layers smaller", baked::most_weights));

    for (const std::string_view input : inputs) info.inputs.push_back({input});
    for (std::uint32_t i = 0; i < outputs.size(); ++i) {
        offer_call(script, info, outputs[i],
                   {baked::Query::neural_output, static_cast<std::uint32_t>(script.neural.size()), i},
                   ValueType::number);
    }
    script.neural.push_back({info.name, script.store.keep(inputs), script.store.keep(outputs),
                             script.store.keep(layers),
                             script.store.keep(read_weights(network, static_cast<std::size_t>(count)))});
}

}  // namespace wend::bake::brain
