#include "vocabulary.hpp"

#include <fmt/core.h>

#include <wend/baked/internal/calls.hpp>

#include "brain.hpp"

namespace wend::source {
namespace {

/// It points into the document.
std::string_view name_in(Fields& owner) {
    const JsonValue* const name = owner.require("name", "\"bark\"");
    return name && !owner.text("name").empty() ? *name->as<std::string>() : std::string_view{};
}

Parameter read_parameter(Fields& fields) {
    Parameter parameter{name_in(fields), read_type(fields, "type").value_or(ValueType::any)};
    if (fields.flag("optional").value_or(false)) parameter.fallback = unset;
    if (const JsonValue* const usual = fields.find("default")) {
        parameter.fallback = usual->as<bool>()     ? Value{*usual->as<bool>()}
                             : usual->as<double>() ? Value{*usual->as<double>()}
                                                   : unset;
    }
    parameter.is_output = fields.flag("output").value_or(false);
    return parameter;
}

}  // namespace

void Vocabulary::add(const Signature& signature) {
    if (!store_) store_ = std::make_shared<baked::Store>();
    const Signature kept = baked::keep(*store_, signature);
    signatures_.insert_or_assign(kept.name, kept);
}

void Vocabulary::add(const Vocabulary& other) {
    for (const auto& [name, signature] : other.signatures_) add(signature);
}

const Signature* Vocabulary::find(std::string_view name) const {
    const auto found = signatures_.find(name);
    return found == signatures_.end() ? nullptr : &found->second;
}

std::optional<ValueType> read_type(Fields& owner, std::string_view key) {
    const auto place = owner.choice(key, {"bool", "integer", "number", "vector", "entity", "name", "any"});
    return place ? std::optional{static_cast<ValueType>(*place + 1)} : std::nullopt;
}

void read_registry_json(const JsonValue& document, Vocabulary& into, Diagnostics& diagnostics) {
    Fields registry{document, "the registry", diagnostics};
    if (!is_known_version(registry) || !registry.require("calls", R"([{"name": "bark"}])")) return;
    registry.each("calls", "call", [&](Fields& call) {
        const auto kind =
            static_cast<CallKind>(call.choice("kind", {"action", "instant", "decision", "control"}).value_or(0));
        const ValueType gives =
            read_type(call, "gives").value_or(kind == CallKind::decision ? ValueType::flag : ValueType::none);
        const std::vector<Parameter> parameters = call.each("parameters", "parameter", read_parameter);
        if (parameters.size() > most_parameters)
            call.error(call.line(), fmt::format("it has more than {} parameters; remove some", most_parameters));
        into.add({name_in(call), kind, gives, parameters, call.text("about")});
        return true;
    });
    registry.warn_of_unknown_keys();
}

}  // namespace wend::source
