#include "bake_brain.hpp"

#include <fmt/core.h>

#include <wend/act/troupe.hpp>
#include <wend/source/describe.hpp>

#include "models.hpp"

namespace wend::bake {
namespace brain {
namespace {

double read_amount(Fields& top, std::string_view key, double most) {
    const double amount = top.number(key).value_or(0);
    if (amount < 0 || amount > most) top.reject(*top.find(key), source::quote(key), fmt::format("from 0 to {}", most));
    return amount;
}

void declare_keys(Script& script, Fields& top, const Scope& scope) {
    top.each("keys", "key", [&](Fields& fields) {
        const Scope here = at_line(scope, fields.line());
        baked::BrainKey key = read_key(script, fields, "start", here);
        key.is_shared = fields.flag("shared").value_or(false);
        bind_word(script, script.outer, key.name, {script.add_key(key, here)}, here);
        return true;
    });
}

void declare_parts(Script& script, Fields& top, const Scope& scope) {
    for (const JsonValue& part : top.list("parts")) {
        const JsonValue* const name = part.find("name");
        if (!name || !name->as<std::string>()) {
            script.error(at_line(scope, part.line), R"(a part has no name; write it as {"name": "search", "do": ...})");
        } else if (!script.parts.try_emplace(*name->as<std::string>(), &part).second) {
            script.error(at_line(scope, part.line),
                         fmt::format("two parts are named {}; rename one", source::quote(*name->as<std::string>())));
        }
    }
}

baked::BrainOrder add_order(Script& script, Fields& fields, Scope scope) {
    baked::BrainOrder order{.name = read_name(script, fields), .root = BrainNodeId{script.nodes.size()}};
    script.add_name(order.name, scope);
    Bindings own;
    const std::vector<BrainKeyId> parameters = fields.each("parameters", "parameter", [&](Fields& parameter) {
        baked::BrainKey key = read_key(script, parameter, "default", scope);
        const std::string_view word = key.name;
        const std::string full = fmt::format("{}.{}", order.name, word);
        key.name = full;
        const BrainKeyId id = script.add_key(key, scope);
        bind_word(script, own, word, {id}, at_line(scope, parameter.line()));
        if (!parameter.find("default")) order.required = static_cast<std::uint32_t>(own.size());
        return id;
    });
    if (parameters.size() > baked::most_order_parameters) {
        fields.error(fields.line(),
                     fmt::format("it has more than {} parameters; remove some", baked::most_order_parameters));
    }
    order.parameters = script.store.keep(parameters);
    scope.own = &own;
    if (const JsonValue* const body = fields.require("do", R"("idle")")) add_node(script, *body, scope);
    return order;
}

std::span<const baked::BrainOrder> add_orders(Script& script, Fields& top, const Scope& scope) {
    std::set<std::string_view> names;
    return script.store.keep(top.each("orders", "order", [&](Fields& fields) {
        const baked::BrainOrder order = add_order(script, fields, at_line(scope, fields.line()));
        if (!names.insert(order.name).second)
            fields.error(fields.line(), "another order has the same name; rename one");
        return order;
    }));
}

baked::Brain compile(Script& script) {
    const source::Brain& source = script.source;
    const auto root_file = source.files_of_parts.find("");
    const Scope scope{.file = root_file == source.files_of_parts.end() ? source.file : root_file->second,
                      .line = source.document.line};
    baked::Brain brain;
    script.read(source.document, "the brain", scope, [&](Fields& top) {
        if (!source::is_known_version(top)) return;
        for (const std::string_view elsewhere : {"registry", "layout", "$schema"}) top.find(elsewhere);
        brain.temperament = {read_amount(top, "think_interval", 1e6), read_amount(top, "reaction_delay", 1e6),
                             read_amount(top, "aim_error", 180)};
        declare_keys(script, top, scope);
        declare_parts(script, top, scope);
        declare_models(script, top, scope);
        const JsonValue* const root =
            script.models.empty() ? top.require("root", R"({"selector": ["chase", "patrol"]})") : top.find("root");
        add_node(script, root ? *root : JsonValue{std::string{"idle"}, scope.line}, scope);
        brain.orders = add_orders(script, top, scope);
        brain.handlers = read_handlers(script, top, scope);
        for (const auto& [name, definition] : script.parts) {
            if (!script.parts_used.contains(name)) rehearse_part(script, name);
        }
    });
    return script.finish(brain);
}

}  // namespace
}  // namespace brain

source::Vocabulary standard_vocabulary() {
    Registry registry;
    Troupe::declare(registry);
    source::Vocabulary vocabulary;
    for (const Signature& signature : registry.signatures()) vocabulary.add(signature);
    return vocabulary;
}

std::optional<std::vector<std::byte>> bake(const source::Brain& source, source::Diagnostics& diagnostics) {
    brain::Script script{source};
    std::optional<std::vector<std::byte>> bytes;
    try {
        const baked::Brain tables = brain::compile(script);
        if (!script.diagnostics.failed()) bytes = baked::write_brain(tables);
    } catch (const brain::PastLimit&) {
        bytes.reset();
    }
    std::multimap<std::tuple<bool, bool, std::string, int>, source::Diagnostic> by_line;
    for (const source::Diagnostic& one : script.diagnostics.all())
        by_line.insert({{one.line == 0, one.file != source.file, one.file, one.line}, one});
    for (auto& [place, one] : by_line) diagnostics.add(std::move(one));

    if (const Result<Brain> loaded = bytes ? Brain::load(*bytes) : Error{}; bytes && !loaded) {
        diagnostics.error(
            0, "the bake met a fault in Wend itself; please report it with this brain: " + loaded.error().message);
        return std::nullopt;
    }
    return bytes;
}

std::map<std::string_view, ValueType> decisions_of(const Brain& brain) {
    std::map<std::string_view, ValueType> decisions;
    for (const baked::Term& term : brain.baked().terms) {
        if (term.op != baked::Op::call || term.type == ValueType::none) continue;
        if (const baked::CallSite& site = brain.baked().sites[term.index]; site.use.query == baked::Query::none)
            decisions.emplace(site.name, term.type);
    }
    return decisions;
}

}  // namespace wend::bake
