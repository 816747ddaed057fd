#include "models.hpp"

#include <wend/baked/internal/brain.hpp>
#include <wend/decide/bayes_net.hpp>
#include <wend/decide/internal/judge/fuzzy_work.hpp>
#include <wend/editor/json/numbers.hpp>

namespace wend::editor {
namespace {

using baked::SetShape;

/// Its second number is a distance from its first.
bool has_width(SetShape shape) {
    return shape == SetShape::gaussian || shape == SetShape::cosine || shape == SetShape::spike ||
           shape == SetShape::bell;
}

bool has_ordered_corners(SetShape shape) {
    return shape == SetShape::triangle || shape == SetShape::trapezoid || shape == SetShape::rectangle ||
           shape == SetShape::pi_shape || shape == SetShape::s_shape || shape == SetShape::z_shape ||
           shape == SetShape::points;
}

}  // namespace

const baked::Fuzzy* engine_of(const Element& model, const Brain& brain) {
    const std::span<const baked::Fuzzy> all = brain.baked().fuzzy;
    const auto found = std::ranges::find(all, model.name(), &baked::Fuzzy::name);
    return found != all.end() && found->inputs.size() + found->outputs.size() == model.children.size() ? &*found
                                                                                                       : nullptr;
}

FuzzyReading read_fuzzy(const baked::Fuzzy& engine, std::span<const double> inputs) {
    std::vector<double> scratch(decide::FuzzyWork::scratch_size(engine));
    std::vector<double> memory(decide::FuzzyWork::memory_size(engine));
    decide::FuzzyWork work{engine, scratch, memory};
    work.fire(inputs);
    FuzzyReading reading;
    Rng rng;
    for (std::uint32_t i = 0; i < engine.outputs.size(); ++i) reading.outputs.push_back(work.value(i, rng));
    for (std::uint32_t i = 0; i < engine.sets.size(); ++i) reading.degrees.push_back(work.degree(i));
    for (std::size_t i = 0; i < engine.rules.size(); ++i) reading.strengths.push_back(work.strength(i));
    return reading;
}

std::vector<SetHandle> handles_of(const baked::FuzzySet& set) {
    std::vector<SetHandle> handles;
    const auto add = [&](std::initializer_list<double> degrees, std::size_t stride = 1) {
        for (const double degree : degrees) {
            const std::size_t number = handles.size() * stride;
            handles.push_back({number, {set.numbers[number], degree * set.height}});
        }
    };
    switch (set.shape) {
        case SetShape::points:
            while (2 * handles.size() + 1 < set.numbers.size()) add({set.numbers[2 * handles.size() + 1]}, 2);
            break;
        case SetShape::triangle: add({0, 1, 0}); break;
        case SetShape::trapezoid:
        case SetShape::pi_shape: add({0, 1, 1, 0}); break;
        case SetShape::rectangle: add({1, 1}); break;
        case SetShape::ramp:
        case SetShape::s_shape: add({0, 1}); break;
        case SetShape::z_shape: add({1, 0}); break;
        case SetShape::concave: add({0.5, 1}); break;
        case SetShape::sigmoid: add({0.5}); break;
        case SetShape::gaussian_product: add({1, 1}, 2); break;
        case SetShape::sigmoid_difference:
        case SetShape::sigmoid_product: add({0.5, 0.5}, 3); break;
        default: add({1});
    }
    if (has_width(set.shape)) handles.push_back({1, {set.numbers[0] + set.numbers[1], set.height / 2}});
    std::erase_if(handles, [](const SetHandle& handle) { return !is_finite(handle.at); });
    return handles;
}

Edit drag_handle(const BrainView& brain, const Element& variable, const baked::FuzzySet& set, std::size_t number,
                 Vec2 to) {
    const Json& old = variable.json["sets"][set.name];
    const std::size_t stride = set.shape == SetShape::points ? 2 : 1;
    double x = has_width(set.shape) && number == 1 ? std::abs(to.x - set.numbers[0]) : to.x;
    if (has_ordered_corners(set.shape) && number >= stride) x = std::max(x, set.numbers[number - stride]);
    if (has_ordered_corners(set.shape) && number + stride < set.numbers.size())
        x = std::min(x, set.numbers[number + stride]);
    Json moved = old.is_list() ? old.with(Address{} / (number + 1), tidy(x)) : tidy(x);
    if (stride == 2) moved = moved.with(Address{} / (number + 2), tidy(std::clamp(to.y, 0.0, 1.0)));
    return {"Reshape " + std::string{set.name},
            variable.is_locked || !old ? brain.root() : brain.root().with(variable.address / "sets" / set.name, moved)};
}

std::pair<double, double> span_of(const baked::Fuzzy& engine, const baked::FuzzyVariable& variable) {
    constexpr double boundless = 1e29;  // as the bake has one that is given no range
    if (variable.most - variable.least < boundless && variable.most > variable.least)
        return {variable.least, variable.most};
    Box all;
    for (const baked::FuzzySet& set : variable.sets.of(engine.sets)) {
        for (const SetHandle& handle : handles_of(set)) all.add(handle.at);
    }
    if (all.empty()) return {0, 1};
    const double margin = all.size().x > 0 ? all.size().x / 8 : 1;
    return {all.min.x - margin, all.max.x + margin};
}

std::string supposition_for(const Element& variable) {
    return std::string{variable.parent->name()} + '.' + std::string{variable.name()};
}

std::map<Address, Belief> beliefs_in(const Element& network, const Brain& brain, const Suppositions& evidence) {
    std::map<Address, Belief> beliefs;
    Result<BayesNet> net = BayesNet::of(brain, network.name());
    if (!net) return beliefs;
    std::vector<Evidence> given;
    for (const Element* variable : network.children) {
        const auto state = evidence.find(supposition_for(*variable));
        const Result<Evidence> one = state == evidence.end() ? Error{} : net->evidence(variable->name(), state->second);
        if (one) beliefs[variable->address].given = given.emplace_back(*one).state;
    }
    for (const Element* variable : network.children) {
        const std::span<const double> chances =
            net->ask(net->variable(variable->name()).value_or(VariableId{}), given).probabilities;
        beliefs[variable->address].chances.assign(chances.begin(), chances.end());
    }
    return beliefs;
}

ChanceTable chances_of(const Element& variable, const Brain& brain) {
    ChanceTable table;
    for (const baked::Bayes& network : brain.baked().bayes) {
        const auto found = std::ranges::find(network.variables, variable.name(), &baked::BayesVariable::name);
        if (network.name != variable.parent->name() || found == network.variables.end()) continue;
        for (std::span<const double> rest = found->table; !rest.empty(); rest = rest.subspan(found->states.size()))
            table.emplace_back(rest.begin(), rest.begin() + std::ssize(found->states));
    }
    return table;
}

}  // namespace wend::editor
