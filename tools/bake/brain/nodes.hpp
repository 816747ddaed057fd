#pragma once

#include <wend/base/function_ref.hpp>

#include "terms.hpp"

/// From the nodes of a document to those of the table. Each function adds one node, with its descendants.
namespace wend::bake::brain {

/// Adds a node, and under it whatever `add_children(const Scope&)` adds.
BrainNodeId add_parent(Script& script, const baked::BrainNode& node, Scope scope, auto add_children) {
    const BrainNodeId id = script.open(node, scope);
    ++scope.depth;
    add_children(scope);
    script.close(id);
    return id;
}

/// A statement in quotes, a list for a sequence, or an object.
void add_node(Script& script, const JsonValue& node, Scope scope);
/// An object. An option keeps the name for itself, and gives none.
void add_node(Script& script, Fields& node, std::string_view name, const Scope& scope);
/// Each of the nodes listed at `key`, of which there must be some.
void add_nodes(Script& script, Fields& owner, std::string_view key, const Scope& scope);
/// Stands in for one that has an error.
void add_placeholder(Script& script, const Scope& scope);

/// Reads the attributes that wrap a node, such as "timeout", and calls `add_core` within them.
void add_wrapped(Script& script, Fields& node, const Scope& scope, FunctionRef<void(const Scope&)> add_core);
std::span<const baked::Handler> read_handlers(Script& script, Fields& owner, Scope scope);

/// `kind` is "random", "best" or "goals".
void add_choice(Script& script, Fields& node, std::string_view kind, std::string_view label, const Scope& scope);
void add_machine(Script& script, Fields& node, std::string_view label, const Scope& scope);
/// `kind` is "htn" or "goap".
void add_planner(Script& script, Fields& node, std::string_view kind, std::string_view label, const Scope& scope);
void add_part(Script& script, const Expression& call, const Scope& scope);
/// Checks a part that nothing uses, as though its parameters were keys.
void rehearse_part(Script& script, std::string_view name);

/// Reads the "name", "type" and "start" of a key, or those of an order's parameter with "default" for `start`.
baked::BrainKey read_key(Script& script, Fields& key, std::string_view start, const Scope& scope);
/// The "name", which must be there.
std::string_view read_name(Script& script, Fields& owner);
/// Reports a word that is bound already.
void bind_word(Script& script, Bindings& bindings, std::string_view word, const Binding& binding, const Scope& scope);

inline Scope at_line(Scope scope, int line) {
    scope.line = line;
    return scope;
}

}  // namespace wend::bake::brain
