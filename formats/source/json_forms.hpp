#pragma once

#include <fmt/core.h>

#include "describe.hpp"
#include "json_fields.hpp"
#include "place_json.hpp"

namespace wend::source {

/// A kind of value that is written as a short list.
template <class T>
struct Form {
    std::optional<T> (*convert)(const JsonValue&);
    std::string_view expected;
};

inline std::optional<Vec2> to_point(const JsonValue& value) {
    const std::optional<Place> place = to_place(value);
    if (!place || value.as<JsonList>()->size() != 2) return std::nullopt;
    return place->at;
}

inline std::optional<Vec2> to_size(const JsonValue& value) {
    if (const auto* both = value.as<double>()) return Vec2{*both, *both};
    return to_point(value);
}

inline constexpr Form<Vec2> point_form{to_point, "two numbers, [x, y]"};
inline constexpr Form<Vec2> size_form{to_size, "a number, or two as [x, y]"};
inline constexpr Form<Place> place_form{to_place, place_syntax};

template <class T>
T read_value(Fields& owner, std::string_view key, const JsonValue* value, Form<T> form, T otherwise = {}) {
    if (!value) return otherwise;
    if (std::optional<T> result = form.convert(*value)) return *std::move(result);
    owner.reject(*value, quote(key), form.expected);
    return otherwise;
}

template <class T>
T read_optional(Fields& owner, std::string_view key, Form<T> form, T otherwise = {}) {
    return read_value(owner, key, owner.find(key), form, otherwise);
}

template <class T>
T read_required(Fields& owner, std::string_view key, Form<T> form) {
    return read_value(owner, key, owner.require(key, "[3, 4]"), form);
}

/// Only the first wrong point is reported, as the rest are likely to be wrong in the same way.
template <class T>
std::vector<T> read_points(Fields& owner, std::string_view key, Form<T> form) {
    const std::span<const JsonValue> items = owner.list(key);
    std::vector<T> points;
    points.reserve(items.size());
    for (const JsonValue& item : items) {
        std::optional<T> point = form.convert(item);
        if (!point) {
            owner.reject(item, fmt::format("point {} of \"{}\"", points.size() + 1, key), form.expected);
            break;
        }
        points.push_back(*std::move(point));
    }
    return points;
}

inline Spot read_spot(Fields& owner, std::string_view key, const JsonValue* value) {
    if (!value) return {};
    if (const auto* marker = value->as<std::string>()) return *marker;
    if (std::optional<Place> place = to_place(*value)) return *std::move(place);
    owner.reject(*value, quote(key), "a marker's name, " + std::string{place_syntax});
    return {};
}

}  // namespace wend::source
