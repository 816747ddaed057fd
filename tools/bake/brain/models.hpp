#pragma once

#include "nodes.hpp"

/// Fuzzy engines, Bayesian networks and neural networks, and the calls by which expressions ask them.
namespace wend::bake::brain {

void declare_models(Script& script, Fields& top, const Scope& scope);

/// Each adds the model to the script's, fills in the inputs of `info`, and offers its calls.
void add_fuzzy(Script& script, Fields& engine, ModelInfo& info, const Scope& scope);
void add_bayes(Script& script, Fields& network, ModelInfo& info, const Scope& scope);
void add_neural(Script& script, Fields& network, ModelInfo& info, const Scope& scope);

/// Lets expressions call MODEL.`what`, unless something has that name already.
void offer_call(Script& script, const ModelInfo& info, std::string_view what, const baked::ModelUse& use,
                ValueType gives);

TermId compile_model_call(Script& script, const Expression& call, const ModelCall& called, const Scope& scope);

/// Reads the text of a rule, and adds its conclusions to the engine's. On an error it gives what is wrong.
std::string parse_rule(std::string_view text, const baked::Fuzzy& engine, baked::FuzzyRule& rule,
                       std::vector<baked::Conclusion>& conclusions, baked::Store& store);

/// The names in a list, which must differ. They are kept in the script's store.
std::vector<std::string_view> read_distinct(Script& script, Fields& owner, std::string_view key, std::string_view noun);
/// A whole number from `least` to `most`.
std::uint32_t read_count(Fields& owner, std::string_view key, std::uint32_t otherwise, std::size_t least,
                         std::size_t most);

}  // namespace wend::bake::brain
