#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <wend/source/diagnostics.hpp>

namespace wend::source {

struct JsonValue;
struct JsonMember;
using JsonList = std::vector<JsonValue>;
using JsonObject = std::vector<JsonMember>;  ///< In the order written.

/// A value of a JSON document that knows the line it starts on.
struct JsonValue {
    std::variant<std::nullptr_t, bool, double, std::string, JsonList, JsonObject> data;
    int line = 0;

    /// The value if it is a `T`, or else null.
    template <class T>
    const T* as() const {
        return std::get_if<T>(&data);
    }

    /// The member named `key`, or null if there is none or this is not an object.
    const JsonValue* find(std::string_view key) const;
};

struct JsonMember {
    std::string key;
    JsonValue value;
    int line = 0;  ///< Of the key.
};

/// Parses JSON as people write it: in any form that `decode_text` takes, with comments and trailing commas.
/// A repeated key is an error, yet leaves a document, so that the caller can go on to report more.
std::optional<JsonValue> parse_json(std::string_view bytes, Diagnostics& diagnostics);

/// `value` as strict JSON with no spaces.
std::string to_json(const JsonValue& value);

}  // namespace wend::source
