#pragma once

#include <map>
#include <memory>

#include <wend/base/signature.hpp>
#include <wend/source/json_fields.hpp>

namespace wend::baked {
class Store;
}

namespace wend::source {

/// What the tools know of the things that a game lets its brains call.
class Vocabulary {
public:
    /// It is copied, and replaces any of the same name.
    void add(const Signature& signature);
    void add(const Vocabulary& other);
    const Signature* find(std::string_view name) const;
    const std::map<std::string_view, Signature>& all() const { return signatures_; }

private:
    std::shared_ptr<baked::Store> store_;
    std::map<std::string_view, Signature> signatures_;
};

/// The type that the field `key` names, if it is there and is one.
std::optional<ValueType> read_type(Fields& owner, std::string_view key);

/// Adds what a NAME.registry.json lists, as `Registry::to_json` writes it.
void read_registry_json(const JsonValue& document, Vocabulary& into, Diagnostics& diagnostics);

}  // namespace wend::source
