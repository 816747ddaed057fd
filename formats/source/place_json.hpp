#pragma once

#include <wend/source/json.hpp>
#include <wend/source/level.hpp>

namespace wend::source {

inline constexpr std::string_view place_syntax = R"([x, y] or [x, y, "floor"])";

/// Nothing, unless `value` has that syntax.
inline std::optional<Place> to_place(const JsonValue& value) {
    const auto* list = value.as<JsonList>();
    if (!list || list->size() < 2 || list->size() > 3) return std::nullopt;
    const auto* x = (*list)[0].as<double>();
    const auto* y = (*list)[1].as<double>();
    const auto* floor = list->back().as<std::string>();
    if (!x || !y || (list->size() == 3 && !floor)) return std::nullopt;
    return Place{{*x, *y}, floor ? *floor : std::string{}};
}

}  // namespace wend::source
