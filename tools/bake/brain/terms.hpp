#pragma once

#include "script.hpp"

/// From expressions to terms, with their types checked. After an error each gives a term that fits anywhere.
namespace wend::bake::brain {

/// What a value of the document says, whether it is an expression in quotes, a number, a flag or a vector.
std::optional<Expression> parse(Script& script, const JsonValue& value, Scope& scope);
/// As it is written.
std::string text_of(const JsonValue& value);

TermId compile_value(Script& script, const Expression& expression, ValueType wanted, const Scope& scope);
TermId compile_effect(Script& script, const Expression& expression, const Scope& scope);
/// A call as a node, which may be of any kind.
TermId compile_call(Script& script, const Expression& call, bool is_control, const Scope& scope);
/// Whether the word or the call is the language's own, such as `time` or `min(a, b)`.
bool is_built_in(const Expression& expression);

/// Each of these gives no term for a field that is missing. An effect may be a list of them.
TermId value_at(Script& script, const JsonValue* field, ValueType wanted, Scope scope);
TermId effect_at(Script& script, const JsonValue* field, Scope scope);

/// If the expression is a constant of that type. It adds no term.
std::optional<Value> constant_of(Script& script, const Expression& expression, ValueType wanted, const Scope& scope);

/// Joins terms that are there by an operator, and passes over those that are not.
TermId join(Script& script, baked::Op op, ValueType type, TermId a, TermId b, const Scope& scope);

}  // namespace wend::bake::brain
