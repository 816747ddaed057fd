#include "fuzzy_engine.hpp"

#include <wend/baked/internal/brain.hpp>

#include "internal/judge/find_named.hpp"
#include "internal/judge/fuzzy_work.hpp"

namespace wend {

using decide::FuzzyWork;

struct FuzzyEngine::State {
    State(Brain owner, const baked::Fuzzy& tables, Memory from)
        : brain{std::move(owner)}, engine{tables}, memory{from} {
        for (const auto variables : {engine.inputs, engine.outputs}) {
            for (const baked::FuzzyVariable& variable : variables) names.push_back(variable.name);
        }
    }

    Brain brain;
    const baked::Fuzzy& engine;
    Memory memory;
    std::pmr::vector<std::string_view> names{memory};
    std::pmr::vector<double> scratch = std::pmr::vector<double>(FuzzyWork::scratch_size(engine), memory);
    std::pmr::vector<double> previous = std::pmr::vector<double>(FuzzyWork::memory_size(engine), memory);
    std::pmr::vector<double> results = std::pmr::vector<double>(engine.outputs.size(), -1, memory);
    FuzzyWork work{engine, scratch, previous};
    Rng rng;
};

Result<FuzzyEngine> FuzzyEngine::of(const Brain& brain, std::string_view name, Memory memory) {
    const auto found = decide::find_model(brain.baked().fuzzy, "fuzzy engine", name);
    if (!found) return found.error();
    return FuzzyEngine{make_owned<State>(memory, brain, brain.baked().fuzzy[*found], memory)};
}

FuzzyEngine::FuzzyEngine(Owned<State> state) : state_{std::move(state)} {}
FuzzyEngine::FuzzyEngine(FuzzyEngine&&) noexcept = default;
FuzzyEngine& FuzzyEngine::operator=(FuzzyEngine&&) noexcept = default;
FuzzyEngine::~FuzzyEngine() = default;

// clang-format off
std::span<const std::string_view> FuzzyEngine::inputs() const { return std::span{state_->names}.first(state_->engine.inputs.size()); }
std::span<const std::string_view> FuzzyEngine::outputs() const { return std::span{state_->names}.last(state_->engine.outputs.size()); }
Rng& FuzzyEngine::rng() { return state_->rng; }
// clang-format on

std::span<const double> FuzzyEngine::evaluate(std::span<const double> inputs) {
    State& state = *state_;
    if (inputs.size() != state.engine.inputs.size()) return {};
    state.work.fire(inputs);
    for (std::uint32_t i = 0; i < state.results.size(); ++i) state.results[i] = state.work.value(i, state.rng);
    return state.results;
}

std::optional<std::string_view> FuzzyEngine::choice(std::size_t output) const {
    const baked::Fuzzy& engine = state_->engine;
    if (output >= engine.outputs.size() || engine.outputs[output].result < baked::FuzzyResult::strongest)
        return std::nullopt;
    if (state_->results[output] < 0) return std::string_view{};
    return engine.sets[engine.outputs[output].sets.first + static_cast<std::size_t>(state_->results[output])].name;
}

std::string FuzzyEngine::explain() const {
    const baked::Fuzzy& engine = state_->engine;
    std::string text;
    const auto list_degrees = [&](std::span<const baked::FuzzyVariable> variables) {
        for (const baked::FuzzyVariable& variable : variables) {
            text.append(variable.name) += ':';
            for (std::uint32_t set = variable.sets.first; set < variable.sets.end(); ++set) {
                text.append(set == variable.sets.first ? " " : ", ").append(engine.sets[set].name).append(" ") +=
                    decide::rounded_text(state_->work.degree(set));
            }
            text += '\n';
        }
    };
    list_degrees(engine.inputs);
    for (std::size_t i = 0; i < engine.rules.size(); ++i) {
        if (state_->work.strength(i) < 1e-6) continue;
        text.append("  ")
            .append(decide::rounded_text(state_->work.strength(i)))
            .append(": ")
            .append(engine.rules[i].text) += '\n';
    }
    list_degrees(engine.outputs);
    return text;
}

}  // namespace wend
