#include <fmt/format.h>

#include <wend/base/internal/spelling.hpp>
#include <wend/decide/bayes_net.hpp>
#include <wend/decide/fuzzy_engine.hpp>
#include <wend/decide/neural_net.hpp>
#include <wend/source/describe.hpp>
#include <wend/source/expression.hpp>

#include "json_line.hpp"
#include "number_table.hpp"
#include "output.hpp"
#include "trial.hpp"
#include "words.hpp"

namespace wend::cli {
namespace {

std::vector<double> inputs_from_settings(const Trial& trial, std::span<const std::string_view> inputs) {
    std::vector<std::optional<double>> given(inputs.size());
    for (const auto& [name, text] : trial.settings) {
        const auto input = std::ranges::find(inputs, name);
        if (input == inputs.end())
            fail(trial.file, fmt::format("there is no input {}; {}", source::quote(name), suggest_name(name, inputs)));
        const std::optional<Value> value = source::read_loosely(text);
        if (!value || value->type == ValueType::vector)
            fail(trial.file,
                 fmt::format("the input {} is {}; make it a number", source::quote(name), source::quote(text)));
        given[static_cast<std::size_t>(input - inputs.begin())] = value->number();
    }
    std::vector<double> row;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        if (!given[i])
            fail(trial.file,
                 fmt::format("the input {0} is missing; give it with --set {0}=VALUE, or give a --table", inputs[i]));
        row.push_back(*given[i]);
    }
    return row;
}

/// `choice(output)` is the name that stands for an output's number, if one does.
void tabulate(auto& model, const Trial& trial, auto choice) {
    const std::span<const std::string_view> inputs = model.inputs();
    const std::span<const std::string_view> outputs = model.outputs();
    const auto rows = trial.table ? read_number_table(*trial.table, inputs)
                                  : std::vector<std::vector<double>>{inputs_from_settings(trial, inputs)};
    if (trial.table && !trial.as_json)
        print(printable(
                  fmt::format("{}{}{}", fmt::join(inputs, " "), inputs.empty() ? "" : " ", fmt::join(outputs, " "))) +
              '\n');
    for (const std::vector<double>& row : rows) {
        const std::span<const double> results = model.evaluate(row);
        if (trial.as_json) {
            JsonLine json;
            for (std::size_t i = 0; i < inputs.size(); ++i) json.key(inputs[i]).value(row[i]);
            for (std::size_t i = 0; i < outputs.size(); ++i)
                choice(i) ? json.key(outputs[i]).value(*choice(i)) : json.key(outputs[i]).value(results[i]);
            json.print();
            continue;
        }
        std::vector<std::string> cells;
        for (std::size_t i = 0; trial.table && i < row.size(); ++i) cells.push_back(fmt::format("{:.9f}", row[i]));
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            const std::string value = choice(i)     ? std::string{choice(i)->empty() ? "''" : *choice(i)}
                                      : trial.table ? fmt::format("{:.9f}", results[i])
                                                    : fmt::format("{:.6g}", results[i]);
            cells.push_back(printable(trial.table ? value : fmt::format("{} = {}", outputs[i], value)));
        }
        print(fmt::format("{}\n", fmt::join(cells, trial.table ? " " : "\n")));
    }
}

template <class T>
T found_or_fail(Result<T> result, const Trial& trial) {
    if (!result) fail(trial.file, result.error().message);
    return *std::move(result);
}

}  // namespace

void evaluate_fuzzy(const Brain& brain, const Trial& trial) {
    FuzzyEngine engine = found_or_fail(FuzzyEngine::of(brain, trial.name), trial);
    tabulate(engine, trial, [&](std::size_t output) { return engine.choice(output); });
    if (!trial.table && !trial.as_json) print('\n' + engine.explain());
}

void evaluate_neural(const Brain& brain, const Trial& trial) {
    NeuralNet network = found_or_fail(NeuralNet::of(brain, trial.name), trial);
    tabulate(network, trial, [](std::size_t) { return std::optional<std::string_view>{}; });
}

void evaluate_bayes(const Brain& brain, const Trial& trial) {
    BayesNet network = found_or_fail(BayesNet::of(brain, trial.name), trial);
    std::vector<Evidence> evidence;
    evidence.reserve(trial.given.size());
    for (const auto& [variable, state] : trial.given)
        evidence.push_back(found_or_fail(network.evidence(variable, state), trial));
    std::vector<VariableId> asked;
    for (const std::string& name : trial.asked) {
        if (const VariableId variable = found_or_fail(network.variable(name), trial);
            std::ranges::count(asked, variable) == 0)
            asked.push_back(variable);
    }
    for (std::size_t i = 0; trial.asked.empty() && i < network.size(); ++i) asked.emplace_back(i);

    // The shortest start of the evidence that is impossible ends with what is to blame.
    std::string before;
    for (std::size_t count = 1; count <= evidence.size() && !network.ask(VariableId{0}, evidence); ++count) {
        const std::string last = trial.given[count - 1].name + '=' + trial.given[count - 1].value;
        if (!network.ask(VariableId{0}, std::span{evidence}.first(count))) {
            fail(trial.file,
                 fmt::format("the evidence is impossible: {} has a probability of 0{}; change it", last, before));
        }
        before += (before.empty() ? " given " : ", ") + last;
    }

    JsonLine json;
    for (const VariableId variable : asked) {
        const std::span<const std::string_view> states = network.states(variable);
        const std::span<const double> posterior = network.ask(variable, evidence).probabilities;
        std::string line = fmt::format("{}:", network.name(variable));
        json.key(network.name(variable)).object([&] {
            for (std::size_t i = 0; i < posterior.size(); ++i) {
                json.key(states[i]).value(posterior[i]);
                line += fmt::format("{} {} {:.6g}", i == 0 ? "" : ",", states[i], posterior[i]);
            }
        });
        if (!trial.as_json) print(printable(line) + '\n');
    }
    if (trial.as_json) json.print();
}

}  // namespace wend::cli
