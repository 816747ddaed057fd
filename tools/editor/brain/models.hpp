#pragma once

#include <wend/baked/internal/models.hpp>

#include "chances.hpp"
#include "graph_commands.hpp"
#include "insight.hpp"

/// Fuzzy engines and Bayesian networks, tried out as they are edited. `brain` is a bake of the element's document.
namespace wend::editor {

/// Null unless the brain has that engine, with as many variables.
const baked::Fuzzy* engine_of(const Element& model, const Brain& brain);

struct FuzzyReading {
    std::vector<double> degrees;    ///< Of each set.
    std::vector<double> strengths;  ///< Of each rule.
    std::vector<double> outputs;
};
FuzzyReading read_fuzzy(const baked::Fuzzy& engine, std::span<const double> inputs);

/// A point of a set's curve that can be dragged. Its y is a degree.
struct SetHandle {
    std::size_t number = 0;  ///< Which of the set's numbers its x gives.
    Vec2 at;
};
std::vector<SetHandle> handles_of(const baked::FuzzySet& set);
/// Corners keep their order. Only those of `points` move up and down.
Edit drag_handle(const BrainView& brain, const Element& variable, const baked::FuzzySet& set, std::size_t number,
                 Vec2 to);
/// Its range, or else enough to show all of its sets.
std::pair<double, double> span_of(const baked::Fuzzy& engine, const baked::FuzzyVariable& variable);

/// The key among the suppositions for an input of an engine, or for evidence.
std::string supposition_for(const Element& variable);

struct Belief {
    std::vector<double> chances;  ///< Of each state. There are none if the evidence is impossible.
    std::optional<std::size_t> given;
};
std::map<Address, Belief> beliefs_in(const Element& network, const Brain& brain, const Suppositions& evidence);
/// As it was baked. It is empty if the brain has no such variable.
ChanceTable chances_of(const Element& variable, const Brain& brain);

}  // namespace wend::editor
