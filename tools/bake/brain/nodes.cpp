#include "nodes.hpp"

#include <fmt/format.h>

#include <wend/source/describe.hpp>

namespace wend::bake::brain {
namespace {

using baked::Mode;
using baked::NodeKind;

constexpr std::array<std::string_view, 13> node_kinds{"do",      "if",   "sequence", "selector", "parallel",
                                                      "random",  "best", "goals",    "goal",     "machine",
                                                      "control", "htn",  "goap"};

void add_statement(Script& script, const JsonValue& text, std::string_view name, Scope scope) {
    using Form = Expression::Form;
    const std::optional<Expression> statement = parse(script, text, scope);
    if (!statement) return add_placeholder(script, scope);

    const bool is_bare = statement->form == Form::word && !script.find(statement->text, scope);
    const bool names_something = is_bare || statement->form == Form::call;
    if (names_something && script.parts.contains(statement->text)) return add_part(script, *statement, scope);

    baked::BrainNode node{.label = name.empty() ? scope.text : name};
    if (names_something && (!is_built_in(*statement) || script.vocabulary.find(statement->text))) {
        node.kind = NodeKind::call;
        node.term = compile_call(script, *statement, false, scope);
    } else if (statement->form == Form::assignment || statement->form == Form::series) {
        node.kind = NodeKind::effect;
        node.term = compile_effect(script, *statement, scope);
    } else {
        node.term = compile_value(script, *statement, ValueType::flag, scope);
    }
    script.open(node, scope);
}

Mode read_mode(Fields& node, bool can_remember) {
    const auto mode = can_remember ? node.choice("mode", {"plain", "reactive", "memory"})
                                   : node.choice("mode", {"plain", "reactive"});
    return static_cast<Mode>(mode.value_or(0));
}

void add_if(Script& script, Fields& node, std::string_view name, const Scope& scope) {
    const JsonValue& condition = *node.find("if");
    const bool is_node = condition.as<source::JsonObject>() || condition.as<source::JsonList>();
    const auto add_condition = [&](const Scope& where, std::string_view label) {
        if (is_node) return add_node(script, condition, where);
        script.open({.term = value_at(script, &condition, ValueType::flag, where), .label = label},
                    at_line(where, condition.line));
    };
    const std::string text = text_of(condition);
    const JsonValue* const then = node.find("then");
    const JsonValue* const otherwise = node.find("else");
    if (!then) {
        if (otherwise) node.error(otherwise->line, R"(it has "else" and no "then"; add that)");
        return add_condition(scope, name.empty() ? text : name);
    }
    const std::string label = !name.empty() ? std::string{name} : is_node ? "if" : "if " + text;
    add_parent(script, {.kind = NodeKind::branch, .mode = read_mode(node, false), .label = label}, scope,
               [&](const Scope& inner) {
                   add_condition(inner, text);
                   add_node(script, *then, inner);
                   if (otherwise) add_node(script, *otherwise, inner);
               });
}

void add_parallel(Script& script, Fields& node, std::string_view label, const Scope& scope) {
    const auto children = static_cast<double>(node.list("parallel").size());
    const auto count = [&](std::string_view key) {
        const JsonValue* const field = node.find(key);
        if (field && field->as<double>() && *field->as<double>() > children)
            node.reject(*field, source::quote(key), "no more than the number of children");
        return value_at(script, field, ValueType::integer, scope);
    };
    const bool waits = node.flag("wait_for_all").value_or(false);
    const baked::BrainNode parallel{.kind = NodeKind::parallel,
                                    .flag = waits,
                                    .term = waits ? TermId{} : count("successes"),
                                    .other = count("failures"),
                                    .label = label};
    add_parent(script, parallel, scope, [&](const Scope& inner) { add_nodes(script, node, "parallel", inner); });
}

/// A composite goal: its subgoals in turn, begun again when one fails.
void add_goal(Script& script, Fields& node, std::string_view label, const Scope& scope) {
    const JsonValue* const replans = node.find("replans");
    const TermId extra = replans ? value_at(script, replans, ValueType::integer, scope) : script.add_constant(2, scope);
    const TermId attempts =
        join(script, baked::Op::add, ValueType::integer, extra, script.add_constant(1, scope), scope);
    const TermId plan = effect_at(script, node.find("plan"), scope);
    add_parent(script, {.kind = NodeKind::retry, .term = attempts, .label = label}, scope, [&](const Scope& within) {
        add_parent(script, {.kind = NodeKind::sequence, .label = "subgoals"}, within, [&](const Scope& inner) {
            if (plan) script.open({.kind = NodeKind::effect, .term = plan, .label = "plan"}, inner);
            add_nodes(script, node, "goal", inner);
        });
    });
}

void add_control(Script& script, Fields& node, std::string_view name, const Scope& scope) {
    Scope written = scope;
    const std::optional<Expression> call = parse(script, *node.find("control"), written);
    const bool is_call = call && (call->form == Expression::Form::call || call->form == Expression::Form::word);
    if (call && !is_call) node.reject(*node.find("control"), R"("control")", "the call of one of the game's controls");
    const TermId term = is_call ? compile_call(script, *call, true, written) : TermId{};
    add_parent(script, {.kind = NodeKind::control, .term = term, .label = name.empty() ? written.text : name}, scope,
               [&](const Scope& inner) { add_nodes(script, node, "children", inner); });
}

void add_core(Script& script, Fields& node, std::string_view kind, std::string_view name, const Scope& scope) {
    const std::string_view label = name.empty() ? kind : name;
    if (kind == "do") {
        const JsonValue& inner = *node.find(kind);
        if (inner.as<std::string>()) return add_statement(script, inner, name, scope);
        if (!inner.as<source::JsonList>()) return add_node(script, inner, scope);
        add_parent(script, {.kind = NodeKind::sequence, .label = name.empty() ? "sequence" : label}, scope,
                   [&](const Scope& below) { add_nodes(script, node, kind, below); });
    } else if (kind == "sequence" || kind == "selector") {
        const baked::BrainNode composite{.kind = kind == "sequence" ? NodeKind::sequence : NodeKind::selector,
                                         .mode = read_mode(node, true),
                                         .flag = node.flag("yields").value_or(false),
                                         .label = label};
        add_parent(script, composite, scope, [&](const Scope& inner) { add_nodes(script, node, kind, inner); });
    } else if (kind == "if") {
        add_if(script, node, name, scope);
    } else if (kind == "parallel") {
        add_parallel(script, node, label, scope);
    } else if (kind == "goal") {
        add_goal(script, node, label, scope);
    } else if (kind == "machine") {
        add_machine(script, node, label, scope);
    } else if (kind == "htn" || kind == "goap") {
        add_planner(script, node, kind, label, scope);
    } else if (kind == "control") {
        add_control(script, node, name, scope);
    } else {
        add_choice(script, node, kind, label, scope);
    }
}

}  // namespace

void add_placeholder(Script& script, const Scope& scope) {
    script.open({}, scope);
}

void add_node(Script& script, const JsonValue& node, Scope scope) {
    scope.line = node.line;
    if (node.as<std::string>() || node.as<bool>()) return add_statement(script, node, {}, scope);
    if (node.as<source::JsonObject>()) {
        const JsonValue* const name = node.find("name");
        const std::string subject =
            name && name->as<std::string>() ? "node " + source::quote(*name->as<std::string>()) : "a node";
        return script.read(node, subject, scope,
                           [&](Fields& fields) { add_node(script, fields, fields.text("name"), scope); });
    }
    const auto* const list = node.as<source::JsonList>();
    if (!list || list->empty()) {
        script.error(scope,
                     fmt::format("a node is {}; make it a statement in double quotes, a list of nodes or an object",
                                 to_json(node)));
        return add_placeholder(script, scope);
    }
    add_parent(script, {.kind = NodeKind::sequence, .label = "sequence"}, scope, [&](const Scope& inner) {
        for (const JsonValue& child : *list) add_node(script, child, inner);
    });
}

void add_node(Script& script, Fields& node, std::string_view name, const Scope& scope) {
    std::vector<std::string_view> kinds;
    std::ranges::copy_if(node_kinds, std::back_inserter(kinds), [&](std::string_view kind) { return node.find(kind); });
    if (kinds.size() == 1)
        return add_wrapped(script, node, scope,
                           [&](const Scope& inner) { add_core(script, node, kinds.front(), name, inner); });

    node.error(node.line(),
               kinds.empty()
                   ? fmt::format("it is of no kind; give it one of \"{}\"", fmt::join(node_kinds, "\", \""))
                   : fmt::format(R"(it has both "{}" and "{}"; {})", kinds[0], kinds[1],
                                 kinds[0] == "do" && kinds[1] == "if" ? R"(write "when" for "if", or "then" for "do")"
                                                                      : "put one inside the other"));
    add_wrapped(script, node, scope, [&](const Scope& inner) { add_placeholder(script, inner); });
}

void add_nodes(Script& script, Fields& owner, std::string_view key, const Scope& scope) {
    const JsonValue* const field = owner.require(key, R"(["idle"])");
    if (field && field->as<source::JsonList>() && field->as<source::JsonList>()->empty())
        owner.reject(*field, source::quote(key), "a list of one node or more");
    for (const JsonValue& child : owner.list(key)) add_node(script, child, scope);
}

}  // namespace wend::bake::brain
