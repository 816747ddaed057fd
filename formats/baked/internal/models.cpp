#include "models.hpp"

#include <bitset>

#include "validate.hpp"

namespace wend::baked {
namespace {

bool are_sane(std::span<const double> numbers) {
    return std::ranges::all_of(numbers, [](double number) { return is_sane(number); });
}

void validate(const FuzzyRule& rule, const Fuzzy& engine) {
    require(rule.conclusions.is_within(engine.conclusions.size()) && is_sane(rule.weight) &&
                rule.conjunction <= Conjunction::nilpotent && rule.disjunction <= Disjunction::sum,
            "a rule is out of range");
    std::size_t depth = 0;
    for (const auto& [op, set] : rule.condition) {
        require(op <= FuzzyOp::seldom && set < engine.sets.size(), "a rule has no such set");
        const std::size_t takes = op <= FuzzyOp::any ? 0 : op <= FuzzyOp::either ? 2 : 1;
        require(depth >= takes && depth - takes < deepest_rule, "a rule is out of order");
        depth += 1 - takes;
    }
    require(depth == 1, "a rule is out of order");
}

}  // namespace

std::size_t numbers_of(SetShape shape) {
    constexpr std::array<std::uint8_t, 19> counts{1, 3, 4, 2, 2, 2, 2, 2, 4, 3, 2, 4, 4, 2, 2, 4, 2, 2, 2};
    return counts[static_cast<std::size_t>(shape)];
}

std::uint64_t count_weights(std::size_t inputs, std::span<const Layer> layers) {
    std::uint64_t count = 0;
    for (const Layer& layer : layers) {
        count += std::min<std::uint64_t>((std::exchange(inputs, layer.size) + std::uint64_t{1}) * layer.size,
                                         most_weights + 1);
    }
    return count;
}

void validate(const Fuzzy& engine) {
    require(engine.inputs.size() <= most_model_inputs, "an engine has too many inputs");
    for (const FuzzySet& set : engine.sets) {
        require(set.shape <= SetShape::spike && set.numbers.size() >= numbers_of(set.shape), "a set has no such shape");
        require(are_sane(set.numbers) && are_sane(set.samples) && is_sane(set.height), "a set is out of range");
    }
    for (const auto variables : {engine.inputs, engine.outputs}) {
        for (const FuzzyVariable& variable : variables) {
            require(variable.sets.is_within(engine.sets.size()) && variable.least <= variable.most &&
                        variable.samples <= most_samples && variable.result <= FuzzyResult::random &&
                        variable.aggregation <= Disjunction::sum,
                    "a variable is out of range");
        }
    }
    std::uint64_t work = 0;
    for (const Conclusion& conclusion : engine.conclusions) {
        require(conclusion.output < engine.outputs.size() &&
                    engine.outputs[conclusion.output].sets.has(conclusion.set) &&
                    conclusion.implication <= Conjunction::nilpotent,
                "a rule concludes nothing");
        const FuzzySet& set = engine.sets[conclusion.set];
        require(std::uint64_t{set.first_sample} + set.samples.size() <= engine.outputs[conclusion.output].samples,
                "a set overruns its output");
        work += set.samples.size();
    }
    require(work <= most_fuzzy_work, "an engine is too large");
    std::uint64_t concluded = 0;
    for (const FuzzyRule& rule : engine.rules) {
        validate(rule, engine);
        concluded += rule.conclusions.count;
    }
    require(concluded <= engine.conclusions.size(), "rules share their conclusions");
}

void validate(const Bayes& network) {
    const std::size_t count = network.variables.size();
    require(count <= most_bayes_variables && network.order.size() == count, "a network is too large");
    std::bitset<most_bayes_variables> is_eliminated;
    for (const std::uint32_t variable : network.order) {
        require(variable < count && !is_eliminated[variable], "a network's order misses a variable");
        is_eliminated[variable] = true;
    }
    for (const BayesVariable& variable : network.variables) {
        require(!variable.states.empty() && variable.states.size() <= most_bayes_states && variable.prior >= 0 &&
                    is_sane(variable.prior),
                "a variable is out of range");
        std::uint64_t size = variable.states.size();
        for (const std::uint32_t parent : variable.parents) {
            require(parent < count && &network.variables[parent] != &variable && size <= most_bayes_work &&
                        std::ranges::count(variable.parents, parent) == 1 && variable.parents.size() < most_axes,
                    "a variable has no such parent");
            size *= network.variables[parent].states.size();
        }
        require(size == variable.table.size() &&
                    std::ranges::all_of(variable.table, [](double p) { return p >= 0 && p <= 1; }),
                "a table does not fit its variable");
    }
}

void validate(const Neural& network) {
    require(network.inputs.size() <= most_model_inputs && !network.layers.empty() &&
                network.layers.back().size == network.outputs.size(),
            "a network does not fit its outputs");
    for (const Layer& layer : network.layers)
        require(layer.size > 0 && layer.activation <= Activation::linear, "a layer is of no such kind");
    require(network.weights.size() <= most_weights &&
                network.weights.size() == count_weights(network.inputs.size(), network.layers) &&
                are_sane(network.weights),
            "a network does not fit its weights");
}

}  // namespace wend::baked
