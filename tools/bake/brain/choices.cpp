#include <fmt/core.h>

#include <wend/source/describe.hpp>

#include "nodes.hpp"

namespace wend::bake::brain {
namespace {

/// The key `bias.NAME`, which a game sets to give a thinker its personality. Goals of one name share one.
TermId bias_of(Script& script, Fields& goal, std::string_view name, const Scope& scope) {
    const double start = goal.number("bias").value_or(1);
    if (name.empty()) return script.add_constant(start, scope);
    const std::string word = fmt::format("bias.{}", name);
    if (!script.outer.contains(word))
        script.outer[word] = {script.add_key({word, ValueType::number, false, start}, scope)};
    return script.add_term({baked::Op::key, ValueType::number, script.outer[word].key.index}, scope);
}

void add_option(Script& script, const JsonValue& item, std::string_view kind, const Scope& scope) {
    const auto usual_rest = [&] { return kind == "goals" ? script.add_constant(1, scope) : TermId{}; };
    if (!item.as<source::JsonObject>()) {
        const std::string label = item.as<std::string>() ? text_of(item) : "option";
        add_parent(script, {.kind = baked::NodeKind::option, .other = usual_rest(), .label = label}, scope,
                   [&](const Scope& inner) { add_node(script, item, inner); });
        return;
    }
    script.read(item, kind == "goals" ? "a goal" : "an option", scope, [&](Fields& option) {
        const std::string name = option.text("name");
        TermId score = value_at(script, option.find(kind == "random" ? "weight" : "score"), ValueType::number, scope);
        if (score && kind == "goals")
            score = join(script, baked::Op::multiply, ValueType::number, score, bias_of(script, option, name, scope),
                         scope);
        const JsonValue* const rest = option.find("rest");
        const JsonValue* const statement = option.find("do");
        const std::string label = !name.empty()                               ? name
                                  : statement && statement->as<std::string>() ? text_of(*statement)
                                                                              : "option";
        add_parent(script,
                   {.kind = baked::NodeKind::option,
                    .term = score,
                    .other = rest ? value_at(script, rest, ValueType::number, scope) : usual_rest(),
                    .label = label},
                   scope, [&](const Scope& inner) { add_node(script, option, {}, inner); });
    });
}

}  // namespace

void add_choice(Script& script, Fields& node, std::string_view kind, std::string_view label, const Scope& scope) {
    baked::BrainNode choice{.kind = kind == "random" ? baked::NodeKind::random : baked::NodeKind::best,
                            .flag = kind == "goals",
                            .label = label};
    if (kind == "random") {
        const JsonValue* const learn = node.find("learn");
        choice.term = learn && learn->as<bool>() ? script.add_constant(*learn->as<bool>() ? 0.2 : 0, scope)
                                                 : value_at(script, learn, ValueType::number, scope);
    } else {
        choice.mode =
            static_cast<baked::Mode>(node.choice("mode", {"plain", "reactive"}).value_or(kind == "goals" ? 1 : 0));
        const JsonValue* const inertia = node.find("inertia");
        choice.term = inertia || kind == "best" ? value_at(script, inertia, ValueType::number, scope)
                                                : script.add_constant(0.1, scope);
    }
    const std::span<const JsonValue> options = node.list(kind);
    if (node.find(kind)->as<source::JsonList>() && (options.empty() || options.size() > baked::most_options)) {
        node.reject(*node.find(kind), source::quote(kind), fmt::format("a list of 1 to {} nodes", baked::most_options));
    }
    add_parent(script, choice, scope, [&](const Scope& inner) {
        for (const JsonValue& option : options) add_option(script, option, kind, at_line(inner, option.line));
    });
}

}  // namespace wend::bake::brain
