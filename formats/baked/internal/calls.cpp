#include "calls.hpp"

#include <vector>

#include <wend/base/internal/spelling.hpp>

namespace wend {

std::string_view to_string(CallKind kind) {
    constexpr std::array<std::string_view, 4> names{"action", "instant", "decision", "control"};
    return names[static_cast<std::size_t>(kind)];
}

namespace baked {
namespace {

std::string quoted(std::string_view name) {
    return '"' + std::string{name} + '"';
}

std::string with_article(std::string_view noun) {
    return (std::string_view{"aeiou"}.find(noun.front()) == std::string_view::npos ? "a " : "an ") + std::string{noun};
}

std::string no_such_parameter(const Signature& signature, std::string_view name) {
    std::vector<std::string_view> known;
    known.reserve(signature.parameters.size());
    for (const Parameter& parameter : signature.parameters) known.push_back(parameter.name);
    return quoted(signature.name) + " has no parameter " + quoted(name) + "; " + suggest_name(name, known);
}

}  // namespace

Signature keep(Store& store, const Signature& signature) {
    const std::span<Parameter> parameters = store.make<Parameter>(signature.parameters.size());
    std::ranges::copy(signature.parameters, parameters.begin());
    for (Parameter& parameter : parameters) parameter.name = store.keep_text(parameter.name);
    return {store.keep_text(signature.name), signature.kind, signature.gives, parameters,
            store.keep_text(signature.about)};
}

bool fits(const Given& given, ValueType wanted) {
    const bool reads_as_flag = wanted == ValueType::flag && given.type == ValueType::integer;
    return fits(given.type, wanted) || (given.is_loose && (wanted == ValueType::name || reads_as_flag));
}

std::string match_arguments(const Signature& signature, std::span<const Given> arguments, Matching& matching) {
    const std::span<const Parameter> parameters = signature.parameters;
    const auto about = [&](const Parameter& parameter) {
        return "the parameter " + quoted(parameter.name) + " of " + quoted(signature.name);
    };
    if (parameters.size() > most_parameters) {
        return quoted(signature.name) + " has more than " + std::to_string(most_parameters) + " parameters";
    }
    matching.fill(no_index);
    for (std::uint32_t i = 0; i < arguments.size(); ++i) {
        const Given& given = arguments[i];
        const auto named = std::ranges::find(parameters, given.name, &Parameter::name);
        if (!given.name.empty() && named == parameters.end()) return no_such_parameter(signature, given.name);
        const std::size_t place = given.name.empty() ? i : static_cast<std::size_t>(named - parameters.begin());
        if (place >= parameters.size()) {
            return quoted(signature.name) + " is given too many arguments; it takes " +
                   std::to_string(parameters.size());
        }
        const Parameter& parameter = parameters[place];
        if (matching[place] != no_index) return about(parameter) + " is given twice; remove one";
        if (parameter.is_output && !given.is_key) return about(parameter) + " is written to; give it a key";
        if (parameter.is_output ? !fits(parameter.type, given.type) : !fits(given, parameter.type)) {
            return about(parameter) + " is given " + with_article(given.type) + "; make it " +
                   with_article(parameter.type);
        }
        matching[place] = i;
    }
    for (std::size_t place = 0; place < parameters.size(); ++place) {
        const Parameter& parameter = parameters[place];
        if (matching[place] == no_index && !parameter.fallback) {
            return about(parameter) + " is missing; give it " + with_article(parameter.type);
        }
    }
    return {};
}

std::string with_article(ValueType type) {
    return type == ValueType::none ? "nothing" : type == ValueType::any ? "a value" : with_article(to_string(type));
}

std::string with_article(CallKind kind) {
    return with_article(to_string(kind));
}

}  // namespace baked
}  // namespace wend
