#pragma once

#include <algorithm>

#include <wend/source/json.hpp>

namespace wend::source {

/// Replaces any member of that name. `object` must be one.
inline JsonValue& put(JsonValue& object, std::string_view key, JsonValue value) {
    auto& members = std::get<JsonObject>(object.data);
    std::erase_if(members, [&](const JsonMember& member) { return member.key == key; });
    const int line = value.line;
    return members.emplace_back(JsonMember{std::string{key}, std::move(value), line}).value;
}

/// Adds to the list at `key`, which it makes if need be.
inline JsonValue& append(JsonValue& object, std::string_view key, JsonValue item) {
    auto& members = std::get<JsonObject>(object.data);
    const auto found = std::ranges::find(members, key, &JsonMember::key);
    JsonValue& list = found == members.end() ? put(object, key, {JsonList{}, item.line}) : found->value;
    return std::get<JsonList>(list.data).emplace_back(std::move(item));
}

}  // namespace wend::source
