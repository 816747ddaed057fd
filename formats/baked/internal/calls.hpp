#pragma once

#include <array>
#include <string>

#include <wend/baked/internal/store.hpp>
#include <wend/base/signature.hpp>

/// The rules for calls, which the bake applies to what it knows of the game, and binding applies again.
namespace wend::baked {

/// A copy that points only into `store`.
Signature keep(Store& store, const Signature& signature);

/// What is known of an argument before the brain runs.
struct Given {
    std::string_view name;  ///< Empty if it goes by its place.
    ValueType type = ValueType::any;
    bool is_key = false;
    bool is_loose = false;  ///< Imported text, which will also do as a name. `type` is how else it reads.
};

/// Whether it will do for a key or a parameter of that type.
bool fits(const Given& given, ValueType wanted);

/// For each parameter, the place of its argument, or `no_index`.
using Matching = std::array<std::uint32_t, most_parameters>;

/// What is wrong with the call and how to mend it, or else nothing.
std::string match_arguments(const Signature& signature, std::span<const Given> arguments, Matching& matching);

/// Whether an expression may call it. Only an effect may call what changes things.
constexpr bool is_callable(CallKind kind, bool in_effect) {
    return kind == CallKind::decision || (kind == CallKind::instant && in_effect);
}

/// "a number", "an entity" and so on.
std::string with_article(ValueType type);
std::string with_article(CallKind kind);

}  // namespace wend::baked
